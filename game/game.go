// Package game is Cudgel as an Ebitengine game: the loop, the screens, and the
// wiring between devices, the session, the picture and the sound.
package game

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/school"
	"github.com/cudgel/cudgel/game/workshop"
)

// Options say how a game starts.
type Options struct {
	Host  Host
	Tape  *replay.Tape
	Title bool // show the title screen, and then the first level not yet won
	Mute  bool
	Wait  bool // time stands still until the game has the focus

	Drafts workshop.Shelf  // nil if drafts are not to last
	Visit  *workshop.Visit // if not nil, the first run has this work and the tape's seed

	// Lesson, if not nil, opens over the title.
	Lesson *school.Request

	// ReducedMotion is the system's setting, which holds until the player chooses.
	ReducedMotion bool
}

// Game is an [ebiten.Game]. Its methods are for Update's goroutine; others use
// Post.
type Game struct {
	*shared

	posted chan func()
	window paint.Rect // in points
	frames int
	status Status // as last given to the host
}

// New makes a game, which needs no display until it is run.
func New(options Options) (*Game, error) {
	canvas, err := paint.NewCanvas()
	if err != nil {
		return nil, err
	}
	saved, saveErr := save.Open(options.Host.Store())
	g := &Game{shared: newShared(options, canvas, saved), posted: make(chan func(), 64)}
	g.screens.push(g.play)
	switch {
	case options.Lesson != nil:
		g.title.show()
		g.openLesson(*options.Lesson)
	case options.Title:
		g.title.show()
		if options.Visit != nil {
			g.workshop.Expect(options.Visit)
		}
	case options.Visit != nil:
		g.loader.visit(options.Tape, options.Visit)
	default:
		g.loader.playTape(options.Tape, g.host.ReadFile)
	}
	if saveErr != nil {
		g.Refuse(saveErr)
	}
	g.progress.applyZoom(&g.runner.view.Camera)
	if !options.Mute {
		g.Post(g.speaker.Open) // once there is a window, or ALSA's complaints bury the reason why there is none
	}
	return g, nil
}

// Run opens the window, or takes over the page, and plays until the end.
func (g *Game) Run() error {
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetFullscreen(g.progress.Settings.Fullscreen)
	err := ebiten.RunGame(g)
	g.runner.store()
	g.workshop.Store()
	g.leaveSchool()
	return err
}

// Post has a function called at the start of the next frame. It is safe from
// any goroutine.
func (g *Game) Post(call func()) { g.posted <- call }

// Quit ends the game.
func (g *Game) Quit() { g.screens.quit() }

// Refuse shows why something could not be done.
func (g *Game) Refuse(err error) { g.notices.refuse(err) }

// Update reads the devices and lets a frame's time pass.
func (g *Game) Update() error {
	for len(g.posted) > 0 {
		(<-g.posted)()
		g.redraw.request()
	}
	frame := g.devices.Read()
	g.watchFocus(frame)
	g.takeDrop()
	g.Advance(frame)
	g.frames++
	if g.frames%fsm.TickRate == 0 {
		g.syncStorage()
	}
	g.showStatus()
	if g.screens.quitting {
		return ebiten.Termination
	}
	return nil
}

// Advance is the part of Update that needs no devices.
func (g *Game) Advance(frame input.Frame) {
	pointerTaken := g.ui.Point(&frame)
	if frame.Pressed.Has(input.Fullscreen) {
		g.progress.toggleFullscreen()
	} else {
		g.screens.top().control(frame, pointerTaken)
	}
	if !g.focus.waiting && !g.screens.covered() {
		g.screens.page().advance(frame)
	}
	g.runner.endFrame()
	g.loader.endFrame()
	g.notices.endFrame()

	settings := g.progress.Settings
	music := settings.Music && !g.focus.waiting && (g.runner.session.Busy() || g.screens.covered())
	g.speaker.Set(float64(settings.Volume)/save.MaxVolume, music)
	if frame.Active() {
		g.redraw.request()
	}
	g.redraw.endFrame()
}

// syncStorage stores what changes too often to store each time. It also takes
// in what other windows have saved.
func (g *Game) syncStorage() {
	g.runner.store()
	if l := g.screens.lesson(); l != nil { // its time stands still without the focus
		l.lesson.Store()
	}
	g.progress.Refresh()
	g.progress.applyZoom(&g.runner.view.Camera)
	if g.screens.covered() || g.screens.page() == g.school { // a menu may now show something new
		g.redraw.request()
	}
}
