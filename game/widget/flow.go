package widget

import (
	"strings"

	"github.com/cudgel/cudgel/game/paint"
)

// Control is any of this package's controls.
type Control interface {
	// Width returns the width that it would like.
	Width(k *Kit) float64

	// Draw draws it in the middle of a rectangle's height, which should be RowHeight.
	Draw(k *Kit, r paint.Rect)
}

// Left draws controls at the left of a row, and takes their room off the row.
func (k *Kit) Left(row *paint.Rect, controls ...Control) {
	for _, c := range controls {
		c.Draw(k, row.Left(min(c.Width(k), row.W)))
		row.Left(Gap)
	}
}

// Right is Left at the right. The controls keep their order.
func (k *Kit) Right(row *paint.Rect, controls ...Control) {
	part := row.Right(min(k.Width(controls...), row.W))
	k.Left(&part, controls...)
	row.Right(Gap)
}

// Width returns the width of controls side by side.
func (k *Kit) Width(controls ...Control) (width float64) {
	for _, c := range controls {
		width += c.Width(k) + Gap
	}
	return max(width-Gap, 0)
}

// Flow sets words and controls in lines, like a sentence, from the top of an area down.
type Flow struct {
	k      *Kit
	area   paint.Rect
	gutter float64
	line   paint.Rect // what is left of the present line. It has no height between lines
}

// Flow starts a flow. The gutter is a column at its left, for the headings of rows.
func (k *Kit) Flow(area paint.Rect, gutter float64) *Flow {
	return &Flow{k: k, area: area, gutter: gutter, line: paint.Rect{Y: area.Y}}
}

// Height returns the height that has been filled.
func (f *Flow) Height() float64 { return f.line.Y + f.line.H - f.area.Y }

// Width returns that of a whole line, without the gutter.
func (f *Flow) Width() float64 { return f.area.W - f.gutter }

func (f *Flow) endLine() { f.line = paint.Rect{Y: f.line.Y + f.line.H} }

// Space ends the line, and leaves a gap under it.
func (f *Flow) Space(height float64) {
	f.endLine()
	f.line.Y += height
}

func (f *Flow) newLine(height float64) {
	f.endLine()
	f.line = paint.Rect{X: f.area.X + f.gutter, Y: f.line.Y, W: f.Width(), H: height}
}

// Row starts a line, with a heading in the gutter.
func (f *Flow) Row(heading string) {
	f.newLine(f.k.RowHeight())
	f.k.Text(heading, paint.Rect{X: f.area.X, Y: f.line.Y, W: f.gutter, H: f.line.H}, paint.Left, Quiet)
}

// Keep starts a new line unless this one has so much room, to keep what follows together.
func (f *Flow) Keep(width float64) {
	started := f.line.W < f.Width()
	if f.line.H == 0 || started && width > f.line.W {
		f.newLine(f.k.RowHeight())
	}
}

// Add sets controls, each on the present line if it fits there.
func (f *Flow) Add(controls ...Control) {
	for _, c := range controls {
		f.Keep(c.Width(f.k))
		f.k.Left(&f.line, c)
	}
}

// Phrase sets a few words and the controls that they lead to, on one line if they fit on one.
func (f *Flow) Phrase(words string, controls ...Control) {
	f.Keep(f.k.Canvas.Width(words, Quiet) + 2*Gap + f.k.Width(controls...))
	f.Words(words, Quiet)
	f.Add(controls...)
}

// Words sets words among the controls.
func (f *Flow) Words(text string, style paint.Style) {
	c := f.k.Canvas
	for text = strings.Join(strings.Fields(text), " "); text != ""; {
		first := c.Wrap(text, 0, style)[0]
		f.Keep(c.Width(first, style) + 2)
		if f.line.W < f.Width() {
			f.line.Left(2)
		}
		part := c.Wrap(text, f.line.W, style)[0]
		f.k.Text(part, f.line, paint.Left, style)
		f.line.Left(c.Width(part, style) + Gap + 2)
		words := strings.Fields(text)
		text = strings.Join(words[min(max(len(strings.Fields(part)), 1), len(words)):], " ")
	}
}

// Note sets a paragraph, on lines of its own.
func (f *Flow) Note(text string, style paint.Style) {
	if text == "" {
		return
	}
	for _, line := range f.k.Canvas.Wrap(text, f.Width(), style) {
		f.newLine(style.Size * 1.45)
		f.k.Text(line, f.line, paint.Left, style)
	}
	f.Space(2)
}

// Aside sets a remark at the right of the present line or, if it does not fit there, under it.
func (f *Flow) Aside(text string, style paint.Style) { f.remark(text, paint.Right, style) }

// Remark is Aside, but straight after what is on the line.
func (f *Flow) Remark(text string, style paint.Style) { f.remark(text, paint.Left, style) }

func (f *Flow) remark(text string, align paint.Align, style paint.Style) {
	if f.k.Canvas.Width(text, style) > f.line.W-Gap {
		f.Note(text, style)
		return
	}
	f.k.Text(text, f.line, align, style)
	f.endLine()
}

// Strip returns a line of the whole width, for the caller to draw in.
func (f *Flow) Strip(height float64) paint.Rect {
	f.Space(height)
	return paint.Rect{X: f.area.X, Y: f.line.Y - height, W: f.area.W, H: height}
}
