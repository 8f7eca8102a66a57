package game

import (
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

func TestEveryDeviceRewiresInEveryWindow(t *testing.T) {
	tapTwice := func(b *burglar) {
		b.tap(b.label("set_off"))
		b.tap(b.state("Turn"))
	}
	byKeys := func(b *burglar) {
		b.steerTo("When he faces his waypoint")
		b.Press(input.Confirm)
		b.steerTo("Turn")
		b.Press(input.Confirm)
	}
	click := func(b *burglar) { b.Click("Commit") }
	confirm := func(b *burglar) { b.Press(input.Confirm) }
	for name, way := range map[string]struct {
		device      input.Device
		try, commit func(*burglar)
	}{
		"mouse":    {input.Keyboard, func(b *burglar) { b.Drag(b.knob("set_off"), b.state("Turn")) }, click},
		"touch":    {input.Touch, tapTwice, click},
		"keyboard": {input.Keyboard, byKeys, confirm},
		"gamepad":  {input.Gamepad, byKeys, confirm},
	} {
		t.Run(name, func(t *testing.T) {
			for _, window := range []paint.Rect{laptop, {W: 390, H: 844}, {W: 844, H: 390}} {
				b := newBurglar(t, behindOtto, way.device, window)
				b.wantShown("Rewire")
				tick := b.g.runner.world().Tick
				b.Press(input.Use)
				walk, arrive := b.state("Walk"), b.label("arrive")
				way.try(b)
				b.wait(fsm.TickRate)
				b.wantShown("When he faces his waypoint, he will now begin Turn again.")
				b.wantShown("Then he stays in Turn.")
				b.wantRewirings("[]")
				if b.state("Walk") != walk || b.label("arrive") != arrive {
					t.Error("the picture moved when the change was tried")
				}
				way.commit(b)
				b.wait(2 * fsm.TickRate)
				b.wantRewirings("[set_off to Turn]")
				b.wantShown("Time waits until you move")
				if b.g.runner.world().Tick != tick {
					t.Error("time passed before he moved")
				}
				b.Press(input.Left)
				if b.g.runner.world().Tick == tick {
					t.Error("time did not pass when he moved")
				}
			}
		})
	}
}

func TestAnOfferTakesThePlaceOfACondition(t *testing.T) {
	for window, clicks := range map[paint.Rect][]string{laptop: {"after 3 s"}, {W: 320, H: 700}: {"Or swap its condition", "after 3 s"}} {
		b := newBurglar(t, behindOtto, input.Keyboard, window)
		b.Press(input.Use)
		b.tap(b.label("arrive"))
		b.Click(clicks...)
		b.wantShown("He will now go from Walk to Turn when 3 s has passed.")
		b.Click("Commit")
		b.wantRewirings("[arrive when after 3s]")
	}
}

func TestARivetedArrowSaysSoAndCancelSpendsNothing(t *testing.T) {
	b := newBurglar(t, behindOtto, input.Keyboard, laptop)
	b.Press(input.Use)
	b.Drag(b.label("startle"), b.state("Fight"))
	b.wantShown("That arrow is fixed")
	b.Drag(b.knob("set_off"), b.state("Turn"))
	b.Click("Cancel", "Leave")
	b.wantRewirings("[]")
	wantScreen(t, b.g, "Paused")
}

func TestTheForecastSupposesWhatTheChangeNeeds(t *testing.T) {
	b := newBurglar(t, behindOtto, input.Keyboard, laptop)
	b.Press(input.Use)
	b.Drag(b.knob("engage"), b.state("Chase"))
	b.wait(2 * fsm.TickRate)
	b.wantShown("only if you are seen: he stays in Chase")
	b.wantShown("if you are seen")
}

func TestRewindGivesThePickBackAndRestartClearsIt(t *testing.T) {
	b := newBurglar(t, behindOtto, input.Keyboard, laptop)
	b.holdOttoInTurn()
	b.wantShown("no pick")
	b.Press(input.Use)
	b.Drag(b.knob("arrive"), b.state("Walk"))
	b.wantShown("rewind to before you used it")
	b.Press(input.Menu)
	b.hold(input.Rewind, 10)
	b.wantRewirings("[]")
	b.wantShown("1 pick")
	if told := b.g.notices.shown.Lines; len(told) == 0 || !strings.Contains(told[0], "pick back") {
		t.Errorf("the notice is %q", told)
	}
	b.holdOttoInTurn() // at the very start
	b.wantRewirings("[set_off to Turn]")
	b.hold(input.Rewind, 10)
	b.wantRewirings("[]")
	b.holdOttoInTurn()
	b.Press(input.Restart)
	b.wantRewirings("[]")
}

func TestARecordingReplaysARewiringAndTellsOfIt(t *testing.T) {
	b := newBurglar(t, behindOtto, input.Keyboard, laptop)
	b.holdOttoInTurn()
	b.Press(input.Confirm)
	b.wait(3 * fsm.TickRate)
	played := b.g.runner.world()
	tape, err := b.g.runner.session.Run.Recording().Marshal()
	if err != nil {
		t.Fatal(err)
	}
	b.disk["run.yaml"] = tape
	b.g.Drop([]string{"run.yaml"}, b.disk.Read)
	b.wantRewirings("[]")
	b.wait(int(played.Tick))
	if b.g.runner.world() == played || b.g.runner.world().Hash() != played.Hash() {
		t.Error("the playback went otherwise")
	}
	if told := b.g.notices.shown.Lines; len(told) == 0 || !strings.HasPrefix(told[0], "Otto is rewired.") {
		t.Errorf("the notice is %q", told)
	}
}

func TestTheLevelsNestedBrainIsRewiredAtItsAltar(t *testing.T) {
	b := newBurglar(t, atTheAltar, input.Keyboard, laptop)
	b.Press(input.Use)
	wantScreen(t, b.g, "Rewiring. The level is in Morning.")
	b.Drag(b.knob("dusk"), b.state("Feast"))
	b.wait(fsm.TickRate)
	b.wantShown("it will now go from Morning to Feast. What Feast does: opens door. Then it stays in Feast and a gate opens.")
	b.Click("Commit")
	b.wantRewirings("[dusk to Feast]")
}

func TestARuleThatFiresInEveryTickIsNotToldOfInEveryTick(t *testing.T) {
	b := newBurglar(t, behindOtto, input.Keyboard, laptop)
	s, heard := b.g.runner.session, map[world.EventKind]int{}
	s.OnTick = func(events []world.Event) {
		for _, e := range events {
			heard[e.Kind]++
		}
	}
	b.holdOttoInTurn()
	b.Press(input.Confirm, input.Inspector)
	b.wait(10 * fsm.TickRate)
	b.wantShown("He has begun Turn again in every tick since")
	b.wantShown("gold: rewired")
	stays := slices.Collect(s.Run.Stays(0))
	if heard[world.Rewired] != 1 || heard[world.Decided] > 6 || len(stays) > 4 {
		t.Errorf("the events are %v, and the timeline has %d parts", heard, len(stays))
	}
}

func TestUseSaysWhyItDoesNothing(t *testing.T) {
	b := newBurglar(t, beforeOtto, input.Keyboard, laptop)
	b.Press(input.Use)
	b.wantShown("Not while he is alert")
}

func TestATapPullsALeverAndTheGamepadsButtonDoesNotAlsoTaunt(t *testing.T) {
	b := newBurglar(t, atTheLever, input.Touch, laptop)
	b.wantShown("Pull")
	if !slices.ContainsFunc(b.g.devices.Pad.Buttons, func(button input.Button) bool { return button.Control == input.Use }) {
		t.Error("there is no button to touch")
	}
	b.frame(input.Frame{Pressed: input.Use | input.Taunt, Held: input.Use | input.Taunt})
	b.hold(input.Use|input.Taunt, 5)
	if w := b.g.runner.world(); !w.On.Has(0) || w.Player.Move != world.Idle {
		t.Errorf("the levers are %v, and his move is %v", w.On, w.Player.Move)
	}
}

func TestTheWorkbenchSaysThatASoldierIsRewired(t *testing.T) {
	b := newBurglar(t, behindOtto, input.Keyboard, laptop)
	b.holdOttoInTurn()
	bench := &builder{g: b.g}
	bench.T, bench.Frame = t, bench.frame
	bench.open()
	bench.wantShown("Rewired. The graph is without that change")
}
