package workshop_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/workshop"
)

func TestAnEditRunsAtOnceAndCanBeUndoneAndRedone(t *testing.T) {
	for _, ref := range []string{"yard", level.HordeRef(500)} {
		w := newTab(t, newShelf()).open(ref)
		role := w.Roles()[0]
		b, original := w.Brain(role), w.text(role)
		w.wait(10)
		revision := w.Revision()
		w.set(role, napper("Doze"))
		w.wantRunning(role, "Doze")
		if w.Revision() == revision || !b.Unsaved() {
			t.Error("the edit went unnoticed")
		}
		b.Reset()
		b.Undo()
		w.wantRunning(role, "Doze")
		b.Undo()
		if w.text(role) != original || b.CanUndo() || b.Unsaved() {
			t.Errorf("undoing it all left\n%s", b.Text())
		}
		b.Redo()
		w.wantRunning(role, "Doze")
	}
}

func TestATextWithErrorsLeavesTheOldBrainRunning(t *testing.T) {
	w := newTab(t, newShelf()).open("yard")
	w.set("soldier", napper("Doze"))
	for text, parses := range map[string]bool{typo: true, "states: [": false} {
		w.set("soldier", text)
		for _, w := range []*window{w, w.reload(), w.restart()} {
			document, present := w.soldier().Document()
			if w.text("soldier") != text || w.soldier().Running() || !w.soldier().Problems().Fails() || present != parses || document.Err() != nil {
				t.Errorf("%q is shown as %q, with %v", text, w.text("soldier"), w.soldier().Problems())
			}
			if state := w.s.World().State(0).Name; state != "Doze" {
				t.Errorf("he is in %s", state)
			}
		}
	}
}

func TestAGestureIsOneStepAndOneEditOfTheRun(t *testing.T) {
	w := newTab(t, newShelf()).open("yard")
	gesture := w.NewGesture()
	for i := range replay.MaxEdits + 10 {
		w.wait(1)
		w.soldier().Set([]byte(napper(fmt.Sprint("S", i))), gesture)
	}
	w.set("soldier", napper("After"))
	w.wantRunning("soldier", "After")

	viewer := newTab(t, newShelf()).dropRecording(w.recording())
	viewer.s.Run.Seek(viewer.s.Run.Len())
	check(t, viewer.s.Run.Departure())
	viewer.wantRunning("soldier", "After")

	w.soldier().Undo()
	w.soldier().Undo()
	w.wantRunning("soldier", "Walk")
}

func TestCommentsAndLayoutLeaveTheRunAlone(t *testing.T) {
	plain, w := newTab(t, newShelf()).open("keep"), newTab(t, newShelf()).open("keep")
	want := plain.hashes()
	w.hashes()
	w.rewindTo(100)
	for _, role := range w.Roles() {
		document, _ := w.Brain(role).Document()
		w.set(role, fmt.Sprintf("# mine\n%slayout: {%s: [10, 20]}\n", w.text(role), document.File().States[0].Name))
		if !w.Brain(role).Running() {
			t.Fatal(w.Brain(role).Problems())
		}
	}
	if !w.s.Run.Ahead() || w.s.Run.Recording().Edits != nil {
		t.Error("the tape was cut or edited")
	}
	if w.restart().s.Run.Altered() || !slices.Equal(w.hashes(), want) {
		t.Error("a restart is another run")
	}
}

func TestSlidersEditTheTextAndOddsPutBackEarnMedalsAgain(t *testing.T) {
	w := newTab(t, newShelf()).open("yard")
	original := w.text("soldier")
	w.wait(5)
	w.slide(0, 0.3)
	w.slide(1, 0.75)
	want := strings.NewReplacer("90%", "70%", "Turn: 50, Search: 50", "Turn: 25, Search: 75").Replace(original)
	if w.text("soldier") != want {
		t.Fatalf("the text is\n%s", w.text("soldier"))
	}
	w.set("soldier", want+"# a keystroke\n")
	if w.s.Dice()[1].Odds != 0.75 || !w.restart().s.Run.Altered() {
		t.Error("a keystroke or a restart undid the slider")
	}
	w.slide(0, 0.1)
	w.set("soldier", strings.Replace(w.text("soldier"), "Turn: 25, Search: 75", "Turn: 1, Search: 1", 1))
	if w.s.Run.Altered() {
		t.Error("the same odds earn no medals")
	}
	w.slide(1, 0.9)
	w.soldier().Reset()
	if w.s.Dice()[1].Odds != 0.5 {
		t.Error("Reset did not undo the slider")
	}
}

func TestTheOtherWeightsOfASliderShareTheRest(t *testing.T) {
	w := newTab(t, newShelf()).open("yard")
	w.set("soldier", "{extends: soldier, rules: [{id: lose, to: {Turn: 1, Search: 3, Walk: 4}}]}")
	for _, c := range []struct {
		die  int
		odds float64
		want []float64
	}{
		{0, 0.3, []float64{0.3, 0.125, 0.375, 0.5}},
		{3, 0.2, []float64{0.3, 0.2, 0.6, 0.2}},
		{1, 7, []float64{0.3, 1, 0, 0}},
		{1, 0.5, []float64{0.3, 0.5, 0.25, 0.25}},
		{0, 1, []float64{1, 0.5, 0.25, 0.25}},
		{0, 0, []float64{0, 0.5, 0.25, 0.25}},
	} {
		w.slide(c.die, c.odds)
		if !slices.EqualFunc(w.s.Dice(), c.want, func(d session.Die, want float64) bool { return math.Abs(d.Odds-want) < 1e-9 }) {
			t.Fatalf("%+v gave %+v", c, w.s.Dice())
		}
	}
}

