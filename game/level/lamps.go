package level

import (
	"cmp"
	"fmt"
	"image"

	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/perception"
	"github.com/cudgel/cudgel/ai/yamlread"
	"github.com/cudgel/cudgel/game/tiled"
)

// Limits of a dark level.
const (
	MaxLamps = 10_000

	// maxLampsInBlock bounds the work of asking whether a point is lit, and of drawing it.
	// A lamp wider than the default counts as several, by the ground that it lights.
	maxLampsInBlock = 32
	lampBlock       = 16 // tiles to a side
)

// A lamp's radius, in tiles.
const (
	defaultLampRadius = 4
	leastLampRadius   = 1
)

// Lamp is a lamp as the level places it. Unless the level is dark, it is only decoration.
type Lamp struct {
	Name string
	perception.Lamp
}

// Light returns the light in which the level starts.
func (l *Level) Light() perception.Light {
	if !l.Dark {
		return perception.Light{}
	}
	lamps := make([]perception.Lamp, len(l.Lamps))
	for i := range lamps {
		lamps[i] = l.Lamps[i].Lamp
	}
	return perception.Night(lamps...)
}

// readLamp only warns of a bad property, since maps had lamps before those had any.
func (r *reader) readLamp(o tiled.Object, region Region) {
	lamp := Lamp{cmp.Or(o.Name, "lamp"), perception.Lamp{Pos: region.Center(), Radius: defaultLampRadius}}
	if r.Dark {
		r.eachProperty(o.Properties, []string{"radius", "lit"}, "a lamp", region.At, func(p tiled.Property) error {
			if err := lamp.set(p.Name, p.Value); err != nil {
				r.problems.Add(region.At.Warnf("the lamp's %s: %v", p.Name, err))
			}
			return nil
		})
		if r.Ground.At(nav.CellAt(lamp.Pos)) == nav.Wall {
			r.problems.Add(region.At.Warnf("the lamp at %s is in a wall or beyond the map's edge, so it gives no light; move it onto the floor", r.spell(lamp.Pos)))
		}
	}
	r.Lamps = append(r.Lamps, lamp)
}

func (l *Lamp) set(name, value string) error {
	if name == "lit" {
		lit, err := yamlread.Bool(value)
		l.Out = err == nil && !lit
		return err
	}
	radius, err := yamlread.Number(value)
	if err != nil {
		return err
	}
	if radius < leastLampRadius || radius > perception.MaxLampRadius {
		return fmt.Errorf("%s is out of range; it lies between %d and %d tiles", value, leastLampRadius, perception.MaxLampRadius)
	}
	l.Radius = radius
	return nil
}

func (r *reader) checkLamps() {
	if !r.Dark {
		return
	}
	if len(r.Lamps) > MaxLamps {
		r.problems.Add(r.at(0).Errorf("too many lamps: the limit for a dark level is %d", MaxLamps))
		return
	}
	inBlock := map[image.Point]float64{}
	for _, lamp := range r.Lamps {
		block := floor(lamp.Pos).Div(lampBlock)
		inBlock[block] += max(lamp.Radius*lamp.Radius/(defaultLampRadius*defaultLampRadius), 1)
		if inBlock[block] > maxLampsInBlock {
			r.problems.Add(r.at(0).Errorf("too many lamps near %s: the limit for a dark level is %d in a square of %d tiles to a side, "+
				"and one with twice the usual radius counts as four",
				r.spell(lamp.Pos), maxLampsInBlock, lampBlock))
			return
		}
	}
}
