package move

import (
	"errors"
	"hash/crc32"

	"github.com/cudgel/cudgel/ai/internal/wire"
	"github.com/cudgel/cudgel/ai/nav"
)

var errOtherGrid = errors.New("it was saved on another grid; give the squad the grid, or the gates, that it had then")

// Code saves or loads the crowd, but for its walkers' Legs. It loads only on the same ground.
func (c *Crowd) Code(coder *wire.Coder) {
	c.codeGround(coder)
	wire.Ints(coder, &c.ticks)
	wire.Ints(coder, &c.spent)
	if coder.Reading() {
		c.Absent = 0 // for the caller to count
	}
	wire.List(coder, &c.Walkers, func(w *Walker) { w.code(coder) })
	wire.List(coder, &c.pairs, func(p *pair) {
		wire.Below(coder, &p.a, len(c.Walkers))
		wire.Below(coder, &p.b, len(c.Walkers))
	})
}

func (c *Crowd) codeGround(coder *wire.Coder) {
	gated, open := c.gates != nil, c.open
	coder.Bools(&gated)
	wire.Ints(coder, &open)
	if coder.Reading() && gated && c.gates != nil {
		c.grid, c.open = nil, open
	}
	sum := terrainSum(c.Grid())
	saved := sum
	wire.Ints(coder, &saved)
	if saved != sum {
		coder.Fail(errOtherGrid)
	}
}

func terrainSum(grid *nav.Grid) (sum uint32) {
	const rowEnd = 0xff // which is no terrain
	width, height := grid.Size()
	row := make([]byte, width+1)
	row[width] = rowEnd
	for y := range height {
		for x := range width {
			row[x] = byte(grid.At(nav.Cell{X: int16(x), Y: int16(y)}))
		}
		sum = crc32.Update(sum, crc32.IEEETable, row)
	}
	return sum
}

func (w *Walker) code(c *wire.Coder) {
	c.Vecs(&w.Pos, &w.Heading)
	c.Require(w.Pos.Finite() && w.Heading.Finite())
	c.Floats(&w.clear)
	c.Bools(&w.Tired, &w.Dead)
	wire.Ints(c, &w.Index, &w.Fatigue)
	wire.Ints(c, &w.ahead)
	wire.Below(c, &w.Gait, int(Running)+1)
	w.Way.code(c)
}

func (way *Way) code(c *wire.Coder) {
	cell := func(cell *nav.Cell) { wire.Ints(c, &cell.X, &cell.Y) }
	wire.Below(c, &way.Errand, int(ToGoal)+1)
	c.Bools(&way.Arrived, &way.Unsure, &way.held, &way.partial, &way.cutOff)
	c.Vecs(&way.Goal, &way.Aim)
	wire.Ints(c, &way.stalled)
	wire.Below(c, &way.count, len(way.corners)+1)
	wire.Below(c, &way.next, int(way.count)+1)
	for i := range way.corners {
		cell(&way.corners[i])
	}
	wire.List(c, &way.rest, cell)
}
