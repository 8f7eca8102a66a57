package graph

import (
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/geom"
)

// atDistance returns the place at a distance from a line's start, or else its end.
func atDistance(line []geom.Vec, distance float64) geom.Vec {
	for i, to := range line[1:] {
		length := line[i].Dist(to)
		if distance < length {
			return line[i].Lerp(to, distance/length)
		}
		distance -= length
	}
	return line[len(line)-1]
}

// atShare returns the place a share of the way along a line.
func atShare(line []geom.Vec, share float64) geom.Vec {
	length := 0.0
	for i, to := range line[1:] {
		length += line[i].Dist(to)
	}
	return atDistance(line, share*length)
}

// nearest returns the place on a line that is nearest to p, and the index of the point that follows it.
func nearest(line []geom.Vec, p geom.Vec) (place geom.Vec, next int) {
	least := math.Inf(1)
	for i, to := range line[1:] {
		way := to.Sub(line[i])
		share := min(max(p.Sub(line[i]).Dot(way)/max(way.Dot(way), 1e-9), 0), 1)
		at := line[i].Lerp(to, share)
		if at.Dist(p) < least {
			least, place, next = at.Dist(p), at, i+1
		}
	}
	return place, next
}

func distanceTo(line []geom.Vec, p geom.Vec) float64 {
	place, _ := nearest(line, p)
	return place.Dist(p)
}

// split cuts a line where it comes nearest to the middle of a label.
func split(line []geom.Vec, label diagram.Rect) (before, after []geom.Vec) {
	place, next := nearest(line, label.Center())
	return line[:next], slices.Concat([]geom.Vec{place}, line[next:])
}
