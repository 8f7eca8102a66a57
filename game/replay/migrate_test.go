package replay_test

import (
	"fmt"
	"testing"

	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// savedAgain plays a script, and returns it as a recording that has been seen to play back.
func savedAgain(t *testing.T, script string, read files.Reader) (text string, run *replay.Run) {
	t.Helper()
	tape, err := openText(script+"\ninputs: 120 wait", replay.Setup{}, read)
	if err != nil {
		t.Fatal(err)
	}
	run = tape.Play(1).Remember()
	run.Seek(run.Len())
	data, err := run.Recording().Marshal()
	if err != nil {
		t.Fatal(err)
	}
	if hash, err := playText(t, string(data)); err != nil || hash != run.World.Hash() {
		t.Errorf("it does not play back: %v", err)
	}
	return string(data), run
}

func smallMap(tileset, soldier string) string {
	return `<map width="9" height="9" tilewidth="1" tileheight="1"><tileset firstgid="1" tilewidth="1" tileheight="1">` + tileset +
		`</tileset><objectgroup><object type="player" x="8" y="8"/><object type="soldier" gid="1" x="1" y="2">` + soldier + `</object></objectgroup></map>`
}

func TestVersion1KeepsItsOwnReadingOfMapsBrainsAndPaths(t *testing.T) {
	const brain = `<properties><property name="brain" value="b.yaml"/></properties>`
	const script = "version: %d\nlevel: %q\nfiles: {%[2]q: %q, %q: %q}\nedits: [{tick: 5, role: %[4]q, rule: go, chance: 1}]"
	const rules = "states: {A: stand, B: stand}\nrules: [{id: go, from: A, when: %s, chance: 0, retry: 1s, to: B}]"
	_, want := savedAgain(t, fmt.Sprintf(script, 2, "m.tmx", smallMap("", brain), "b.yaml", fmt.Sprintf(rules, "at_waypoint")), files.Set{}.Read)
	for _, c := range [][4]string{
		{"m.tmx", `<tileoffset x="3"/>`, "b.yaml", "at_waypoint"},
		{"m.tmx", `<tile id="0"><properties><property name="health" type="list"><item value="1"/></property></properties></tile>`, "b.yaml", "at_waypoint"},
		{"m.tmx", "", "b.yaml", "! at_waypoint"},
		{"m.tmx", "", "b.yaml", "[&tired, at_waypoint]"},
		{"//host/m.tmx", "", "/host/b.yaml", "at_waypoint"},
	} {
		_, got := savedAgain(t, fmt.Sprintf(script, 1, c[0], smallMap(c[1], brain), c[2], fmt.Sprintf(rules, c[3])), files.Set{}.Read)
		if got.World.Hash() != want.World.Hash() {
			t.Errorf("%q plays otherwise", c)
		}
	}
}

func TestTwinRulesAreToldApartAndVersion1EditsReachTheSameOne(t *testing.T) {
	const twins = "states: {A: stand, B: stand}\nrules: [{id: 2, from: A, after: 1s, to: B%s}, {from: B, after: 1s, to: A, chance: 0.8}]"
	for _, c := range [][3]string{
		{", chance: 0.5", "2", "2=0.1 #2=0.8 "},
		{", chance: 0.5", "#2", "2=0.5 #2=0.1 "},
		{"", "2", "#2=0.1 "},
	} {
		script := fmt.Sprintf("version: 1\nbrain: b.yaml\nfiles: {b.yaml: %q}\nedits: [{tick: 5, role: b.yaml, rule: %q, chance: 0.1}]", fmt.Sprintf(twins, c[0]), c[1])
		_, run := savedAgain(t, script, files.Set{}.Read)
		got := ""
		for _, rule := range run.World.Cast.Roles[0].Brain.Rules {
			if rule.Chance != nil {
				got += fmt.Sprintf("%s=%v ", rule.Label, rule.Chance.Odds)
			}
		}
		if got != c[2] {
			t.Errorf("%q: got %q", c, got)
		}
	}
}

func TestARecordingCarriesTheProjectThatItsMapUsed(t *testing.T) {
	disk := files.Set{
		"runs/m.tmx":         []byte(smallMap("", "")),
		"../p.tiled-project": []byte(`{"propertyTypes": [{"name": "soldier", "members": [{"name": "health", "value": 7}]}]}`),
	}
	text, _ := savedAgain(t, "level: m.tmx", disk.Read)
	elsewhere := files.Set{"runs/other.tiled-project": []byte("{}")}
	tape, err := openText(text, replay.Setup{Brain: "grunt"}, elsewhere.Read)
	if err != nil || fmt.Sprint(tape.Stage.Level.Soldiers[0].Figures) != "[{health 7}]" {
		t.Errorf("with another brain it lost its project: %v", err)
	}
}

func TestAVersion1MapMayUseTheNameStrengthForSomethingElse(t *testing.T) {
	const script = `version: %d
level: m.tmx
files:
  m.tmx: <map width="9" height="9" tilewidth="1" tileheight="1"><objectgroup><object type="player" x="5" y="4"/>
    <object type="soldier" x="4" y="4"><properties><property name="strength" value="%s"/></properties></object></objectgroup></map>`
	_, plain := savedAgain(t, fmt.Sprintf(script, 2, ""), files.Set{}.Read)
	_, strong := savedAgain(t, fmt.Sprintf(script, 2, "10"), files.Set{}.Read)
	if plain.World.Outcome != world.Playing || strong.World.Outcome != world.Lost {
		t.Fatalf("today he is %v against a plain soldier, and %v against a strong one", plain.World.Outcome, strong.World.Outcome)
	}
	for _, value := range []string{"10", "0", "mighty"} {
		_, old := savedAgain(t, fmt.Sprintf(script, 1, value), files.Set{}.Read)
		if old.World.Hash() != plain.World.Hash() || len(old.Stage.Level.Warnings) > 0 {
			t.Errorf("with a strength of %s it plays otherwise, or warns: %v", value, old.Stage.Level.Warnings)
		}
	}
}
