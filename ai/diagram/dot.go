package diagram

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
)

// DOT returns the graph in the language of Graphviz.
func (g Graph) DOT() string {
	d := dot{Graph: g, id: g.ids(), edges: g.edges(dotEscape)}
	d.printf("digraph %s {", dotText(g.Table.Name))
	d.printf("    graph [compound=true, bgcolor=%q, pad=0.3, nodesep=0.5, fontname=Helvetica, labeljust=l]", panelColor)
	d.printf(`    node [shape=box, style="rounded,filled", penwidth=0, fontname=Helvetica, fontcolor=%q]`, panelColor)
	d.printf("    edge [color=%q, fontname=Helvetica, fontsize=11, fontcolor=%q]", mutedColor, textColor)
	d.states(top, "    ")
	for _, start := range g.starts() {
		d.printf("    %s -> %s%s", d.dotOf(start.parent), d.id[start.state], attributes(d.clip("lhead", start.state)))
	}
	for i, e := range d.edges {
		d.edge(i, e)
	}
	d.notes()
	d.printf("}")
	return d.String()
}

type dot struct {
	Graph
	page
	id    ids
	edges []edge
}

// dotOf names a box's start marker. Graphviz joins only nodes, so the marker also
// stands for its box, and arrows to it are cut short at the box's rim.
func (d *dot) dotOf(parent fsm.StateID) string {
	if parent == top {
		return "_start"
	}
	return d.id[parent]
}

func (d *dot) states(parent fsm.StateID, indent string) {
	d.printf("%s%s [shape=point, width=0.12, fillcolor=%q]", indent, d.dotOf(parent), textColor)
	for i, e := range d.edges {
		if d.touchesBox(e) && d.home(e) == parent {
			d.printf("%s_rule%d [%s, fontsize=11, height=0.25, fillcolor=%q, fontcolor=%q]", indent, i, e.label(), pillColor, textColor)
		}
	}
	for _, state := range d.children(parent) {
		name := dotText(d.Table.NameOf(state))
		if d.isBox(state) {
			d.printf("%ssubgraph cluster_%s {", indent, d.id[state])
			d.printf("%s    graph [label=%s, style=rounded, color=%q, fontcolor=%[3]q, margin=14]", indent, name, d.color(state))
			d.states(state, indent+"    ")
			d.printf("%s}", indent)
		} else {
			d.printf("%s%s [label=%s, fillcolor=%q]", indent, d.id[state], name, d.color(state))
		}
		if back := (edge{from: state, to: fsm.Previous}); slices.ContainsFunc(d.edges, back.sameEnds) {
			d.printf(`%s%s [label=%q, style="rounded,dashed", penwidth=1, color=%q, fontcolor=%q, fontsize=11]`,
				indent, d.id.target(back), previousText, mutedColor, textColor)
		}
	}
}

// clip returns the attribute that cuts an edge at the rim of a box, if the state is one.
func (d *dot) clip(attribute string, state fsm.StateID) []string {
	if !d.isBox(state) {
		return nil
	}
	return []string{attribute + "=cluster_" + d.id[state]}
}

// edge draws an arrow that touches a box in two halves, with its label as a node between
// them. Graphviz would put a label on the part that is cut off, and it cannot cut an
// arrow between a box and a state inside it.
func (d *dot) edge(index int, e edge) {
	from, to := d.id[e.from], d.id.target(e)
	if !d.touchesBox(e) {
		d.printf("    %s -> %s [%s]", from, to, e.label())
		return
	}
	tail, head := append(d.clip("ltail", e.from), "arrowhead=none"), d.clip("lhead", e.to)
	if e.from == e.to { // or the halves would lie on each other
		tail, head = append(tail, "headport=w"), append(head, "tailport=e")
	}
	d.printf("    %s -> _rule%d%s", from, index, attributes(tail))
	d.printf("    _rule%d -> %s%s", index, to, attributes(head))
}

func (d *dot) touchesBox(e edge) bool { return d.isBox(e.from) || d.isBox(e.to) }

func (e edge) label() string { return `label="` + strings.Join(e.lines, `\n`) + `"` }

func attributes(list []string) string {
	if len(list) == 0 {
		return ""
	}
	return " [" + strings.Join(list, ", ") + "]"
}

func (d *dot) notes() {
	var text strings.Builder
	for _, n := range d.Graph.notes((*fsm.Transition).Condition, d.legend()) {
		text.WriteString(`\l` + n.heading + `\l`)
		for _, line := range n.lines {
			text.WriteString("  " + dotEscape(line) + `\l`)
		}
	}
	d.printf(`    graph [label="%s", fontsize=11, fontcolor=%q]`, text.String(), mutedColor)
}

// Graphviz reads HTML entities even in quoted labels, hence the ampersand.
var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "&", "&amp;")

func dotEscape(text string) string { return dotEscapes.Replace(printable(text)) }

func dotText(text string) string { return `"` + dotEscape(text) + `"` }
