package render

import (
	"math"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
)

var window = paint.Rect{W: 1280, H: 720}

func show(t *testing.T, v *View, name string) {
	t.Helper()
	stage, err := stages.Load(name, "", nil)
	if err != nil {
		t.Fatal(err)
	}
	v.Show(replay.NewRun(stage, fsm.Dice{}).World)
}

func tile(v *View) float64 {
	v.Camera.Frame(v.world.Level, v.world.Player.Pos, window, window, 1, false)
	return v.Camera.Tile()
}

func TestZoomOutlastsALevelAndTheHordesSurvey(t *testing.T) {
	var v View
	show(t, &v, "yard")
	usual := tile(&v)
	v.Camera.Zoom(1)
	closer := tile(&v)

	show(t, &v, "horde")
	whole := tile(&v)
	width, _ := v.world.Level.Ground.Size()
	if whole*float64(width) > window.W {
		t.Errorf("the horde opens at %v points a tile, which does not show all %d", whole, width)
	}
	v.Camera.Zoom(1)
	if got := tile(&v); got <= whole || got > 2*whole {
		t.Errorf("a step in from %v gave %v", whole, got)
	}

	show(t, &v, "yard")
	got := tile(&v)
	if got != closer || closer <= usual || v.Camera.Magnification() != zoomStep {
		t.Errorf("a tile is %v at %v times, want %v, up from %v", got, v.Camera.Magnification(), closer, usual)
	}
}

func TestAnyStoredZoomShowsTheMapAndAnswersTheNextStep(t *testing.T) {
	for stored, step := range map[float64]int{0: 1, -3: 1, math.NaN(): 1, 1e-300: 1, 2: -1, 1e300: -1} {
		var v View
		v.Camera.SetMagnification(stored)
		show(t, &v, "yard")
		before := tile(&v)
		v.Camera.Zoom(step)
		after := tile(&v)
		if before < smallestWhole || before > largest || !((after-before)*float64(step) > 0) {
			t.Errorf("from %v times, a step of %d took a tile from %v to %v", stored, step, before, after)
		}
	}
}
