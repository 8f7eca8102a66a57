package diagram

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
)

// Mermaid returns the graph as a Mermaid state diagram.
func (g Graph) Mermaid() string {
	m := mermaid{Graph: g, id: g.ids(), edges: g.edges(mermaidText)}
	m.printf("stateDiagram-v2")
	m.states(top, "    ")
	// Mermaid puts a state into the last box that mentions it, so arrows stay outside all boxes.
	for i, e := range m.edges {
		if m.nests(e) {
			m.printf("    %s --> _rule%d", m.id[e.from], i)
			m.printf("    _rule%d --> %s", i, m.id[e.to])
			m.printf("    style _rule%d fill:none,stroke:none", i)
			continue
		}
		m.printf("    %s --> %s: %s", m.id[e.from], m.id.target(e), strings.Join(e.lines, "<br>"))
		if e.to == fsm.Previous {
			m.printf("    style %s stroke-dasharray: 4 3", m.id.target(e))
		}
	}
	m.notes()
	return m.String()
}

type mermaid struct {
	Graph
	page
	id    ids
	edges []edge
}

func (m *mermaid) states(parent fsm.StateID, indent string) {
	for _, state := range m.children(parent) {
		id, name := m.id[state], m.Table.NameOf(state)
		if id != name {
			m.printf(`%sstate "%s" as %s`, indent, mermaidText(name), id)
		}
		switch {
		case m.isBox(state):
			m.printf("%sstate %s {", indent, id)
			m.states(state, indent+"    ")
			m.printf("%s}", indent)
		case id == name && (parent != top || !m.touched(state)):
			m.printf("%s%s", indent, id)
		}
		if back := (edge{from: state, to: fsm.Previous}); slices.ContainsFunc(m.edges, back.sameEnds) {
			m.printf(`%sstate "%s" as %s`, indent, previousText, m.id.target(back))
		}
	}
	for i, e := range m.edges {
		if m.nests(e) && m.home(e) == parent {
			m.printf(`%sstate "%s" as _rule%d`, indent, strings.Join(e.lines, "<br>"), i)
		}
	}
	for _, start := range m.starts() {
		if start.parent == parent {
			m.printf("%s[*] --> %s", indent, m.id[start.state])
		}
	}
}

// nests reports whether an edge joins a box and a state inside it. Mermaid 11 draws no
// such arrow, so it goes by way of its label, which stands outside the box.
func (m *mermaid) nests(e edge) bool {
	return e.to != fsm.Previous && e.from != e.to && (m.Table.Contains(e.from, e.to) || m.Table.Contains(e.to, e.from))
}

func (m *mermaid) touched(state fsm.StateID) bool {
	return slices.ContainsFunc(m.edges, func(e edge) bool { return e.from == state || e.to == state })
}

// notes go in one note by the start, since Mermaid ties each note to a state.
func (m *mermaid) notes() {
	notes := m.Graph.notes((*fsm.Transition).Condition, m.legend())
	if len(notes) == 0 {
		return
	}
	m.printf("    note right of %s", m.id[m.Table.Path(m.Table.Start)[0]])
	for _, n := range notes {
		if len(notes) > 1 || len(n.lines) > 1 {
			m.printf("        <b>%s</b>", n.heading)
		}
		for _, line := range n.lines {
			m.printf("        %s", mermaidText(line))
		}
	}
	m.printf("    end note")
}

// mermaidMarkup matches all that Mermaid, or the Markdown and HTML inside it, might
// act on. A full stop, an underscore or a percent sign is safe within a word or a figure.
var mermaidMarkup = regexp.MustCompile(`(?i)[^\pL\pN ._·,/()%]|%%+|^\d+\)|\b_+|_+\b|\.( |$)|direction( |$)|end\s*note`)

func mermaidText(text string) string {
	return mermaidMarkup.ReplaceAllStringFunc(strings.TrimSpace(printable(text)), func(markup string) string {
		var codes strings.Builder
		for _, r := range markup {
			fmt.Fprintf(&codes, "#%d;", r)
		}
		return codes.String()
	})
}
