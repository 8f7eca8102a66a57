package brain_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
)

// largeBrain has twice as many rules as states, and a place for each state.
func largeBrain(states int) string {
	var text strings.Builder
	text.WriteString("states:\n")
	for i := range states {
		fmt.Fprintf(&text, "  S%d: {do: stand} # state %[1]d\n", i)
	}
	text.WriteString("rules:\n")
	for i := range 2 * states {
		fmt.Fprintf(&text, "  - {id: r%d, from: S%d, when: sees_enemy, to: S%d}\n", i, i/2, i*7%states)
	}
	text.WriteString("layout:\n")
	for i := range states {
		fmt.Fprintf(&text, "  S%d: [%d, 40]\n", i, i*10)
	}
	return text.String()
}

func BenchmarkEdit(b *testing.B) {
	for _, states := range []int{25, fsm.MaxStates} {
		source := disk{"large.yaml": largeBrain(states)}.source()
		own, heir := source.Open("b.yaml", []byte(largeBrain(states))), child(source, "b.yaml", "large.yaml")
		for _, c := range []struct {
			name string
			edit edit
		}{
			{"only_read", func() (*brain.Document, error) { return source.Open("b.yaml", own.Text()), nil }},
			{"rename", func() (*brain.Document, error) { return own.RenameState("S7", "Seven") }},
			{"move_rule", func() (*brain.Document, error) { return own.MoveRule(3, 90) }},
			{"set_start", func() (*brain.Document, error) { return own.SetStart("", "S7") }},
			{"delete_inherited", func() (*brain.Document, error) { return heir.DeleteState("S7") }},
		} {
			b.Run(fmt.Sprint(states, "/", c.name), func(b *testing.B) {
				for b.Loop() {
					if _, err := c.edit(); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
