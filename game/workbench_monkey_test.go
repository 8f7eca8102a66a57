package game

import (
	"bytes"
	"testing"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/workbench/graph"
	"github.com/cudgel/cudgel/game/workshop"
)

// wantGraphOfText fails unless the graph is of the text of one of the level's brains.
func (b *builder) wantGraphOfText() {
	for _, role := range b.g.workshop.Roles() {
		own := b.g.workshop.Brain(role)
		doc, present := own.Document()
		if b.Graph.Locked && (!present || len(doc.File().States) == 0) {
			return
		}
		table := b.Graph.Table
		sameSize := len(table.States) == len(doc.File().States) && len(table.Rules) == len(doc.File().Rules)
		if doc == b.Graph.Doc && present && sameSize && bytes.Equal(doc.Text(), own.Text()) {
			return
		}
	}
	b.T.Fatalf("no brain has the text of the graph:\n%s", b.Graph.Doc.Text())
}

// wantTextToRun fails if a brain says that it runs, but the run has other states or rules.
func (b *builder) wantTextToRun(own *workshop.Brain) {
	doc, _ := own.Document()
	written, running := doc.File(), replay.BrainOf(b.g.runner.world().Cast, own.Role())
	if own.Running() && (len(written.States) != len(running.States) || len(written.Rules) != len(running.Rules)) {
		b.T.Fatalf("%d states and %d rules run, but the text is\n%s", len(running.States), len(running.Rules), own.Text())
	}
}

// wantExactUndo fails unless Undo gives a text that the brain has had, and Redo gives the present one back.
func (b *builder) wantExactUndo(own *workshop.Brain, had map[string]bool) {
	if !own.CanUndo() || own.Rewound() {
		return
	}
	present := string(own.Text())
	own.Undo()
	if !had[string(own.Text())] {
		b.T.Fatalf("Undo gave a text that there never was:\n%s", own.Text())
	}
	own.Redo()
	if string(own.Text()) != present {
		b.T.Fatalf("Redo gave\n%s\nwant\n%s", own.Text(), present)
	}
}

func TestAMonkeyBreaksNothingAndUndoRestoresEveryByte(t *testing.T) {
	eachSeed(t, func(t *testing.T, seed int) {
		name := []string{"soldier", "warden", "doubter", "listener"}[seed%4]
		b := newBuilder(t, "sandbox", name, []paint.Rect{laptop, laptop, {W: 390, H: 844}}[seed%3])
		originals, had := map[*workshop.Brain]string{}, map[string]bool{}
		for _, role := range b.g.workshop.Roles() {
			own := b.g.workshop.Brain(role)
			originals[own] = string(own.Text())
		}
		b.Frame = func(f input.Frame) {
			for own := range originals {
				had[string(own.Text())] = true
			}
			b.frame(f)
		}
		m := newMonkey(&b.User, b.g, seed, func() *graph.View { return b.Graph })
		m.wantFlatMemory(3, func() {
			for range 120 {
				m.act()
				if !b.isOpen() {
					b.open()
				}
				b.wantGraphOfText()
				b.wantTextToRun(b.brain())
				if m.IntN(10) == 0 {
					b.wantExactUndo(b.brain(), had)
				}
			}
			b.g.runner.restart()
			for own, original := range originals {
				for own.CanUndo() {
					own.Undo()
				}
				if string(own.Text()) != original {
					t.Fatalf("undoing it all left\n%s", own.Text())
				}
			}
			b.frame(input.Frame{})
		})
		if made := len(had) - len(originals); made < 5 {
			t.Errorf("he made only %d texts", made)
		}
	})
}
