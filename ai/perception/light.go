package perception

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"sort"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

// MaxLampRadius is the farthest that a lamp shines, in tiles.
const MaxLampRadius = 16

// Lamp lights the ground within its radius, as far as no wall is in the way.
type Lamp struct {
	Pos    geom.Vec
	Radius float64 // tiles
	Out    bool
}

// Check refuses a place that is not finite, and a radius that is not from 0 to MaxLampRadius.
func (l Lamp) Check() error {
	if l.Radius >= 0 && l.Radius <= MaxLampRadius && l.Pos.Finite() {
		return nil
	}
	return fmt.Errorf("perception: the lamp %+v is out of range; its place must be finite, and its radius from 0 to %d tiles", l, MaxLampRadius)
}

// Light says which ground is lit. The zero Light is daylight, in which all is.
// A question costs as much as there are lamps near its point, however many there are in all.
type Light struct {
	*lampMap          // nil in daylight. It never changes, so copies share it.
	lit      []uint64 // a bit for each lamp
}

// A lampMap files lamps by their place.
type lampMap struct {
	lamps  []Lamp
	bands  [][]int32 // from the top of the map down, each from left to right
	widest float64   // of the radii
}

const bandTiles = 8 // from the top of a band to its bottom

func bandAt(y float64) int { return int(min(max(y, 0), nav.MaxSide)) / bandTiles }

// Night returns darkness with some lamps in it, which are numbered from 0. It panics
// if one fails its Check.
func Night(lamps ...Lamp) Light {
	m := &lampMap{lamps: slices.Clone(lamps), bands: make([][]int32, bandAt(nav.MaxSide)+1)}
	light := Light{m, make([]uint64, (len(lamps)+63)/64)}
	for i, lamp := range lamps {
		if err := lamp.Check(); err != nil {
			panic(err.Error())
		}
		m.widest = max(m.widest, lamp.Radius)
		band := &m.bands[bandAt(lamp.Pos.Y)]
		*band = append(*band, int32(i))
		light.Switch(i, !lamp.Out)
	}
	for _, band := range m.bands {
		slices.SortStableFunc(band, func(a, b int32) int { return cmp.Compare(m.lamps[a].Pos.X, m.lamps[b].Pos.X) })
	}
	return light
}

// Dark reports whether only lamps give light.
func (l *Light) Dark() bool { return l != nil && l.lampMap != nil }

// Lamp returns a lamp as it is now.
func (l *Light) Lamp(index int) Lamp {
	lamp := l.lamps[index]
	lamp.Out = !l.Burns(index)
	return lamp
}

// Lamps returns all the lamps as they are now.
func (l *Light) Lamps() (all []Lamp) {
	for i := 0; l.Dark() && i < len(l.lamps); i++ {
		all = append(all, l.Lamp(i))
	}
	return all
}

// Burns reports whether a lamp is lit.
func (l *Light) Burns(lamp int) bool { return l.lit[lamp/64]>>(lamp%64)&1 != 0 }

// Switch lights a lamp or puts it out, and reports whether that changed it. It panics if there is no such lamp.
func (l *Light) Switch(lamp int, lit bool) (changed bool) {
	if !l.Dark() || lamp < 0 || lamp >= len(l.lamps) {
		panic(fmt.Sprintf("perception: there is no lamp %d; they are numbered from 0, as Night got them", lamp))
	}
	if l.Burns(lamp) == lit {
		return false
	}
	l.lit[lamp/64] ^= 1 << (lamp % 64)
	return true
}

// Bits returns a bit for each lamp that is lit. They must not be changed.
func (l *Light) Bits() []uint64 { return l.lit }

// CopyFrom makes the light the same as another, reusing its own memory.
func (l *Light) CopyFrom(other *Light) {
	l.lampMap, l.lit = other.lampMap, append(l.lit[:0], other.lit...)
}

// Near yields the lamps, lit or not, that are within reach of a point.
func (l *Light) Near(p geom.Vec, reach float64) iter.Seq[int] {
	return func(yield func(int) bool) {
		if !l.Dark() || !p.Finite() {
			return
		}
		for _, band := range l.bands[bandAt(p.Y-reach) : bandAt(p.Y+reach)+1] {
			first := sort.Search(len(band), func(i int) bool { return l.lamps[band[i]].Pos.X >= p.X-reach })
			for _, i := range band[first:] {
				at := l.lamps[i].Pos
				if at.X > p.X+reach {
					break
				}
				if at.Within(reach, p) && !yield(int(i)) {
					return
				}
			}
		}
	}
}

// Falls reports whether light falls on a point.
func (l *Light) Falls(grid *nav.Grid, p geom.Vec) bool {
	if !l.Dark() {
		return true
	}
	for range l.Shining(grid, p) {
		return true
	}
	return false
}

// Shining yields the lamps whose light falls on a point.
func (l *Light) Shining(grid *nav.Grid, p geom.Vec) iter.Seq[int] {
	return func(yield func(int) bool) {
		if !l.Dark() {
			return
		}
		for i := range l.Near(p, l.widest) {
			lamp := &l.lamps[i]
			if l.Burns(i) && lamp.Pos.Within(lamp.Radius, p) && grid.Sees(lamp.Pos, p) && !yield(i) {
				return
			}
		}
	}
}
