package replay_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/world"
)

// authorsDisk holds a level that draws on every kind of file.
func authorsDisk() files.Set {
	return files.Set{
		"мой двор/m.tmx": []byte("\ufeff" + `<map width="9" height="9" tilewidth="1" tileheight="1">` + "\r\n" +
			`<properties><property name="script" value="script.yaml"/></properties>
<objectgroup><object type="player" x="4" y="4"/><object template="guard.tx" x="1" y="4"/></objectgroup></map>`),
		"мой двор/guard.tx":    []byte(`<template><object type="soldier"><properties><property name="brain" value="../mine.yaml"/></properties></object></template>`),
		"мой двор/script.yaml": []byte("  kind: level\n  states: {A: }\n\n"),
		"mine.yaml":            []byte("extends: base.yaml # \u2028\n"),
		"base.yaml":            []byte("extends: soldier\nbody: {run_speed: 1}"),
		"later.yaml":           []byte("extends: veteran"),
		"diary.txt":            []byte("private"),
	}
}

// recordedFile plays the author's level with every kind of edit, and saves the run.
func recordedFile(t testing.TB) (text string, finalHash uint64) {
	t.Helper()
	disk := authorsDisk()
	stage, err := stages.Load("мой двор/m.tmx", "", disk.Read)
	if err != nil {
		t.Fatal(err)
	}
	swap := replay.Edit{Brain: "later.yaml", Files: disk.Only([]string{"later.yaml"})}
	run := replay.NewRun(stage, fsm.Dice{Mode: fsm.Randomized, Seed: 1<<64 - 1})
	run.Remember()
	random := rand.New(rand.NewPCG(1, 2))
	for _, edit := range []replay.Edit{
		{Role: "mine.yaml", Rule: "notice", Chance: 1.0 / 3}, {Role: "mine.yaml", Rule: "lose", Weights: []float64{0, 1e-7}},
		swap, {Role: "grunt", Route: []geom.Vec{{X: 7.5, Y: 1.0 / 3}, {X: 2, Y: 2}}}, {Remove: 1},
	} {
		for range 3 {
			in := world.Input(random.IntN(int(world.Randomized)))
			for range 10 {
				run.Step(in)
			}
		}
		if err := run.Edit(edit); err != nil {
			t.Fatal(err)
		}
	}
	data, err := run.Recording().Marshal()
	if err != nil {
		t.Fatal(err)
	}
	return string(data), run.World.Hash()
}

func openText(text string, flags replay.Setup, read files.Reader) (*replay.Tape, error) {
	return replay.Open("runs/r.yaml", flags, files.Set{"runs/r.yaml": []byte(text)}.Read, read)
}

// playText plays a file to its end, on a disk that must not be touched.
func playText(t testing.TB, text string) (finalHash uint64, err error) {
	tape, err := openText(text, replay.Setup{}, func(path string) ([]byte, error) {
		t.Errorf("it read %s", path)
		return files.Set{}.Read(path)
	})
	if err != nil {
		return 0, err
	}
	run := tape.Play(tape.Dice.Seed)
	for run.Ahead() {
		run.Advance()
	}
	return run.World.Hash(), run.Departure()
}

func TestARecordingCarriesAllThatItNeedsAndNoMore(t *testing.T) {
	text, want := recordedFile(t)
	for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")} {
		if got, err := playText(t, saved); got != want || err != nil {
			t.Errorf("ended on %016x, %v; want %016x", got, err, want)
		}
	}
	if strings.Contains(text, "private") {
		t.Error("it holds a file that the level does not use")
	}
}

func TestARecordingCutAnywhereIsRefused(t *testing.T) {
	text, _ := recordedFile(t)
	// The first line alone is a sound script, and the last line break is spare.
	for end := len("version: 1\nl"); end < len(text)-1; end++ {
		if _, err := playText(t, text[:end]); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("cut after %q: %v", text[max(end-20, 0):end], err)
		}
	}
}

