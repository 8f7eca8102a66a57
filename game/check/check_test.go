package check_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/assets"
	"github.com/cudgel/cudgel/game/check"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/stages"
)

func TestAllThatIsBuiltInIsClean(t *testing.T) {
	for _, name := range slices.Concat(level.Names(), level.Brains(nil).Names()) {
		disk{}.finds(t, strings.ToUpper(name), "")
	}
	for _, folder := range []fs.FS{assets.Levels(), assets.Recordings()} {
		names, _ := fs.Glob(folder, "*.*")
		for _, name := range names {
			report := check.File(name, files.Limited(folder))
			if len(report.Problems) > 0 {
				t.Error(report.Problems)
			}
		}
	}
}

const gatedMap = `<map width="5" height="2" tilewidth="1" tileheight="1">
<properties><property name="script" value="script.yaml"/></properties>
<layer name="walls" width="5" height="2"><data>0,0,1,0,0,0,0,0,0,0</data></layer><objectgroup>
<object type="player" x="0.5" y="0.5"/>
<object type="gate" name="door" x="2.5" y="1.5"/>
<object type="exit" x="4" width="1" height="2"/>
<object type="area" name="hall" width="2" height="2"/>
<object type="soldier" x="1.5" y="1.5"><properties><property name="brain" value="veteran"/></properties><polyline points="0,0 0,0 0,-1"/></object>
</objectgroup></map>`

const gateScript = `kind: level
states: {Shut: , Open: {do: {open: door}}}
rules: {from: Shut, when: in_area hall, after: 0.1s, to: Open}`

func TestALevelIsCheckedWithItsBrains(t *testing.T) {
	for _, c := range [][3]string{
		{"", "", ""},
		{"veteran", "vetran", `m.tmx:8: unknown brain "vetran"; did you mean "veteran"?`},
		{"veteran", "script.yaml", `script.yaml:1:7: this is a level's brain, and a soldier cannot use it`},
		{"script.yaml", "gone.yaml", `m.tmx: unknown brain: there is no file "gone.yaml"`},
		{"</properties>", `<property name="next" value="kep"/></properties>`, `m.tmx: next: unknown level "kep"; did you mean "keep"?`},
		{"kind: level\n", "", `script.yaml:1:1: a level's brain needs the line "kind: level"`},
		{"open: door", "open: doro", `script.yaml:2:30: unknown gate "doro"; did you mean "door"?`},
		{"in_area hall", "in_area hal", `script.yaml:3:27: in_area: unknown area "hal"; did you mean "hall"?`},
		{"open: door", "show: Hello", `m.tmx:6: the player cannot reach the exit at (4, 1): it lies behind a gate that the level's brain never opens`},
		{`"player"`, `"playr"`, `m.tmx: there is no player; add a point object and set its Class (Type, before Tiled 1.9) to "player"` + "\n" +
			`m.tmx:4: warning: unknown class "playr"; did you mean "player"?`},
	} {
		disk{"m.tmx": strings.Replace(gatedMap, c[0], c[1], 1), "script.yaml": strings.Replace(gateScript, c[0], c[1], 1)}.finds(t, "m.tmx", c[2])
	}
}

func TestAReportSaysWhatTheFileIs(t *testing.T) {
	d := disk{"m.tmx": gatedMap, "script.yaml": gateScript, "in.txt": "inputs: 90 up", "nap.yml": "states: {A: , B: }"}
	for name, want := range map[string]string{
		"m.tmx":       "ok, a level of 5×2 tiles (soldiers: 1, walls: 1)",
		"script.yaml": "ok, a brain (states: 2, rules: 1)",
		"in.txt":      "ok, a script of 90 ticks",
		"nap.yml":     "runs, with warnings (1): a brain (states: 2, rules: 0)",
	} {
		got := check.File(name, d.read).String()
		if got != name+": "+want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	got, _ := json.Marshal(check.File("m.tmx", d.read))
	if string(got) != `{"file":"m.tmx","kind":"level","problems":[],"width":5,"height":2,"walls":1,"soldiers":1}` {
		t.Errorf("got %s", got)
	}
}

func TestWhatIsNoFileOfTheGamesIsNamed(t *testing.T) {
	d := disk{"a.png": "\x89PNG", "a.tmx": "", "a.yaml": "", "b.yaml": "inputs: 1 rihgt", "c.yaml": "level: yrad", "d.yaml": "length: 0\nhashes: 0 0123456789abcdef"}
	for name, want := range map[string]string{
		"a.png":    "not a file that the game reads: a level is .tmx or .tmj, and a brain, a trial or a recording is .yaml",
		"a.tmx":    "the file is empty; save the map again from Tiled",
		"a.yaml":   "the file is empty",
		"gone.tmx": "there is no such file",
		"solider":  `unknown file, brain or level "solider"; did you mean "soldier"?`,
		"c.yaml":   `unknown level "yrad"; did you mean "yard"?`,
		"d.yaml":   "the run departs from the recording at its very start; the file was edited, or the game's rules have changed since",
	} {
		d.finds(t, name, name+": "+want)
	}
	d.finds(t, "b.yaml", `b.yaml:1:9: unknown input "rihgt"; did you mean "right"?`)
}

func TestAStrangersMapCannotShowOrKeepAnotherFile(t *testing.T) {
	for _, secret := range []string{"hunter2", "hunter2: a\nhunter2: b", "a: *hunter2", `{"hunter2": "hunter2"}`, "<a>&hunter2;</a>", "<hunter2", "hunter2: [\n"} {
		for _, naming := range []string{
			`<properties><property name="script" value="../secret"/></properties>`,
			`<tileset firstgid="1" source="../secret"/><objectgroup><object gid="1"/></objectgroup>`,
			`<objectgroup><object template="../secret"/></objectgroup>`,
			`<objectgroup><object type="soldier"><properties><property name="brain" value="../secret"/></properties></object></objectgroup>`,
		} {
			d := disk{"secret": secret, "maps/m.tmx": `<map width="1" height="1" tilewidth="1" tileheight="1">` + naming + `<objectgroup><object type="player"/></objectgroup></map>`}
			shown := fmt.Sprint(check.File("maps/m.tmx", d.read).Problems)
			if stage, err := stages.Load("maps/m.tmx", "", d.read); err == nil {
				shown += fmt.Sprintf("%s", stage.Files)
			}
			if _, err := level.Load("secret", d.read); strings.Contains(shown+err.Error(), "hunter2") {
				t.Errorf("%s showed %s or %v", naming, shown, err)
			}
		}
	}
}