func TestOnlyAFigureThatIsEditedWinsOverTheMap(t *testing.T) {
	w := newTab(t, newShelf()).open("belfry")
	ranges := func() (all []float64) {
		for i := range w.s.World().Squad.Len() {
			all = append(all, w.s.World().Squad.Guard(i).Body().SightRange)
		}
		return all
	}
	want := ranges()
	for _, role := range w.Roles() {
		w.set(role, w.text(role)+"side: theirs\n")
	}
	if got := ranges(); !slices.Equal(got, want) {
		t.Errorf("they see %v, want %v", got, want)
	}
}

func TestTheTextFollowsARewindAndComesBack(t *testing.T) {
	w := newTab(t, newShelf()).open("yard")
	w.wait(60)
	w.set("soldier", napper("Doze"))
	w.wait(60)
	w.rewindTo(30)
	w.wantRunning("soldier", "Walk")
	w.set("soldier", w.text("soldier")+"# only a comment\n")
	if !w.soldier().Rewound() || w.s.Run.Len() != 120 {
		t.Error("a comment cut the tape")
	}
	w.s.Paused = false
	w.wait(1)
	w.wantRunning("soldier", "Doze")

	w.rewindTo(10)
	w.set("soldier", typo)
	if w.text("soldier") != typo || w.s.World().Role(0).Brain.Name != "Soldier" {
		t.Errorf("typing in the past gave %q", w.text("soldier"))
	}
	w.soldier().Undo()
	w.wantRunning("soldier", "Doze")
}

func TestTheTextFollowsARecordingAndTheDraftIsKept(t *testing.T) {
	sender := newTab(t, newShelf()).open("yard")
	sender.wait(20)
	check(t, sender.Drop("x.yaml", files.Set{"x.yaml": []byte("extends: base.yaml"), "base.yaml": []byte(napper("Nap"))}.Read))
	sender.wait(20)

	w := newTab(t, newShelf()).open("yard")
	w.set("soldier", napper("Mine"))
	w.dropRecording(sender.recording())
	w.wantRunning("soldier", "Walk")
	w.wait(30)
	if w.text("soldier") != "extends: base.yaml" || !w.soldier().Running() {
		t.Errorf("the text is %q", w.text("soldier"))
	}
	w.s.TakeOver()
	if state := newTab(t, newShelf()).follow(w.copyLink(), "").s.World().State(0).Name; state != "Nap" {
		t.Errorf("in a link from there, he is in %s", state)
	}
	w.open("yard").wantRunning("soldier", "Mine")
}

func TestTheOddsOfAnOldRecordingAreShownInTheText(t *testing.T) {
	w := newTab(t, newShelf()).dropRecording([]byte(
		"{version: 1, level: yard, inputs: [9 wait], edits: [{tick: 2, role: soldier, rule: notice, chance: 0.4}]}"))
	w.wait(5)
	if !strings.Contains(w.text("soldier"), "chance: 40%") || !w.soldier().Running() {
		t.Errorf("the text is\n%s", w.text("soldier"))
	}
}

func TestABrainIsExportedInThreeFormats(t *testing.T) {
	w := newTab(t, newShelf()).open("yard")
	w.set("soldier", napper("Doze"))
	for format, mark := range map[workshop.Format]string{workshop.YAML: "states:", workshop.SVG: "<svg", workshop.Mermaid: "stateDiagram"} {
		_, err := w.soldier().Export(format)
		check(t, err)
		if got := string(w.kept["napper"+string(format)]); !strings.Contains(got, mark) || !strings.Contains(got, "Doze") {
			t.Errorf("%s: %q", format, got)
		}
	}
	w.set("soldier", typo)
	if _, err := w.soldier().Export(workshop.SVG); err == nil {
		t.Error("it drew a brain other than the text's")
	}
}

func TestAPictureKeepsThePlacesOfTheStates(t *testing.T) {
	w := newTab(t, newShelf()).open("yard")
	picture := func(layout string) string {
		w.set("soldier", "states: {A: stand, B: stand}\nrules: [{from: A, after: 1s, to: B}]\nlayout: "+layout+"\n")
		_, err := w.soldier().Export(workshop.SVG)
		check(t, err)
		return string(w.kept["soldier.svg"])
	}
	if picture("{A: [0, 0], B: [400, 0]}") == picture("{A: [0, 0], B: [0, 400]}") {
		t.Error("the picture is the same wherever B is put")
	}
}

func TestTheLevelsWarningsSitOnTheRuleThatHasThem(t *testing.T) {
	w := newTab(t, newShelf()).open("yard")
	wantOnRules := func(want ...string) {
		t.Helper()
		document, _ := w.soldier().Document()
		problems := w.soldier().Problems()
		if len(problems) != len(want) {
			t.Fatalf("the problems are %v, want %q", problems, want)
		}
		for i, p := range problems {
			subject := document.SubjectOf(p)
			if subject != (brain.Subject{Kind: brain.RuleSubject, Index: i}) || !strings.Contains(p.Message, want[i]) {
				t.Errorf("%v is on %v, want %q on rule %d", p, subject, want[i], i)
			}
		}
	}
	const text = `states: {A: stand, B: stand}
rules:
  - {from: A, when: in_area moon, to: B}
  - {from: B, when: signal ping, to: A}
`
	w.set("soldier", text)
	wantOnRules(`"moon"`, `sends the signal "ping"`)
	w.set("soldier", "# This moves the lines, and leaves the run alone.\n"+text)
	wantOnRules(`"moon"`, `sends the signal "ping"`)

	w.place("sentry")
	w.set("sentry", "states: {A: stand, B: stand}\nrules: [{from: A, after: 1s, to: B, send: ping}]\n")
	wantOnRules(`"moon"`)
}
