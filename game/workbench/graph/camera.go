package graph

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

const (
	leastZoom, mostZoom = 0.1, 3
	mostFitted          = 1.15 // so that a small brain is large, but not huge
	zoomStep            = 1.2
	margin              = 14 // points round a fitted picture
)

// A camera maps the picture to the screen.
type camera struct {
	area         paint.Rect // on screen
	center, goal geom.Vec   // in the picture
	zoom         float64
	goalZoom     float64
	fitted       bool // the user has not moved it since it was fitted
}

func (c *camera) room() geom.Vec { return geom.V(c.area.W-2*margin, c.area.H-2*margin) }

func (c *camera) onScreen(p geom.Vec) geom.Vec {
	return c.area.Center().Add(p.Sub(c.center).Scale(c.zoom))
}

func (c *camera) rectOnScreen(r paint.Rect) paint.Rect {
	return paint.Around(c.onScreen(r.Center()), r.W*c.zoom, r.H*c.zoom)
}

func (c *camera) inPicture(p geom.Vec) geom.Vec {
	return c.center.Add(p.Sub(c.area.Center()).Scale(1 / c.zoom))
}

// seen returns the part of the picture that shows.
func (c *camera) seen() paint.Rect { return paint.Around(c.center, c.area.W/c.zoom, c.area.H/c.zoom) }

// seenAtGoal returns the part that will show when the glide has ended.
func (c *camera) seenAtGoal() paint.Rect {
	return paint.Around(c.goal, c.area.W/c.goalZoom, c.area.H/c.goalZoom)
}

func (c *camera) fit(bounds paint.Rect) {
	c.aimAt(bounds)
	c.center, c.zoom, c.fitted = c.goal, c.goalZoom, true
}

// aimAt starts to glide to the view in which a rectangle just fits.
func (c *camera) aimAt(r paint.Rect) {
	room := c.room()
	c.goal, c.goalZoom = r.Center(), max(min(room.X/max(r.W, 1), room.Y/max(r.H, 1), mostFitted), leastZoom)
}

// zoomOutTo starts to glide to a view of a whole rectangle, but comes no closer.
func (c *camera) zoomOutTo(r paint.Rect) {
	c.aimAt(r)
	c.goalZoom = min(c.goalZoom, c.zoom)
}

// shift moves the picture by some points of the screen.
func (c *camera) shift(by geom.Vec) {
	c.center = c.center.Sub(by.Scale(1 / c.zoom))
	c.goal, c.goalZoom = c.center, c.zoom
}

// pan is a shift that the user has asked for.
func (c *camera) pan(by geom.Vec) {
	c.shift(by)
	c.fitted = false
}

func (c *camera) zoomBy(steps float64, about geom.Vec) { c.stretch(math.Pow(zoomStep, steps), about) }

// stretch magnifies the picture, and keeps one point of the screen still.
func (c *camera) stretch(times float64, about geom.Vec) {
	still := c.inPicture(about)
	c.zoom = min(max(c.zoom*times, leastZoom), mostZoom)
	c.pan(about.Sub(c.onScreen(still)))
}

// reveal starts to glide to the nearest place from which a rectangle shows. Of one that is
// too large, it shows the top left corner.
func (c *camera) reveal(r paint.Rect) {
	const gap = margin / 2
	seen := paint.Around(c.goal, (c.area.W-2*gap)/c.goalZoom, (c.area.H-2*gap)/c.goalZoom)
	for _, corner := range []geom.Vec{r.At(1, 1), r.At(0, 0)} {
		by := corner.Sub(seen.Clamp(corner))
		seen = seen.Shift(by.X, by.Y)
	}
	c.goal = seen.Center()
}

func (c *camera) glide() (moved bool) {
	const pace = 0.25 // of the way that is left, each frame
	moved = c.center != c.goal || c.zoom != c.goalZoom
	c.center, c.zoom = c.center.Lerp(c.goal, pace), c.zoom+pace*(c.goalZoom-c.zoom)
	if c.center.Dist(c.goal)*c.zoom < 0.5 && math.Abs(c.goalZoom/c.zoom-1) < 0.002 {
		c.center, c.zoom = c.goal, c.goalZoom
	}
	return moved
}
