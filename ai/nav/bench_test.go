package nav_test

import (
	"testing"
	"time"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/movingai"
	"github.com/cudgel/cudgel/ai/nav"
)

// queriesPerMap keeps a round of A* to about a second.
const queriesPerMap = 50

func BenchmarkPath(b *testing.B) {
	d := newDice(8)
	b.Run("generated", func(b *testing.B) {
		race(b, d.trips("open", d.blocks(512, 1, 0.001)))
		race(b, d.trips("city", d.blocks(512, 12, 0.3)))
		race(b, d.trips("maze", d.maze(511)))
		race(b, d.trips("noise", d.blocks(512, 1, 0.2)))
	})
	b.Run("published", func(b *testing.B) {
		for _, m := range movingai.Load(b) {
			race(b, m)
		}
	})
}

// race times Path and A* on the same even sample of a map's queries.
func race(b *testing.B, m movingai.Map) {
	b.Run(m.Name, func(b *testing.B) {
		var f nav.Finder
		rival := newAStar(m.Grid)
		timed := func(search func(movingai.Query)) float64 {
			start := time.Now()
			for i := range queriesPerMap {
				search(m.Queries[i*len(m.Queries)/queriesPerMap])
			}
			return time.Since(start).Seconds() * 1e6 / queriesPerMap
		}
		var ours, theirs float64
		for b.Loop() {
			ours += timed(func(q movingai.Query) { f.Path(m.Grid, q.From, q.To) })
			theirs += timed(func(q movingai.Query) { rival.length(q.From, q.To) })
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(ours/float64(b.N), "µs/query")
		b.ReportMetric(theirs/float64(b.N), "A*-µs/query")
		b.ReportMetric(theirs/ours, "times-faster")
	})
}

func (d dice) trips(name string, g *nav.Grid) movingai.Map {
	m := movingai.Map{Name: name, Grid: g}
	for len(m.Queries) < queriesPerMap {
		if from, to := nav.CellAt(d.point(g)), nav.CellAt(d.point(g)); g.Connected(from, to) {
			m.Queries = append(m.Queries, movingai.Query{From: from, To: to})
		}
	}
	return m
}

// blocks fills a share of a square grid with square walls.
func (d dice) blocks(side, block int, share float64) *nav.Grid {
	across := side/block + 1
	terrain := make([]nav.Terrain, across*across)
	for i := range terrain {
		if d.Float64() < share {
			terrain[i] = nav.Wall
		}
	}
	return nav.NewGrid(side, side, func(c nav.Cell) nav.Terrain { return terrain[int(c.Y)/block*across+int(c.X)/block] })
}

// maze digs corridors one tile wide, where there is least to jump over.
func (d dice) maze(side int) *nav.Grid {
	dug := map[nav.Cell]bool{}
	var dig func(x, y int)
	dig = func(x, y int) {
		dug[cell(x, y)] = true
		for _, way := range d.Perm(4) {
			dx, dy := [...]int{1, 0, -1, 0}[way], [...]int{0, 1, 0, -1}[way]
			if nx, ny := x+2*dx, y+2*dy; min(nx, ny) >= 0 && max(nx, ny) < side && !dug[cell(nx, ny)] {
				dug[cell(x+dx, y+dy)] = true
				dig(nx, ny)
			}
		}
	}
	dig(0, 0)
	return nav.NewGrid(side, side, func(c nav.Cell) nav.Terrain {
		if dug[c] {
			return nav.Floor
		}
		return nav.Wall
	})
}

func BenchmarkNewGrid(b *testing.B) {
	g := newDice(9).blocks(2048, 12, 0.3)
	for b.Loop() {
		nav.NewGrid(2048, 2048, g.At)
	}
}

func BenchmarkTick(b *testing.B) {
	g, p, q := parse(`
		........
		.A......
		......B.`)
	move := geom.V(0.03, 0.02)
	cone := geom.Cone{Apex: p, Heading: geom.Heading(0), Edge: geom.Heading(45), Range: 7}
	var rim []geom.Vec
	for _, c := range []struct {
		name string
		call func()
	}{
		{"SlideInTheOpen", func() { g.Slide(p, move, 0.3) }},
		{"SlideByAWall", func() { g.Slide(q, move, 0.3) }},
		{"Sees", func() { g.Sees(p, q) }},
		{"Passable", func() { g.Passable(p, q, 0.3) }},
		{"Outline", func() { rim = g.AppendOutline(rim[:0], cone) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				c.call()
			}
		})
	}
}
