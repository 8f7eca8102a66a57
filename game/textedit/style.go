package textedit

import (
	"strings"

	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/textedit/buffer"
)

// rowHeight is in points, like every length in this package that does not say otherwise.
const rowHeight = 20

var (
	mono  = paint.Style{Size: 13.5, Mono: true, Color: paint.Ink}
	words = paint.Style{Size: 13, Color: paint.Ink}

	paper     = paint.Hex(0x0d111c)
	blue      = paint.Hex(0x7cc4f5)
	highlight = paint.Hex(0x3d6fc4).Fade(0.55)

	inks = map[buffer.Kind]paint.Color{
		buffer.Plain:       paint.Ink,
		buffer.Key:         blue,
		buffer.Comment:     paint.Hex(0x7f8aa8),
		buffer.Quoted:      paint.Hex(0x8fdcb4),
		buffer.Number:      paint.Hex(0xf5c07a),
		buffer.Punctuation: paint.Muted,
	}
)

// columnWidth is the width of any one character.
func columnWidth(c *paint.Canvas) float64 { return c.Width("0", mono) }

// write sets text from the left of a row. A tab shows, since YAML forbids most of them.
func write(c *paint.Canvas, text string, row paint.Rect, color paint.Color) {
	const endless = 1e6
	row.W = endless
	c.Text(strings.ReplaceAll(text, "\t", "→"), row, paint.Left, mono.In(color))
}

// drawCaret draws one that does not blink, so that an idle game draws nothing.
func drawCaret(c *paint.Canvas, at paint.Rect) {
	c.Round(paint.Rect{X: at.X - 1, Y: at.Y + 1, W: 2, H: at.H - 2}, 1, paint.Gold)
}

func underline(c *paint.Canvas, r paint.Rect, color paint.Color) { c.Fill(r.Bottom(2), color) }

// drawPanel draws a card that floats over all that has been drawn.
func drawPanel(c *paint.Canvas, r paint.Rect) {
	const radius = 8
	c.Flush()
	c.Glow(r.Shift(0, 3), radius, 10, paint.Black.Fade(0.6))
	c.Outlined(r, radius, paint.Card, 1, paint.Rule)
}
