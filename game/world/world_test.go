package world_test

import (
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

func TestTheSameInputsGiveTheSameHashAndNobodyEntersAWall(t *testing.T) {
	hashes := map[uint64]bool{}
	for _, name := range level.Story() {
		s := builtIn(t, name)
		if problems := s.cast.Check(s.level); len(problems) > 0 || len(s.cast.Files()) < 2 {
			t.Errorf("%s: %v", name, problems)
		}
		s.level.Sandbox = true
		for seed := range 4 {
			var twin world.World
			g, hold := s.start(dice(seed)), fumbler(seed)
			twin.CopyFrom(s.start(dice(seed)).World)
			for range 60 * second {
				in := hold()
				g.Step(in)
				twin.Step(in)
				for i := range g.Squad.Len() {
					if grid := g.Squad.Grid(); !grid.Fits(g.Squad.Guard(i).Pos, guard.Radius) || !grid.Fits(g.Player.Pos, guard.Radius) {
						t.Fatalf("%s, seed %d, tick %d: the player or %s is in a wall", name, seed, g.Tick, g.Name(world.Actor(i)))
					}
				}
			}
			if g.Hash() != twin.Hash() || hashes[g.Hash()] {
				t.Errorf("%s, seed %d: %x and %x", name, seed, g.Hash(), twin.Hash())
			}
			hashes[g.Hash()] = true
		}
	}
}

func TestWhatWhyNotPredictsIsWhatTheNextTickDoes(t *testing.T) {
	foretold := 0
	for seed, name := range level.Story() {
		s := builtIn(t, name)
		s.level.Sandbox = true
		g, hold := s.start(dice(seed)), fumbler(seed)
		for range 20 * second {
			if n := int(g.Tick) / second; g.Tick%(3*second) == 0 { // into the thick of it
				g.Player.Pos = g.Squad.Guard(n % g.Squad.Len()).Waypoint()
			}
			applying := map[world.Actor][]*fsm.Transition{}
			for who := world.TheLevel; int(who) < g.Squad.Len(); who++ {
				if who == world.ThePlayer || who >= 0 && g.Squad.Guard(int(who)).Dead {
					continue
				}
				for _, verdict := range g.Explain(who) {
					if verdict.Applies && !verdict.Spent {
						applying[who] = append(applying[who], verdict.Rule)
					}
				}
			}
			for _, e := range g.Step(hold()) {
				if e.Kind != world.Decided {
					continue
				}
				if foretold++; slices.Index(applying[e.Who], e.Decision.Rule) != 0 {
					t.Fatalf("%s, tick %d: %s took %s unforetold", name, g.Tick, g.Name(e.Who), e.Decision.Rule.Label)
				}
				if applying[e.Who] = applying[e.Who][1:]; !e.Decision.Missed {
					applying[e.Who] = nil
				}
			}
			for who, rules := range applying {
				if len(rules) > 0 {
					t.Fatalf("%s, tick %d: %s did not take %s", name, g.Tick, g.Name(who), rules[0].Label)
				}
			}
		}
	}
	if foretold < 500 {
		t.Errorf("only %d decisions were foretold", foretold)
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	for seed, name := range level.Story() {
		s := builtIn(t, name)
		s.level.Sandbox, s.level.Exits = true, nil
		// AllocsPerRun does not count its first call, and rounds down. So each
		// call is a whole game of its own, and all are the same: the rounding
		// forgives a stray allocation by the runtime, and none by a game.
		const runs = 3
		var games []*game
		var holds []func() world.Input
		for range runs + 1 {
			games, holds = append(games, s.start(dice(seed))), append(holds, fumbler(seed))
		}
		var g *game
		gatesMoved := false
		allocations := testing.AllocsPerRun(runs, func() {
			hold := holds[0]
			g, games, holds = games[0], games[1:], holds[1:]
			for tick := range 120 * second {
				if tick%(10*second) == 0 { // into the thick of it
					g.Player.Pos = g.Squad.Guard(tick / (10 * second) % g.Squad.Len()).Waypoint()
				}
				if tick%(60*second) == 0 { // which opens the gates
					g.Score = world.Score{Loot: 99, Kills: 99, Taunts: 99, Alarms: g.Score.Alarms}
				}
				g.Score.LeftHops = 9
				open := g.Open
				g.Step(hold())
				gatesMoved = gatesMoved || g.Open != open
			}
		})
		if allocations > 0 || g.Score.Alarms == 0 || !gatesMoved && seed < len(level.Campaign()) { // later gates need more than a score
			t.Errorf("%s: %v allocations, with %d alarms; a gate moved: %v", name, allocations, g.Score.Alarms, gatesMoved)
		}
	}
}

func BenchmarkTick(b *testing.B) {
	for _, name := range []string{"yard", "keep", "horde"} {
		b.Run(name, func(b *testing.B) {
			s := builtIn(b, name)
			s.level.Sandbox = true
			g, hold := s.start(dice(1)), fumbler(1)
			for b.Loop() {
				g.Step(hold() &^ world.Strike)
			}
		})
	}
}
