package ui_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/world"
)

// A screen lays out the interface at one size, with no display.
type screen struct {
	canvas *paint.Canvas
	ui     *ui.UI
	pixels paint.Rect
}

func newScreens(t *testing.T) []screen {
	return screensOf(t, paint.Rect{W: 960, H: 540}, paint.Rect{W: 1280, H: 720}, paint.Rect{W: 2560, H: 1440})
}

// screensFor returns the usual screens for a classic brain, which must fit them whole. Any
// other may need scrolling, so it gets screens that are tall enough to show all of it at once.
func screensFor(t *testing.T, table *fsm.Table) []screen {
	if len(table.Vars) == 0 && world.SignalsSent(table) == nil && !table.Uses(fsm.SignalName) && !slices.ContainsFunc(table.States, isNested) {
		return newScreens(t)
	}
	screens := newScreens(t)
	for i := range screens {
		screens[i].pixels.H = screens[i].pixels.W
	}
	return screens
}

func isNested(s fsm.State) bool { return s.Parent != "" }

func screensOf(t *testing.T, sizes ...paint.Rect) (screens []screen) {
	for _, size := range sizes {
		canvas, err := paint.NewCanvas()
		if err != nil {
			t.Fatal(err)
		}
		canvas.Scale = ui.Zoom(size.W, size.H)
		screens = append(screens, screen{canvas, ui.New(canvas, &input.Devices{}), size})
	}
	return screens
}

func (s screen) draw(window paint.Rect, scene ui.Scene) ui.Layout {
	layout := s.ui.Lay(window, scene)
	s.ui.Begin(window)
	s.ui.DrawPlay(layout, scene, false)
	return layout
}

// fault returns what is wrong with the text on the screen, if anything.
func (s screen) fault(scene ui.Scene) string {
	window := paint.Rect{W: s.pixels.W / s.canvas.Scale, H: s.pixels.H / s.canvas.Scale}
	layout := s.draw(window, scene)
	labels := s.canvas.TakeLabels()
	if len(labels) < 20 {
		return "hardly any text"
	}
	for i, a := range labels {
		// Whatever lies level with the inspector's tools, and is not one, has been scrolled under them.
		at := a.Box.At(0, 1).Scale(1 / s.canvas.Scale)
		hidden := at.X > layout.Panel.X && at.Y > window.H-40 && !slices.Contains([]string{"F", "futures", "V", "save run", "B", "edit brain"}, a.Text)
		if a.Cut || hidden || !s.pixels.Contains(a.Box.At(0, 0)) || !s.pixels.Contains(a.Box.At(1, 1)) {
			return fmt.Sprintf("%q is clipped", a.Text)
		}
		for _, b := range labels[:i] {
			if a.Box.Inset(0.5, 0.5).Overlaps(b.Box) {
				return fmt.Sprintf("%q overlaps %q", a.Text, b.Text)
			}
		}
	}
	return ""
}

func start(t *testing.T, name, brain string, mode fsm.Mode) *session.Session {
	stage, err := stages.Load(name, brain, nil)
	if err != nil {
		t.Fatal(err)
	}
	return session.New(replay.NewRun(stage, fsm.Dice{Mode: mode, Seed: 12345}))
}

func wantLegible(t *testing.T, screens []screen, s *session.Session) {
	t.Helper()
	for _, screen := range screens {
		fault := screen.fault(ui.Scene{Session: s, Heading: "1  " + s.World().Level.Title, Inspector: true})
		if fault != "" {
			table, mind := s.World().Mind(s.Inspected)
			t.Fatalf("%v×%v, %v, in %s: %s", screen.pixels.W, screen.pixels.H, s.World().Mode(), table.States[mind.State].Name, fault)
		}
	}
}

func TestNoLabelOverlapsOrIsClippedForAnySoldiersBrain(t *testing.T) {
	for _, brain := range guard.Source(nil).Names() {
		t.Run(brain, func(t *testing.T) {
			screens := screensFor(t, start(t, "sandbox", brain, fsm.Deterministic).World().Squad.Guard(0).Brain().Table)
			for _, mode := range []fsm.Mode{fsm.Deterministic, fsm.Randomized} {
				s, random, seen := start(t, "sandbox", brain, mode), rand.New(rand.NewPCG(1, 1)), map[[2]fsm.StateID]bool{}
				w, was := s.World(), fsm.StateID(0)
				s.Pick(0)
				for tick := range 120 * fsm.TickRate {
					g, in := w.Squad.Guard(0), world.Wait
					switch tick % (8 * fsm.TickRate) {
					case 7 * fsm.TickRate: // come up to him, or be gone
						w.Player.Pos = w.Squad.Grid().Slide(g.Pos, g.Heading.Scale(float64(random.IntN(3))*2-0.5), guard.Radius)
						in = world.Throw
					case 2 * fsm.TickRate:
						w.Player.Pos = w.Level.Player
					}
					s.Frame(in, false)
					step := [2]fsm.StateID{was, g.Mind.State}
					if !seen[step] || tick%200 == 0 {
						seen[step] = true
						wantLegible(t, screens, s)
					}
					was = g.Mind.State
				}
				for state := range w.Squad.Guard(0).Brain().States { // and those that play did not reach
					w.Squad.Guard(0).Mind.State = fsm.StateID(state)
					wantLegible(t, screens, s)
				}
			}
		})
	}
}

func TestNoLabelOverlapsOrIsClippedForAnyLevelsBrain(t *testing.T) {
	for _, name := range level.Names() {
		t.Run(name, func(t *testing.T) {
			s := start(t, name, "", fsm.Randomized)
			s.Pick(world.TheLevel)
			screens := screensFor(t, s.World().Cast.Script.Machine.Table)
			for state := range s.World().Cast.Script.Machine.States {
				s.World().Script.State = fsm.StateID(state)
				wantLegible(t, screens, s)
			}
		})
	}
}
