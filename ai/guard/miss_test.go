package guard_test

import (
	"testing"

	"github.com/cudgel/cudgel/ai/guard"
)

// missing is a patrol who has just missed a glimpse of the enemy.
func missing(t *testing.T, onMiss string) *scene {
	s := newScene(t, field(40), dice(1))
	s.add(brain(t, "{extends: soldier, rules: [{id: notice, chance: 0, retry: 0.2s, on_miss: "+onMiss+"}]}"), guard.Loop(v(10, 10), v(30, 10)))
	s.target.Pos = v(10.9, 10)
	s.step()
	s.target.Pos = nowhere
	return s
}

func TestTheActionOfAMissTakesThePlaceOfTheStates(t *testing.T) {
	for onMiss, walks := range map[string]bool{"daydream": true, "stand": false, "look_around": false} {
		s := missing(t, onMiss)
		if s.run(10); s.Guard(0).Pos != v(10, 10) != walks {
			t.Errorf("%s: he is at %v", onMiss, s.Guard(0).Pos)
		}
		if s.run(second); s.Guard(0).Gait != guard.Walking {
			t.Errorf("%s: he did not walk on", onMiss)
		}
	}
}

func TestTheActionOfAMissEndsWithTheSleep(t *testing.T) {
	for how, wake := range map[string]func(*scene){
		"in time":     func(s *scene) { s.run(second) },
		"by the mode": func(s *scene) { s.SetDice(noDice) },
		"by an edit":  func(s *scene) { s.Rebrain(func(*guard.Brain) *guard.Brain { return brain(t, "soldier") }) },
	} {
		for _, onMiss := range []string{"rest", "club", "shoot", "shout", "flinch", "search"} {
			s := missing(t, onMiss)
			busy := func() bool { return s.Guard(0).Stance != guard.Easy || s.Guard(0).Belief() != nil }
			if s.step(); !busy() {
				t.Errorf("%s never began", onMiss)
			}
			if wake(s); busy() {
				t.Errorf("woken %s, he is still at %s", how, onMiss)
			}
		}
	}
}

func TestAMissThatATransitionEndsAtOnceBeginsNothing(t *testing.T) {
	s := posted(t, `
states: {A: stand, B: stand}
rules: [{from: A, when: rested, to: B, chance: 0, on_miss: flinch}, {from: A, to: B}]`)
	s.step()
	if s.wantStory(0, "miss B"); s.Guard(0).Stance != guard.Easy {
		t.Errorf("his stance is %v", s.Guard(0).Stance)
	}
}

func TestADaydreamerLosesAnEnemyWhoIsInPlainView(t *testing.T) {
	s := posted(t, `
states: {Wait: stand, Chase: pursue, Shrug: stand}
rules:
  - {from: Wait, when: sees_enemy, to: Chase, chance: 0, retry: 3s, on_miss: daydream}
  - {from: Wait, when: enemy_lost, after: 1s, to: Shrug}`)
	s.target.Pos = v(14, 10)
	if ticks := s.until("Shrug"); ticks != second {
		t.Errorf("what he did not see held him for %d ticks", ticks)
	}
}
