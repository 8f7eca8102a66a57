package game

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/world"
)

// resultsDelay is the time from a win to its results, in ticks.
const resultsDelay = 30

// playScreen is the game itself: the map, the bars and the inspector.
type playScreen struct {
	*shared

	sandbox      sandbox
	use          useControl
	rewiring     *rewireScreen // nil until it is first opened
	scene        ui.Scene
	layout       ui.Layout
	picksSpent   int  // as last told
	wasWide      bool // the window had room for the inspector
	resultsShown bool // for the present win
}

// reset forgets what belonged to the last run.
func (p *playScreen) reset() {
	p.resultsShown, p.sandbox.route = false, nil
	p.use, p.picksSpent = useControl{shared: p.shared}, 0
	p.scene.Heading = heading(p.runner.level())
	showAndSound := p.runner.session.OnTick
	p.runner.session.OnTick = func(events []world.Event) {
		showAndSound(events)
		p.use.hear(events)
	}
}

// heading returns a level's title, with its number if it has one.
func heading(l *level.Level) string {
	i := slices.Index(level.Story(), l.Ref)
	if i >= 0 {
		return fmt.Sprintf("%d  %s", i+1, l.Title)
	}
	return l.Title
}

func (p *playScreen) advance(frame input.Frame) {
	p.runner.advance(p.use.filter(frame.Held &^ p.devices.Ignored()))
	p.use.follow()
	p.tellOfPicks()
	p.showResults()
}

// showResults opens the results a moment after a win.
func (p *playScreen) showResults() {
	s, w := p.runner.session, p.runner.world()
	if w.Outcome != world.Won {
		p.resultsShown = false
		return
	}
	if p.resultsShown || s.Playback || s.Rewinding || w.Tick < w.Ended+resultsDelay {
		return
	}
	p.resultsShown = true
	menus{p.shared}.openAfterWin()
}

// fitInspector opens and shuts the inspector with the room for it, until the
// player asks for it or puts it away.
func (p *playScreen) fitInspector(window paint.Rect) {
	if p.scene.Inspector == p.wasWide {
		p.scene.Inspector = ui.Wide(window)
	}
	p.wasWide = ui.Wide(window)
}

func (p *playScreen) draw(area paint.Rect, covered bool) ui.NoticeRoom {
	p.updateScene()
	p.lay(area)
	s := p.runner.session
	marks := render.Marks{Inspected: world.ThePlayer, Futures: s.Futures, Draft: p.sandbox.route, Aim: p.sandbox.aim(), Rewinding: s.Rewinding}
	if p.scene.Inspector {
		marks.Inspected = s.Inspected
	}
	p.runner.draw(p.canvas, p.layout.Map, marks)
	p.ui.DrawPlay(p.layout, p.scene, covered)
	return p.layout.NoticeRoom(p.scene, covered)
}

func (p *playScreen) updateScene() {
	p.scene.Session, p.scene.Unfocused, p.scene.Calm = p.runner.session, p.focus.waiting, p.runner.view.Calm
	p.scene.Toolbar, p.scene.Compact = p.sandbox.toolbar()
	p.scene.Medalless = nil
	if p.runner.medalless() {
		p.scene.Medalless = &ui.Chip{Label: "Brains changed: no medals. Undo and restart", Press: p.loader.restartUnaltered}
	}
}

// lay shares out the area, and frames the map in its part of it.
func (p *playScreen) lay(area paint.Rect) {
	p.layout = p.ui.Lay(area, p.scene)
	p.frameMap()
}

func (p *playScreen) frameMap() {
	w, camera := p.runner.world(), &p.runner.view.Camera
	camera.Frame(w.Level, w.Player.Pos, p.layout.Map, p.layout.Clear, p.canvas.Scale, false)
	p.scene.Prompt = p.use.prompt(camera)
	p.scene.Player = camera.Figure(w.Player.Pos)
}

func (p *playScreen) describe() string {
	s, w := p.runner.session, p.runner.world()
	switch {
	case w.Outcome == world.Lost:
		title, reason := s.Loss()
		return strings.TrimSpace(title + ". " + reason)
	case p.focus.waiting || s.Paused:
		return "Paused."
	case s.Inspected == world.ThePlayer:
		return w.Objective()
	}
	table, mind := w.Mind(s.Inspected)
	return fmt.Sprintf("%s. %s is in %s.", w.Objective(), session.Name(w, s.Inspected), table.States[mind.State].Name)
}
