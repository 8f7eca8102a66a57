package game

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// A monkey clicks, drags and types at random.
type monkey struct {
	*builder
	*rand.Rand
}

func pickOne[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// place returns a place on screen, most often one where there is something.
func (m monkey) place() geom.Vec {
	r := m.g.window
	kind := pickOne(m.Rand, brain.StateSubject, brain.StateSubject, brain.RuleSubject, brain.WholeBrain)
	if there, ok := m.Graph.Where(brain.Subject{Kind: kind, Index: m.IntN(10)}); ok {
		r = there
	}
	return r.At(pickOne(m.Rand, 0, 0.5, 1, m.Float64()), pickOne(m.Rand, 0, 0.5, 1, m.Float64()))
}

func (m monkey) act() {
	places := m.User.Kit.Places()
	switch at := m.place(); m.IntN(12) {
	case 0, 1, 2:
		m.Drag(at, m.place())
	case 3:
		m.frame(input.Frame{Pointer: input.Pointer{At: at, Pressed: true, Released: true, Double: m.IntN(2) == 0, Finger: m.IntN(2) == 0}})
	case 4: // and the next act comes in the middle of this drag
		m.frame(input.Frame{Pointer: input.Pointer{At: at, Pressed: true, Down: true}})
		m.frame(input.Frame{Pointer: input.Pointer{At: m.place(), Down: true, Wheel: m.NormFloat64()}, Pressed: pickOne(m.Rand, input.Undo, input.Delete, 0)})
	case 5, 6, 7:
		if len(places) > 0 {
			at = pickOne(m.Rand, places...).Box.Center()
		}
		m.Drag(at, at)
	case 8:
		m.Enter(pickOne(m.Rand, "Walk", "Run away", "3", "", "a: [", "any", "é"))
	default:
		for range 4 {
			m.Press(pickOne(m.Rand, input.Up, input.Down, input.Left, input.Right, input.Confirm, input.Confirm, input.Back,
				input.Next, input.Delete, input.Undo, input.Redo, input.ZoomOut, input.Restart, input.ToggleMode, input.StepBack))
		}
	}
}

// wantGraphOfText fails unless the graph is of the text of one of the level's brains.
func (m monkey) wantGraphOfText() {
	for _, role := range m.g.workshop.Roles() {
		doc, present := m.g.workshop.Brain(role).Document()
		if m.Graph.Locked && (!present || len(doc.File().States) == 0) {
			return
		}
		if table := m.Graph.Table; doc == m.Graph.Doc && present && len(table.States) == len(doc.File().States) && len(table.Rules) == len(doc.File().Rules) {
			return
		}
	}
	m.T.Fatalf("no brain has the text of the graph:\n%s", m.Graph.Doc.Text())
}

func TestAMonkeyBreaksNothingAndUndoRestoresEveryByte(t *testing.T) {
	for seed, name := range []string{"soldier", "warden", "doubter", "listener"} {
		t.Run(fmt.Sprint(name, seed), func(t *testing.T) {
			window := []paint.Rect{laptop, laptop, {W: 390, H: 844}}[seed%3]
			m := monkey{newBuilder(t, "sandbox", name, window), rand.New(rand.NewPCG(uint64(seed), 1))}
			originals, texts := map[string]string{}, map[string]bool{}
			for _, role := range m.g.workshop.Roles() {
				originals[role] = string(m.g.workshop.Brain(role).Text())
			}
			for range 200 {
				m.act()
				if !m.isOpen() {
					m.open()
				}
				m.wantGraphOfText()
				texts[string(m.Graph.Doc.Text())] = true
			}
			if len(texts) < 5 {
				t.Errorf("he made only %d texts", len(texts))
			}
			m.g.runner.restart()
			for role, original := range originals {
				b := m.g.workshop.Brain(role)
				for b.CanUndo() {
					b.Undo()
				}
				if string(b.Text()) != original {
					t.Errorf("undoing it all left\n%s", b.Text())
				}
			}
		})
	}
}
