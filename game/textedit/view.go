package textedit

import (
	"math"
	"strconv"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/textedit/buffer"
)

// A view is the part of an area's rows that shows.
type view struct {
	rows       buffer.Rows
	scroll     float64 // from the top of the first row
	seeksCaret bool    // it will scroll to the caret when it is next drawn

	// These are as last drawn.
	box, gutter, text, bar paint.Rect
	columnWidth            float64
	origin                 geom.Vec
	scale                  float64
	caret                  paint.Rect // in pixels
}

// margin is the room above the first row and below the last.
const margin = 6

// newView has a usual size, for keys that come before it is first drawn.
func newView() view {
	v := view{text: paint.Rect{H: 20 * rowHeight}, columnWidth: 1, scale: 1}
	v.rows.Wrap("", 80)
	return v
}

func (v *view) wrap(text string) { v.rows.Wrap(text, v.rows.Columns) }

// follow wraps a changed text, and keeps the same words at the top.
func (v *view) follow(text string, splice buffer.Splice) {
	v.keepTop(splice.Follow, func() { v.wrap(text) })
}

func (v *view) keepTop(follow func(place int) int, rewrap func()) {
	top := min(int(v.scroll/rowHeight), len(v.rows.All)-1)
	place := follow(v.rows.All[top].Start)
	rewrap()
	row, _ := v.rows.Find(place)
	v.scroll += float64(row-top) * rowHeight
}

// layOut divides a box among the line numbers, the text and the scroll bar.
func (v *view) layOut(c *paint.Canvas, box paint.Rect) {
	const barWidth, fewestDigits = 14, 2
	v.origin, v.scale, v.columnWidth = c.Origin, c.Scale, columnWidth(c)
	digits := max(len(strconv.Itoa(v.rows.All[len(v.rows.All)-1].Line)), fewestDigits)
	v.box = box
	v.gutter = box.Left(float64(digits+3) * v.columnWidth)
	v.bar = box.Right(barWidth)
	v.text = box
	v.keepTop(func(place int) int { return place }, func() { v.rows.Wrap(v.rows.Text, int(box.W/v.columnWidth)) })
	v.scrollBy(0)
}

func (v *view) height() float64 { return float64(len(v.rows.All))*rowHeight + 2*margin }

func (v *view) scrollBy(points float64) { v.scroll = max(min(v.scroll+points, v.height()-v.text.H), 0) }

// turnPage scrolls a page up or down, and returns how many rows that is.
func (v *view) turnPage(way int) (rows int) {
	rows = way * max(int(v.text.H/rowHeight)-1, 1)
	v.scrollBy(float64(rows) * rowHeight)
	return rows
}

// show scrolls as little as it can to show some rows. The first matters most.
func (v *view) show(first, last int) {
	v.scroll = max(v.scroll, float64(last+1)*rowHeight+2*margin-v.text.H)
	v.scroll = min(v.scroll, float64(first)*rowHeight)
	v.scrollBy(0)
}

// visible returns the rows that show, from first up to end.
func (v *view) visible() (first, end int) {
	return max(v.rowAt(v.text.Y), 0), min(v.rowAt(v.text.Y+v.text.H)+1, len(v.rows.All))
}

func (v *view) rowAt(y float64) int {
	return int(math.Floor((y - v.text.Y - margin + v.scroll) / rowHeight))
}

// strip returns a row's whole width, with its line number.
func (v *view) strip(row int) paint.Rect {
	return paint.Rect{X: v.box.X, Y: v.text.Y + margin + float64(row)*rowHeight - v.scroll, W: v.box.W, H: rowHeight}
}

// between returns the part of a row that lies between two places.
func (v *view) between(row, from, to int) paint.Rect {
	r := v.strip(row)
	left, right := v.rows.Column(row, from), v.rows.Column(row, to)
	r.X, r.W = v.text.X+float64(left)*v.columnWidth, float64(right-left)*v.columnWidth
	return r
}

// at returns where a caret at a place would be.
func (v *view) at(place int) paint.Rect {
	row, _ := v.rows.Find(place)
	return v.between(row, place, place)
}

func (v *view) point(pixel geom.Vec) geom.Vec { return pixel.Sub(v.origin).Scale(1 / v.scale) }

func (v *view) placeAt(p geom.Vec) int {
	return v.rows.Place(v.rowAt(p.Y), int(math.Round((p.X-v.text.X)/v.columnWidth)))
}

// thumb returns the handle of the scroll bar, if there is anything to scroll.
func (v *view) thumb() (thumb paint.Rect, ok bool) {
	const shortest = 32
	hidden := v.height() - v.text.H
	thumb = v.bar
	thumb.H = max(v.bar.H*v.text.H/v.height(), shortest)
	if hidden <= 0 || thumb.H >= v.bar.H {
		return paint.Rect{}, false
	}
	return thumb.Shift(0, (v.bar.H-thumb.H)*v.scroll/hidden), true
}

// dragThumb scrolls so that the handle moves by some points.
func (v *view) dragThumb(points float64) {
	thumb, ok := v.thumb()
	if ok {
		v.scrollBy(points * (v.height() - v.text.H) / (v.bar.H - thumb.H))
	}
}
