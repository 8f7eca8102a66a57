package render

import (
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/world"
)

func TestAWorldThatIsOverwrittenShowsItsNewLevel(t *testing.T) {
	var v View
	var w world.World
	for _, ref := range []string{"gatehouse", "lanterns"} {
		stage, err := stages.Load(ref, "", nil)
		if err != nil {
			t.Fatal(err)
		}
		w.CopyFrom(world.New(stage.Level, stage.Cast, fsm.Dice{}))
		v.Camera.placed = true
		v.Show(&w)
		if v.scenery.level != w.Level || v.brains.level != w.Level || v.Camera.placed {
			t.Errorf("%s has the ground of %s and the wires of %s; the camera stays: %v", ref, v.scenery.level.Ref, v.brains.level.Ref, v.Camera.placed)
		}
	}
}

func TestALabelHasANameOnlyWhereThereArePicks(t *testing.T) {
	for ref, want := range map[string]bool{"yard": false, "gatehouse": true} {
		stage, err := stages.Load(ref, "", nil)
		if err != nil {
			t.Fatal(err)
		}
		v := View{world: world.New(stage.Level, stage.Cast, fsm.Dice{})}
		g := v.world.Squad.Guard(0)
		if words, _ := v.labelOf(g); strings.Contains(words, g.Name()) != want {
			t.Errorf("in %s, the label of %s is %q", ref, g.Name(), words)
		}
	}
}
