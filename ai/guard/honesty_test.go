package guard_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/perception"
)

// A witness is a soldier before a tick, as a watcher with no knowledge of the
// squad's insides would note him.
type witness struct {
	cone            geom.Cone
	spot            geom.Vec
	alert, dead     bool
	dreams, wounded bool
	side            string
	lamps           []perception.Lamp // if it is dark
}

func (w witness) sees(grid *nav.Grid, p geom.Vec) bool {
	lights := func(l perception.Lamp) bool { return !l.Out && l.Pos.Within(l.Radius, p) && grid.Sees(l.Pos, p) }
	unlit := w.lamps != nil && !slices.ContainsFunc(w.lamps, lights)
	hidden := (unlit || grid.At(nav.CellAt(p)) == nav.Cover) && !w.cone.Apex.Within(guard.CoverRange, p)
	return !w.dreams && w.cone.Contains(p) && grid.Sees(w.cone.Apex, p) && !hidden
}

// A sound is heard in the tick after it was made. Only a shout tells more than where it was.
type sound struct {
	guard.Noise
	tells []geom.Vec
	side  string
}

// known returns every place that a soldier could have sensed or been told of in a tick.
func (w witness) known(grid *nav.Grid, everybody []witness, sounds []sound) []geom.Vec {
	at := w.cone.Apex
	places := []geom.Vec{w.spot, at} // with nothing to tell, he calls the others to himself
	for _, other := range everybody {
		there, enemy := other.cone.Apex, other.side != w.side
		felt := enemy && !other.dead && (at.Within(0.65, there) || w.wounded && at.Within(2, there))
		if felt || (enemy || other.dead) && w.sees(grid, there) {
			places = append(places, there)
		} else if other.alert && w.sees(grid, there) {
			places = append(places, other.spot)
		}
	}
	for _, lamp := range w.lamps {
		if !w.dreams && w.cone.Contains(lamp.Pos) && grid.Sees(at, lamp.Pos) {
			places = append(places, lamp.Pos)
		}
	}
	for _, s := range sounds {
		if at.Within(s.Radius/2, s.Pos) || at.Within(s.Radius, s.Pos) && grid.Sees(s.Pos, at) {
			places = append(places, s.Pos)
			if s.side == w.side {
				places = append(places, s.tells...)
			}
		}
	}
	return places
}

// nosy gives a brain rules for every clue, and makes it daydream often.
const nosy = `
extends: %s
side: %s
body: {health: 50}
states: {Go: investigate, Knew: stand, Light: light_lamp, Douse: put_out_lamp}
rules:
  - {id: notice, chance: 50%%, retry: 1s, on_miss: daydream}
  - {from: any, when: sees_corpse, to: Go}
  - {from: any, when: [sees_alarm, not sees_enemy], after: 1s, to: Go}
  - {from: any, when: [hears_noise, not sees_enemy], after: 0.5s, to: Go}
  - {id: reach_only, from: any, when: [in_reach, not sees_enemy, not touched], to: Knew}
  - {from: [Go, Knew], when: sees_enemy, after: 0.2s, to: %s, chance: 50%%, retry: 1s, on_miss: daydream}
  - {from: Go, when: sees_dark_lamp, after: 0.3s, to: Light}
  - {from: Go, when: sees_lit_lamp, after: 0.3s, to: Douse}
  - {from: [Light, Douse], when: arrived, to: %[3]s}
  - {from: [Go, Knew], after: 2s, to: %[3]s}`

