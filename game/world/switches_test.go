package world_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/world"
)

// props writes Tiled's properties from names and values in turn.
func props(pairs ...string) string {
	text := "<properties>"
	for i := 0; i < len(pairs); i += 2 {
		text += fmt.Sprintf(`<property name=%q value=%q/>`, pairs[i], pairs[i+1])
	}
	return text + "</properties>"
}

// thing is an object in the middle of a tile of the row along which the player walks.
func thing(class, name string, x int, pairs ...string) string {
	return fmt.Sprintf(`<object type=%q name=%q x="%d.5" y="2.5">%s</object>`, class, name, x, props(pairs...))
}

// hall has the player at 2 and the gate "door" across it at 10. Its level's brain is s.yaml, if the settings name it.
func hall(t *testing.T, settings, script string, things ...string) stage {
	t.Helper()
	loaded, err := stages.Load("m.tmx", "", files.Set{
		"m.tmx": []byte(`<map width="30" height="5" tilewidth="1" tileheight="1">` + settings + `<objectgroup>` +
			thing("player", "", 2) + `<object type="gate" name="door" x="10" y="0" width="1" height="5"/>` + thing("exit", "", 29) + strings.Join(things, "") + `</objectgroup></map>`),
		"s.yaml":        []byte("kind: level\n" + script),
		"doubting.yaml": []byte("vars: {doubt: {start: 0, min: 0, max: 100}}\nstates: {A: stand, B: stand}\nrules: [{from: A, rate: {doubt: 1}}, {from: A, when: doubt > 9, to: B}]"),
		"brute.yaml":    []byte("extends: soldier\nbody: {strength: 2}"),
		"statue.yaml":   []byte("states: {Stand: stand, Felt: stand}\nrules: [{id: feel, from: Stand, when: touched, to: Felt}]"),
	}.Read)
	if err != nil {
		t.Fatal(err)
	}
	return stage{t, loaded.Level, loaded.Cast}
}

func (g *game) wantDoor(open bool, when string) {
	g.t.Helper()
	if g.Open.Has(0) != open {
		g.t.Errorf("%s, the door's being open is %v", when, !open)
	}
}

// standAt puts the player in the middle of a tile of the hall, for a tick.
func (g *game) standAt(x float64) *game {
	g.Player.Pos = v(x+0.5, 2.5)
	return g.play("1 wait")
}

func TestALeverTogglesOnceForEachPress(t *testing.T) {
	g := hall(t, "", "", thing("lever", "", 3, "opens", "door")).start(fsm.Dice{})
	g.play("60 use").wantDoor(true, "while use is held")
	g.play("1 wait", "60 use").wantDoor(false, "after a second press")
	g.standAt(5).play("1 use").wantDoor(false, "after a press from two tiles off")
	if on, off := g.count(world.SwitchedOn), g.count(world.SwitchedOff); on != 1 || off != 1 {
		t.Errorf("it went on %d times and off %d times", on, off)
	}
}

func TestAGateNeedsAllOfItsSwitches(t *testing.T) {
	g := hall(t, "", "", thing("lever", "", 3, "opens", "door"), thing("plate", "", 6, "opens", "door")).start(fsm.Dice{})
	g.standAt(6).wantDoor(false, "with only the plate")
	g.standAt(2).play("1 use").wantDoor(false, "with only the lever")
	g.standAt(6).wantDoor(true, "with both")
	g.standAt(8).wantDoor(false, "once he has left the plate")
}

func TestACorpsePressesAPlateAndAReserveDoesNot(t *testing.T) {
	plate := thing("plate", "", 3, "opens", "door")
	g := hall(t, "", "", plate, thing("soldier", "", 3, "brain", "statue.yaml")).start(fsm.Dice{})
	g.wantDoor(true, "from the start")
	g.play("1 strike", "60 wait").wantDoor(true, "under a corpse")
	if !g.Squad.Guard(0).Dead {
		t.Error("he was not felled")
	}
	hall(t, "", "", plate, thing("soldier", "", 3, "reserve", "true")).start(fsm.Dice{}).play("5 wait").wantDoor(false, "under a reserve")
}

func TestAGateWaitsForWhoeverIsInIt(t *testing.T) {
	g := hall(t, "", "", thing("plate", "", 9, "opens", "door")).start(fsm.Dice{})
	g.standAt(9).standAt(10).play("60 wait").wantDoor(true, "with the player in it")
	g.standAt(11).wantDoor(false, "once he is through")

	walker := `<object type="soldier" x="6.5" y="2.5"><polyline points="0,0 14,0"/>` + props("sight_range", "0") + `</object>`
	g = hall(t, "", "", thing("plate", "", 9, "opens", "door"), walker).start(fsm.Dice{})
	for g.count(world.Shut) == 0 && g.Tick < 10*second {
		g.step(world.Wait)
		if at := g.Squad.Guard(0).Pos; at.Within(0.6, v(10.5, 2.5)) {
			g.wantDoor(true, fmt.Sprint("with a soldier at ", at))
		}
	}
	if g.count(world.Opened) != 1 || g.count(world.Shut) != 1 {
		t.Errorf("it opened %d times and shut %d times", g.count(world.Opened), g.count(world.Shut))
	}
}

