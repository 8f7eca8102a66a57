package render

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

const (
	chunkPixels = 256
	chunkedTile = 9 // pixels to a tile, below which the plan is drawn instead
)

// scenery is what never moves. It is painted once, in square chunks as they
// come into view, so that a frame only copies it.
type scenery struct {
	level *level.Level
	theme theme
	grid  *nav.Grid // with every gate open

	tilePixels float64
	chunks     map[image.Point]chunk
	spare      []*ebiten.Image
	plan       *ebiten.Image // a pixel to a tile

	pools     pools
	lamplight lamplight
}

func (s *scenery) reset(l *level.Level) {
	s.level, s.theme, s.grid = l, themeFor(l), l.Grid(^level.Gates(0))
	s.tilePixels = 0
	if s.plan != nil {
		s.plan.Deallocate()
		s.plan = nil
	}
}

// span returns the squares of a given side that a rectangle touches.
func span(r paint.Rect, side float64) image.Rectangle {
	floor := func(v float64) int { return int(math.Floor(v / side)) }
	return image.Rect(floor(r.X), floor(r.Y), floor(r.X+r.W)+1, floor(r.Y+r.H)+1)
}

func each(r image.Rectangle, do func(x, y int)) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			do(x, y)
		}
	}
}

// A chunk is a square of the scenery, with the light that it was painted in.
type chunk struct {
	image *ebiten.Image
	pools []*pool
}

func newChunkImage() *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, chunkPixels, chunkPixels), &ebiten.NewImageOptions{Unmanaged: true})
}

// prepare paints the chunks that have come into view, on those that have left it,
// and those whose light has changed.
func (s *scenery) prepare(c *paint.Canvas, camera *Camera, w *world.World) {
	if camera.tilePixels < chunkedTile {
		s.pools.shown = s.pools.shown[:0]
		return
	}
	side := chunkPixels / camera.tilePixels
	wanted := span(camera.seen(), side)
	for at, chunk := range s.chunks {
		if s.tilePixels != camera.tilePixels || !at.In(wanted.Inset(-1)) {
			s.spare = append(s.spare, chunk.image)
			delete(s.chunks, at)
		}
	}
	if s.chunks == nil {
		s.chunks = map[image.Point]chunk{}
	}
	s.tilePixels = camera.tilePixels
	s.pools.gather(w, camera.seen().Inset(-side-spill, -side-spill))
	screen, origin, scale := c.Target(), c.Origin, c.Scale
	each(wanted, func(x, y int) {
		at, part := image.Pt(x, y), paint.Rect{X: float64(x) * side, Y: float64(y) * side, W: side, H: side}
		old, pools := s.chunks[at], s.pools.reaching(part.Inset(-spill, -spill))
		if old.image != nil && slices.Equal(old.pools, pools) {
			return
		}
		if old.image == nil {
			old.image = s.takeSpare()
		}
		s.chunks[at] = chunk{old.image, slices.Clone(pools)}
		c.Onto(old.image)
		c.Origin, c.Scale = geom.V(float64(-x*chunkPixels), float64(-y*chunkPixels)), s.tilePixels
		if s.level.Dark {
			s.paintByNight(c, part, w, pools)
		} else {
			s.paint(c, part)
		}
	})
	c.Onto(screen)
	c.Origin, c.Scale = origin, scale
}

func (s *scenery) takeSpare() *ebiten.Image {
	last := len(s.spare) - 1
	if last < 0 {
		return newChunkImage()
	}
	spare := s.spare[last]
	s.spare = s.spare[:last]
	return spare
}

func (s *scenery) draw(c *paint.Canvas, camera *Camera) {
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	if camera.tilePixels < chunkedTile {
		c.Target().Fill(night)
		options.GeoM.Scale(c.Scale, c.Scale)
		options.GeoM.Translate(c.Origin.X, c.Origin.Y)
		c.Target().DrawImage(s.planImage(), &options)
		return
	}
	each(span(camera.seen(), chunkPixels/s.tilePixels), func(x, y int) {
		options.GeoM.Reset()
		options.GeoM.Translate(c.Origin.X+float64(x*chunkPixels), c.Origin.Y+float64(y*chunkPixels))
		c.Target().DrawImage(s.chunks[image.Pt(x, y)].image, &options)
	})
}

func (s *scenery) planImage() *ebiten.Image {
	if s.plan != nil {
		return s.plan
	}
	var colors [nav.Wall + 1][4]byte
	for terrain, color := range s.theme.plan() {
		colors[terrain] = [4]byte{byte(color.R * 0xff), byte(color.G * 0xff), byte(color.B * 0xff), 0xff}
	}
	width, height := s.grid.Size()
	pixels := make([]byte, 0, 4*width*height)
	each(image.Rect(0, 0, width, height), func(x, y int) { pixels = append(pixels, colors[s.at(x, y)][:]...) })
	s.plan = ebiten.NewImage(width, height)
	s.plan.WritePixels(pixels)
	return s.plan
}

func (s *scenery) at(x, y int) nav.Terrain {
	return s.grid.At(nav.CellAt(geom.V(float64(x), float64(y))))
}
