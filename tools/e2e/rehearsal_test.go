//go:build e2e && !js

package e2e

import (
	"io/fs"
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	cudgel "github.com/cudgel/cudgel/game"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/school"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/widget/widgettest"
	"github.com/cudgel/cudgel/game/workbench"
	"github.com/cudgel/cudgel/game/workshop"
	"github.com/cudgel/cudgel/game/world"
)

// settleFrames is long enough for the graph's camera to come to rest.
const settleFrames = 30

// A rehearsal works a workbench that has no display, where controls can be found by
// name, and notes the mouse's moves. The real game then gets the same moves.
type rehearsal struct {
	widgettest.User
	*workbench.Workbench
	shop  *workshop.Workshop
	moves []input.Pointer
}

func rehearse(t *testing.T, host workshop.Host) *rehearsal {
	t.Helper()
	stage, err := stages.Load("sandbox", "", nil)
	check(t, err)
	canvas, err := paint.NewCanvas()
	check(t, err)
	game := &stillGame{t: t}
	r := &rehearsal{shop: workshop.New(host, nil, game.Session)}
	game.session = session.New(r.shop.Open(stage, workshop.Chosen, fsm.Dice{}))
	r.Workbench = workbench.New(game, r.shop, canvas, &input.Devices{})
	r.begin(t, paint.Rect{W: 1280, H: 720})
	return r
}

// rehearseLesson works the first lesson, with a device and in a window of some size.
func rehearseLesson(t *testing.T, device input.Device, window paint.Rect) *rehearsal {
	t.Helper()
	first, err := school.Builtin(1)
	check(t, err)
	canvas, err := paint.NewCanvas()
	check(t, err)
	saved, err := save.Open(cudgel.Nowhere().Store())
	check(t, err)
	lesson := school.Open(school.Request{Trial: first}, saved)
	r := &rehearsal{Workbench: workbench.NewLesson(stillSchool{stillGame: &stillGame{t: t}}, lesson, canvas, &input.Devices{Last: device})}
	r.begin(t, window)
	return r
}

func (r *rehearsal) begin(t *testing.T, window paint.Rect) {
	draw := func() { r.Draw(window) }
	r.User = widgettest.User{T: t, Kit: r.Workbench.Kit, Frame: func(f input.Frame) {
		if p := f.Pointer; p.Moved || p.Released {
			r.moves = append(r.moves, p)
		}
		r.Update(f, false)
		for r.Graph.Glide() {
		}
		draw()
	}}
	draw()
}

func (r *rehearsal) text() string { return string(r.shop.Brain("soldier").Text()) }

func (r *rehearsal) state(name string) paint.Rect {
	id, _ := r.Graph.Table.Lookup(name)
	place, _ := r.Graph.Where(brain.Subject{Kind: brain.StateSubject, Index: int(id)})
	return place
}

func (r *rehearsal) rim(state string) geom.Vec { return r.state(state).At(0.97, 0.99) }

func (r *rehearsal) rule(id string) paint.Rect {
	index := slices.IndexFunc(r.Graph.Table.Rules, func(rule fsm.Transition) bool { return rule.Label == id })
	place, _ := r.Graph.Where(brain.Subject{Kind: brain.RuleSubject, Index: index})
	return place
}

// emptyGround returns the corner of the graph that is farthest from any state.
func (r *rehearsal) emptyGround() (best geom.Vec) {
	area, most := r.Reach("graph").Box.Inset(110, 50), 0.0
	for _, corner := range []geom.Vec{area.At(0, 0), area.At(1, 0), area.At(0, 1), area.At(1, 1)} {
		nearest := area.W
		for _, state := range r.Graph.Table.States {
			nearest = min(nearest, corner.Dist(r.state(state.Name).Center()))
		}
		if nearest > most {
			best, most = corner, nearest
		}
	}
	return best
}

// pick drags a list until a choice is in sight, and clicks that.
func (r *rehearsal) pick(name string) {
	for range 20 {
		place, ok := r.User.Kit.Find(name)
		if ok && !place.Window.Contains(place.Box.Center()) {
			r.Drag(place.Window.At(0.5, 0.9), place.Window.At(0.5, 0.1))
		}
	}
	r.Click(name)
}

// stillGame is a game in which no time passes, and which draws nothing.
type stillGame struct {
	t       *testing.T
	session *session.Session
	view    render.View
}

func (g *stillGame) Session() *session.Session                             { return g.session }
func (g *stillGame) View() *render.View                                    { return &g.view }
func (g *stillGame) Refuse(err error)                                      { g.t.Fatal(err) }
func (*stillGame) Restart()                                                {}
func (*stillGame) ControlRun(input.Control)                                {}
func (*stillGame) FrameMap(_, _ paint.Rect, _ geom.Vec)                    {}
func (*stillGame) DrawMap(paint.Rect, world.Actor)                         {}
func (*stillGame) DrawVariables(paint.Rect, *fsm.Table, *fsm.Mind) float64 { return 0 }
func (*stillGame) Tell(string)                                             {}
func (*stillGame) Calm() bool                                              { return false }
func (*stillGame) AdvanceRun(input.Control)                                {}
func (*stillGame) Help()                                                   {}
func (*stillGame) Redraw()                                                 {}
func (*stillGame) Close()                                                  {}

// stillSchool is the same for a lesson, in a browser.
type stillSchool struct {
	*stillGame
	standIn
}

func (stillSchool) DrawView(*render.View, render.Marks) {}
func (stillSchool) Hear(*world.World, []world.Event)    {}
func (stillSchool) Cheer()                              {}
func (stillSchool) NextLesson()                         {}
func (stillSchool) CanLink() bool                       { return true }
func (stillSchool) CopyLink(school.Link)                {}

// The stand-ins keep nothing. They give a rehearsal the toolbar of the desktop, or of the browser.
type (
	standIn        struct{}
	desktopStandIn struct{ standIn }
	browserStandIn struct{ standIn }
)

func (standIn) ReadFile(string) ([]byte, error)                  { return nil, fs.ErrNotExist }
func (standIn) Keep(string, []byte) (string, error)              { return "", nil }
func (desktopStandIn) Locate(path string) string                 { return path }
func (desktopStandIn) Replace(string, []byte) error              { return nil }
func (desktopStandIn) Create(string, []byte) error               { return nil }
func (browserStandIn) CopyLink(string, fsm.Dice, string, string) {}
