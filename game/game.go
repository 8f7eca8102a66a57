// Package game is Cudgel as an Ebitengine game: the loop, the screens, and the
// wiring between devices, the session, the picture and the sound.
package game

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/sound"
	"github.com/cudgel/cudgel/game/ui"
)

// Options say how a game starts.
type Options struct {
	Host  Host
	Tape  *replay.Tape
	Title bool // show the title screen, and then the first level not yet won
	Mute  bool
	Wait  bool // time stands still until the game has the focus

	// ReducedMotion is the system's setting, which holds until the player chooses.
	ReducedMotion bool
}

// Game is an [ebiten.Game]. Its methods are for Update's goroutine; others use
// Post.
type Game struct {
	host    Host
	posted  chan func()
	canvas  *paint.Canvas
	devices input.Devices
	ui      *ui.UI
	view    render.View
	speaker sound.Speaker
	save    *save.Save

	start   *replay.Tape
	seed    *uint64      // for every run, if it was stated
	read    files.Reader // for the files of the present level
	retry   retry
	session *session.Session
	scene   ui.Scene
	layout  ui.Layout
	sandbox sandbox
	shown   Status

	noticeLeft   int // frames
	frames       int
	zoom         float64 // as last stored
	resultsShown bool    // for the present win
	settling     int     // frames for which the results still ignore Strike
	calmSystem   bool    // the system asks for reduced motion
	focused      bool
	wide         bool
	curtain      int // frames left of the fade into a level
	awake        int // frames that are still worth drawing
	stale        bool
	quit         bool
}

// New makes a game, which needs no display until it is run.
func New(options Options) (*Game, error) {
	canvas, err := paint.NewCanvas()
	if err != nil {
		return nil, err
	}
	g := &Game{host: options.Host, posted: make(chan func(), 64), canvas: canvas, start: options.Tape, calmSystem: options.ReducedMotion}
	g.zoom = g.view.Camera.Magnification()
	g.ui = ui.New(canvas, &g.devices)
	g.ui.OnError, g.ui.OnHint = g.Refuse, func(hint string) { g.notify(false, 4, hint) }
	g.scene.Notice.Dismiss, g.scene.Unfocused = g.dismiss, options.Wait
	_, g.scene.CanEdit = g.host.(Editor)
	if options.Tape.Seeded {
		g.seed = &options.Tape.Dice.Seed
	}
	if g.scene.Title = options.Title; options.Title {
		g.showBackdrop()
	} else {
		g.playTape(options.Tape, g.host.ReadFile)
	}
	if g.save, err = save.Open(g.host.Store()); err != nil {
		g.Refuse(err)
	}
	g.applyZoom()
	if !options.Mute {
		g.Post(g.speaker.Open) // once there is a window, or ALSA's complaints bury the reason why there is none
	}
	return g, nil
}

// Run opens the window, or takes over the page, and plays until the end.
func (g *Game) Run() error {
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetFullscreen(g.save.Settings.Fullscreen)
	err := ebiten.RunGame(g)
	g.keep()
	return err
}

// Post has a function called at the start of the next frame. It is safe from
// any goroutine.
func (g *Game) Post(call func()) { g.posted <- call }

// Quit ends the game.
func (g *Game) Quit() { g.quit = true }

// Update reads the devices and lets a frame's time pass.
func (g *Game) Update() error {
	for len(g.posted) > 0 {
		(<-g.posted)()
		g.wake()
	}
	frame := g.devices.Read()
	g.watchFocus(frame)
	g.takeDrop()
	g.Advance(frame)
	g.keepUp()
	g.showStatus()
	if g.quit {
		return ebiten.Termination
	}
	return nil
}

// Advance is the part of Update that needs no devices.
func (g *Game) Advance(frame input.Frame) {
	pointerTaken := g.ui.Point(&frame)
	g.control(frame, pointerTaken)

	s, settings := g.session, g.save.Settings
	over := g.scene.Help || g.scene.Menu != nil
	running := !g.scene.Unfocused && !over
	if running && g.scene.Title {
		g.runBackdrop()
	} else if running {
		held := frame.Held &^ g.devices.Ignored()
		s.Frame(held.Play(), held.Has(input.Rewind))
		g.showResults()
	}
	if err := s.Run.TakeDeparture(); err != nil {
		g.Refuse(err)
	}
	g.scene.Medalless = nil
	if g.medalless() && !g.scene.Title {
		g.scene.Medalless = &ui.Chip{Label: "Brains changed: no medals. Undo and restart", Press: g.restartUnaltered}
	}
	if g.noticeLeft--; g.noticeLeft == 0 {
		g.dismiss()
	}
	g.view.Calm, g.curtain = settings.ReducesMotion(g.calmSystem), max(g.curtain-1, 0)
	g.speaker.Set(float64(settings.Volume)/save.MaxVolume, settings.Music && !g.scene.Unfocused && (s.Busy() || over))
	if g.view.Camera.Glide() || frame.Active() || running && s.Busy() || g.curtain > 0 {
		g.wake()
	}
	g.awake--
	g.stale = g.stale || g.awake >= 0
}

// wake has the next few frames drawn. A game in which nothing moves draws
// nothing, and leaves the processor idle.
func (g *Game) wake() { g.awake = 3 }

// watchFocus pauses only on losing focus, since a bare X server never gives any.
func (g *Game) watchFocus(frame input.Frame) {
	focused, was := ebiten.IsFocused(), g.scene.Unfocused
	if g.focused && !focused {
		g.devices.Ignore(^input.Control(0))
	}
	g.scene.Unfocused = !g.scene.Title && !focused && (g.focused || was && !frame.Any)
	if g.focused = focused; g.scene.Unfocused != was {
		g.wake()
	}
}

// Refuse shows why something could not be done.
func (g *Game) Refuse(err error) {
	var lines []string
	for _, p := range problem.From(err, problem.Place{}) {
		lines = append(lines, g.host.Report(p))
	}
	g.notify(true, 20, lines...)
}

func (g *Game) tell(format string, args ...any) { g.notify(false, 4, fmt.Sprintf(format, args...)) }

func (g *Game) notify(bad bool, seconds int, lines ...string) {
	g.scene.Notice.Lines, g.scene.Notice.Bad, g.noticeLeft = lines, bad, seconds*fsm.TickRate
	g.wake()
}

func (g *Game) dismiss() { g.notify(false, 0) }

func (g *Game) level() *level.Level { return g.session.World().Level }
