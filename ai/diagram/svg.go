package diagram

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/geom"
)

// Distances in pixels.
const (
	svgEm     = 15.0
	svgMargin = 28.0
	svgHeader = 76.0
	svgRow    = 21.0 // of the key
)

// SVG returns the graph as a picture that needs no other file. The conditions
// are on the arrows if they fit there, and otherwise in a key below, by the
// rules' ids or numbers.
func (g Graph) SVG() string {
	s, key := g.poster()
	low, high := s.bounds()
	size := high.Sub(low).Scale(svgEm)
	title := ellipsize(cmp.Or(g.Table.Name, "State machine"), 20, guessWidth)
	subtitle := fmt.Sprintf("%s · starts in %s", g.Mode, ellipsize(g.name(g.Table.Start), maxName, guessWidth))
	width := max(size.X, 20*guessWidth(title), 13*guessWidth(subtitle), key.width()) + 2*svgMargin
	keyTop := svgHeader + size.Y + svgMargin
	height := keyTop + key.height()

	var p page
	p.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0[1]f %.0[2]f" role="img" `+
		`font-family="Helvetica, Arial, sans-serif">`, width, height)
	p.printf(`<title>%s</title>`, xmlText(cmp.Or(g.Table.Name, title)))
	p.printf(`<rect width="100%%" height="100%%" rx="12" fill="%s"/>`, panelColor)
	p.text(geom.V(svgMargin, 30), 20, textColor, `font-weight="bold"`, title)
	p.text(geom.V(svgMargin, 52), 13, mutedColor, "", subtitle)
	p.picture(g, s.layout(svgEm, geom.V((width-size.X)/2, svgHeader).Sub(low.Scale(svgEm))))
	key.write(&p, geom.V(svgMargin, keyTop))
	p.printf(`</svg>`)
	return p.String()
}

// poster gives the conditions more and more room, and then moves them to a key.
func (g Graph) poster() (sketch, key) {
	const (
		mostInPlace = 40 // edges
		effort      = 6
	)
	draw := func(room float64) sketch {
		side := math.Sqrt(float64(len(g.States))) * room
		s, _ := g.sketch(plan{
			whole: g, core: g.States, measure: guessWidth, effort: effort,
			box: geom.V(1.5*side, side), apron: geom.V(room, 3), pitch: geom.V(1.5*room, room),
		})
		return s
	}
	conditions := func(e Edge) string {
		lines := e.Conditions()
		for i := range lines {
			lines[i] = oneLine(lines[i])
		}
		return strings.Join(lines, "\n")
	}
	for room := 12.0; room < 21 && len(g.Edges) <= mostInPlace; room += 2 {
		if s := draw(room); s.label(conditions, guessWidth) {
			return s, nil
		}
	}
	s := draw(12)
	s.label(Edge.ruleLabels, guessWidth)
	return s, g.key()
}

// bounds returns the corners of the box that holds all that is drawn.
func (s sketch) bounds() (low, high geom.Vec) {
	low = s.size
	add := func(at, size geom.Vec) {
		low = geom.V(min(low.X, at.X-size.X/2), min(low.Y, at.Y-size.Y/2))
		high = geom.V(max(high.X, at.X+size.X/2), max(high.Y, at.Y+size.Y/2))
	}
	for _, n := range s.nodes {
		add(n.Center, n.Size)
	}
	for _, e := range s.edges {
		for _, p := range e.Points {
			add(p, geom.Vec{})
		}
		if e.Label != "" {
			add(e.LabelAt, e.LabelSize)
		}
	}
	return low, high
}

// A page is an SVG document being written.
type page struct{ strings.Builder }

// picture colours each arrow and its label after the state that it leaves,
// which tells whose a label is where arrows run close.
func (p *page) picture(g Graph, l Layout) {
	for _, e := range l.Edges {
		p.printf(`<g class="edge" opacity=".75"><polyline points="%s" fill="none" stroke="%s" stroke-width="1.5"/><polygon points="%s" fill="%[2]s"/></g>`,
			svgPoints(e.Shaft()), g.color(e.From), svgPoints(e.Head[:]))
	}
	for _, e := range slices.DeleteFunc(l.Edges, func(e PlacedEdge) bool { return e.Label == "" }) {
		p.box(e.LabelAt, e.LabelSize, 4, `fill="`+panelColor+`"`)
		lines := strings.Split(e.Label, "\n")
		for i, line := range lines {
			down := (float64(i) - float64(len(lines)-1)/2) * lineHeight * l.TextHeight
			p.text(e.LabelAt.Add(geom.V(0, down)), l.LabelHeight, g.color(e.From), `text-anchor="middle"`, line)
		}
	}
	for _, n := range l.Nodes {
		fill, ink := pillColor, textColor
		if n.State == g.Table.Start {
			fill, ink = g.color(n.State), panelColor
		}
		p.printf(`<g class="state"><title>%s</title>`, xmlText(printable(g.name(n.State))))
		p.box(n.Center, n.Size, n.Size.Y/2, fmt.Sprintf(`fill="%s" stroke="%s" stroke-width="2"`, fill, g.color(n.State)))
		p.text(n.Center, l.TextHeight, ink, `text-anchor="middle" font-weight="bold"`, n.Text)
		p.printf(`</g>`)
	}
}

func (p *page) printf(format string, args ...any) {
	fmt.Fprintf(p, format, args...)
	p.WriteByte('\n')
}

func (p *page) box(at, size geom.Vec, radius float64, attributes string) {
	p.printf(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.1f" %s/>`, at.X-size.X/2, at.Y-size.Y/2, size.X, size.Y, radius, attributes)
}

// text centres a line on at.Y by itself, since many viewers ignore
// dominant-baseline.
func (p *page) text(at geom.Vec, height float64, color, attributes, text string) {
	p.printf(`<text x="%.1f" y="%.1f" font-size="%.3g" fill="%s" %s>%s</text>`, at.X, at.Y+0.35*height, height, color, attributes, xmlText(text))
}

func svgPoints(points []geom.Vec) string {
	var b []byte
	for _, p := range points {
		b = fmt.Appendf(b, " %.1f,%.1f", p.X, p.Y)
	}
	return string(b[1:])
}

func xmlText(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // a Builder never fails
	return b.String()
}
