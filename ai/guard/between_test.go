package guard_test

import (
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
)

// What a game may do to its squad between two steps.

// twins returns a squad's copy, and the same squad loaded from a save.
func twins(t *testing.T, s *scene) map[string]*guard.Squad {
	t.Helper()
	copied, loaded := new(guard.Squad), guard.NewSquad(s.Grid(), noDice, s.Guard(0).Brain())
	copied.CopyFrom(s.Squad)
	if err := loaded.UnmarshalBinary(save(t, s.Squad)); err != nil {
		t.Fatal(err)
	}
	return map[string]*guard.Squad{"the copy": copied, "the loaded": loaded}
}

func TestWhatTheLastStepFoundOutlastsAQuestionACopyAndALoad(t *testing.T) {
	soldier := brain(t, "soldier")
	s := newScene(t, field(9), noDice).add(soldier, guard.Post(v(2, 2), 0)).add(soldier, guard.Post(v(2, 3), 0))
	var before guard.Squad
	before.CopyFrom(s.Squad)
	s.target.Pos = v(3.5, 2.5)
	s.step()
	s.Explain(1, guard.Target{Pos: nowhere})
	all := twins(t, s)
	all["the original"] = s.Squad
	for name, q := range all {
		if !slices.Equal(q.Near(), []int32{0, 1}) || !q.Senses() {
			t.Errorf("%s: near are %v, and sensing is %v", name, q.Near(), q.Senses())
		}
	}
	if s.CopyFrom(&before); len(s.Near()) > 0 || s.Senses() {
		t.Errorf("after a rewind, near are %v, and sensing is %v", s.Near(), s.Senses())
	}
}

func TestANewBrainBeginsAlikeInASquadAndInItsTwins(t *testing.T) {
	s := newScene(t, field(20), noDice).add(brain(t, "states: {A: {alert: true}}"), guard.Post(v(8, 6), 0))
	s.target.Pos = v(3, 6)
	s.Strike(0)
	s.run(10)
	avenger := brain(t, "states: {B: {do: [retaliate, pursue]}}")
	future := func(q *guard.Squad) string {
		q.Rebrain(func(*guard.Brain) *guard.Brain { return avenger })
		for range second {
			q.Step(guard.Target{Pos: v(8, 15)})
		}
		return poses(q)
	}
	others := twins(t, s)
	want := future(s.Squad)
	for name, q := range others {
		if got := future(q); got != want {
			t.Errorf("%s ended as %s, and the original as %s", name, got, want)
		}
	}
}

func TestALaterPlayerIsNotBlamedForAStrike(t *testing.T) {
	text := "{states: {A: {alert: true}, B: {do: retaliate, alert: true}}, rules: [{from: A, after: 0.5s, to: B}]}"
	s := newScene(t, field(20), noDice).add(brain(t, text), guard.Post(v(8, 6), 0))
	s.target = guard.Target{ID: 7, Pos: v(3, 6)}
	s.Strike(0)
	s.step()
	for range second {
		s.StepAll([]guard.Target{s.target, {ID: 1, Pos: v(3, 12)}})
	}
	if id, _ := s.Guard(0).TargetID(); id != 7 || s.state(0) != "B" {
		t.Errorf("he is in %s, and after target %d", s.state(0), id)
	}
}

func TestAReserveKeepsTheVariablesThatWereSetForHim(t *testing.T) {
	s := newScene(t, field(9), noDice)
	g := s.Add(guard.Recruit{Brain: brain(t, "{vars: {ammo: 0, pay: 1}, states: {A: stand}}"), Route: guard.Post(v(2, 2), 0), InReserve: true})
	g.SetVar("ammo", 6)
	s.Rebrain(func(*guard.Brain) *guard.Brain { return brain(t, "{vars: {pay: 2, ammo: 0}, states: {A: stand}}") })
	s.Deploy(0)
	if g.Var("ammo") != 6 || g.Var("pay") != 2 {
		t.Errorf("he has %v ammo and %v pay", g.Var("ammo"), g.Var("pay"))
	}
}

func TestASoldierFollowsAnAreaThatMoves(t *testing.T) {
	text := "{states: {Go: {do: {Run_To: Flag}}, There: stand}, rules: [{from: Go, when: arrived, to: There}]}"
	s := newScene(t, field(20), noDice).add(brain(t, text), guard.Post(v(2, 2), 0))
	for tick := range 8 * second {
		flag := v(18, 2)
		if tick >= second {
			flag = v(2, 15)
		}
		s.SetAreas(guard.Area{Name: "flag", Shape: geom.NewPolygon(flag)})
		s.step()
	}
	if at := s.Guard(0).Pos; s.state(0) != "There" || !s.InArea("flag", at) {
		t.Errorf("he is in %s at %v", s.state(0), at)
	}
}

func TestASpentReactionStaysSpentWhenItsNumberChanges(t *testing.T) {
	const head, reward = "{vars: {gold: 0}, states: {A: stand, B: stand}, rules: [", "{from: A, when: not tired, add: {gold: 100}}]}"
	s := newScene(t, field(9), noDice).add(brain(t, head+reward), guard.Post(v(2, 2), 0))
	s.run(2)
	s.Rebrain(func(*guard.Brain) *guard.Brain { return brain(t, head+"{from: A, when: tired, to: B}, "+reward) })
	s.run(2)
	if gold := s.Guard(0).Var("gold"); gold != 100 {
		t.Errorf("he has %v gold", gold)
	}
}
