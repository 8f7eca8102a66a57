package diagram

import (
	"fmt"
	"strings"
)

// DOT returns the graph in the language of Graphviz.
func (g Graph) DOT() string {
	var b strings.Builder
	ids := g.ids()
	fmt.Fprintf(&b, "digraph %s {\n", dotText(g.Table.Name))
	fmt.Fprintf(&b, "    graph [bgcolor=%q, pad=0.3, nodesep=0.5]\n", panelColor)
	fmt.Fprintf(&b, "    node [shape=box, style=\"rounded,filled\", penwidth=0, fontname=Helvetica, fontcolor=%q]\n", panelColor)
	fmt.Fprintf(&b, "    edge [color=%q, fontname=Helvetica, fontsize=11, fontcolor=%q]\n", mutedColor, textColor)
	fmt.Fprintf(&b, "    _start [shape=point, width=0.12, fillcolor=%q]\n", textColor)
	for _, state := range g.States {
		fmt.Fprintf(&b, "    %s [label=%s, fillcolor=%q]\n", ids[state], dotText(g.name(state)), g.color(state))
	}
	fmt.Fprintf(&b, "    _start -> %s\n", ids[g.Table.Start])
	for _, e := range g.Edges {
		fmt.Fprintf(&b, "    %s -> %s [label=%s]\n", ids[e.From], ids[e.To], dotText(strings.Join(e.Conditions(), "\n")))
	}
	b.WriteString("}\n")
	return b.String()
}

// Graphviz reads HTML entities even in quoted labels, hence the ampersand.
var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "&", "&amp;")

func dotText(text string) string { return `"` + dotEscapes.Replace(printable(text)) + `"` }