func TestAnEditedRecordingNeverPassesForTheSameRun(t *testing.T) {
	text, _ := recordedFile(t)
	for _, c := range [][3]string{
		{`version: 2`, "version: 3\nweather: rain", "r.yaml:1:10: this is a version 3 recording, and this game reads up to version 2; open it with a newer Cudgel"},
		{`version: 2`, "version: 0", "0 is out of range"},
		{`length: 150`, "length: 151", "its length is 151 ticks, but its inputs make 150"},
		{`length: 150\n`, "", `a recording with hashes needs its "length"`},
		{`inputs:\n.*`, "inputs:\n  - 10 wait", "the run departs from the recording at tick 60, having agreed up to tick 0"},
		{`run_speed: 1`, "run_speed: 2", "departs from the recording at tick 60"},
		{`remove: 1`, "remove: 2", "departs from the recording at tick 150, having agreed up to tick 120"},
		{`- 120 \w+`, "- 30 0000000000000000", "the hashes are out of order"},
		{`- 120 \w+`, "- 120 nothex", "this is not a tick and a hash"},
		{`tick: 150`, "tick: 151", "it has an edit after that"},
		{`tick: 60`, "tick: 6", "the edits are out of order"},
		{`remove: 1`, "remove: 1\n    rule: lose", `an edit needs exactly one of`},
		{`chance: .*`, "", `an edit to a rule needs either "chance" or "weights"`},
		{`rule: notice`, "rule: arrive", `runs/r.yaml: the edit at tick 30: the brain "mine.yaml" has no rule "arrive" with such odds`},
		{`\[2, 2\]`, "[2]", "expected a point"},
		{`\[2, 2\]`, "[2, .nan]", `".nan" is not a number`},
		{`level: .*`, "level: diary.txt", `runs/r.yaml: unknown level: there is no file "diary.txt"`},
		{`extends: veteran`, "extends: diary.txt", `unknown brain: there is no file "diary.txt"`},
	} {
		if _, err := playText(t, regexp.MustCompile(c[0]).ReplaceAllLiteralString(text, c[1])); !strings.Contains(fmt.Sprint(err), c[2]) {
			t.Errorf("with %q: got %v, want %q", c[1], err, c[2])
		}
	}
}

func TestFlagsOverrideARecordingAndSaySo(t *testing.T) {
	text, _ := recordedFile(t)
	disk := files.Set{"мой двор/m.tmx": []byte(`<map width="1" height="1" tilewidth="1" tileheight="1"><objectgroup><object type="player"/></objectgroup></map>`)}
	for _, c := range []struct {
		flags replay.Setup
		want  string
	}{
		{replay.Setup{}, "soldiers 1, selfContained true, unchecked false"},
		{replay.Setup{Mode: new(fsm.Randomized)}, "soldiers 1, selfContained true, unchecked false"},
		{replay.Setup{Seed: new(uint64(2))}, "soldiers 1, selfContained true, unchecked true"},
		{replay.Setup{Brain: "lurker"}, "soldiers 1, selfContained false, unchecked true"},
		{replay.Setup{Level: "мой двор/m.tmx", Brain: "base.yaml"}, "soldiers 0, selfContained false, unchecked true"},
	} {
		tape, err := openText(text, c.flags, disk.Read)
		if err != nil {
			t.Fatal(err)
		}
		got := fmt.Sprintf("soldiers %d, selfContained %v, unchecked %v", len(tape.Stage.Level.Soldiers), tape.SelfContained, tape.Unchecked)
		if got != c.want {
			t.Errorf("%+v: got %s, want %s", c.flags, got, c.want)
		}
	}
}

func TestAScriptMeansWhatWasTyped(t *testing.T) {
	rec, err := replay.Parse("runs/s.yaml", []byte("Level: ../m.tmx\nBRAIN: Grunt\nmode: Randomized\nseed: 010\ninputs:\n- 2 Right, UP run\n- 0 left\n- 1\n- 1 hop_left"))
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprintf("%s %s %v %q", rec.Setup.Level, rec.Setup.Brain, rec.Setup.Dice(1), rec.Inputs)
	if got != `m.tmx grunt {randomized 10} ["up right run" "up right run" "wait" "hop-left"]` {
		t.Error(got)
	}
	idle, _ := replay.Parse("s", []byte("inputs: 5 wait"))
	if rec.Idle() || !idle.Idle() {
		t.Error("only waiting is idle")
	}
}

