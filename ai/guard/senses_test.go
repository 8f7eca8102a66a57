package guard_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
)

func TestTheConeIsRightAtEveryHeading(t *testing.T) {
	random, grid, soldier, middle := rand.New(rand.NewPCG(1, 1)), field(30), brain(t, "soldier"), v(15, 15)
	for facing := -360.0; facing <= 360; facing += 5 {
		angle := 360 * random.Float64()
		g := guard.NewSquad(grid, noDice).Add(guard.Recruit{Brain: soldier, Route: guard.Post(middle, facing), Tweak: func(b *guard.Body) { b.SightAngle = angle }})
		for range 200 {
			bearing, away := 360*random.Float64()-180, 9*random.Float64()
			sin, cos := math.Sincos(bearing * math.Pi / 180)
			want := away <= 7 && math.Abs(math.Remainder(bearing-facing, 360)) <= angle/2
			if g.Sees(middle.Add(v(cos, sin).Scale(away))) != want {
				t.Fatalf("facing %v with %v° of sight, %v tiles away at %v°: want %v", facing, angle, away, bearing, want)
			}
		}
	}
}

func TestAnEnemyOnTheEdgeOfReachOrSightCausesNoFlicker(t *testing.T) {
	random, rooted := rand.New(rand.NewPCG(2, 2)), brain(t, "{extends: soldier, body: {run_speed: 0.01, turn_rate: 1}}")
	for want, edge := range map[string]geom.Vec{"Chase Fight": v(1, 0), "Chase": v(7, 0), "Chase ": v(3, 3)} {
		s := newScene(t, field(30), noDice).add(rooted, guard.Loop(v(10, 10), v(29, 10)))
		s.target.Pos = v(10, 10).Add(edge.Scale(0.99)).Add(v(0.001, 0))
		for range 20 * second {
			s.step()
			g := s.Guard(0)
			s.target.Pos = g.Pos.Add(edge.Rotate(g.Heading)).Add(v(random.Float64()-0.5, random.Float64()-0.5).Scale(0.2))
		}
		s.wantStory(0, strings.TrimSpace(want))
	}
}

func TestExplainGivesTheFactBehindEachTerm(t *testing.T) {
	grid := nav.ParseGrid(`
		............
		............
		...#........
		............
		...""".......
		............`)
	why := func(s *scene) string {
		var facts []string
		for _, verdict := range s.Explain(0, s.target) {
			for _, term := range verdict.Terms {
				facts = append(facts, term.Term+": "+term.Why)
			}
		}
		return strings.Join(facts, "; ") + ";"
	}
	for _, c := range []struct {
		brain string
		enemy geom.Vec
		ticks int
		want  string
	}{
		{"soldier", v(10.3, 2.5), 0, "sees_enemy: 9.8 tiles away, his limit is 7;"},
		{"soldier", v(7.504, 2.5), 0, "sees_enemy: 7.004 tiles away, his limit is 7;"},
		{"soldier", v(2.5, 0.49), 0, "sees_enemy: 45.1° to the side, his limit is 45°;"},
		{"soldier", v(5.5, 2.5), 0, "sees_enemy: behind a wall;"},
		{"soldier", v(3.5, 4.5), 0, "sees_enemy: hidden in grass;"},
		{"soldier", v(0.5, 4.5), 0, "sees_enemy: 90° to the side, his limit is 45°;"},
		{"soldier", v(2.5, 2.5), 0, "touched: 2.0 tiles away; sees_enemy: in view, 2.0 tiles away; at_waypoint: he is there;"},
		{"soldier", nowhere, 2, "facing_waypoint: he has no route;"},
		{"soldier", v(2.5, 2.5), 1, "enemy_lost: he senses the enemy now; in_reach: 1.9 tiles away, his limit is 1;"},
		{"soldier", v(1.3, 2.5), 5, "not in_reach: in the middle of a blow;"},
		{"veteran", nowhere, 0, "sees_corpse: nobody has fallen; hears_noise: all is quiet near him;"},
		{"grunt", nowhere, 0, "sees_alarm: nobody in view has fresh news; hears_shout: nobody near him shouts any news;"},
		{"rifleman", nowhere, 0, "tired: 0.0 s of 12 s used;"},
		{"{extends: soldier, rules: [{id: notice, chance: 0}]}", v(2.5, 2.5), 109, "sees_enemy: daydreaming for 1.2 s more;"},
		{"{extends: soldier, start: Chase, rules: [{from: Chase, when: [at_spot, health > 9, distance > 9], to: Walk}]}", nowhere, 0,
			"enemy_lost: he has never sensed an enemy; in_reach: he senses no enemy; at_spot: 0.0 tiles from it; health > 9: he has 3 of 3 health; distance > 9: 0.0 tiles;"},
	} {
		s := newScene(t, grid, noDice).add(brain(t, c.brain), guard.Post(v(0.5, 2.5), 0))
		s.target.Pos = c.enemy
		if s.run(c.ticks); !strings.Contains(why(s), c.want) {
			t.Errorf("want %q in %q", c.want, why(s))
		}
	}

	s := newScene(t, grid, noDice).add(brain(t, "soldier"), guard.Loop(v(0.5, 0.5), v(9.5, 0.5)))
	for _, c := range []struct {
		target guard.Target
		ticks  int
		want   string
	}{
		{guard.Target{Pos: nowhere}, second, "at_waypoint: 7.0 tiles to go;"},
		{guard.Target{Pos: v(5.5, 0.5)}, 1, "he senses the enemy now"},
		{guard.Target{Pos: nowhere}, 29, "enemy_lost: no sign of the enemy for 0.5 s of 4 s;"},
		{guard.Target{Pos: nowhere}, 30, "enemy_lost: at the spot for 0.2 s of 0.6 s;"},
		{guard.Target{Dead: true}, 0, "enemy_lost: no enemy is left; in_reach: no enemy is left;"},
		{guard.Target{Dead: true}, 1, "touched: no enemy is left; sees_enemy: no enemy is left; facing_waypoint: 0° to turn;"},
	} {
		s.target = c.target
		if s.run(c.ticks); !strings.Contains(why(s), c.want) {
			t.Errorf("want %q in %q", c.want, why(s))
		}
	}
}

func TestADaydreamLeavesNoTraceAndEndsWithTheMode(t *testing.T) {
	s := newScene(t, field(30), dice(1)).add(brain(t, "{extends: soldier, rules: [{id: notice, chance: 0}]}"), guard.Post(v(10, 10), 0))
	s.target.Pos = v(14, 10)
	s.run(3 * second)
	if s.wantStory(0, "miss Turn"); s.Guard(0).Spot() != v(10, 10) || !s.Guard(0).Daydreaming() {
		t.Errorf("he noted %v", s.Guard(0).Spot())
	}
	s.step()
	s.wantStory(0, "miss Turn miss")
	if s.SetDice(noDice); s.Guard(0).Daydreaming() || s.Dice() != noDice {
		t.Error("he dreams on")
	}
}
