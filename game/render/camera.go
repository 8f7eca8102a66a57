package render

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// Camera shows the whole of a small level, and follows the player on a large one.
type Camera struct {
	zoom       int // steps in from the usual
	center     geom.Vec
	goal       geom.Vec
	area       paint.Rect // in points
	scale      float64    // pixels to a point
	tilePixels float64
	survey     bool // it is to start on the whole map, however large
	whole      bool // it cannot zoom out any further
}

// Sizes of a tile, in points.
const (
	smallestWhole = 27 // at which a level is still shown whole
	largestUsual  = 58
	largest       = 110
	zoomStep      = 1.5
)

// Zoom goes some steps in or, if negative, out.
func (c *Camera) Zoom(steps int) {
	if steps > 0 && c.Tile() < largest || steps < 0 && !c.whole {
		c.zoom += steps
	}
}

// Magnification returns how many times larger than usual the map is asked to be.
func (c *Camera) Magnification() float64 { return math.Pow(zoomStep, float64(c.zoom)) }

// Tile returns the size of a tile on screen, in points.
func (c *Camera) Tile() float64 { return c.tilePixels / c.scale }

// Glide moves one sixtieth of a second toward where the camera should be, and
// reports whether it is still on its way.
func (c *Camera) Glide() bool {
	c.center = c.center.Lerp(c.goal, 0.1)
	return c.center.Dist(c.goal)*c.tilePixels > 0.5
}

func (c *Camera) frame(w *world.World, area, open paint.Rect, scale float64, fill bool) {
	border, overscan := 0.3, 1.5 // tiles shown beyond the edge of a whole map, and of a part
	width, height := w.Level.Ground.Size()
	size := geom.V(float64(width), float64(height))
	fit := min(area.W/(size.X+2*border), area.H/(size.Y+2*border))
	usual := min(fit, largestUsual)
	if fit < smallestWhole {
		// Enough is in view that a soldier seldom sees the player from off screen.
		usual = min(max(min(area.W, area.H)/17, 21), largestUsual)
	}
	if fill {
		usual, overscan = max(area.W/size.X, area.H/size.Y), 0
	}
	if c.survey {
		c.survey, c.zoom = false, int(math.Floor(math.Log(min(fit/usual, 1))/math.Log(zoomStep)))
	}
	tile := max(usual*c.Magnification(), min(fit, usual))
	pixels := max(tile*scale, 0.05)
	if pixels >= chunkedTile {
		pixels = math.Floor(pixels) // whole pixels keep the scenery's edges crisp
	}
	jump := pixels != c.tilePixels
	c.area, c.scale, c.tilePixels, c.whole = area, scale, pixels, tile <= fit

	follow := func(at, size, view float64) float64 {
		if half := view/c.Tile()/2 - overscan; view/c.Tile() < size {
			return min(max(at, half), size-half)
		}
		return size / 2
	}
	c.goal = geom.V(follow(w.Player.Pos.X, size.X, area.W), follow(w.Player.Pos.Y, size.Y, area.H))
	player := area.Center().Add(w.Player.Pos.Sub(c.goal).Scale(c.Tile()))
	c.goal = c.goal.Add(player.Sub(open.Clamp(player)).Scale(1 / c.Tile()))
	if jump {
		c.center = c.goal
	}
}

// origin returns the pixel of the map's corner.
func (c *Camera) origin(shake geom.Vec) geom.Vec {
	at := c.area.Center().Scale(c.scale).Sub(c.center.Add(shake).Scale(c.tilePixels))
	return geom.V(math.Round(at.X), math.Round(at.Y))
}

// OnScreen returns where a place on the map shows, in points.
func (c *Camera) OnScreen(p geom.Vec) geom.Vec {
	return c.origin(geom.Vec{}).Add(p.Scale(c.tilePixels)).Scale(1 / c.scale)
}

// OnMap is the reverse of OnScreen.
func (c *Camera) OnMap(p geom.Vec) geom.Vec {
	return p.Scale(c.scale).Sub(c.origin(geom.Vec{})).Scale(1 / c.tilePixels)
}

// seen returns the part of the map that shows, in tiles.
func (c *Camera) seen() paint.Rect {
	return paint.Around(c.center, c.area.W/c.Tile(), c.area.H/c.Tile()).Inset(-0.5, -0.5)
}
