package diagram

import (
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/cudgel/cudgel/ai/geom"
)

// A page is an SVG document being written.
type page struct{ strings.Builder }

// An anchor says which part of a text keeps its place, when the viewer's font is
// narrower than was guessed.
type anchor bool

const (
	fromLeft anchor = false
	centred  anchor = true
)

func (p *page) printf(format string, args ...any) {
	fmt.Fprintf(p, format, args...)
	p.WriteByte('\n')
}

func (p *page) box(r Rect, radius float64, attributes string) {
	p.printf(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.1f" %s/>`, r.X, r.Y, r.W, r.H, radius, attributes)
}

func (p *page) dot(at geom.Vec, radius float64, color string) {
	p.printf(`<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s"/>`, at.X, at.Y, radius, color)
}

func (p *page) line(l Line, color string) {
	p.printf(`<g class="arrow"><polyline points="%s" fill="none" stroke="%s" stroke-width="1.5"/><polygon points="%s" fill="%[2]s"/></g>`,
		svgPoints(l.Shaft()), color, svgPoints(l.Tip[:]))
}

// text finds the baseline by itself, since many viewers ignore dominant-baseline.
func (p *page) text(t Text, color string, a anchor) {
	if t.Text == "" {
		return
	}
	x, attributes := t.Rect.X, ""
	if a == centred {
		x, attributes = t.Rect.Center().X, ` text-anchor="middle"`
	}
	if t.Font.Bold {
		attributes += ` font-weight="bold"`
	}
	p.printf(`<text x="%.1f" y="%.1f" font-size="%.3g" fill="%s"%s>%s</text>`,
		x, t.Rect.Center().Y+0.35*t.Font.Size, t.Font.Size, color, attributes, xmlText(t.Text))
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
