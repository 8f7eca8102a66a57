package game

import (
	"fmt"
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/ui"
)

var smallScreens = []paint.Rect{{W: 390, H: 844}, {W: 844, H: 390}, {W: 800, H: 450}, {W: 1280, H: 720}}

// onEveryScreen tries a level at each size, by touch and by keyboard, with the
// inspector shut and open.
func onEveryScreen(t *testing.T, name string, test func(*testing.T, *Game)) {
	stage, err := stages.Load(name, "", nil)
	if err != nil {
		t.Fatal(err)
	}
	g, err := New(Options{Host: Nowhere(), Tape: &replay.Tape{Stage: stage}, Mute: true})
	if err != nil {
		t.Fatal(err)
	}
	for range 30 { // the level's line has faded in
		g.Advance(input.Frame{})
	}
	for _, g.window = range smallScreens {
		for _, g.devices.Last = range []input.Device{input.Keyboard, input.Touch} {
			for _, g.play.scene.Inspector = range []bool{false, true} {
				window := g.window
				t.Run(fmt.Sprintf("%s/%vx%v,touch=%t,inspector=%t", name, window.W, window.H, g.devices.Last == input.Touch, g.play.scene.Inspector), func(t *testing.T) {
					g.play.updateScene()
					g.play.lay(g.window)
					test(t, g)
				})
			}
		}
	}
}

// drawControls returns the shapes and the words that the interface puts over the map.
func drawControls(g *Game) []paint.Rect {
	g.ui.Begin(g.window)
	g.ui.DrawPlay(g.play.layout, g.play.scene, false)
	drawn := g.canvas.TakeShapes()
	for _, label := range g.canvas.TakeLabels() {
		drawn = append(drawn, label.Box)
	}
	return slices.DeleteFunc(drawn, func(r paint.Rect) bool { return !r.Overlaps(g.play.layout.Map) })
}

// walkEverywhere puts the player on every walkable tile, or on a lattice of a
// huge map's. He arrives at once, so the camera lags more than at any run.
func walkEverywhere(t *testing.T, g *Game) {
	const lattice, edge = 30, 3
	w := g.runner.session.World()
	grid := w.Level.Grid(^level.Gates(0))
	width, height := grid.Size()
	skipped := func(at, size int) bool { return size > 100 && at >= edge && at < size-edge && at%(size/lattice) != 0 }
	for y := range height {
		var drawn []paint.Rect
		for x := range width {
			cell := nav.Cell{X: int16(x), Y: int16(y)}
			if skipped(x, width) || skipped(y, height) || !grid.Walkable(cell) {
				continue
			}
			w.Player.Pos = cell.Center()
			for _, glide := range []int{0, 40} {
				for range glide {
					g.runner.view.Camera.Glide()
				}
				g.play.frameMap()
				tile := g.runner.view.Camera.Tile()
				player := paint.Around(g.runner.view.Camera.OnScreen(w.Player.Pos), tile, tile)
				area := g.play.layout.Map
				if !area.Contains(player.At(0, 0)) || !area.Contains(player.At(1, 1)) {
					t.Fatalf("on %v he shows at %v, outside the map's %v", cell, player, area)
				}
				// Drawing is slow, so it is done for each row, and when words have to get out of his way.
				if drawn == nil || slices.ContainsFunc(drawn, player.Overlaps) {
					drawn = drawControls(g)
				}
				i := slices.IndexFunc(drawn, player.Overlaps)
				if i >= 0 {
					t.Fatalf("on %v he shows at %v, under %v", cell, player, drawn[i])
				}
			}
		}
	}
}

func TestNoControlCoversThePlayer(t *testing.T) {
	medalless := &ui.Chip{Label: "Brains changed: no medals. Undo and restart"}
	for _, name := range append(level.Story(), "sandbox", "horde") {
		onEveryScreen(t, name, func(t *testing.T, g *Game) {
			for _, magnification := range []float64{1, 0.001, 1000} {
				for _, words := range []string{"hint", "paused", "futures"} {
					g.play.updateScene()
					g.runner.session.Paused, g.runner.session.Futures = words == "paused", nil
					if words == "futures" {
						g.runner.session.Futures = &replay.Futures{Done: 200, Seen: 200}
					}
					if words != "hint" && !g.runner.level().Sandbox {
						g.play.scene.Medalless = medalless
					}
					g.runner.view.Camera.SetMagnification(magnification)
					g.play.lay(g.window)
					g.runner.view.Camera.Roll(1e9 * (magnification - 1)) // which ends the horde's opening view
					walkEverywhere(t, g)
				}
			}
		})
	}
}

func TestTheStickAndEveryMoveAreInReach(t *testing.T) {
	for _, name := range []string{"yard", "sandbox", "horde"} {
		onEveryScreen(t, name, func(t *testing.T, g *Game) {
			if g.devices.Last != input.Touch {
				return
			}
			drawControls(g)
			pad, window := &g.devices.Pad, g.window
			free := func(at geom.Vec) bool {
				return window.Contains(at) && !g.ui.Point(&input.Frame{Pointer: input.Pointer{At: at}})
			}
			stick := g.play.layout.Stick.Center()
			if !pad.Zone.Contains(stick) || !free(stick) {
				t.Errorf("a thumb on the stick at %v does not steer", stick)
			}
			var moves input.Control
			for i, b := range pad.Buttons {
				const fingertip = 22 // points
				box := paint.Around(b.At, 2*b.Radius, 2*b.Radius)
				crowded := slices.ContainsFunc(pad.Buttons[:i], func(o input.Button) bool { return o.At.Within(o.Radius+b.Radius, b.At) })
				if b.Radius >= fingertip && free(box.At(0, 0)) && free(box.At(1, 1)) && !crowded && !box.Overlaps(g.play.layout.Stick) {
					moves |= b.Control
				}
			}
			if moves != input.Acts&^input.Use {
				t.Errorf("the moves in reach are %v", moves.Play())
			}
		})
	}
}

func TestAToolbarIsOneRowOfWholeWords(t *testing.T) {
	for _, name := range []string{"sandbox", "horde"} {
		onEveryScreen(t, name, func(t *testing.T, g *Game) {
			for _, g.play.sandbox.route = range [][]geom.Vec{{g.runner.level().Player}, nil} {
				g.play.updateScene()
				g.play.lay(g.window)
				g.ui.Begin(g.window)
				g.ui.DrawPlay(g.play.layout, g.play.scene, false)
				cut := slices.ContainsFunc(g.canvas.TakeLabels(), func(l paint.Label) bool { return l.Cut && l.Box.Overlaps(g.play.layout.Toolbar) })
				height := g.play.layout.Toolbar.H
				if height == 0 || height > 40 || cut {
					t.Errorf("it is %v points high, and that words are cut is %t", height, cut)
				}
			}
		})
	}
}

func TestANoticeLeavesTheChipAboutMedalsInSight(t *testing.T) {
	g, _ := newGame(t, "yard", false)
	scene := g.play.scene
	scene.Medalless = &ui.Chip{Label: "no medals"}
	layout := g.ui.Lay(laptop, scene)
	if room := layout.NoticeRoom(scene, false).Area; room.Y < layout.Medalless.Y+layout.Medalless.H {
		t.Errorf("a notice may go in %v, over the chip in %v", room, layout.Medalless)
	}
}
