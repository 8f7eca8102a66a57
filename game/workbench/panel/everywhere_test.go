package panel_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// crowded has long names, and a rule with nearly every key.
const crowded = `name: A brain with a name that is far too long to fit in the panel of a phone
vars: {a_variable_with_a_long_name_of_many_words: {start: 1, min: -500000, max: 500000}}
states:
  A state with a name that is far too long to fit in the panel of a phone:
    states: {Walk: {do: [follow_route, shout], on_exit: shout, say: [One, Two, Three], body: {reach: 2}}}
  Lost: {do: {run_to: bell}}
rules:
  - {id: a_rule_with_a_long_name_of_many_words, from: [Walk, Lost], after: 1s..2s, for: 3s,
     when: [not sees_enemy, not health ≥ 2, a_variable_with_a_long_name_of_many_words > 4],
     to: {Walk: 1, previous: 2}, add: {a_variable_with_a_long_name_of_many_words: 2},
     send: [alarm, help], say: Oi, chance: 30%, retry: 2s, on_miss: daydream}
`

// onEveryPage shows each tab of each selection.
func (b *bench) onEveryPage(check func()) {
	for _, s := range b.selections() {
		b.show(s)
		check()
		for _, tab := range []string{"Body", "Look", "More"} {
			if _, has := b.Kit.Find(tab); has {
				b.Click(tab)
				check()
			}
		}
	}
}

// wantTidy checks that no control or label is over another, or out at a side.
func (b *bench) wantTidy() {
	b.T.Helper()
	room, places := b.area, b.Kit.Places()
	if b.Kit.Busy() {
		room = b.window
	}
	for i, p := range places {
		if p.Box.X < room.X || p.Box.X+p.Box.W > room.X+room.W || p.Box.W < 20 {
			b.T.Fatalf("%+v: %q is at %v", b.selection, p.Name, p.Box)
		}
		if b.device == input.Touch && p.Box.H < 40 {
			b.T.Fatalf("%+v: %q is too low for a finger", b.selection, p.Name)
		}
		for _, q := range places[:i] {
			isStep := p.Name == "less "+q.Name || p.Name == "more "+q.Name
			if p.Window == q.Window && p.Box.Inset(0.1, 0.1).Overlaps(q.Box) && !isStep {
				b.T.Fatalf("%+v: %q is over %q", b.selection, p.Name, q.Name)
			}
		}
	}
}

func TestNothingOverlapsOrSticksOutAtAnySize(t *testing.T) {
	for name, size := range sizes {
		for _, text := range []string{"extends: soldier", heist, crowded} {
			t.Run(name, func(t *testing.T) {
				size.area.Y, size.area.H = 0, 2000 // so that all of it is drawn
				b := newBench(t, size, text)
				b.onEveryPage(func() {
					b.wantTidy()
					for i, l := range b.labels {
						over := slices.ContainsFunc(b.labels[:i], func(other paint.Label) bool { return other.Box.Overlaps(l.Box) })
						outside := !b.area.Contains(l.Box.At(0, 0)) || !b.area.Contains(l.Box.At(1, 1))
						if over || outside || l.Cut && text != crowded {
							t.Fatalf("%+v: %+v is cut, over another label, or outside", b.selection, l)
						}
					}
				})
			})
		}
	}
}

func TestTheArrowKeysReachEveryControl(t *testing.T) {
	for name, size := range sizes {
		t.Run(name, func(t *testing.T) {
			size.device = input.Gamepad
			b := newBench(t, size, crowded)
			b.onEveryPage(func() {
				text, places := b.text(), b.Kit.Places()
				missed := map[string]bool{}
				for _, p := range places {
					missed[p.Name] = true
				}
				for range len(places) + 1 {
					_, name, _ := b.Kit.Cursor()
					delete(missed, name)
					delete(missed, "less "+name)
					delete(missed, "more "+name)
					b.Press(b.onward())
				}
				if len(missed) > 0 || b.text() != text {
					t.Errorf("%+v: it missed %v, or changed the text", b.selection, missed)
				}
			})
		})
	}
}

// onward returns the key that leads to the next control: Right, unless that would change a figure.
func (b *bench) onward() input.Control {
	_, name, shown := b.Kit.Cursor()
	_, isNumber := b.Kit.Find("more " + name)
	_, isFigure := b.Kit.Find("type " + name)
	if shown && (isNumber || isFigure || name == "odds" || name == "size") {
		return input.Down
	}
	return input.Right
}

func TestNoClicksLeaveABrainWithAnError(t *testing.T) {
	typed := []string{"bell", "Walk", "two words", "3", "-1", "a, b", "x and y", "any", "previous", "not", "tired", "teal", "a: #b", " "}
	soldier, err := guard.Source(nil).Text("soldier")
	if err != nil {
		t.Fatal(err)
	}
	for seed, text := range []string{watchman, heist, string(soldier), "extends: veteran", crowded, watchman} {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		b := newBench(t, sizes[[]string{"desktop", "upright"}[seed%2]], text)
		for range 300 {
			before, places := b.text(), b.Kit.Places()
			if len(places) == 0 { // a list with nothing left to offer
				b.Press(input.Back)
				continue
			}
			step := places[random.IntN(len(places))].Name
			switch {
			case b.Kit.Typing():
				step = "=" + typed[random.IntN(len(typed))]
			case !b.Kit.Busy() && (step == "Delete" && random.IntN(3) > 0 || random.IntN(6) == 0):
				all := b.selections()
				b.show(all[random.IntN(len(all))])
				continue
			}
			b.do(step)
			if b.subject.Problems.Fails() {
				t.Fatalf("after %q on %+v in\n%s\nit has %v", step, b.selection, before, b.subject.Problems)
			}
			if b.Kit.Typing() && step[0] == '=' { // it was refused
				b.Frame(input.Struck(input.Escape))
			}
			b.wantTidy()
		}
		for _, err := range b.refusals {
			if !strings.Contains(err.Error(), "at least one state") {
				t.Errorf("it offered an edit that was refused: %v", err)
			}
		}
	}
}
