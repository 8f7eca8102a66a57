package diagram

import (
	"strings"

	"github.com/cudgel/cudgel/ai/geom"
)

const keyText = 13.0 // pixels

// A key lists the conditions of the rules under an SVG picture.
type key []keyRow

// A keyRow is one rule. Only the first of an edge has a route.
type keyRow struct {
	cells [3]string // label, route, condition
	color string
}

func (g Graph) key() (k key) {
	names := make([]string, len(g.Table.States))
	for _, state := range g.States {
		names[state] = ellipsize(g.name(state), 4*maxName, guessWidth)
	}
	for _, e := range g.Edges {
		route := names[e.From] + " → " + names[e.To]
		for i, condition := range e.Conditions() {
			k = append(k, keyRow{[3]string{e.Rules[i].shortLabel(), route, oneLine(condition)}, g.color(e.From)})
			route = ""
		}
	}
	return k
}

// shortLabel is what logs and the inspector call the rule, cut to fit on an arrow.
func (r Rule) shortLabel() string { return ellipsize(oneLine(r.Label), maxName, guessWidth) }

// ruleLabels names an edge's rules, for looking them up in the key.
func (e Edge) ruleLabels() string {
	const most = 3
	var labels []string
	for _, r := range e.Rules[:min(len(e.Rules), most)] {
		labels = append(labels, r.shortLabel())
	}
	if len(e.Rules) > most {
		labels = append(labels, "…")
	}
	return strings.TrimSuffix(strings.Join(labels, ", ")+" · "+e.Odds(), " · ")
}

// split breaks a long key in two, between edges, to stand side by side.
func (k key) split() []key {
	const mostRows = 12
	for i := (len(k) + 1) / 2; i < len(k) && len(k) > mostRows; i++ {
		if k[i].cells[1] != "" {
			return []key{k[:i], k[i:]}
		}
	}
	return []key{k}
}

func (k key) cellWidths() (widths [3]float64) {
	for _, row := range k {
		for i, cell := range row.cells {
			widths[i] = max(widths[i], (guessWidth(cell)+1)*keyText)
		}
	}
	return widths
}

func (k key) width() float64 {
	w := k.cellWidths()
	return (w[0]+w[1]+w[2]+svgMargin)*float64(len(k.split())) - svgMargin
}

func (k key) height() (height float64) {
	for _, part := range k.split() {
		height = max(height, float64(len(part))*svgRow)
	}
	return height + min(height, svgRow)
}

func (k key) write(p *page, at geom.Vec) {
	widths := k.cellWidths()
	for _, part := range k.split() {
		for column, width := range widths {
			for i, row := range part {
				if cell := row.cells[column]; cell != "" {
					color := [...]string{row.color, mutedColor, textColor}[column]
					p.text(at.Add(geom.V(0, (float64(i)+0.5)*svgRow)), keyText, color, "", cell)
				}
			}
			at.X += width
		}
		at.X += svgMargin
	}
}
