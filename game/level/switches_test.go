package level_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/level"
)

// thing is an object in the middle of a tile of the top row.
func thing(class, name string, x int, pairs ...string) string {
	return fmt.Sprintf(`<object type=%q name=%q x="%d.5" y="0.5">%s</object>`, class, name, x, properties(pairs...))
}

func TestSwitchesNameTheirGatesInAnyCaseAndOrder(t *testing.T) {
	l := mustLoad(t, tmx("........", objects(player,
		thing("Lever", "", 1, "Opens", " NORTH ,&#13;&#10;south"), thing("plate", "scale", 2, "opens", "south"),
		thing("loot", "purse", 3), thing("loot", "ring", 4, "opens", "north"),
		thing("gate", "north", 5), thing("gate", "south", 6), thing("gate", "plain", 7))))
	var got []string
	for _, s := range l.Switches {
		got = append(got, fmt.Sprintf("%v %s %03b", s.Kind, s.Name, s.Opens))
	}
	prints(t, []any{got, l.Switches[2].Loot, l.AreaNames(), len(l.Warnings)}, "[[lever lever 011 plate scale 010 key ring 001] 1 [scale] 0]")
	for on, want := range map[level.Switches]level.Gates{0: 0, 0b001: 0, 0b110: 0, 0b011: 0b10, 0b101: 0b01, 0b111: 0b11} {
		if got := l.OpenedBy(on); got != want {
			t.Errorf("switches %03b open %03b, want %03b", on, got, want)
		}
	}
}

func TestBadSwitchesAndWiringGetAWarningAndTheMapStillOpens(t *testing.T) {
	for _, c := range []struct{ settings, object, want string }{
		{"", thing("lever", "", 1, "opens", "dor"), `the lever opens nothing: unknown gate "dor"; did you mean "door"?`},
		{"", thing("loot", "chest", 1, "opens", "true"), `the key opens nothing: unknown gate "true"`},
		{"", thing("lever", "", 3), "the lever at (3, 0) is in a wall"},
		{"", thing("altar", "", 9), "the altar at (9, 0) is in a wall or beyond the map's edge"},
		{"", thing("soldier", "", 1, "armoured", "heavily"), "armoured: "},
		{"", strings.Repeat(thing("plate", "", 1), level.MaxSwitches+1), "the limit is 64"},
		{properties("picks", "100"), "", "it lies between 0 and 99"},
		{properties("picks", "-1"), "", "it lies between 0 and 99"},
		{properties("picks", "iron"), "", "the map's picks: "},
	} {
		l := mustLoad(t, tmx("...#", c.settings+objects(player, thing("gate", "door", 2), c.object)))
		if !strings.Contains(fmt.Sprint(l.Warnings), c.want) || l.Picks != 0 || len(l.Switches) > level.MaxSwitches {
			t.Errorf("it has %d picks and warns %v, want %q", l.Picks, l.Warnings, c.want)
		}
	}
}

func wirings(l *level.Level) (all []string) {
	for i := range l.Soldiers {
		w := l.WiringOf(i)
		all = append(all, fmt.Sprint(w.Riveted, w.Offers, w.Armoured))
	}
	return all
}

func TestASoldierTakesFromTheMapWhatHeDoesNotState(t *testing.T) {
	l := mustLoad(t, tmx("......", properties("picks", "99", "armoured", "true", "riveted", "notice, lose", "offers", "after  3s")+objects(player,
		thing("soldier", "", 1), thing("soldier", "", 2, "armoured", "false"), thing("soldier", "", 3, "riveted", "None", "armoured", "heavily"),
		thing("altar", "", 4, "offers", "kills"))))
	prints(t, wirings(l), "[[notice lose] [after 3s] true [notice lose] [after 3s] false [] [after 3s] true]")
	prints(t, []any{l.Picks, l.AltarWiring.Riveted, l.AltarWiring.Offers}, "[99 [] [kills]]")
}

func TestAClassesDefaultNeverOverridesTheMap(t *testing.T) {
	starter, err := os.ReadFile("../../docs/starter/cudgel.tiled-project")
	if err != nil {
		t.Fatal(err)
	}
	const strict = `{"propertyTypes": [{"name": "soldier", "members": [
		{"name": "riveted", "value": "all"}, {"name": "offers", "value": "tired"}, {"name": "armoured", "type": "bool", "value": false}]}]}`
	text := tmx("......", properties("picks", "2", "armoured", "true", "riveted", "notice")+objects(player,
		thing("soldier", "", 1), thing("soldier", "", 2, "armoured", "false"), thing("loot", "", 3), thing("lever", "", 4), thing("altar", "", 5)))
	text = strings.Replace(text, "<map ", `<map class="level" `, 1)
	for project, want := range map[string]string{string(starter): "[[notice] [] true [notice] [] false]", strict: "[[notice] [tired] true [notice] [tired] false]"} {
		l := folder{"m.tmx": text, "p.tiled-project": project}.load(t, "m.tmx")
		prints(t, wirings(l), want)
		prints(t, []int{l.Picks, len(l.Switches), len(l.Warnings)}, "[2 1 0]")
	}
}

func TestAVersion1RecordingsMapHasNoSwitchesOrPicks(t *testing.T) {
	text := tmx("......", properties("picks", "2", "armoured", "true")+objects(player, thing("gate", "door", 1),
		thing("lever", "", 2, "opens", "door"), thing("plate", "", 3), thing("altar", "", 3), thing("loot", "", 4, "opens", "door"), thing("soldier", "", 5, "riveted", "all")))
	l := folder{"m.tmx": text}.load(t, "m.tmx"+level.Version1)
	prints(t, []any{l.Picks, l.Switches, l.Altars, l.Areas, len(l.Loot), wirings(l), len(l.Warnings)}, "[0 [] [] [] 1 [[] [] false] 0]")
}