func TestAKeyOpensItsGateForGoodOnceItIsBroughtThere(t *testing.T) {
	g := hall(t, "", "", thing("loot", "purse", 3), thing("loot", "key", 5, "opens", "door")).start(fsm.Dice{})
	g.standAt(3).standAt(9).wantDoor(false, "without the key")
	g.standAt(5).wantDoor(false, "with the key far off")
	var before world.World
	before.CopyFrom(g.World)
	g.standAt(9).wantDoor(true, "with the key at the gate")
	g.standAt(2).wantDoor(true, "once he has gone again")
	if before.On != 0 || g.count(world.SwitchedOn) != 1 {
		t.Errorf("an earlier copy has %b on, and the key turned %d times", before.On, g.count(world.SwitchedOn))
	}
}

func TestTheLevelsBrainCountsLeversAndPlatesByName(t *testing.T) {
	g := hall(t, props("script", "s.yaml"), `
states: {Start: , Pulled: , Both: {do: {open: door}}, Left: }
rules:
  - {from: Start, when: pulled WINCH, to: Pulled}
  - {from: Pulled, when: pressed scale >= 2, to: Both}
  - {from: Both, when: pressed scale < 2, to: Left}`,
		thing("lever", "other", 1), thing("lever", "winch", 5), thing("plate", "winch", 2),
		thing("plate", "scale", 8), thing("plate", "scale", 20), thing("soldier", "", 20, "brain", "statue.yaml")).start(fsm.Dice{})
	want := func(state string) {
		t.Helper()
		if got := g.play("2 wait").State(world.TheLevel).Name; got != state {
			t.Fatalf("it is in %s, want %s", got, state)
		}
	}
	g.play("1 use")
	want("Start")
	g.standAt(4).play("1 use")
	want("Pulled")
	g.standAt(8)
	want("Both")
	g.standAt(6)
	want("Left")
	g.wantDoor(true, "while the brain holds it")
}

func TestArmourTurnsABlowButHeFeelsIt(t *testing.T) {
	g := hall(t, props("armoured", "true"), "", thing("soldier", "", 3, "brain", "statue.yaml"),
		thing("soldier", "", 21, "brain", "statue.yaml", "armoured", "false")).start(fsm.Dice{})
	health := g.Squad.Guard(0).Health()
	g.play("1 strike", "40 wait", "1 strike", "40 wait")
	if g.count(world.Clanged) != 2 || g.count(world.Hit) != 0 || g.Squad.Guard(0).Health() != health || g.state() != "Felt" {
		t.Errorf("%d clangs and %d hits leave him in %s", g.count(world.Clanged), g.count(world.Hit), g.state())
	}
	g.standAt(20).play("1 strike")
	if !g.Squad.Guard(1).Dead {
		t.Error("one without armour was not felled")
	}
}

func TestRivetsAndOffersAreHeldToTheBrainsThatTheyAreFor(t *testing.T) {
	classic, statue := thing("soldier", "", 20), thing("soldier", "", 22, "brain", "statue.yaml", "armoured", "true")
	altar := func(pairs ...string) string { return thing("altar", "", 4, pairs...) }
	for _, c := range []struct{ settings, things, want string }{
		{props("riveted", "Notice, feel, all", "offers", "not tired, after 2s"), classic + statue, ""},
		{props("riveted", "notise"), classic + statue, `riveted: unknown rule "notise"; did you mean "notice"?`},
		{props("offers", "tyred"), classic, `offers: unknown sense "tyred"`},
		{props("offers", "after 0s"), classic, `offers: "after 0s" needs a time that is more than 0`},
		{"", classic + thing("soldier", "", 22, "brain", "statue.yaml", "riveted", "notice"), `riveted: unknown rule "notice"`},
		{props("offers", "in_area cellar"), classic, `offers: in_area: unknown area "cellar"`},
		{props("offers", "in_area cellar"), classic + thing("area", "Cellar", 5), ""},
		{props("offers", "signal go"), classic, `offers: nobody in this level sends the signal "go"`},
		{props("offers", "level_in Busy", "script", "s.yaml"), classic, `offers: level_in: unknown state of the level "busy"`},
		{props("offers", "level_in Idle", "script", "s.yaml"), classic, ""},
		{props("offers", "comrades &lt; 0"), classic, `offers: its condition, comrades < 0, is contradictory`},
		{props("offers", "doubt > 200"), thing("soldier", "", 20, "brain", "doubting.yaml"), `offers: doubt > 200 is out of range`},
		{props("offers", "doubt > 50"), classic + thing("soldier", "", 22, "brain", "doubting.yaml"), ""},
		{props("picks", "1", "script", "s.yaml"), altar("offers", "lit lamp") + thing("lamp", "", 6), `offers: lit: lamps only dress this level`},
		{"", altar(), `the altar does nothing unless`},
		{props("picks", "1", "script", "s.yaml"), altar("offers", "kills >= 1"), ""},
		{props("picks", "1", "script", "s.yaml"), altar("offers", "tired"), `offers: unknown sense "tired"`},
	} {
		s := hall(t, c.settings, "states: {Idle: }", c.things, thing("lever", "", 3, "opens", "door"))
		got := s.cast.Check(s.level)
		if len(got) != min(len(c.want), 1) || !strings.Contains(fmt.Sprint(got), c.want) {
			t.Errorf("%s: got %v, want %q", c.settings, got, c.want)
		}
	}
}
