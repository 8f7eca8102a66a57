package guard_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
)

// posted is a scene with one soldier at (10, 10), facing right.
func posted(t testing.TB, name string) *scene {
	return newScene(t, field(40), noDice).add(brain(t, name), guard.Post(v(10, 10), 0))
}

func TestTheSoldierIsDeafAndIgnoresCorpses(t *testing.T) {
	s := posted(t, "soldier").add(brain(t, "soldier"), guard.Post(v(13, 10), 0))
	s.Strike(1)
	s.step(guard.Noise{Pos: v(9, 10), Radius: 20})
	s.run(second)
	if s.wantStory(0, "Turn"); s.Guard(0).Brain().Uses("hears_noise") || s.Guard(0).Tracking() {
		t.Error("he heard")
	}
}

func TestTheVeteranLooksIntoANoiseAndIntoACorpseOnce(t *testing.T) {
	s := posted(t, "veteran").add(brain(t, "soldier"), guard.Post(v(14, 11), 0))
	s.run(1)
	s.step(guard.Noise{Pos: v(6, 10), Radius: 5})
	if s.until("Look"); s.Guard(0).Pos != v(6, 10) {
		t.Errorf("he looked about at %v", s.Guard(0).Pos)
	}
	s.until("Walk")
	s.Strike(1)
	if s.until("Look"); s.Guard(0).Pos != v(14, 11) {
		t.Errorf("he looked about at %v", s.Guard(0).Pos)
	}
	s.run(20 * second)
	s.wantStory(0, "Turn Investigate Look Turn Walk Investigate Look Turn Walk Turn")
}

func TestAWallHalvesANoise(t *testing.T) {
	grid := nav.ParseGrid("...#.....\n.........")
	for radius, heard := range map[float64]bool{5: false, 7.9: false, 8: true} {
		s := newScene(t, grid, noDice).add(brain(t, "lurker"), guard.Post(v(0.5, 0.5), 180))
		if s.step(guard.Noise{Pos: v(4.5, 0.5), Radius: radius}); (s.state(0) == "Chase") != heard {
			t.Errorf("4 tiles from a noise of radius %v, he is in %s", radius, s.state(0))
		}
	}
}

func TestTheRiflemanRestsWhenTiredAndIsShortSightedMeanwhile(t *testing.T) {
	s := newScene(t, field(60), noDice).add(brain(t, "rifleman"), guard.ThereAndBack(v(2, 2), v(50, 2)))
	if ticks := s.until("Stand"); ticks != 12*second+1 {
		t.Errorf("he tired after %d ticks", ticks)
	}
	s.target.Pos = s.Guard(0).Pos.Add(v(4, 0))
	s.until("Shoot")
	s.wantStory(0, "Stand Walk Shoot")
}

func TestAShotIsAimedFirstAndCanBeDodged(t *testing.T) {
	for dodge, hits := range map[float64]int{0: 1, 0.05: 0} {
		s := posted(t, "rifleman")
		s.target.Pos = v(16, 10)
		for tick := range 90 {
			if s.step(); tick > guard.AimTrackTicks {
				s.target.Pos.Y += dodge
			}
			if fired := s.count(guard.Fired) > 0; fired != (tick >= guard.AimTicks) || tick == guard.AimTicks && len(s.Shots()) != 1 {
				t.Fatalf("at tick %d, fired is %v", tick, fired)
			}
		}
		if s.count(guard.Hit) != hits || s.Guard(0).Pos != v(10, 10) {
			t.Errorf("dodging at %v: %d hits, from %v", dodge, s.count(guard.Hit), s.Guard(0).Pos)
		}
		s.target.Pos = nowhere
		s.until("Walk")
		s.wantStory(0, "Shoot Idle Walk")
	}
}

func TestABlowMakesTheLurkerFlinch200TimesIn256(t *testing.T) {
	const tries = 4000
	lurker, grid, flinches := brain(t, "lurker"), field(20), 0
	for seed := range tries {
		s := newScene(t, grid, dice(seed)).add(lurker, guard.Post(v(10, 10), 0))
		s.target.Pos = v(9, 10)
		s.run(3)
		s.wantStory(0, "")
		s.step(guard.Noise{Pos: s.target.Pos, Radius: 2})
		if s.Strike(0) {
			t.Fatal("one blow felled an alert man")
		}
		if s.run(2); s.state(0) == "Flinch" {
			flinches++
			s.until("Fight")
		}
	}
	wantShare(t, "flinched", flinches, tries, 200.0/256)
}

