package render

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
)

// Camera shows the whole of a small level, and follows the player on a large one.
type Camera struct {
	// LeastTile, if it is not 0, takes the place of the zoom: the map is shown whole,
	// unless a tile would then be smaller than so many points.
	LeastTile float64

	zoom       zoom
	center     geom.Vec
	goal       geom.Vec
	area, open paint.Rect // in points: all that shows the map, and the part that no control covers
	scale      float64    // pixels to a point
	tilePixels float64
	placed     bool // on this level
}

// Sizes of a tile, in points.
const (
	smallestWhole = 27 // at which a level is still shown whole
	largestUsual  = 58
	largest       = 110
)

// fewestTiles are always in view, so that there is room for words beside the player.
const fewestTiles = 5

// Tile returns the size of a tile on screen, in points.
func (c *Camera) Tile() float64 { return c.tilePixels / c.scale }

// figureRadius returns how far somebody's figure and mark reach on screen, in points.
func (c *Camera) figureRadius() float64 { return max(0.62*c.Tile(), 11) }

// Figure returns what somebody at a place takes up on screen, in points.
func (c *Camera) Figure(at geom.Vec) paint.Rect {
	return paint.Around(c.OnScreen(at), 2*c.figureRadius(), 2*c.figureRadius())
}

// Glide moves one sixtieth of a second toward where the camera should be, and
// reports whether it is still on its way.
func (c *Camera) Glide() bool {
	c.center = c.center.Lerp(c.goal, 0.1)
	return c.center.Dist(c.goal)*c.tilePixels > 0.5
}

// Frame fits a level's map to an area, and keeps the followed place in the open part of it.
// With fill, the map is a backdrop that covers the area.
func (c *Camera) Frame(l *level.Level, followed geom.Vec, area, open paint.Rect, scale float64, fill bool) {
	border, overscan := 0.3, 1.5 // tiles shown beyond the edge of a whole map, and of a part
	width, height := l.Ground.Size()
	size := geom.V(float64(width), float64(height))
	c.area, c.open = area, open
	stage := c.stage()
	fit := min(stage.W/(size.X+2*border), stage.H/(size.Y+2*border))
	usual := min(fit, largestUsual)
	if fit < smallestWhole {
		// Enough is in view that a soldier seldom sees the player from off screen.
		usual = min(max(min(stage.W, stage.H)/17, 21), largestUsual)
	}
	closest := min(min(stage.W, stage.H)/fewestTiles, largest)
	tile := usual * c.zoom.within(fit/usual, closest/usual)
	if c.LeastTile > 0 {
		tile = min(max(fit, c.LeastTile), largestUsual)
	}
	if fill {
		tile, overscan = max(area.W/size.X, area.H/size.Y), 0
	}
	pixels := max(tile*scale, 0.05)
	if pixels >= chunkedTile {
		pixels = math.Floor(pixels) // whole pixels keep the scenery's edges crisp
	}
	jump := pixels != c.tilePixels || !c.placed
	c.scale, c.tilePixels, c.placed = scale, pixels, true

	follow := func(at, size, view float64) float64 {
		half := view/c.Tile()/2 - overscan
		if view/c.Tile() < size {
			return min(max(at, half), size-half)
		}
		return size / 2
	}
	c.goal = geom.V(follow(followed.X, size.X, stage.W), follow(followed.Y, size.Y, stage.H))
	c.goal = c.goal.Add(area.Center().Sub(stage.Center()).Scale(1 / c.Tile()))
	// The goal leaves some room ahead. The camera lags behind its goal, so it has a limit of its own.
	const ahead = 30                                          // points
	reach := c.figureRadius() + shakeTiles*c.Tile() + 1/scale // the origin is rounded to a pixel
	c.goal = c.showing(followed, c.goal, open, reach+ahead, reach)
	if jump {
		c.center = c.goal
	}
	c.center = c.showing(followed, c.center, open, reach, reach)
}

// stage returns the area without the rows of controls at its top and bottom.
func (c *Camera) stage() paint.Rect {
	return paint.Rect{X: c.area.X, Y: c.open.Y, W: c.area.W, H: max(c.open.H, 1)}
}

// showing returns the nearest center from which a place shows in a part of the
// area, some margins away from its edges.
func (c *Camera) showing(place, center geom.Vec, part paint.Rect, marginX, marginY float64) geom.Vec {
	part = part.Inset(min(marginX, part.W/2), min(marginY, part.H/2))
	at := c.area.Center().Add(place.Sub(center).Scale(c.Tile()))
	return center.Add(at.Sub(part.Clamp(at)).Scale(1 / c.Tile()))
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
