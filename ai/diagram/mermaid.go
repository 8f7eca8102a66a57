package diagram

import (
	"fmt"
	"regexp"
	"strings"
)

// Mermaid returns the graph as a Mermaid state diagram.
func (g Graph) Mermaid() string {
	var b strings.Builder
	ids := g.ids()
	b.WriteString("stateDiagram-v2\n")
	for _, state := range g.States {
		if ids[state] != g.name(state) {
			fmt.Fprintf(&b, "    state \"%s\" as %s\n", mermaidText(g.name(state)), ids[state])
		}
	}
	fmt.Fprintf(&b, "    [*] --> %s\n", ids[g.Table.Start])
	conditions := make([]string, len(g.Table.Rules))
	for i := range conditions {
		conditions[i] = mermaidText(g.Table.Rules[i].Condition())
	}
	for _, e := range g.Edges {
		lines := make([]string, len(e.Rules))
		for i, r := range e.Rules {
			lines[i] = conditions[r.Index] + mermaidAngles.Replace(r.aside())
		}
		fmt.Fprintf(&b, "    %s --> %s: %s\n", ids[e.From], ids[e.To], strings.Join(lines, "<br>"))
	}
	return b.String()
}

var (
	// mermaidMarkup matches all that Mermaid, or the Markdown and HTML inside
	// it, might act on. A full stop or an underscore within a word is safe.
	mermaidMarkup = regexp.MustCompile(`(?i)[^\pL\pN ._]|\b_+|_+\b|\.( |$)|direction( |$)`)
	mermaidAngles = strings.NewReplacer("<", "#60;", ">", "#62;")
)

func mermaidText(text string) string {
	return mermaidMarkup.ReplaceAllStringFunc(strings.TrimSpace(printable(text)), func(markup string) string {
		var codes strings.Builder
		for _, r := range markup {
			fmt.Fprintf(&codes, "#%d;", r)
		}
		return codes.String()
	})
}
