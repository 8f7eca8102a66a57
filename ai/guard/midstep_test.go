package guard_test

import (
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/perception"
)

// What an action may do to its squad, in the middle of a step.

const actsInTheFirstTick = "{states: {A: stand, B: mine}, rules: [{from: A, to: B}]}"

func TestAnActionIsRefusedWhatWouldSpoilItsTick(t *testing.T) {
	for verb, call := range map[string]func(*guard.Squad){
		"step":                 func(q *guard.Squad) { q.StepAll(nil) },
		"explain":              func(q *guard.Squad) { q.Explain(0, guard.Target{}) },
		"question":             func(q *guard.Squad) { q.Ask(0, nil, nil, "tired") },
		"copy":                 func(q *guard.Squad) { new(guard.Squad).CopyFrom(q) },
		"overwrite":            func(q *guard.Squad) { q.CopyFrom(guard.NewSquad(field(9), noDice)) },
		"change the brains of": func(q *guard.Squad) { q.Rebrain(func(b *guard.Brain) *guard.Brain { return b }) },
	} {
		s := newScene(t, field(9), noDice).add(brainOnEntry(t, actsInTheFirstTick, func(g guard.Guard) { call(g.Squad()) }), guard.Post(v(2, 2), 0))
		if got := panicOf(func() { s.step() }); !strings.Contains(got, "cannot "+verb+" its own squad") {
			t.Errorf("%s: %q", verb, got)
		}
	}
}

func TestAnActionsStrikeIsFeltWhoeverDecidesFirst(t *testing.T) {
	victim := brain(t, "{states: {Fine: {alert: true}, Ouch: {alert: true}}, rules: [{from: Fine, when: hurt, to: Ouch}]}")
	bomb := brainOnEntry(t, actsInTheFirstTick, func(g guard.Guard) {
		g.Squad().Strike(0)
		g.Squad().Strike(2)
	})
	s := newScene(t, field(9), noDice).add(victim, guard.Post(v(2, 2), 0)).add(bomb, guard.Post(v(4, 2), 0)).add(victim, guard.Post(v(6, 2), 0))
	s.run(5)
	s.wantStory(0, "Ouch")
	s.wantStory(2, "Ouch")
}

func TestANewcomersSwingHitsNobodyInASquadOfAnySize(t *testing.T) {
	swinger, idler := brainOnEntry(t, "states: {A: mine}", func(g guard.Guard) { g.Swing(1) }), brain(t, "states: {A: stand}")
	for _, others := range []int{0, 50} {
		summoner := brainOnEntry(t, actsInTheFirstTick, func(g guard.Guard) {
			g.Squad().Add(guard.Recruit{Brain: swinger, Route: guard.Post(v(5, 5), 0)})
		})
		s := newScene(t, field(60), noDice).add(summoner, guard.Post(v(2, 2), 0))
		for i := range others {
			s.add(idler, guard.Post(v(float64(i+1), 30), 0))
		}
		s.target.Pos = v(5.8, 5)
		s.step()
		if s.count(guard.Swung) != 1 || s.count(guard.Hit) != 0 {
			t.Errorf("with %d others: %d swings and %d hits", others, s.count(guard.Swung), s.count(guard.Hit))
		}
	}
}

func TestAnActionMayChangeTheLightAsALampIsLit(t *testing.T) {
	lighter := brain(t, "states: {A: light_lamp}")
	ticksToLight := func(meddle func(tick int, q *guard.Squad)) int {
		tick := 0
		s := newScene(t, field(9), noDice).add(lighter, guard.Post(v(2, 2), 0))
		s.add(brainWith(t, "states: {A: mine}", func(g guard.Guard) { meddle(tick, g.Squad()) }), guard.Post(v(7, 7), 0))
		s.SetLight(perception.Night(perception.Lamp{Pos: v(3, 2), Radius: 3, Out: true}))
		for ; tick < 5*second && s.count(guard.LitLamp) == 0; tick++ {
			s.step()
		}
		return tick
	}
	usual := ticksToLight(func(int, *guard.Squad) {})
	changed := ticksToLight(func(tick int, q *guard.Squad) {
		if tick == usual-1 {
			q.SetLight(perception.Night())
		}
	})
	if usual == 5*second || changed != 5*second {
		t.Errorf("he lit the lamp after %d ticks, and one that was gone after %d", usual, changed)
	}
}