func TestTheSentryReactsAfterADelayAndShoutsForTheOthers(t *testing.T) {
	sentry, grid, least, most := brain(t, "sentry"), field(40), 99, 0
	for seed := range 300 {
		s := newScene(t, grid, dice(seed)).add(sentry, guard.Post(v(10, 10), 0))
		s.add(sentry, guard.Post(v(10, 20), 90)).add(sentry, guard.Post(v(10, 23), 90))
		s.target.Pos = v(15, 10)
		s.until("React")
		delay := s.until("Shout")
		least, most = min(least, delay), max(most, delay)
		s.until("Chase")
		s.wantStory(1, "Turn Chase")
		if s.wantStory(2, "Turn"); s.Guard(1).Spot() != s.target.Pos || s.count(guard.Shouted) != 1 {
			t.Fatalf("after %d shouts, his comrade makes for %v", s.count(guard.Shouted), s.Guard(1).Spot())
		}
	}
	if least != 1 || most != 54 {
		t.Errorf("delays ran from %d to %d ticks", least, most)
	}
}

func TestTheGruntWakesAtAnAlertedComradeAndWaitsBeforeHeStrikes(t *testing.T) {
	s := posted(t, "grunt").add(brain(t, "soldier"), guard.Post(v(15, 10), 0))
	s.target.Pos = v(21, 10)
	s.until("Wake")
	if g := s.Guard(0); g.Senses() || g.Spot() != s.target.Pos {
		t.Errorf("he should go by his comrade's word, and makes for %v", g.Spot())
	}

	s = posted(t, "grunt")
	s.target.Pos = v(10.9, 10)
	if ticks := s.until("Fight"); ticks < second {
		t.Errorf("he attacked after %d ticks", ticks)
	}
}

func TestAnAlarmRipplesThroughLegionariesAndDiesDown(t *testing.T) {
	s, legionary := newScene(t, field(120), noDice), brain(t, "legionary")
	for i := range 10 {
		s.add(legionary, guard.Post(v(10+10*float64(i), 10), 180))
	}
	s.target.Pos = v(6, 10)
	s.run(2)
	s.target.Pos = nowhere
	s.run(60 * second)
	for i := range s.Len() {
		if story := s.story(i); strings.Count(story, "Shout") != 1 || s.state(i) != "Turn" {
			t.Errorf("soldier %d went %s", i, story)
		}
	}
}

func TestThreeLinesMakeASoldierWhoMissesHalfHisSightings(t *testing.T) {
	const tries = 4000
	dreamer, grid, misses := brain(t, "extends: soldier\nrules:\n  - {id: notice, chance: 50%}"), field(20), 0
	for seed := range tries {
		s := newScene(t, grid, dice(seed)).add(dreamer, guard.Loop(v(2, 2), v(18, 2)))
		s.target.Pos = v(8, 2)
		if s.step(); s.Guard(0).Daydreaming() {
			misses++
		}
	}
	wantShare(t, "missed", misses, tries, 0.5)
}

func TestRulesCanCompareHealthAndDistance(t *testing.T) {
	s := posted(t, `
states: {Watch: {do: face_spot, alert: true}, Wary: {do: stand, alert: true}, Cower: {do: stand}}
rules:
  - {from: Watch, when: [sees_enemy, distance < 3], to: Wary}
  - {from: Wary, when: health <= 1, to: Cower}`)
	for _, x := range []float64{15, 13.1, 12.9} {
		s.wantStory(0, "")
		s.target.Pos = v(x, 10)
		s.step()
	}
	for range 2 {
		s.wantStory(0, "Wary")
		s.Strike(0)
		s.step()
	}
	s.wantStory(0, "Wary Cower")
}

func TestANoiseCarriesExactlyItsRadiusAnywhereOnALargeMap(t *testing.T) {
	random, grid, lurker := rand.New(rand.NewPCG(9, 9)), field(1200), brain(t, "lurker")
	for range 300 {
		at, radius, share := v(1+1198*random.Float64(), 1+1198*random.Float64()), math.Pow(900, random.Float64()), 0.9+0.2*random.Float64()
		from := at.Lerp(v(600, 600), min(radius*share/at.Dist(v(600, 600)), 1))
		s := newScene(t, grid, noDice).add(lurker, guard.Post(at, 0))
		if s.step(guard.Noise{Pos: from, Radius: radius}); (s.state(0) == "Chase") != at.Within(radius, from) {
			t.Fatalf("at %v, with a noise of radius %v at %v, he is in %s", at, radius, from, s.state(0))
		}
	}
}
