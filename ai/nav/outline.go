package nav

import (
	"cmp"
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
)

const (
	raySpacing = 4 * math.Pi / 180 // radians between the rays that round off the rim
	hair       = 1e-6              // radians by which a ray misses a corner
)

// AppendOutline appends the rim of a cone as walls cut it, clockwise from one
// edge to the other. A triangle fan from the apex through these points covers
// what the cone contains and the apex sees. It is for display: its last bits
// may differ between platforms.
func (g *Grid) AppendOutline(dst []geom.Vec, cone geom.Cone) []geom.Vec {
	first := len(dst)
	f := fan{Cone: cone, half: math.Atan2(math.Abs(cone.Edge.Y), cone.Edge.X), rays: dst}
	f.spread()
	f.aimAtWalls(g)

	rays := f.rays[first:]
	slices.SortFunc(rays, func(a, b geom.Vec) int { return cmp.Compare(a.X, b.X) })
	for i, r := range rays {
		sin, cos := math.Sincos(r.X)
		heading := cone.Heading.Rotate(geom.V(cos, sin))
		rays[i] = cone.Apex.Add(heading.Scale(g.Cast(cone.Apex, heading, cone.Range)))
	}
	return f.rays
}

// fan chooses the rays of an outline.
type fan struct {
	geom.Cone
	half float64 // radians from the heading to an edge

	// A grid has no scratch space, so each ray waits in the caller's slice,
	// with its angle from the heading in X.
	rays []geom.Vec
}

func (f *fan) spread() {
	gaps := max(1, math.Ceil(2*f.half/raySpacing))
	for i := range int(gaps) + 1 {
		f.rays = append(f.rays, geom.Vec{X: f.half * (float64(2*i)/gaps - 1)})
	}
}

// aimAtWalls adds rays wherever a wall bends the rim: at its corners, and where
// its face passes out of range.
func (f *fan) aimAtWalls(g *Grid) {
	reach := geom.V(f.Range, f.Range)
	low, high := CellAt(f.Apex.Sub(reach)), CellAt(f.Apex.Add(reach))
	for y := max(low.Y, 0); y <= min(high.Y+1, int16(g.height)); y++ {
		for x := max(low.X, 0); x <= min(high.X+1, int16(g.width)); x++ {
			here, left := g.At(Cell{x, y}) == Wall, g.At(Cell{x - 1, y}) == Wall
			up, opposite := g.At(Cell{x, y - 1}) == Wall, g.At(Cell{x - 1, y - 1}) == Wall
			p := geom.V(float64(x), float64(y))
			straight := here == left && up == opposite || here == up && left == opposite
			if !straight && f.Apex.Within(f.Range, p) {
				f.aimAround(p)
			}
			if here != up {
				f.aimAtFace(p, geom.V(1, 0))
			}
			if here != left {
				f.aimAtFace(p, geom.V(0, 1))
			}
		}
	}
}

// aimAtFace aims where the side of a tile, from p to p+along, meets the range.
func (f *fan) aimAtFace(p, along geom.Vec) {
	toApex := f.Apex.Sub(p)
	foot, offset := along.Dot(toApex), along.Cross(toApex)
	chord := math.Sqrt((f.Range - offset) * (f.Range + offset)) // NaN when out of range
	for _, t := range [...]float64{foot - chord, foot + chord} {
		if 0 <= t && t <= 1 {
			f.aimAround(p.Add(along.Scale(t)))
		}
	}
}

func (f *fan) aimAround(p geom.Vec) {
	d := p.Sub(f.Apex)
	angle := math.Atan2(f.Heading.Cross(d), f.Heading.Dot(d))
	for _, a := range [...]float64{angle - hair, angle + hair} {
		// Dead astern of a full circle, one of the two wraps round.
		if a = math.Remainder(a, 2*math.Pi); math.Abs(a) < f.half {
			f.rays = append(f.rays, geom.Vec{X: a})
		}
	}
}
