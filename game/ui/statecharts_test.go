package ui_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/world"
)

const (
	idleSoldier = "states: {Stand: stand}"
	idleLevel   = "kind: level\nstates: {Wait: {}}"
)

// room starts a level with one soldier, who has his back to the player.
func room(t *testing.T, brain, script string, mode fsm.Mode) *session.Session {
	t.Helper()
	stage, err := stages.Load("m.tmx", "b.yaml", files.Set{
		"m.tmx": []byte(`<map width="9" height="9" tilewidth="1" tileheight="1"><properties><property name="script" value="s.yaml"/></properties>
			<objectgroup><object type="player" x="1" y="4"/><object type="soldier" x="7" y="4"/></objectgroup></map>`),
		"b.yaml": []byte(brain), "s.yaml": []byte(script),
	}.Read)
	if err != nil {
		t.Fatal(err)
	}
	return session.New(replay.NewRun(stage, fsm.Dice{Mode: mode, Seed: 1}))
}

func wait(s *session.Session, seconds float64) {
	for range int(seconds * fsm.TickRate) {
		s.Frame(world.Wait, false)
	}
}

// wantWords checks that the screen says some things, on one line or over several.
func wantWords(t *testing.T, s *session.Session, wants ...string) {
	t.Helper()
	screen := screensOf(t, paint.Rect{W: 1280, H: 1280})[0]
	screen.draw(screen.pixels, ui.Scene{Session: s, Inspector: true})
	var lines []string
	for _, label := range screen.canvas.TakeLabels() {
		lines = append(lines, label.Text)
	}
	all := strings.Join(lines, " ")
	for _, want := range wants {
		if !strings.Contains(all, want) {
			t.Errorf("nothing says %q in: %s", want, all)
		}
	}
}

func TestTheInspectorSpeaksInSentencesWithTheFilesWordsBeside(t *testing.T) {
	s := start(t, "yard", "", fsm.Deterministic)
	s.Pick(2)
	wait(s, 6)
	wantWords(t, s, "He went from Turn to Walk at 0:05.5, because he faced his waypoint.",
		"follows his route", "he sees the enemy notice", "sees_enemy")
}

func TestTheInspectorShowsAStatechart(t *testing.T) {
	s := room(t, `
vars: {doubt: {start: 0, min: 0, max: 100}, rounds: 0, awake: false}
states:
  Calm:
    body: {sight_angle: 40}
    states: {Stand: stand, Rest: rest}
  Away: {}
rules:
  - {from: Stand, after: 1s, set: {awake: true}, send: yawn, to: Rest}
  - {from: Calm, when: not sees_enemy, for: 5s, to: Away}
  - {from: Calm, when: rounds >= 3, to: Away}
  - {from: Calm, rate: {doubt: 10}}
  - {from: Calm, every: 2s, add: {rounds: 1}}
  - {from: Rest, when: signal yawn, say: Who said that?}
`, idleLevel, fsm.Deterministic)
	wait(s, 2.5)
	wantWords(t, s, "2.5 s Calm › 1.5 s Rest", "Here he sees 40° wide.",
		"He went from Stand to Rest at 0:01.0, because 1 s had passed.", // and the reactions since are no part of it
		"25 of 100 doubt", "2 of 3 rounds", "yes awake", "sent 1.5 s ago", "heard 1.4 s ago",
		"5 → Away he does not see the enemy", "for 5 s without a break held for 2.5 s", "1 doubt +10/s always at work")
}

func TestARollThatLeadsBackIsShown(t *testing.T) {
	s := room(t, `
states: {A: stand, B: stand, C: stand}
rules:
  - {from: A, after: 1s, to: B}
  - {from: B, after: 1s, to: {C: 0.001, previous: 100}}
  - {from: C, add: {n: 1}}
vars: {n: 0}
`, idleLevel, fsm.Randomized)
	wait(s, 1.5)
	wantWords(t, s, "or the last state", "previous on rule 3")
	wait(s, 1)
	wantWords(t, s, "He went back from B to A", "means previous.")
}

const heist = `
kind: level
states:
  Escape: {goal: Get out}
  Late: {goal: The gate has shut on you, do: lose}
  After: {goal: Never mind}
rules:
  - {from: Escape, after: 12s, to: Late}
  - {from: Late, after: 1s, to: After}
`

func TestALossTellsItsReasonEvenWhenTheLevelHasMovedOn(t *testing.T) {
	s := room(t, idleSoldier, heist, fsm.Deterministic)
	s.Pick(world.TheLevel)
	wait(s, 12.5)
	wantWords(t, s, "You lost The gate has shut on you", "The level went from Escape to Late at 0:12.0, because 12 s had passed.")
	wait(s, 2)
	wantWords(t, s, "You lost The gate has shut on you")
}

func TestTheCountdownKeepsItsPlaceAndItsWidth(t *testing.T) {
	onPhones(t, func(t *testing.T, p phone) {
		s := room(t, idleSoldier, heist, fsm.Deterministic)
		wait(s, 0.5)
		first, _ := p.find(ui.Scene{Session: s}, "0:12")
		for left := 12; left > 0; left-- {
			box, ok := p.find(ui.Scene{Session: s}, fmt.Sprintf("0:%02d", left))
			if !ok || box != first {
				t.Fatalf("with %d s left it is at %v, and was at %v", left, box, first)
			}
			wait(s, 1)
		}
	})
}

// hugeBrain is at the limits for variables and for depth, and has many rules.
func hugeBrain() string {
	var text strings.Builder
	text.WriteString("vars:\n")
	for i := range fsm.MaxVars {
		fmt.Fprintf(&text, "  feeling_%d: {start: %d, min: 0, max: 1000}\n", i, 80*i)
	}
	states := "{Innermost: stand}"
	for depth := 1; depth < fsm.MaxDepth; depth++ {
		states = fmt.Sprintf("{Parent%d: {states: %s}}", depth, states)
	}
	fmt.Fprintf(&text, "states: %s\nrules:\n", states)
	for i := range 100 {
		fmt.Fprintf(&text, "  - {from: Innermost, when: [comrades >= %d, feeling_%d > 990], set: {feeling_1: 0, feeling_2: 0}, send: alarm, to: Parent3, history: true}\n", 11-i%10, i/10)
	}
	text.WriteString("  - {id: the_last, from: Innermost, rate: {feeling_3: 1, feeling_4: 1, feeling_5: 1, feeling_6: 1}}\n")
	return text.String()
}

func TestAHugeBrainCanBeReadToItsEndOnAPhone(t *testing.T) {
	onPhones(t, func(t *testing.T, p phone) {
		scene := ui.Scene{Session: room(t, hugeBrain(), idleLevel, fsm.Deterministic), Inspector: true}
		seen := map[string]bool{}
		for page := 0; !seen["the_last"]; page++ {
			for _, label := range p.labels(scene) {
				inPanel := p.ui.Lay(p.pixels, scene).Panel.Contains(label.Box.Center())
				if inPanel && label.Cut {
					t.Fatalf("%q is cut", label.Text)
				}
				seen[label.Text] = true
			}
			if page > 500 {
				t.Fatal("the last rule never comes into sight")
			}
			p.ui.Steer(scene.Session, input.ScrollDown)
		}
		if !seen["Innermost"] || !seen["880 of 1000"] || !seen["101"] {
			t.Error("the innermost state, the last variable or the last transition was not shown")
		}
	})
}
