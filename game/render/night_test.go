package render

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
)

// inFan reports whether a point is in one of the triangles from an apex to a clockwise rim.
func inFan(apex geom.Vec, rim []geom.Vec, p geom.Vec) bool {
	rightOf := func(from, to geom.Vec) bool { return to.Sub(from).Cross(p.Sub(from)) > 0 }
	for i := 1; i < len(rim); i++ {
		if rightOf(apex, rim[i-1]) && rightOf(rim[i-1], rim[i]) && rightOf(rim[i], apex) {
			return true
		}
	}
	return false
}

// drawnLit reports whether a point is in the stencil that cones are drawn through.
func (v *View) drawnLit(p geom.Vec) bool {
	return slices.ContainsFunc(v.scenery.pools.shown, func(pool *pool) bool { return inFan(pool.Pos, pool.rim, p) })
}

// drawnSeen reports whether his cone shows at a point. Grass is drawn over all but its near part.
func (v *View) drawnSeen(g guard.Guard, p geom.Vec) bool {
	bare := v.scenery.grid.At(nav.CellAt(p)) != nav.Cover
	return inFan(g.Pos, v.rimOf(nearCone(g)), p) || bare && v.drawnLit(p) && inFan(g.Pos, v.rimOf(g.Cone()), p)
}

func TestInTheDarkTheDrawnLightAndConesAreWhatSoldiersSense(t *testing.T) {
	stage, err := stages.Load("testdata/night.tmx", "", os.ReadFile)
	if err != nil {
		t.Fatal(err)
	}
	var v View
	w, random := replay.NewRun(stage, fsm.Dice{}).World, rand.New(rand.NewPCG(3, 4))
	v.Show(w)
	tile(&v)
	// An arc is drawn as short straight lines, which stray by less than this many tiles.
	const slack = 0.01
	agree := func(p geom.Vec, drawn bool, sensed func(geom.Vec) bool) bool {
		return slices.ContainsFunc([]geom.Vec{{}, {X: slack}, {X: -slack}, {Y: slack}, {Y: -slack}}, func(by geom.Vec) bool { return sensed(p.Add(by)) == drawn })
	}
	lit := func(p geom.Vec) bool { return w.Squad.Light().Falls(w.Squad.Grid(), p) }
	var inLight, nearInDark, hiddenByDark int
	for round := range 60 {
		for range 25 {
			w.Step(0)
		}
		w.Squad.SwitchLamp(random.IntN(len(w.Level.Lamps)), random.IntN(3) > 0)
		if round%3 == 0 { // until the next step shuts it
			w.Open = 1
			w.Squad.SetGates(w.Level.GatedGround, uint64(w.Open))
		}
		v.scenery.pools.gather(w, v.Camera.seen())
		for range 600 {
			g := w.Squad.Guard(random.IntN(w.Squad.Len()))
			p := g.Pos.Add(g.Heading.Rotate(geom.Heading(120*random.Float64() - 60)).Scale(8 * random.Float64()))
			if !agree(p, v.drawnLit(p), lit) || !agree(p, v.drawnSeen(g, p), g.Sees) {
				t.Fatalf("tick %d: %v is drawn as lit: %v, and as seen by %s: %v", w.Tick, p, v.drawnLit(p), g.Name(), v.drawnSeen(g, p))
			}
			switch {
			case g.Sees(p) && lit(p):
				inLight++
			case g.Sees(p):
				nearInDark++
			case !lit(p) && inFan(g.Pos, v.rimOf(g.Cone()), p):
				hiddenByDark++
			}
		}
	}
	if min(inLight, nearInDark, hiddenByDark) < 1000 {
		t.Errorf("too few points of some kind: %d, %d and %d", inLight, nearInDark, hiddenByDark)
	}
}
