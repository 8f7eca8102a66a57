package render

import (
	"math"
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

func TestInACrowdThePlayerAndTheInspectedAreMarkedAndNoLabelFloats(t *testing.T) {
	canvas, err := paint.NewCanvas()
	if err != nil {
		t.Fatal(err)
	}
	for _, crowd := range []int{10, 100, 2 * detailMost} {
		v := View{canvas: canvas}
		show(t, &v, "horde-1000")
		w, marks := v.world, Marks{Inspected: world.Actor(crowd - 1)}
		w.Tick = 2 * effectTicks // past the "You" with which every level starts
		for i := range crowd {
			w.Squad.Guard(i).Pos = w.Player.Pos.Add(geom.Heading(137 * float64(i)).Scale(0.5 + 2*float64(i)/float64(crowd)))
		}
		tile(&v)
		v.Camera.Roll(100)
		for ; tile(&v) >= detailTile && v.Camera.zoom.shown() > v.Camera.zoom.least; v.Camera.Zoom(-1) {
			crowded := v.inCrowd(v.gather())
			v.drawTags(marks, crowded)
			words := canvas.TakeLabels()
			if !slices.ContainsFunc(words, func(l paint.Label) bool { return l.Text == "You" }) {
				t.Errorf("%d soldiers at %v points: the player is not named", crowd, v.Camera.Tile())
			}
			inspected := v.Camera.Figure(w.Squad.Guard(crowd - 1).Pos)
			for _, l := range words {
				if l.Box.Overlaps(inspected) || l.Box.Overlaps(v.Camera.Figure(w.Player.Pos)) {
					t.Errorf("%d soldiers at %v points: %q hides one of the two", crowd, v.Camera.Tile(), l.Text)
				}
			}
			v.tags = v.tags[:2]
			labels := v.placeLabels(window, marks, crowded)
			if len(labels) == 0 || world.Actor(labels[0].soldier.Index) != marks.Inspected {
				t.Fatalf("%d soldiers at %v points: the inspected one has no label", crowd, v.Camera.Tile())
			}
			for _, l := range labels[1:] {
				if l.box.Inset(0, -1).Contains(v.overhead(l.soldier.Pos)) || !window.Inset(60, 60).Contains(l.box.Center()) {
					continue // at the edge, it moves to stay on screen
				}
				t.Errorf("%d soldiers at %v points: the label at %v is not over its soldier", crowd, v.Camera.Tile(), l.box)
			}
		}
	}
}

func TestNoBuiltInSoldierWearsThePlayersColours(t *testing.T) {
	for _, name := range guard.Source(nil).Names() {
		brain, err := guard.LoadBrain(name, guard.Vocabulary())
		if err != nil {
			t.Fatal(err)
		}
		coat := paint.From(brain.Look.Coat)
		for _, his := range []paint.Color{tunic, scarfColor} {
			r, g, b := coat.R-his.R, coat.G-his.G, coat.B-his.B
			apart := math.Sqrt(float64(r*r + g*g + b*b))
			if apart < 0.4 {
				t.Errorf("the %s's coat is only %.2f from %v", name, apart, his)
			}
		}
	}
}
