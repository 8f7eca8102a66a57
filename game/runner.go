package game

import (
	"math/rand/v2"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/sound"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/workshop"
	"github.com/cudgel/cudgel/game/world"
)

// fadeFrames is the length of the fade into a level.
const fadeFrames = 16

// runner holds the one run that is going on, with its picture and its sound.
type runner struct {
	host     Host
	notices  *notices
	progress *progress
	speaker  *sound.Speaker
	redraw   *redraw
	workshop *workshop.Workshop

	first  *replay.Tape // what the game was started with: its seed, if stated, is for every run
	onPlay func()       // hears that a run has begun which is not a backdrop

	session  *session.Session
	view     render.View
	backdrop bool // the run only plays behind the title: it is silent, and is not recorded
	fadeLeft int  // frames
}

func (r *runner) world() *world.World { return r.session.World() }
func (r *runner) level() *level.Level { return r.world().Level }

// play puts a run in the place of the present one.
func (r *runner) play(run *replay.Run) {
	r.replace(run, false)
	r.onPlay()
}

func (r *runner) playBackdrop(run *replay.Run) { r.replace(run, true) }

func (r *runner) replace(run *replay.Run, backdrop bool) {
	r.store()
	s := session.New(run)
	s.OnTick = func(events []world.Event) {
		r.view.Note(events)
		r.progress.countWin(s)
		if !backdrop {
			r.speaker.Hear(s.World(), events)
		}
	}
	s.OnTakeOver = func() { r.notices.tell("The recording has stopped here. Now you play.") }
	s.OnJump = func() { r.view.Show(run.World) }
	r.session, r.backdrop, r.fadeLeft = s, backdrop, fadeFrames
	r.view.Show(run.World)
	r.redraw.request()
}

func (r *runner) restart() {
	if r.session.Playback {
		r.session.Seek(0)
		r.session.Paused = false
	} else {
		r.play(r.workshop.Start(r.nextDice()))
	}
}

// dice returns the player's mode and seed, which are not those of a backdrop.
func (r *runner) dice() fsm.Dice {
	if r.backdrop {
		return r.first.Dice
	}
	return r.world().Squad.Dice()
}

// nextDice returns the dice for a new run.
func (r *runner) nextDice() fsm.Dice { return fsm.Dice{Mode: r.dice().Mode, Seed: r.nextSeed()} }

func (r *runner) nextSeed() uint64 {
	if r.first.Seeded {
		return r.first.Dice.Seed
	}
	const shortEnough = 99999 // to be read out
	return 1 + rand.Uint64N(shortEnough)
}

// controlPace acts on the keys that step and change the speed. A step forward gets the input.
func (r *runner) controlPace(pressed input.Control, in world.Input) {
	switch s := r.session; {
	case pressed.Has(input.StepOn):
		s.Step(in)
	case pressed.Has(input.StepBack):
		s.Seek(s.World().Tick - 1)
	case pressed.Has(input.Slower):
		s.ChangeSpeed(-1)
	case pressed.Has(input.Faster):
		s.ChangeSpeed(1)
	}
}

// switchMode acts on the keys that choose a mode.
func (r *runner) switchMode(pressed input.Control) {
	mode := r.dice().Mode
	switch {
	case pressed.Has(input.Deterministic), pressed.Has(input.ToggleMode) && mode == fsm.Randomized:
		mode = fsm.Deterministic
	case pressed.Has(input.Randomized | input.ToggleMode):
		mode = fsm.Randomized
	}
	if r.backdrop {
		r.first.Dice.Mode = mode
	} else {
		r.session.SetMode(mode)
	}
}

// medalless reports whether the level has medals that this run cannot earn.
func (r *runner) medalless() bool {
	return !r.session.Playback && len(r.level().Medals) > 0 && r.session.Run.Altered()
}

// soldierAt returns the soldier whom a click or a tap on this place of the map means.
func (r *runner) soldierAt(place geom.Vec) (world.Actor, bool) {
	const fingertip = 16 // points
	return r.session.SoldierAt(place, max(0.7, fingertip/r.view.Camera.Tile()))
}

// advance lets a frame's time pass in the run.
func (r *runner) advance(held input.Control) {
	r.session.Frame(held.Play(), held.Has(input.Rewind))
	if r.session.Busy() {
		r.redraw.request()
	}
}

// endFrame does what goes on even while time stands still.
func (r *runner) endFrame() {
	if err := r.session.Run.TakeDeparture(); err != nil {
		r.notices.refuse(err)
	}
	r.view.Calm = r.progress.reducesMotion()
	r.fadeLeft = max(r.fadeLeft-1, 0)
	cameraMoved := r.view.Camera.Glide()
	if cameraMoved || r.fadeLeft > 0 {
		r.redraw.request()
	}
}

// draw draws the map, in the area in which the camera has framed it.
func (r *runner) draw(c *paint.Canvas, area paint.Rect, marks render.Marks) {
	r.view.Draw(c, marks)
	if r.fadeLeft > 0 {
		c.Fill(area, paint.Panel.Fade(float64(r.fadeLeft)/fadeFrames))
	}
}

// store saves the zoom, and lets the host record the run as it is now.
func (r *runner) store() {
	r.progress.storeZoom(&r.view.Camera)
	if r.session == nil || r.backdrop {
		return
	}
	if err := r.host.Record(r.session.Run); err != nil {
		r.notices.refuse(err)
	}
}

// saveRecording gives the player the run so far, as a file.
func (r *runner) saveRecording() {
	run, name := r.session.Run, "level"
	if level.IsBuiltin(r.level().Ref) {
		name = r.level().Ref
	}
	data, err := run.Recording().Marshal()
	where := ""
	if err == nil {
		where, err = r.host.Keep("cudgel-"+name+".yaml", data)
	}
	if err != nil {
		r.notices.refuse(err)
		return
	}
	if run.Ahead() {
		where += " It ends here, at " + ui.Clock(run.World.Tick) + " of " + ui.Clock(run.Len()) + "."
	}
	r.notices.tell("%s Drop it here to play it back.", where)
}
