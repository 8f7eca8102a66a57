package diagram

import (
	"cmp"
	"image"
	"slices"
)

func nearest(ports []port, to image.Point) image.Rectangle {
	p := slices.MinFunc(ports, func(p, q port) int { return cmp.Compare(distance(p.at, to), distance(q.at, to)) })
	return image.Rectangle{p.at, p.at}
}

// join leads a source to one of the tails that are drawn. So many of their last
// points belong to the label, or come after it.
func (r *router) join(rt *route, b *bundle, source *item, sources []*item, shared int) {
	var q query
	onwards := map[image.Point][]image.Point{}
	for _, other := range sources[:slices.Index(sources, source)] {
		tail := rt.tails[other]
		for i := 1; i < len(tail)-shared && !rt.legs[0].direct; i++ {
			p := tail[i]
			if onwards[p] != nil || !p.In(r.area) || distance(p, tail[i+1]) != 1 {
				continue
			}
			onwards[p] = tail[i:]
			for h, ahead := range headings {
				if ahead != p.Sub(tail[i+1]) && ahead != p.Sub(tail[i-1]) {
					q.to = append(q.to, port{p, heading(h), shareCost * (int(r.at(p).lines) - 1)})
				}
			}
		}
	}
	trunk := rt.tails[sources[0]]
	entry := trunk[max(len(trunk)-1-shared, 1):]
	if q.to != nil {
		q.from, q.aim = r.ports(source, slices.ContainsFunc(b.targets, source.holds), 0), nearest(q.to, r.centre(source))
	}
	l := r.seek(q, r.centre(source), entry[0])
	last := len(l.points) - 1
	if !l.direct {
		entry = onwards[l.points[last]]
	}
	rt.tails[source] = slices.Concat(l.points[:last], entry)
	l.points = l.points[:last]
	r.keep(rt, l)
}
