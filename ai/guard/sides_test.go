package guard_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
)

func TestTwoTargetsInOneRoomAreEachHuntedAndHit(t *testing.T) {
	s := posted(t, "soldier")
	targets := []guard.Target{{ID: 7, Pos: v(13, 11)}, {ID: 9, Pos: v(14, 8)}}
	var victims []int
	for range 20 * second {
		for _, e := range s.StepAll(targets) {
			s.events = append(s.events, e)
			if e.Kind == guard.Hit {
				victims = append(victims, e.Victim)
			}
		}
		if len(victims) == 2 && len(targets) == 2 || len(victims) == 4 && len(targets) == 1 {
			targets = targets[1:] // so the other's place changes, and his ID does not
		}
	}
	if !slices.Equal(victims, []int{7, 7, 9, 9}) || s.state(0) != "Turn" {
		t.Errorf("he hit %v: %s", victims, s.story(0))
	}
}

func TestHeDoesNotDitherBetweenTwoEnemies(t *testing.T) {
	s := posted(t, "rifleman")
	for tick := range 5 * second {
		swap := 0.1 * float64(tick%2)
		s.StepAll([]guard.Target{{Pos: v(15+swap, 11)}, {Pos: v(15.05, 9)}})
		if spot := s.Guard(0).Spot(); spot.Y != 11 {
			t.Fatalf("at tick %d he turns to %v", tick, spot)
		}
	}
}

// battle sets four against four, in mirror image, and returns the survivors of each side.
func battle(t *testing.T, seed int, fighter *guard.Brain) map[string]int {
	s := newScene(t, field(16), dice(seed))
	for _, side := range []string{"red", "blue"} {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		for range 4 {
			from, to := v(1+3*random.Float64(), 1+14*random.Float64()), v(9+6*random.Float64(), 1+14*random.Float64())
			if side == "blue" {
				from, to = v(16, 16).Sub(from), v(16, 16).Sub(to)
			}
			s.Add(guard.Recruit{Brain: fighter, Side: side, Route: guard.Loop(from, to, v(8, 8))})
		}
	}
	alive := map[string]int{"red": 4, "blue": 4}
	for tick := 0; alive["red"] > 0 && alive["blue"] > 0; tick++ {
		for _, e := range s.StepAll(nil) {
			if e.Kind == guard.Felled {
				alive[s.Guard(e.Victim).Side()]--
			}
		}
		if tick > 600*second {
			t.Fatalf("seed %d: no end, with %v", seed, alive)
		}
	}
	return alive
}

func TestTwoSidesFightToAFinishAndNeitherIsFavoured(t *testing.T) {
	for _, name := range []string{"soldier", "rifleman", "grunt"} {
		fighter, red, decided := brain(t, name), 0, 0
		for seed := range 300 {
			alive := battle(t, seed, fighter)
			red += min(alive["red"], 1)
			decided += min(alive["red"]+alive["blue"], 1)
		}
		wantShare(t, name+": red won", red, decided, 0.5)
		if decided < 100 {
			t.Errorf("%s: only %d battles had a winner", name, decided)
		}
	}
}

func TestAShotHitsAComradeOnlyWithFriendlyFire(t *testing.T) {
	for on, want := range map[bool]guard.EventKind{false: guard.Hit, true: guard.Felled} {
		s := posted(t, "rifleman").add(brain(t, "states: {A: stand}"), guard.Post(v(13, 10), 0))
		s.SetFriendlyFire(on)
		s.target.Pos = v(16, 10)
		s.run(2 * second)
		if s.count(want) != 1 || s.count(guard.Hit)+s.count(guard.Felled) != 1 || s.Guard(1).Dead != on {
			t.Errorf("with %v: %+v", on, s.events)
		}
	}
}

func TestAnEnemysShoutIsOnlyANoise(t *testing.T) {
	s := newScene(t, field(40), noDice).add(brain(t, "{extends: veteran, side: rebels}"), guard.Post(v(6, 10), 180))
	s.add(brain(t, "sentry"), guard.Post(v(10, 10), 0))
	s.target.Pos = v(17, 10)
	s.until("Investigate")
	if s.Guard(0).Spot() != v(10, 10) {
		t.Errorf("he goes to %v", s.Guard(0).Spot())
	}
}

func TestASoldierWhomAnActionAddsArrivesAtTheEndOfTheTick(t *testing.T) {
	s, vocabulary, soldier := newScene(t, field(40), noDice), guard.Vocabulary(), brain(t, "soldier")
	vocabulary.Actions = append(vocabulary.Actions, fsm.Action[guard.Guard]{Name: "summon", Tick: func(g guard.Guard) {
		before := s.Len()
		added := s.Add(guard.Recruit{Brain: soldier, Route: guard.Loop(v(30, float64(before%30)+1), v(35, 5))})
		if s.Len() != before || int(added.Index) != before || added.Health() != 3 {
			t.Errorf("he arrived early, or as number %d", added.Index)
		}
		g.WalkTo(v(20, 10))
	}})
	summoner, err := guard.ParseBrain("states: {A: summon}", vocabulary)
	if err != nil {
		t.Fatal(err)
	}
	s.add(summoner, guard.Post(v(10, 10), 0)).run(second)
	if s.Len() != 1+second || s.Guard(second).Mind.Age != 0 || !s.Guard(0).Pos.Within(1e-9, v(12, 10)) {
		t.Errorf("there are %d, and he is at %v", s.Len(), s.Guard(0).Pos)
	}
}
