package world_test

import (
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

// playRecipe plays a recipe's level in both modes. The player has hearts to spare,
// and the tests put him where they need him.
func playRecipe(t *testing.T, name string, test func(t *testing.T, g *game)) {
	for _, mode := range []fsm.Mode{fsm.Deterministic, fsm.Randomized} {
		t.Run(mode.String(), func(t *testing.T) {
			g := builtIn(t, name).start(fsm.Dice{Mode: mode, Seed: 1})
			g.Player.Hearts = 1000
			test(t, g)
		})
	}
}

// offMap is where nobody senses the player.
var offMap = v(-100, -100)

// stay keeps the player in one place for a time.
func (g *game) stay(at geom.Vec, ticks int) {
	for range ticks {
		g.Player.Pos = at
		g.step(world.Wait)
	}
}

// await keeps the player in one place until somebody is in a state, and returns the ticks that took.
func (g *game) await(at geom.Vec, who world.Actor, state string) int32 {
	g.t.Helper()
	start := g.Tick
	for g.State(who).Name != state {
		if g.Tick-start > 60*second {
			g.t.Fatalf("%s never came to %s: %v", g.Name(who), state, g.visits(who))
		}
		g.stay(at, 1)
	}
	return g.Tick - start
}

// visits returns the states that somebody has entered, without direct repeats.
func (g *game) visits(who world.Actor) (states []string) {
	for _, e := range g.events {
		if e.Kind == world.Decided && e.Who == who && e.Decision.From != e.Decision.To {
			states = append(states, e.Table.States[e.Decision.To].Name)
		}
	}
	return states
}

func (g *game) wantVisits(who world.Actor, states ...string) {
	g.t.Helper()
	got := g.visits(who)
	if !slices.Equal(got, states) {
		g.t.Errorf("%s went through %v, want %v", g.Name(who), got, states)
	}
}

func (g *game) wantAllIn(state string) {
	g.t.Helper()
	for who := range world.Actor(g.Squad.Len()) {
		if g.State(who).Name != state {
			g.t.Fatalf("at tick %d %s is in %s, want %s", g.Tick, g.Name(who), g.State(who).Name, state)
		}
	}
}

func (g *game) posOf(who world.Actor) geom.Vec { return g.Squad.Guard(int(who)).Pos }

// inFrontOf returns the point so many tiles ahead of a soldier.
func (g *game) inFrontOf(who world.Actor, tiles float64) geom.Vec {
	return g.posOf(who).Add(g.Squad.Guard(int(who)).Heading.Scale(tiles))
}

// dropPebble has one land in the next tick, and lets it be heard.
func (g *game) dropPebble(at geom.Vec) {
	g.Pebble = world.Pebble{To: at, Left: 1}
	g.stay(offMap, 2)
}

func (g *game) sent(signal string) bool {
	return slices.ContainsFunc(g.events, func(e world.Event) bool { return e.Kind == world.Sent && e.Text == signal })
}

func (g *game) lootCalled(name string) geom.Vec {
	return g.Level.Loot[slices.IndexFunc(g.Level.Loot, func(r level.Region) bool { return r.Name == name })].Center()
}

func TestGhostsScatterChaseFleeAndGoHomeWhenEaten(t *testing.T) {
	playRecipe(t, "maze", func(t *testing.T, g *game) {
		start, gem := g.Player.Pos, g.lootCalled("gem")
		g.stay(start, 5*second)
		g.wantAllIn("Scatter")
		g.stay(start, 8*second)
		g.wantAllIn("Chase")
		if !g.posOf(0).Within(3, start) {
			t.Errorf("he has not tracked the player down, and is at %v", g.posOf(0))
		}
		g.stay(offMap, 3*second)
		g.wantAllIn("Scatter")

		g.stay(gem, 3)
		g.wantAllIn("Frightened")
		before := g.posOf(0).Dist(gem)
		g.stay(gem, 3*second)
		if g.posOf(0).Dist(gem) < before+3 {
			t.Errorf("he was %.1f tiles away, and has fled only to %v", before, g.posOf(0))
		}
		g.wantAllIn("Frightened")
		g.stay(g.inFrontOf(0, 0.3), 1)
		if g.state() != "Eaten" {
			t.Fatalf("touched, he is in %s", g.state())
		}
		g.await(offMap, 0, "Scatter")
		if !g.Squad.InArea("den", g.posOf(0)) {
			t.Errorf("he came back to life at %v", g.posOf(0))
		}
	})
}

func TestOneSightingTakesEveryTrooperThroughThePhasesTogether(t *testing.T) {
	playRecipe(t, "depot", func(t *testing.T, g *game) {
		g.await(g.inFrontOf(3, 2), world.TheLevel, "Alert")
		g.wantAllIn("Alert")
		for _, phase := range []struct {
			objective string
			seconds   int
			next      string
		}{
			{"ALERT: get out of sight  0:06", 6, "Evasion"},
			{"EVASION: they are searching  0:08", 8, "Caution"},
			{"CAUTION: they see farther  0:08", 8, "Normal"},
		} {
			if g.Objective() != phase.objective {
				t.Errorf("the screen says %q, want %q", g.Objective(), phase.objective)
			}
			present := g.State(world.TheLevel).Name
			g.stay(offMap, phase.seconds*second-2)
			g.wantAllIn(present)
			g.await(offMap, world.TheLevel, phase.next)
			g.stay(offMap, 1)
			g.wantAllIn(phase.next)
		}
	})
}

func TestSuspicionFillsFasterFromCloseByAndDrains(t *testing.T) {
	playRecipe(t, "museum", func(t *testing.T, g *game) {
		far := g.await(g.inFrontOf(0, 9), 0, "Stare")
		g.await(offMap, 0, "Calm")
		near := g.await(g.inFrontOf(1, 3), 1, "Stare")
		if far < second || far < 3*near {
			t.Errorf("he stares after %d ticks from afar, and %d from close by", far, near)
		}
		g.await(g.inFrontOf(1, 3), 1, "Attack")
		g.wantVisits(0, "Stare", "Calm")
		g.wantVisits(1, "Stare", "Approach", "Attack")
	})
}

func TestACowardFetchesAComradeIfHeKnowsOneAndOtherwiseRingsTheBell(t *testing.T) {
	const pim, quill, sergeant = 0, 1, 3
	playRecipe(t, "village", func(t *testing.T, g *game) {
		g.stay(offMap, 30*second) // Quill's round takes him past the sergeant
		g.await(v(24.5, 2.5), quill, "Fetch")
		g.await(offMap, sergeant, "Chase")
		if !g.posOf(quill).Within(2, g.posOf(sergeant)) || g.sent("alarm") {
			t.Errorf("Quill is at %v, and the bell has rung: %v", g.posOf(quill), g.sent("alarm"))
		}

		g.await(v(3.5, 2.5), pim, "Ring")
		g.await(offMap, world.TheLevel, "Woken")
		if !g.Squad.InArea("bell", g.posOf(pim)) || g.Outcome != world.Lost {
			t.Errorf("Pim is at %v, and the run is %v", g.posOf(pim), g.Outcome)
		}
	})
}

func TestTheMinerRunsHisErrandsSneezesInBetweenAndIsCalledToSupper(t *testing.T) {
	const miner, cook = 0, 1
	playRecipe(t, "goldmine", func(t *testing.T, g *game) {
		for _, errand := range [][2]string{{"Bank", "seam"}, {"Home", "bank"}, {"Eat", "table"}} {
			g.await(offMap, miner, errand[0])
			if !g.Squad.InArea(errand[1], g.posOf(miner)) {
				t.Errorf("he came to %s at %v, outside the %s", errand[0], g.posOf(miner), errand[1])
			}
		}
		g.wantVisits(cook, "Cook", "Watch")
		if !g.sent("hungry") || !g.sent("supper") {
			t.Error("they have not both sent their signals")
		}

		g.stay(offMap, 120*second)
		interrupted, visits := map[string]bool{}, g.visits(miner)
		for i := 1; i < len(visits)-1; i++ {
			if visits[i] == "Sneeze" {
				interrupted[visits[i-1]] = true
			}
			if visits[i] == "Sneeze" && visits[i+1] != visits[i-1] {
				t.Errorf("he went %v", visits[i-1:i+2])
			}
		}
		if len(interrupted) < 3 {
			t.Errorf("he sneezed only in %v", interrupted)
		}
	})
}

func TestAWardenTakesUpWhereHeLeftOff(t *testing.T) {
	playRecipe(t, "manor", func(t *testing.T, g *game) {
		pebble := v(3.5, 6.5)
		g.dropPebble(pebble)
		g.await(offMap, 0, "Doze")
		g.dropPebble(pebble)
		g.await(offMap, 0, "Doze")
		g.wantVisits(0, "Check", "Patrol", "Retire", "Doze", "Check", "Doze")
		if !g.posOf(0).Within(1, pebble) {
			t.Errorf("he dozes at %v", g.posOf(0))
		}
	})
}

func TestAStrayShotStartsAFeudThatEndsWithADeath(t *testing.T) {
	const behind, ahead = 1, 3
	playRecipe(t, "crossfire", func(t *testing.T, g *game) {
		inLine := g.posOf(behind).Lerp(g.posOf(ahead), 2)
		g.await(inLine, ahead, "Feud")
		g.await(offMap, behind, "Feud")
		g.stay(offMap, 15*second)
		feuders := []world.Actor{behind, ahead}
		killed := func(e world.Event) bool {
			return e.Kind == world.Died && slices.Contains(feuders, e.Who) && slices.Contains(feuders, e.By)
		}
		if !slices.ContainsFunc(g.events, killed) {
			t.Errorf("neither felled the other: %v, %v", g.visits(behind), g.visits(ahead))
		}
	})
}

func TestAListenerRaisesTheAlarmAtTheThirdNoise(t *testing.T) {
	playRecipe(t, "belfry", func(t *testing.T, g *game) {
		for range 2 {
			g.dropPebble(v(2.5, 6.5))
			g.await(offMap, 0, "Look")
			g.stay(offMap, 10*second)
		}
		if slices.Contains(g.visits(0), "Ring") {
			t.Fatal("two noises were enough")
		}
		g.dropPebble(v(2.5, 6.5))
		g.await(offMap, world.TheLevel, "Hurry")
		if !g.Squad.InArea("bell", g.posOf(0)) || g.State(1).Name != "Chase" {
			t.Errorf("she rang from %v, and Bertram is in %s", g.posOf(0), g.State(1).Name)
		}
		if states := g.Squad.Guard(0).Brain().States; len(states) > 7 {
			t.Errorf("she has %d states", len(states))
		}
	})
}

func TestTwoKeysBringTheWatchAndLeaveTwentySeconds(t *testing.T) {
	playRecipe(t, "belfry", func(t *testing.T, g *game) {
		if states := g.Cast.Script.Machine.States; len(states) > 5 {
			t.Errorf("the level has %d states", len(states))
		}
		g.stay(g.lootCalled("red_key"), 2)
		if g.Objective() != "Find both keys" || g.count(world.Spawned) > 0 {
			t.Errorf("with one key, it says %q and %d have come", g.Objective(), g.count(world.Spawned))
		}
		g.await(g.lootCalled("blue_key"), world.TheLevel, "Escape")
		alarm := g.Tick
		if g.count(world.Spawned) != 2 || !g.Open.Has(0) {
			t.Errorf("%d have come, and the gates are %v", g.count(world.Spawned), g.Open)
		}
		for _, moment := range []struct {
			ticks int32
			text  string
		}{{0, "0:20"}, {second - 1, "0:20"}, {second, "0:19"}, {20*second - 1, "0:01"}} {
			g.stay(offMap, int(alarm+moment.ticks-g.Tick))
			if g.Objective() != "Get out  "+moment.text || g.Outcome != world.Playing {
				t.Errorf("%d ticks in, the run is %v and it says %q", moment.ticks, g.Outcome, g.Objective())
			}
		}
		g.stay(offMap, 1)
		if g.Outcome != world.Lost || g.Ended != alarm+20*second {
			t.Errorf("the alarm rang at tick %d, and the run is %v at %d", alarm, g.Outcome, g.Ended)
		}
	})
}

func TestARecipesBrainCopesWithoutItsAreasAndSignals(t *testing.T) {
	brains := []string{"cook"}
	for _, recipe := range level.Recipes() {
		brains = append(brains, recipe.Brain)
	}
	for _, name := range brains {
		t.Run(name, func(t *testing.T) {
			l := builtIn(t, "yard").level
			l.Roles = []level.Use{{Ref: name}}
			g := cast(t, l).start(dice(1))
			g.Player.Hearts = 1000
			first := g.state()
			for range 3 * second {
				g.stay(g.inFrontOf(0, 0.8), 1)
			}
			if g.state() == first {
				t.Errorf("he stays in %s with the player under his nose", first)
			}
			g.stay(offMap, 60*second)
			visits := g.visits(0)
			if !slices.Contains(visits, first) || len(visits) > 60 {
				t.Errorf("he should get back to %s, and not flip between states: %v", first, visits)
			}
		})
	}
}
