package tiled

import (
	"fmt"
	"image"
	"math/bits"
)

// chunk is a rectangle of cells, filled in reading order.
type chunk struct {
	corner, size image.Point
	filled       []uint64 // a bit for each cell that holds a tile
	count        int      // of the cells added so far
}

// add appends a cell. It reports false if that is one too many.
func (c *chunk) add(gid uint32) bool {
	if c.count%64 == 0 {
		c.filled = append(c.filled, 0)
	}
	if gid&gidBits != 0 {
		c.filled[c.count/64] |= 1 << (c.count % 64)
	}
	c.count++
	return c.count <= c.size.X*c.size.Y
}

func (c *chunk) checkCount() error {
	want := c.size.X * c.size.Y
	switch {
	case c.count > want:
		return fmt.Errorf("it holds more than the %d tiles of its size, %d×%d", want, c.size.X, c.size.Y)
	case c.count < want:
		return fmt.Errorf("it holds %d tiles, but its size, %d×%d, needs %d", c.count, c.size.X, c.size.Y, want)
	}
	return nil
}

// each yields the filled cells, and reports whether it got to the end.
func (c *chunk) each(yield func(image.Point) bool) bool {
	for i, word := range c.filled {
		for ; word != 0; word &= word - 1 {
			cell := i*64 + bits.TrailingZeros64(word)
			if !yield(c.corner.Add(image.Pt(cell%c.size.X, cell/c.size.X))) {
				return false
			}
		}
	}
	return true
}
