package render

import (
	"math"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
)

var chalk = paint.Hex(0xe8dcc0)

// drawAreas outlines on the floor the places that the brains name, and any others that are asked for.
func (v *View) drawAreas(also func(name string) bool) {
	areas := slices.Clip(v.brains.areas)
	for i := 0; also != nil && i < len(v.world.Level.Areas); i++ {
		area := v.world.Level.Areas[i]
		if also(area.Name) && !slices.ContainsFunc(v.brains.areas, func(named level.Region) bool { return named.Name == area.Name }) {
			areas = append(areas, area)
		}
	}
	v.drawFurniture()
	for _, thing := range v.brains.labelled {
		if v.Camera.seen().Inset(-3, -3).Contains(thing.Center()) {
			v.drawNameBelow(thing)
		}
	}
	for _, area := range areas {
		if bounds(area).Inset(-2, -2).Overlaps(v.Camera.seen()) {
			v.drawArea(area)
		}
	}
	if len(areas)+len(v.brains.labelled) > 0 {
		v.canvas.Flush() // or the names would lie over those who walk on them
	}
}

func (v *View) drawAreaFloor(area level.Region, color paint.Color) {
	c, box := v.canvas, bounds(area)
	v.points = append(append(v.points[:0], area.Points...), area.Points[0])
	if len(area.Points) == 1 {
		v.points = paint.Arc(v.points[:0], area.Center(), box.W/2, 0, 360)
	}
	if isConvex(v.points) {
		v.corners = v.corners[:0]
		for _, p := range v.points {
			v.corners = append(v.corners, paint.Corner{At: p, Color: color.Fade(0.08)})
		}
		c.Fan(v.corners...)
	}
	c.Dashes(v.points, v.inTiles(1.6), 0.2, color.Fade(0.55))
}

// drawArea gives a plate or a piece of furniture, which has a look of its own, only its name.
func (v *View) drawArea(area level.Region) {
	at := area.Center()
	switch {
	case isPlate(v.world.Level, area) || furnitureOf(area) != nil:
		v.drawNameBelow(area)
		return
	case strings.EqualFold(area.Name, "bell"):
		v.drawAreaFloor(area, chalk)
		v.drawBell(at, v.signalSwing(at))
		at.Y += 0.45 + v.floorNameSize()/2
	default:
		v.drawAreaFloor(area, chalk)
	}
	v.drawFloorName(area, at)
}

func (v *View) drawNameBelow(thing level.Region) {
	v.drawFloorName(thing, thing.Center().Sub(north.Scale(bounds(thing).H/2+v.floorNameSize())))
}

func (v *View) floorNameSize() float64 { return max(0.36, v.inTiles(11)) }

func (v *View) drawFloorName(of level.Region, at geom.Vec) {
	c, name := v.canvas, strings.TrimPrefix(strings.ReplaceAll(of.Name, "_", " "), "the ")
	style := paint.Style{Size: v.floorNameSize(), Bold: true, Color: chalk.Fade(0.85)}
	width := min(c.Width(name, style), max(bounds(of).W, 6))
	plate := paint.Around(at, width+style.Size*0.8, style.Size*1.35)
	c.Round(plate, 0.12, night.Fade(0.45))
	c.Text(name, plate, paint.Center, style)
}

func isPlate(l *level.Level, area level.Region) bool {
	return slices.ContainsFunc(l.Switches, func(s level.Switch) bool {
		return s.Kind == level.Plate && s.Name == area.Name && slices.Equal(s.Points, area.Points)
	})
}

// isConvex reports whether a closed outline turns only one way, so that a fan can fill it.
func isConvex(points []geom.Vec) bool {
	left, right, corners := false, false, len(points)-1
	for i := range corners {
		turn := points[i+1].Sub(points[i]).Right().Dot(points[(i+2)%corners].Sub(points[i+1]))
		left, right = left || turn < 0, right || turn > 0
	}
	return left != right
}

// bellSwing returns a bell's angle, in degrees, some ticks after it was rung.
func bellSwing(age float64) float64 {
	if age >= signalTicks {
		return 0
	}
	return 28 * math.Sin(age/4) * (1 - age/signalTicks)
}

// signalSwing rings a bell while a signal that was sent from beside it spreads.
func (v *View) signalSwing(at geom.Vec) (swing float64) {
	const reach = 2.5 // tiles
	for _, s := range v.signals {
		if !s.fromLevel() && s.from.Within(reach, at) && !v.Calm {
			swing = bellSwing(v.since(s.began))
		}
	}
	return swing
}

func (v *View) drawBell(at geom.Vec, swing float64) {
	v.canvas.Haze(at.Add(geom.V(0.04, 0.26)), 0.55, paint.Black.Fade(0.6))
	beam := v.pen(at.Sub(geom.V(0, 0.38)), geom.V(0, 1), 1)
	beam.outlined(func(p pen) {
		pair(func(side float64) { p.limb(0, 0.42*side, 0.72, 0.42*side, 0.08, wood.Shade(0.7)) })
		p.limb(0, -0.48, 0, 0.48, 0.1, wood.Shade(0.85))
	})
	bell := beam.moved(0, 0, swing)
	bell.outlined(func(p pen) {
		p.disc(0.6, 0, 0.07, brass.Shade(0.6))
		p.box(0.29, 0, 0.44, 0.36, 0.17, brass)
		p.box(0.49, 0, 0.13, 0.54, 0.06, brass)
	})
	bell.limb(0.18, 0.07, 0.38, 0.09, 0.05, paint.Hex(0xfff0b8))
}
