package diagram

import "image"

// A heading is one of the four ways along the grid. Its axis is heading%2.
type heading uint8

var headings = [4]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

func (h heading) axis() axis       { return axis(h % 2) }
func (h heading) reverse() heading { return (h + 2) % 4 }

// A port is where, and which way, a line may start or end.
type port struct {
	at      image.Point
	heading heading
	cost    int
}

// A stop is a plate that a line must pass through, and where it would best lie.
type stop struct {
	*plate
	near image.Point
	pull int // what each cell away from there costs
}

// A query asks for the cheapest line from a port, through some stops, to a port.
type query struct {
	from, to []port // with no ports to reach, the line ends at its last stop
	stops    []stop
	runUp    int             // the cells before the first stop, for other lines to join
	aim      image.Rectangle // where the ports to reach are
}

// A leg is a line that has been found.
type leg struct {
	points []image.Point
	plates []laid // for the stops
	slides bool   // no line joins it, so its label may lie anywhere on it
	direct bool   // no way was found, so it does not follow the grid
}

// A laid is a plate in its place.
type laid struct {
	*plate
	cells image.Rectangle
	index int // of the line's last point before it
}

// toward returns the shortest way from a point to a rectangle.
func toward(p image.Point, r image.Rectangle) image.Point {
	return image.Pt(min(max(p.X, r.Min.X), r.Max.X), min(max(p.Y, r.Min.Y), r.Max.Y)).Sub(p)
}

func abs(n int) int { return max(n, -n) }

func distance(p, q image.Point) int { return abs(p.X-q.X) + abs(p.Y-q.Y) }
