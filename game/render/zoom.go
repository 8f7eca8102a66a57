package render

import "math"

// zoomStep is how many times larger one step makes the map.
const zoomStep = 1.5

// zoom is counted in steps in from the usual size. A level may allow less than
// the user chose, and the choice is then kept for a level that allows it.
type zoom struct {
	chosen      float64
	survey      float64 // steps out from the choice, while the horde's opening view lasts
	least, most float64 // that the level and the window allow
}

func stepsTo(magnification float64) float64 { return math.Log(magnification) / math.Log(zoomStep) }

func (z *zoom) allowed(steps float64) float64 { return min(max(steps, z.least), z.most) }

func (z *zoom) shown() float64 { return z.allowed(z.chosen + z.survey) }

// within sets the limits, which always allow the usual size, and returns the
// magnification to show.
func (z *zoom) within(least, most float64) float64 {
	z.least, z.most = min(stepsTo(least), 0), max(stepsTo(most), 0)
	return math.Pow(zoomStep, z.shown())
}

func (z *zoom) set(steps float64) {
	steps = z.allowed(steps)
	switch {
	case steps == z.shown():
	case z.survey < 0 && steps < z.chosen:
		z.survey = steps - z.chosen
	default:
		z.chosen, z.survey = steps, 0
	}
}

// Zoom goes some steps in or, if negative, out. It stops on whole steps, so
// that the usual size can be found again after a pinch.
func (c *Camera) Zoom(steps int) {
	const near = 0.25 // of a step: too small a move to count as one
	from := math.Floor(c.zoom.shown() + near)
	if steps < 0 {
		from = math.Ceil(c.zoom.shown() - near)
	}
	c.zoom.set(from + float64(steps))
}

// Roll zooms by a step for each notch of a wheel, or by a part of one.
func (c *Camera) Roll(notches float64) { c.zoom.set(c.zoom.shown() + notches) }

// Stretch makes the map some times larger, as a pinch does.
func (c *Camera) Stretch(times float64) { c.Roll(stepsTo(times)) }

// Magnification returns how many times larger than usual the user wants the
// map. It lasts from level to level.
func (c *Camera) Magnification() float64 { return math.Pow(zoomStep, c.zoom.chosen) }

// SetMagnification restores the user's choice. Zero, as from a save that has
// none, means the usual size.
func (c *Camera) SetMagnification(times float64) {
	c.zoom.chosen = 0
	if times > 0 {
		c.zoom.chosen = stepsTo(times)
	}
}
