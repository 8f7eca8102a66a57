package diagram

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
)

const (
	cellSize  = 0.5 // ems
	clearance = 0.8 // ems that a line likes to keep from a pill
)

// A canvas keeps a coarse picture of what has been drawn, so that the cost of
// trying a line does not grow with the number of pills and lines.
type canvas struct {
	size   geom.Vec
	nodes  []Node
	stride int
	work   int       // points tried so far
	near   []*Node   // by cell: the pill close by, if any
	ink    []float64 // by cell: the length of line around its corner
}

func newCanvas(size geom.Vec, nodes []Node) *canvas {
	c := &canvas{size: size, nodes: nodes, stride: int(size.X/cellSize) + 2}
	cells := c.stride * (int(size.Y/cellSize) + 2)
	c.near, c.ink = make([]*Node, cells), make([]float64, cells)
	for i := range nodes {
		n := &nodes[i]
		c.eachCell(n.Center, n.Size.Add(geom.V(3*clearance, 3*clearance)), func(cell int) {
			if p := c.middle(cell); c.near[cell] == nil || n.distance(p) < c.near[cell].distance(p) {
				c.near[cell] = n
			}
		})
	}
	return c
}

// spine returns the point nearest to p on the line between the centres of the
// pill's two ends.
func (n *Node) spine(p geom.Vec) geom.Vec {
	half := (n.Size.X - n.Size.Y) / 2
	return geom.V(clamp(p.X, n.Center.X-half, n.Center.X+half), n.Center.Y)
}

// distance returns how far p is outside the pill.
func (n *Node) distance(p geom.Vec) float64 { return n.spine(p).Dist(p) - n.Size.Y/2 }

// clamp is several times quicker than min and max, which look out for NaN.
func clamp(x, low, high float64) float64 {
	switch {
	case x < low:
		return low
	case x > high:
		return high
	}
	return x
}

// holds reports whether a box, given by its centre, lies on the canvas.
func (c *canvas) holds(at, size geom.Vec) bool {
	return math.Abs(2*at.X-c.size.X)+size.X <= c.size.X && math.Abs(2*at.Y-c.size.Y)+size.Y <= c.size.Y
}

func (c *canvas) cell(p geom.Vec) int {
	return int(clamp(p.Y, 0, c.size.Y)/cellSize)*c.stride + int(clamp(p.X, 0, c.size.X)/cellSize)
}

func (c *canvas) middle(cell int) geom.Vec {
	return geom.V(float64(cell%c.stride)+0.5, float64(cell/c.stride)+0.5).Scale(cellSize)
}

func (c *canvas) eachCell(at, size geom.Vec, visit func(cell int)) {
	first, last := c.cell(at.Sub(size.Scale(0.5))), c.cell(at.Add(size.Scale(0.5)))
	for row := first; row <= last; row += c.stride {
		for x := range (last-first)%c.stride + 1 {
			visit(row + x)
		}
	}
}

// corners shares a point among the four corners around it, so that what a line
// costs does not depend on how it happens to fall on the cells.
func (c *canvas) corners(p geom.Vec) (cells [4]int, shares [4]float64) {
	i, x, y := c.cell(p), p.X/cellSize, p.Y/cellSize
	x, y = x-math.Floor(x), y-math.Floor(y)
	return [4]int{i, i + 1, i + c.stride, i + c.stride + 1}, [4]float64{(1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y}
}

func (c *canvas) inkAt(p geom.Vec) float64 {
	cells, shares := c.corners(p)
	return c.ink[cells[0]]*shares[0] + c.ink[cells[1]]*shares[1] + c.ink[cells[2]]*shares[2] + c.ink[cells[3]]*shares[3]
}

func (c *canvas) blot(p geom.Vec, amount float64) {
	cells, shares := c.corners(p)
	for i, cell := range cells {
		c.ink[cell] += amount * shares[i]
	}
}

// draw inks an arrow with a strength of 1, and rubs it out with -1.
func (c *canvas) draw(points []geom.Vec, strength float64) {
	for i := 1; i < len(points); i++ {
		c.blot(points[i-1].Lerp(points[i], 0.5), strength*points[i-1].Dist(points[i]))
	}
	for _, corner := range head(points) {
		c.blot(corner, strength*headInk)
	}
}