func TestEveryPlaceThatASoldierActsOnWasSensedOrTold(t *testing.T) {
	const firstDarkSeed = 150
	leads, switched := 0, 0
	for seed := range 230 {
		random := rand.New(rand.NewPCG(uint64(seed), 5))
		s, point := rabble(t, seed, func(name string) *guard.Brain {
			if random.IntN(3) == 0 {
				return brain(t, name)
			}
			return brain(t, fmt.Sprintf(nosy, name, []string{"guards", "rebels"}[seed%2*random.IntN(2)], brain(t, name).States[2].Name))
		})
		ground := s.Grid()
		s.SetGrid(nav.NewGrid(24, 24, func(c nav.Cell) nav.Terrain { return max(ground.At(c), nav.Terrain(random.IntN(4)/3)*nav.Cover) }))
		s.SetFriendlyFire(seed%3 == 0)
		var lamps []perception.Lamp
		if seed >= firstDarkSeed {
			for i := range 10 {
				lamps = append(lamps, perception.Lamp{Pos: point(), Radius: 2 + 4*random.Float64(), Out: i%3 == 0})
			}
			s.SetLight(perception.Night(lamps...))
		}
		var sounds []sound
		lastKnown, struckAt := make([]map[geom.Vec]bool, s.Len()), slices.Repeat([]int{-99}, s.Len())
		for i := range lastKnown {
			lastKnown[i] = map[geom.Vec]bool{}
		}
		for tick := range 20 * second {
			var noises []guard.Noise
			switch victim := random.IntN(s.Len()); random.IntN(150) {
			case 0:
				s.Strike(victim)
				struckAt[victim] = tick
			case 1, 2:
				s.target.Pos = point()
			case 3:
				noises = append(noises, guard.Noise{Pos: point(), Radius: 7})
				sounds = append(sounds, sound{Noise: noises[0]})
			}
			for i := range lamps {
				lamps[i] = s.Light().Lamp(i)
			}
			everybody := []witness{}
			for i := range s.Len() {
				g := s.Guard(i)
				ticksLeft, _ := g.Brain().Distracted(&g.Mind)
				dreams := ticksLeft > 1
				everybody = append(everybody, witness{g.Cone(), g.Spot(), g.State().Alert && !g.Dead, g.Dead, dreams, tick-struckAt[i] < 3, g.Side(), lamps})
			}
			everybody = append(everybody, witness{cone: geom.Cone{Apex: s.target.Pos}, side: "player"})
			stances := make([]guard.Stance, s.Len())
			for i := range stances {
				stances[i] = s.Guard(i).Stance
			}

			heard := sounds
			sounds = nil
			for _, e := range s.Step(s.target, noises...) {
				g, d := s.Guard(e.Soldier), e.Decision
				radius := map[guard.EventKind]float64{guard.Swung: guard.BlowNoise, guard.Fired: guard.ShotNoise, guard.Shouted: guard.ShoutNoise}[e.Kind]
				switch {
				case e.Kind == guard.Shouted:
					sounds = append(sounds, sound{guard.Noise{Pos: e.Pos, Radius: radius}, []geom.Vec{g.Spot()}, g.Side()})
				case radius > 0:
					sounds = append(sounds, sound{Noise: guard.Noise{Pos: e.Pos, Radius: radius}})
				case e.Kind == guard.LitLamp || e.Kind == guard.PutOutLamp:
					switched++
					if !e.Pos.Within(guard.LampReach, lamps[e.Victim].Pos) {
						t.Fatalf("seed %d, tick %d: soldier %d works on a lamp from afar", seed, tick, e.Soldier)
					}
				case e.Kind == guard.Wounded:
					struckAt[e.Victim] = tick + 1
				case e.Kind == guard.Decided && d.Missed && d.Rule.Chance.OnMiss != "":
					everybody[e.Soldier].dreams = true
				case e.Kind == guard.Decided && d.Rule.Label == "reach_only" && stances[e.Soldier] == guard.Easy:
					t.Fatalf("seed %d, tick %d: soldier %d has in reach an enemy whom he does not sense", seed, tick, e.Soldier)
				}
			}
			for i := range s.Len() {
				w, spot := everybody[i], s.Guard(i).Spot()
				known := w.known(s.Grid(), everybody, heard)
				sideOfABlow := w.wounded && w.cone.Apex.Within(2.001, spot)
				if !slices.Contains(known, spot) && !lastKnown[i][spot] && !sideOfABlow {
					t.Fatalf("seed %d, tick %d: soldier %d, in %s at %v, goes by %v and knows only %v", seed, tick, i, s.state(i), w.cone.Apex, spot, known)
				}
				if spot != w.spot {
					leads++
				}
				// A sound may be used a tick late. With two sides he may also turn back to an enemy whom he remembers.
				if seed%2 == 0 {
					clear(lastKnown[i])
				}
				for _, place := range known {
					lastKnown[i][place] = true
				}
			}
		}
	}
	if leads < 10_000 || switched < 20 {
		t.Errorf("only %d leads were checked, and %d lamps switched", leads, switched)
	}
}

