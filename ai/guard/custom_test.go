package guard_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/perception"
)

// brainWith reads a brain that may name the action "mine".
func brainWith(t testing.TB, text string, mine func(guard.Guard)) *guard.Brain {
	t.Helper()
	return brainWithAction(t, text, fsm.Action[guard.Guard]{Name: "mine", Tick: mine})
}

// brainOnEntry is brainWith for an action that runs as its state is entered.
func brainOnEntry(t testing.TB, text string, mine func(guard.Guard)) *guard.Brain {
	t.Helper()
	return brainWithAction(t, text, fsm.Action[guard.Guard]{Name: "mine", Enter: func(g guard.Guard, _ string) { mine(g) }})
}

func brainWithAction(t testing.TB, text string, action fsm.Action[guard.Guard]) *guard.Brain {
	t.Helper()
	vocabulary := guard.Vocabulary()
	vocabulary.Actions = append(vocabulary.Actions, action)
	b, err := guard.ParseBrain(text, vocabulary)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func once(act func(guard.Guard)) func(guard.Guard) {
	done := false
	return func(g guard.Guard) {
		if !done {
			done = true
			act(g)
		}
	}
}

func (s *scene) strengths(kind guard.EventKind) (all []int) {
	for _, e := range s.events {
		if e.Kind == kind {
			all = append(all, e.Strength)
		}
	}
	return all
}

func TestAmmunitionSurvivesARewindAndALookAhead(t *testing.T) {
	gunner := brainWith(t, `
vars: {ammo: 3}
states: {Fire: mine, Empty: stand}
rules: [{from: Fire, when: ammo <= 0, to: Empty}]`, func(g guard.Guard) {
		g.Fire(2)
		g.SetVar("Ammo", g.Var("ammo")-1)
	})
	s := newScene(t, field(20), noDice).add(gunner, guard.Post(v(2, 2), 0))
	s.target.Pos = v(6, 2)
	s.step()
	ahead := &scene{Squad: new(guard.Squad), t: t, target: s.target}
	ahead.CopyFrom(s.Squad)
	ahead.run(second)
	if left := s.Guard(0).Var("ammo"); left != 2 || ahead.state(0) != "Empty" || ahead.count(guard.Fired) != 2 {
		t.Errorf("he has %v left, and his copy fired %d times and is in %s", left, ahead.count(guard.Fired), ahead.state(0))
	}
	if hits := ahead.strengths(guard.Hit); !slices.Equal(hits, []int{2, 2, 2}) {
		t.Errorf("the shots had the strengths %v", hits)
	}
}

func TestAnActionsNoiseIsHeardByAllButHimself(t *testing.T) {
	drummer := brainWith(t, "{states: {A: mine, B: stand}, rules: [{from: A, when: hears_noise, to: B}]}", func(g guard.Guard) { g.MakeNoise(6) })
	listener := brain(t, "{states: {A: stand, B: stand}, rules: [{from: A, when: hears_noise, to: B}]}")
	for _, target := range []guard.Target{{Pos: nowhere}, {Dead: true}} {
		s := newScene(t, field(30), noDice).add(drummer, guard.Post(v(2, 2), 0)).add(listener, guard.Post(v(7, 2), 0)).add(listener, guard.Post(v(9, 2), 0))
		s.target = target
		s.run(5)
		if got := s.state(0) + s.state(1) + s.state(2); got != "ABA" || s.Guard(1).Spot() != v(2, 2) {
			t.Errorf("they are in %s, and the second has the spot %v", got, s.Guard(1).Spot())
		}
	}
}

func TestAnActionSetsTheSpotThatOthersGoBy(t *testing.T) {
	seer := brainWith(t, "states: {A: {do: [mine, pursue]}}", once(func(g guard.Guard) {
		width, _ := g.Squad().Grid().Size()
		g.SetSpot(v(float64(width)-1.5, 2))
	}))
	s := newScene(t, field(10), noDice).add(seer, guard.Post(v(2, 2), 0))
	if s.run(3 * second); s.Guard(0).Pos != v(8.5, 2) {
		t.Errorf("he ran to %v", s.Guard(0).Pos)
	}
}

func TestABlowTakesAsMuchHealthAsItsStrength(t *testing.T) {
	const ogre = "{side: ogres, body: {health: 5}, states: {Roar: {alert: true}}}"
	s := newScene(t, field(9), noDice).add(brain(t, "{extends: soldier, body: {strength: 2}}"), guard.Post(v(2, 2), 0)).add(brain(t, ogre), guard.Post(v(3, 2), 0))
	s.run(5 * second)
	if wounds, last := s.strengths(guard.Wounded), s.strengths(guard.Felled); !slices.Equal(wounds, []int{2, 2}) || !slices.Equal(last, []int{2}) {
		t.Errorf("he was wounded by %v and felled by %v", wounds, last)
	}

	s = newScene(t, field(9), noDice).add(brainWith(t, "states: {A: mine}", once(func(g guard.Guard) { g.Swing(4) })), guard.Post(v(2, 2), 0)).add(brain(t, ogre), guard.Post(v(3, 2), 0))
	s.step()
	if s.Guard(1).Health() != 1 || s.StrikeBy(1, 1, 0) || !s.StrikeBy(1, 1, 1) {
		t.Errorf("after an action's blow of 4, he has %d health", s.Guard(1).Health())
	}
	if s.StrikeBy(0, 1, 0) || !s.StrikeBy(0, 1, 1) {
		t.Error("a calm soldier falls to any blow but one of strength 0")
	}
}

func TestStrikeComesFromTheOnlyTargetWhateverItsID(t *testing.T) {
	for _, id := range []int{0, 1, 7} {
		s := newScene(t, field(9), noDice).add(brain(t, "{extends: soldier, states: {Walk: {alert: true}, Turn: {alert: true}}}"), guard.Post(v(4, 4), 0))
		s.target = guard.Target{ID: id, Pos: v(3.1, 4)}
		s.step()
		if _, known := s.Guard(0).TargetID(); known {
			t.Errorf("ID %d: he knows of a target behind him", id)
		}
		s.Strike(0)
		s.run(second)
		if got, _ := s.Guard(0).TargetID(); s.state(0) != "Fight" || got != max(id, 1) {
			t.Errorf("ID %d: he is in %s, and after target %d", id, s.state(0), got)
		}
	}
}

func TestAnAreaNeedsOnlyItsCornersAndKeepsThem(t *testing.T) {
	s, corners := newScene(t, field(12), noDice), []geom.Vec{v(5, 5), v(9, 5), v(9, 9), v(5, 9)}
	s.SetAreas(guard.Area{Name: "hall", Shape: geom.Polygon{Points: corners}})
	clear(corners)
	s.add(brain(t, "states: {Go: {do: {run_to: hall}}}"), guard.Post(v(1, 1), 0)).run(5 * second)
	if at := s.Guard(0).Pos; !at.Within(0.1, v(7, 7)) || !s.InArea("hall", at) {
		t.Errorf("he stands at %v", at)
	}
}

func TestAFigureOutOfRangeIsNamed(t *testing.T) {
	s := newScene(t, field(9), noDice).add(brain(t, "{vars: {ammo: 1}, states: {A: stand}}"), guard.Post(v(2, 2), 0))
	g := s.Guard(0)
	for want, call := range map[string]func(){
		"strength of -1 is out":     func() { g.Fire(-1) },
		"strength of 2000000":       func() { g.Swing(2_000_000) },
		"strength of -3":            func() { s.StrikeBy(0, 1, -3) },
		"ID of 0":                   func() { s.StrikeBy(0, 0, 1) },
		"ID of -1":                  func() { s.Step(guard.Target{ID: -1}) },
		"TopSpeed of NaN":           func() { s.Step(guard.Target{TopSpeed: nan}) },
		"place {NaN 0} is not":      func() { g.SetSpot(v(nan, 0)) },
		`did you mean "ammo"?`:      func() { g.Var("amo") },
		"cannot be set to NaN":      func() { g.SetVar("ammo", nan) },
		"radius from 0 to 16":       func() { perception.Night(perception.Lamp{Radius: 17}) },
		"two targets have the ID 1": func() { s.StepAll([]guard.Target{{}, {ID: 1}}) },
		`area "e" has no shape`:     func() { s.SetAreas(guard.Area{Name: "e"}) },
		"SetGrid needs a grid":      func() { s.SetGrid(nil) },
		"place {NaN 1} is not":      func() { s.SetAreas(guard.Area{Name: "e", Shape: geom.NewPolygon(v(0, 0), v(nan, 1))}) },
		"polygon needs a corner":    func() { geom.NewPolygon() },
		"noise cannot be NaN":       func() { g.MakeNoise(nan) },
		"SetGates needs gates":      func() { s.SetGates(nil, 0) },
		"unknown mode, fsm.Mode(7)": func() {
			newScene(t, field(9), fsm.Dice{Mode: 7}).add(brain(t, "{states: {A: stand, B: stand}, rules: [{from: A, chance: 50%, to: B}]}"), g.Route()).step()
		},
		"there is no lamp 0":         func() { s.SwitchLamp(0, true) },
		"no soldier has the index 1": func() { s.Guard(1) },
	} {
		if got := panicOf(call); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestARefusedRecruitIsAnErrorAndLeavesNothingBehind(t *testing.T) {
	b := brain(t, "soldier")
	chase, _ := b.Lookup("Chase")
	b.StateBodies = map[fsm.StateID]func(*guard.Body){chase: func(b *guard.Body) { b.RunSpeed *= 100 }}
	q := guard.NewSquad(field(9), noDice)
	before := q.Dump()
	_, err := q.TryAdd(guard.Recruit{Brain: b, Route: guard.Post(v(2, 2), 0), Side: "bandits"})
	if !strings.Contains(fmt.Sprint(err), `in the state "Chase": run_speed: 360 is out of range`) || q.Dump() != before {
		t.Errorf("got %v, and the squad is %s", err, q.Dump())
	}
}

func TestTheCallersNamesMatchInAnyLetterCase(t *testing.T) {
	s := newScene(t, field(9), noDice).add(brain(t, "{states: {A: stand, B: stand}, rules: [{from: A, when: [level_in red, signal alarm], to: B}]}"), guard.Post(v(2, 2), 0))
	s.SetAreas(guard.Area{Name: "hall", Shape: geom.NewPolygon(v(2, 2))})
	s.SetLevelStates([]string{"Red"})
	s.SendAbout("ALARM", guard.Target{Pos: v(nan, 0)})
	s.step()
	signalled := s.Signalled("Alarm")
	if s.step(); !signalled || !s.InArea("Hall", v(2, 2)) || s.state(0) != "B" || s.Guard(0).Spot() != v(2, 2) {
		t.Errorf("signalled: %v; he is in %s, with the spot %v", signalled, s.state(0), s.Guard(0).Spot())
	}
}

func TestEveryEnumerationPrintsItsName(t *testing.T) {
	got := fmt.Sprint(guard.PutOutLamp, guard.Reaching, guard.Running, guard.Hound, guard.Sword, nav.Wall, fsm.Randomized, fsm.Past, perception.Signal, perception.InDark, fsm.Mode(7))
	if want := "put out a lamp reaching running hound sword wall randomized past signal in the dark fsm.Mode(7)"; got != want {
		t.Errorf("got %q", got)
	}
}

func panicOf(call func()) (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	call()
	return ""
}
