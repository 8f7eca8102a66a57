package render

import (
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
)

var (
	linen  = paint.Hex(0xe6dcc6)
	velvet = paint.Hex(0x9c3340)
	gravy  = paint.Hex(0xc9772e)
)

// A drawing is of a thing that faces east, in an area of some width and height.
type drawing func(p pen, width, height float64)

// furniture is how an area is drawn whose name has one of these words in it.
var furniture = map[string]drawing{"bed": pen.bed, "boat": pen.boat, "chair": pen.chair, "cot": pen.bed, "dinner": pen.table, "pot": pen.pot}

// furnitureOf returns nil for an area that is only a place.
func furnitureOf(area level.Region) drawing {
	for _, word := range slices.Backward(wordsOf(area.Name)) {
		if draw := furniture[word]; draw != nil {
			return draw
		}
	}
	return nil
}

func (v *View) drawFurniture() {
	for _, area := range v.brains.furnished {
		if box := bounds(area); box.Inset(-box.H-1, -1).Overlaps(v.Camera.seen()) {
			furnitureOf(area)(v.pen(area.Center(), east, 1), box.W, box.H)
		}
	}
}

func (p pen) bed(_, _ float64) {
	p.outlined(func(p pen) { p.box(0, 0, 1.5, 0.96, 0.08, wood.Shade(0.6)) })
	p.box(0, 0, 1.34, 0.82, 0.08, linen.Shade(0.75))
	p.outlined(func(p pen) { p.box(-0.46, 0, 0.28, 0.58, 0.12, linen) })
	p.box(0.24, 0, 0.88, 0.86, 0.06, velvet)
	p.box(-0.16, 0, 0.14, 0.86, 0.04, linen)
}

// boat has its bow outside the area, to the west.
func (p pen) boat(length, width float64) {
	hull := func(p pen, inset float64, color paint.Color) {
		beam := width - 2*inset
		p.box(0, 0, length-2*inset+0.3, beam, 0.2*beam, color)
		pair(func(side float64) {
			from, to := geom.V(-0.35*length, 0.25*width*side), geom.V(-length/2-0.22*width, 0)
			p.limb(from.X, from.Y, to.X, to.Y, beam-width/2, color)
		})
		p.moved(-length/2-0.3*width, 0, 45).box(0, 0, beam-0.62*width, beam-0.62*width, 0.05, color)
	}
	p.outlined(func(p pen) { hull(p, 0, wood) })
	hull(p, 0.06*width, wood.Shade(0.5))
	pair(func(side float64) {
		p.outlined(func(p pen) { p.box(0.3*length*side-0.2, 0, 0.4, 0.9*width, 0.03, wood.Shade(0.85)) })
		oar := p.moved(0, 0.45*width*side, 140*side)
		oar.outlined(func(p pen) {
			p.limb(-0.6, 0, 0.8, 0, 0.09, linen.Shade(0.8))
			p.box(1, 0, 0.6, 0.24, 0.1, linen.Shade(0.8))
		})
	})
}

func (p pen) chair(_, _ float64) {
	p.outlined(func(p pen) { p.box(0, 0, 0.95, 1, 0.12, brass.Shade(0.7)) })
	p.box(0.04, 0, 0.74, 0.74, 0.16, velvet.Shade(1.2))
	p.outlined(func(p pen) {
		p.box(-0.48, 0, 0.24, 1.2, 0.1, brass)
		pair(func(side float64) { p.limb(-0.4, 0.5*side, 0.3, 0.5*side, 0.16, brass) })
	})
}

// table is laid for dinner, with a dish on each tile.
func (p pen) table(width, height float64) {
	const mostDishes = 32 // along a side
	p.outlined(func(p pen) { p.box(0, 0, width+0.2, height+0.2, 0.1, wood.Shade(0.65)) })
	p.box(0, 0, width+0.2, 0.3*height, 0, velvet)
	across, down := min(max(int(width), 1), mostDishes), min(max(int(height), 1), mostDishes)
	foods := [...]paint.Color{gravy, paint.Hex(0x7fa653), paint.Gold, velvet}
	for i := range across * down {
		x, y := i%across, i/across
		dish := p.moved(width*((float64(x)+0.5)/float64(across)-0.5), height*((float64(y)+0.5)/float64(down)-0.5), 0)
		dish.outlined(func(p pen) { p.disc(0, 0, 0.27, linen) })
		dish.limb(0.38, -0.18, 0.38, 0.18, 0.05, steel)
		dish.limb(0, 0, 0.17, -0.17, 0.06, paint.White)
		dish.box(-0.02, 0.02, 0.3, 0.26, 0.13, foods[(x+2*y)%len(foods)])
	}
}

func (p pen) pot(_, _ float64) {
	p.outlined(func(p pen) {
		p.box(0, 0, 1.14, 0.22, 0.1, iron)
		p.disc(0, 0, 0.46, iron.Shade(1.2))
	})
	p.disc(0, 0, 0.36, gravy)
	pair(func(side float64) { p.disc(0.14*side, 0.1, 0.06, paint.Gold) })
	p.outlined(func(p pen) { p.limb(0.05, -0.1, 0.4, -0.55, 0.07, wood) })
}
