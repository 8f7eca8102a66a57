package diagram

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

// Distances in pixels.
const (
	svgMargin = 28.0
	svgHeader = 76.0
	svgRow    = 19.0 // of a note
)

var (
	titleFont   = Font{20, true}
	noteFont    = Font{12.5, false}
	headingFont = Font{12.5, true}
)

// SVG returns the graph as a picture that needs no other file. The variables, the
// reactions and a legend are listed below it.
func (g Graph) SVG() string { return g.PinnedSVG(nil) }

// PinnedSVG is SVG with some states fixed, as by the Pins of [Options].
func (g Graph) PinnedSVG(pins map[string]geom.Vec) string {
	l := g.Layout(Options{Size: geom.V(1040, 620), Pins: pins})
	guess := measure(guessWidth)
	title := guess.text(cmp.Or(g.Table.Name, "State machine"), titleFont, 400)
	subtitle := guess.text(fmt.Sprintf("%s · starts in %s", g.Mode, g.Table.NameOf(g.Table.Start)), noteFont, 400)
	width := max(l.Bounds.W, 420)

	var notes page
	bottom := notes.notes(g.notes((*fsm.Transition).Caption, g.svgLegend(l)), width, svgHeader+l.Bounds.H+svgMargin)

	var p page
	p.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0[1]f %.0[2]f" role="img" `+
		`font-family="Helvetica, Arial, sans-serif">`, width+2*svgMargin, bottom)
	p.printf(`<title>%s</title>`, xmlText(cmp.Or(g.Table.Name, title.Text)))
	p.printf(`<rect width="100%%" height="100%%" rx="12" fill="%s"/>`, panelColor)
	p.text(title.at(svgMargin, 30), textColor, fromLeft)
	p.text(subtitle.at(svgMargin, 52), mutedColor, fromLeft)
	p.printf(`<g transform="translate(%.1f %.1f)">`, svgMargin+(width-l.Bounds.W)/2-l.Bounds.X, svgHeader-l.Bounds.Y)
	p.picture(g, l)
	p.printf("</g>\n%s</svg>", notes.String())
	return p.String()
}

// svgLegend adds the signs that only a layout has.
func (g Graph) svgLegend(l Layout) []string {
	legend := g.legend()
	merges := false
	for i := 1; i < len(l.Arrows); i++ {
		a, b := l.Arrows[i-1], l.Arrows[i]
		merges = merges || a.Rule == b.Rule && a.Points[0] != b.Points[0]
	}
	if merges {
		legend = append(legend, "Lines that merge are one rule, from several states")
	}
	if slices.ContainsFunc(l.Marks, func(m Mark) bool { return m.Kind == Die }) {
		legend = append(legend, "A die picks one of the arrows that leave it")
	}
	if slices.ContainsFunc(l.Marks, func(m Mark) bool { return m.Kind == Many }) {
		legend = append(legend, "An arrow from a dashed list applies in all those states")
	}
	return legend
}

// notes sets lists side by side while they fit, and returns where they end.
func (p *page) notes(notes []note, width, top float64) (bottom float64) {
	const mostRows = 40
	guess, left := measure(guessWidth), 0.0
	bottom = top
	for _, n := range notes {
		lines := []Text{guess.text(n.heading, headingFont, width)}
		for _, line := range n.lines {
			lines = append(lines, guess.wrap(line, noteFont, width, mostRows)...)
		}
		widest := slices.MaxFunc(lines, func(a, b Text) int { return cmp.Compare(a.Rect.W, b.Rect.W) }).Rect.W
		if left+widest > width {
			left, top = 0, bottom
		}
		for i, line := range lines {
			color := mutedColor
			if i == 0 {
				color = textColor
			}
			p.text(line.at(svgMargin+left, top+(float64(i)+0.5)*svgRow), color, fromLeft)
		}
		left += widest + svgMargin
		bottom = max(bottom, top+float64(len(lines)+1)*svgRow)
	}
	return bottom
}

func (p *page) picture(g Graph, l Layout) {
	for _, n := range l.Nodes {
		if n.Open {
			p.node(g, n, fmt.Sprintf(`fill="%s" fill-opacity=".07" stroke="%[1]s" stroke-opacity=".55" stroke-width="1.5"`, g.color(n.State)))
		}
	}
	var drawn []geom.Vec
	for _, a := range l.Arrows {
		if !slices.Equal(a.Points, drawn) {
			p.line(a.Line, g.arrowColor(a.Head))
		}
		drawn = a.Points
	}
	for _, n := range l.Nodes {
		if !n.Open {
			p.node(g, n, fmt.Sprintf(`fill="%s" stroke="%s" stroke-width="1.5"`, pillColor, g.color(n.State)))
		}
	}
	for _, start := range l.Starts {
		color := mutedColor
		if start.Machine {
			color = textColor
		}
		p.line(start.Line, color)
		p.dot(start.Points[0], 4, color)
	}
	for _, m := range l.Marks {
		p.mark(m)
	}
	for _, label := range l.Labels {
		p.box(label.Rect, 5, fmt.Sprintf(`class="label" fill="%s" stroke="%s"`, pillColor, ruleColor))
		p.text(label.Number, numberColor, fromLeft)
		for _, line := range label.Lines {
			p.text(line, textColor, fromLeft)
		}
	}
}

func (p *page) node(g Graph, n Node, look string) {
	p.printf(`<g class="state"><title>%s</title>`, xmlText(printable(g.Table.NameOf(n.State))))
	p.box(n.Rect, n.Radius, look)
	p.text(n.Name, g.color(n.State), centred)
	p.text(n.Doing, mutedColor, centred)
	p.printf(`</g>`)
}

func (p *page) mark(m Mark) {
	look := fmt.Sprintf(`fill="%s" stroke="%s"`, panelColor, mutedColor)
	if m.Kind != Die {
		p.box(m.Rect, 10, look+` stroke-dasharray="4 3"`)
		for _, line := range m.Lines {
			p.text(line, textColor, centred)
		}
		return
	}
	p.box(m.Rect, 4, look)
	for _, along := range []float64{-0.25, 0, 0.25} {
		p.dot(m.Rect.Center().Add(m.Rect.size().Scale(along)), 1.8, textColor)
	}
}
