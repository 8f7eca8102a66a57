package widget

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/cudgel/cudgel/game/paint"
)

// Range is the values that a slider or a number can take.
type Range struct{ Min, Max, Step float64 }

func (r Range) clamp(value float64) float64 { return min(max(value, r.Min), r.Max) }

// snap returns the nearest whole step. It rounds again, so that three steps of 0.1 are 0.3.
func (r Range) snap(value float64) float64 {
	return r.clamp(math.Round(math.Round(value/r.Step)*r.Step*1e6)/1e6 + 0) // which turns -0 into 0
}

// next returns the first whole step above a value or, for a way of -1, below it.
func (r Range) next(value, way float64) float64 {
	const slack = 1e-6
	return r.snap(way * (math.Floor(way*value/r.Step+slack) + 1) * r.Step)
}

// Slider sets a number by dragging, or by Left and Right.
type Slider struct {
	Name  string
	Value float64
	Range
	Length float64 // in points
	Muted  bool    // the value is only a default

	// Set is called all through a drag, and at its end with done.
	Set func(value float64, done bool)
}

// Width returns the width that it would like.
func (s Slider) Width(*Kit) float64 { return s.Length }

// Draw draws it.
func (s Slider) Draw(k *Kit, r paint.Rect) {
	const knob = 8 // its radius
	track := paint.Around(r.Center(), r.W-2*knob, 6)
	hovered := k.add(r, s.Name, spot{
		nudge: func(steps float64) { s.Set(s.next(s.Value, steps), true) },
		drag: func(across float64, done bool) {
			share := (across*r.W - knob) / track.W
			s.Set(s.snap(s.Min+share*(s.Max-s.Min)), done)
		},
	})
	if !k.inSight(r) {
		return
	}
	fill, ink := paint.Gold, paint.White
	if s.Muted && !hovered {
		fill, ink = paint.Muted.Shade(0.7), paint.Muted
	}
	share := (s.clamp(s.Value) - s.Min) / (s.Max - s.Min)
	at := track.At(share, 0.5)
	k.Canvas.Round(track, 3, paint.Rule)
	k.Canvas.Round(paint.Rect{X: track.X, Y: track.Y, W: track.W * share, H: track.H}, 3, fill)
	k.Canvas.Disc(at, knob, ink)
}

// Number is a figure with a step down and a step up. A press on the figure lets one type it.
type Number struct {
	Name  string
	Value float64
	Range
	Unit string // as it follows the figure, such as " s" or "%"
	Set  func(value float64)
}

func figure(value float64) string { return strconv.FormatFloat(math.Round(value*1e6)/1e6, 'f', -1, 64) }

func stepWidth(k *Kit) float64 { return k.RowHeight() - 12 }

// Width returns the width that it would like. It is the same for all short
// figures, so that the steps stay under the pointer.
func (n Number) Width(k *Kit) float64 {
	c := k.Canvas
	return max(c.Width(figure(n.Value), Plain), c.Width("0.00", Plain)) + c.Width(n.Unit, Plain) + 2*stepWidth(k) + Gap
}

// Draw draws it.
func (n Number) Draw(k *Kit, r paint.Rect) {
	nudge := func(steps float64) { n.Set(n.next(n.Value, steps)) }
	k.addEntry(r, n.Name, entry{text: figure(n.Value), commit: n.commit}, nudge)
	if k.typingInLast() {
		return
	}
	face := k.face(r)
	less, more := r.Left(stepWidth(k)), r.Right(stepWidth(k))
	if k.inSight(r) {
		k.Canvas.Round(face, face.H, chipGround)
		k.Canvas.Text(figure(n.Value)+n.Unit, r, paint.Center, Plain)
	}
	k.drawStep(less, "−", "less "+n.Name, func() { nudge(-1) })
	k.drawStep(more, "+", "more "+n.Name, func() { nudge(1) })
}

func (k *Kit) drawStep(r paint.Rect, sign, name string, press func()) {
	style := Quiet
	hovered := k.add(r, name, spot{press: press, noCursor: true})
	if hovered {
		style = Plain.In(paint.Gold)
	}
	if k.inSight(r) {
		k.Canvas.Text(sign, r, paint.Center, style)
	}
}

// commit takes a typed figure. It may have its unit, and a comma for the point.
func (n Number) commit(text string) error {
	text = strings.TrimSuffix(strings.TrimSpace(text), strings.TrimSpace(n.Unit))
	value, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	if err != nil || value != n.clamp(value) {
		return fmt.Errorf("type a number from %s to %s", figure(n.Min), figure(n.Max))
	}
	n.Set(value)
	return nil
}
