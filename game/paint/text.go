package paint

import (
	"image"
	"math"
	"sort"
	"strings"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
)

// Style is how text is set.
type Style struct {
	Size  float64
	Bold  bool
	Mono  bool // every letter is as wide as the next; it has no bold
	Color Color
}

// In returns the style in another colour.
func (s Style) In(color Color) Style {
	s.Color = color
	return s
}

// Align is where text sits across its box: 0 left, 1 right.
type Align float64

// The usual alignments.
const (
	Left   Align = 0
	Center Align = 0.5
	Right  Align = 1
)

// Label is a line of text as placed, in pixels.
type Label struct {
	Text  string
	Box   Rect
	Cut   bool // it did not fit, and ends in an ellipsis
	style Style
}

// inPixels rounds to a half pixel, so that resizing a window does not fill the
// glyph cache.
func (c *Canvas) inPixels(s Style) Style {
	s.Size = max(math.Round(s.Size*c.Scale*2)/2, 1)
	return s
}

// clean makes anybody's text one line, and short enough to be cheap to set.
func clean(s string) string {
	const most = 600 // bytes
	if len(s) > most {
		s = strings.ToValidUTF8(s[:most], "") + "…"
	}
	return problem.Printable(strings.ReplaceAll(s, "\n", " "))
}

// Width returns the width of a line of text.
func (c *Canvas) Width(s string, style Style) float64 {
	return c.fonts.face(c.inPixels(style)).width(clean(s)) / c.Scale
}

// Text sets a line in the middle of a box's height, cut short if it is wider
// than the box. It returns the width that it took.
func (c *Canvas) Text(s string, box Rect, align Align, style Style) float64 {
	s = clean(s)
	width := c.Width(s, style)
	cut := width > box.W+0.01
	if cut {
		runes := []rune(s)
		fits := sort.Search(len(runes), func(n int) bool { return c.Width(string(runes[:n+1])+"…", style) > box.W })
		s = strings.TrimRight(string(runes[:fits]), " ") + "…"
		if fits == 0 {
			s = ""
		}
		width = c.Width(s, style)
	}
	style = c.inPixels(style)
	at := c.pixel(geom.V(box.X+(box.W-width)*float64(align), box.Y+box.H/2))
	if s != "" || cut {
		c.labels = append(c.labels, Label{s, Rect{math.Round(at.X), at.Y - style.Size/2, width * c.Scale, style.Size}, cut, style})
	}
	return width
}

// TextAt sets a line round a point.
func (c *Canvas) TextAt(s string, center geom.Vec, style Style) {
	c.Text(s, Around(center, c.Width(s, style), 0), Center, style)
}

// Lines sets lines at the top of an area, and takes their room off it.
func (c *Canvas) Lines(lines []string, area *Rect, lineHeight float64, align Align, style Style) {
	for _, line := range lines {
		c.Text(line, area.Top(lineHeight), align, style)
	}
}

// Shrunk returns a style made smaller, down to a least size, for a text to fit a width.
func (c *Canvas) Shrunk(style Style, least float64, text string, width float64) Style {
	for style.Size > least && c.Width(text, style) > width {
		style.Size -= 0.5
	}
	return style
}

// Wrap breaks text into lines no wider than width. A time such as "0.5 s" stays on one line.
func (c *Canvas) Wrap(s string, width float64, style Style) (lines []string) {
	line := ""
	for _, word := range words(clean(s)) {
		longer := strings.TrimSpace(line + " " + word)
		if line == "" || c.Width(longer, style) <= width {
			line = longer
		} else {
			lines, line = append(lines, line), word
		}
	}
	return append(lines, line)
}

// words splits text at the places where a line may end.
func words(text string) (all []string) {
	for word := range strings.FieldsSeq(text) {
		if len(all) > 0 && strings.TrimRight(word, ".,:;)") == "s" {
			all[len(all)-1] += " " + word
		} else {
			all = append(all, word)
		}
	}
	return all
}

func (c *Canvas) drawLabel(l Label) {
	const capHeight = 0.72 // of the size, in the Go fonts
	baseline := math.Round(l.Box.Center().Y + l.style.Size*capHeight/2)
	c.atlas.write(c.target, c.fonts.face(l.style), l.Text, image.Pt(int(l.Box.X), int(baseline)), l.style.Color)
}