func TestAFaultyScriptIsExplained(t *testing.T) {
	for text, want := range map[string]string{
		"inputs: right":               `s:1:9: "right" does not start with a whole number of ticks, a time, or one of go, walk, run, until, rewire; write it like "90 right", "1.5s right" or "go 12 4", at 60 ticks a second`,
		"inputs: -1 right":            `s:1:9: "-1 right" does not start with a whole number of ticks, a time, or one of go, walk, run, until, rewire; write it like "90 right", "1.5s right" or "go 12 4", at 60 ticks a second`,
		"inputs: [5184000 up, 1 up]":  "s:1:22: too long: the limit is 5184000 ticks, which is 24 hours",
		"imputs: 1 up":                `s:1:1: unknown key "imputs"; did you mean "inputs"?`,
		"seed: -1":                    `s:1:7: "-1" is not a seed; write a whole number from 0 up, such as 7`,
		"mode: randomised":            `s:1:7: unknown mode "randomised"; did you mean "randomized"?`,
		"extends: soldier":            `s:1:1: not a recording or a script: those have keys such as "level" and "inputs"`,
		"":                            "s: the file is empty",
		strings.Repeat("#", 32<<20+1): "s: too large for a recording: the limit is 32 MB, the level included",
		"edits:\n" + strings.Repeat("- remove: 1\n", replay.MaxEdits+1): "s:2002:3: too many edits: the limit is 2000",
	} {
		if _, err := replay.Parse("s", []byte(text)); fmt.Sprint(err) != want {
			t.Errorf("%.30q: got %v, want %s", text, err, want)
		}
	}
}

func TestMillionsOfTinyValuesAreRefusedButACarriedMapsCommasAreNot(t *testing.T) {
	values := strings.Repeat("0,", 2_000_000)
	if _, err := replay.Parse("bomb.yaml", []byte("inputs: ["+values+"]")); err == nil || !strings.Contains(err.Error(), "a million lines and values") {
		t.Errorf("got %v", err)
	}
	rec := newRun(t, "yard", 1).Recording()
	rec.Files = files.Set{"large.tmx": []byte(values)}
	data, err := rec.Marshal()
	if err == nil {
		rec, err = replay.Parse("run.yaml", data)
	}
	if err != nil || string(rec.Files["large.tmx"]) != values {
		t.Errorf("the map did not come back: %v", err)
	}
}

func TestAScriptsSignalsAndTimesSurviveARewindAndARecording(t *testing.T) {
	disk := files.Set{"counter.yaml": []byte("{vars: {n: 0}, states: {A: stand}, rules: [{from: A, when: signal ping, add: {n: 1}}]}")}
	script, err := replay.Parse("s", []byte("{level: yard, brain: counter.yaml, inputs: [0.5s wait, 1 send Ping, 1 s left, 3 up SEND ping, 250ms wait]}"))
	if err != nil {
		t.Fatal(err)
	}
	play := func(rec *replay.Recording) *replay.Run {
		tape, err := rec.Load(replay.Setup{}, disk.Read)
		if err != nil {
			t.Fatal(err)
		}
		run := tape.Play(1).Remember()
		for run.Ahead() {
			run.Advance()
		}
		return run
	}
	run := play(script)
	for _, c := range []struct {
		tick  int32
		count float64
	}{{109, 2}, {31, 0}, {32, 1}, {109, 2}} {
		run.Seek(c.tick)
		if got := run.World.Squad.Guard(0).Mind.Var(0); got != c.count || run.Len() != 109 {
			t.Errorf("at tick %d of %d he has counted %v", c.tick, run.Len(), got)
		}
	}
	data, _ := run.Recording().Marshal()
	recording, err := replay.Parse("r", data)
	if err != nil {
		t.Fatal(err)
	}
	if again := play(recording); again.Departure() != nil || again.World.Hash() != run.World.Hash() || !again.Altered() {
		t.Errorf("it played otherwise: %v", again.Departure())
	}
}