func TestAShotSendsAListenerToTheShooter(t *testing.T) {
	s := newScene(t, field(40), noDice).add(brain(t, "veteran"), guard.Post(v(7, 10), 180)).add(brain(t, "rifleman"), guard.Post(v(11, 10), 0))
	s.target.Pos = v(19, 10)
	s.until("Investigate")
	heard := s.events[len(s.events)-1].Message
	if s.Guard(0).Spot() != v(11, 10) || heard.Sender.ID != 1 || heard.Place != v(11, 10) {
		t.Errorf("he goes to %v, having heard %+v", s.Guard(0).Spot(), heard)
	}
}

func TestAMissedSightingGivesNothing(t *testing.T) {
	for _, term := range []string{"in_reach", "distance > 0.5", "sees_corpse"} {
		s := newScene(t, field(20), noDice).add(brain(t, `
states: {Wait: stand, Chase: pursue, Knew: stand}
rules:
  - {from: Wait, when: sees_enemy, to: Chase, chance: 1%, retry: 3s, on_miss: daydream}
  - {from: Wait, when: `+term+`, to: Knew}`), guard.Post(v(5, 5), 0)).add(brain(t, "soldier"), guard.Post(v(8, 5), 0))
		s.Strike(1)
		s.target.Pos = v(5.9, 5)
		s.run(2 * second)
		s.wantStory(0, "miss")
		if s.Guard(0).Sees(s.target.Pos) {
			t.Error("a sense of the caller's own would see")
		}
	}
}

func TestAnAlarmIsNotSeenThroughGrass(t *testing.T) {
	for ground, want := range map[string]string{`......"....`: "Turn", "...........": "Turn Wake"} {
		s := newScene(t, nav.ParseGrid(ground), noDice).add(brain(t, "grunt"), guard.Post(v(0.5, 0.5), 0))
		s.add(brain(t, "{states: {A: stand, B: {do: stand, alert: true}}, rules: [{from: A, when: sees_enemy, to: B}]}"), guard.Post(v(6.5, 0.5), 0))
		s.target.Pos = v(10.5, 0.5)
		s.run(10)
		s.wantStory(0, want)
	}
}

func TestABlowFromAfarTellsOnlyItsSide(t *testing.T) {
	for away, want := range map[float64]geom.Vec{56: v(8, 10), 1.25: v(8.75, 10)} {
		s := newScene(t, field(40), noDice).add(brain(t, "{states: {A: {do: stand, alert: true}, B: stand}, rules: [{from: A, when: touched, to: B}]}"), guard.Post(v(10, 10), 0))
		s.target.Pos = v(10-away, 10)
		s.Strike(0)
		s.run(5)
		s.wantStory(0, "B")
		if s.Guard(0).Spot() != want {
			t.Errorf("struck from %v tiles, he goes by %v", away, s.Guard(0).Spot())
		}
	}
}

func TestADaydreamHasItsOwnTime(t *testing.T) {
	s := posted(t, "{extends: soldier, rules: [{id: notice, chance: 1%, retry: 1s}, {before: startle, from: calm, to: Fight, chance: 1%, retry: 60s}]}")
	s.target.Pos = v(13, 10)
	s.run(second / 2)
	if got := fmt.Sprint(s.Explain(0, s.target)); !strings.Contains(got, "daydreaming for 0.5 s more") {
		t.Error(got)
	}
	both := posted(t, `{states: {A: stand, B: stand}, rules: [{from: A, to: B, chance: 1%, retry: 60s},
		{from: A, when: [sees_enemy, enemy_lost], to: B}, {from: A, when: sees_enemy, to: B, chance: 1%, retry: 1s, on_miss: daydream}]}`)
	both.target = s.target
	both.run(5 * second)
	if strings.Contains(both.story(0), "B") {
		t.Error("he saw the enemy and had lost him at once")
	}
}

func TestAnyCorpseCanBeSeen(t *testing.T) {
	s, soldier := posted(t, "veteran"), brain(t, "soldier")
	s.add(soldier, guard.Post(v(13, 10), 0))
	for range 100 {
		s.add(soldier, guard.Post(v(30, 30), 0))
	}
	for i := 1; i < s.Len(); i++ {
		s.Strike(i)
	}
	s.until("Investigate")
	if s.Guard(0).Spot() != v(13, 10) {
		t.Errorf("he goes to %v", s.Guard(0).Spot())
	}
}
