package thief_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/world"
)

func load(t *testing.T, name string) *stages.Stage {
	t.Helper()
	stage, err := stages.Load(name, "", nil)
	if err != nil {
		t.Fatal(err)
	}
	return stage
}

func TestEveryRecipeIsWonWithEveryMedalThatItOffers(t *testing.T) {
	for _, recipe := range level.Recipes() {
		for _, mode := range []fsm.Mode{fsm.Deterministic, fsm.Randomized} {
			t.Run(fmt.Sprint(recipe.Level, "-", mode), func(t *testing.T) {
				t.Parallel()
				tape, err := replay.Open("../../assets/routes/"+recipe.Level+".yaml", replay.Setup{Mode: &mode}, os.ReadFile, nil)
				if err != nil {
					t.Fatal(err)
				}
				run, ticks := tape.Perform(1)
				for range ticks {
					continue
				}
				w := run.World
				if w.Outcome != world.Won || !slices.Equal(w.Medals(), w.Level.Medals) {
					t.Errorf("%v at %.1f with %v, of %v", w.Outcome, w.Player.Pos, w.Medals(), w.Level.Medals)
				}
			})
		}
	}
}

func TestRunningStraightForTheGoalsWinsNoRecipe(t *testing.T) {
	for _, recipe := range level.Recipes() {
		stage := load(t, recipe.Level)
		if stage.Level.Exits == nil { // the maze is won by running, in the right order
			continue
		}
		w := world.New(stage.Level, stage.Cast, fsm.Dice{})
		rush(w)
		if w.Outcome == world.Won {
			t.Errorf("%s is won at tick %d", recipe.Level, w.Ended)
		}
	}
}

func TestEachRecipeShowsItsBrainAndLeadsToTheNext(t *testing.T) {
	recipes := append(level.Recipes(), level.Recipe{})
	for i, recipe := range level.Recipes() {
		l := load(t, recipe.Level).Level
		if l.Roles[0].Ref != recipe.Brain || l.Next != recipes[i+1].Level {
			t.Errorf("%s shows %s and leads to %q", recipe.Level, l.Roles[0].Ref, l.Next)
		}
	}
}
