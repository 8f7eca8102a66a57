package wire

import (
	"encoding/binary"
	"math"
	"math/bits"

	"github.com/cudgel/cudgel/ai/geom"
)

// Coder writes the values that it is pointed at, or reads into them. After the
// first fault it reads only zeros, so a list of fields needs no checks of its own.
type Coder struct {
	data    []byte // what has been written, or what is left to read
	reading bool
	err     error
}

// Reading reports whether the coder reads, and has met no fault so far.
func (c *Coder) Reading() bool { return c.reading && c.err == nil }

// Failed reports whether the reading has met a fault.
func (c *Coder) Failed() bool { return c.err != nil }

// Fail stops the reading with an error, unless that is nil.
func (c *Coder) Fail(err error) {
	if c.Reading() && err != nil {
		c.data, c.err = nil, err
	}
}

// Require stops the reading if what was read cannot be right.
func (c *Coder) Require(sound bool) {
	if !sound {
		c.Fail(errDamaged)
	}
}

// word writes a number and returns it, or returns the next that it reads.
func (c *Coder) word(n int64) int64 {
	if !c.reading {
		c.data = binary.AppendVarint(c.data, n)
		return n
	}
	n, size := binary.Varint(c.data)
	c.data = c.data[max(size, 0):]
	c.Require(size > 0)
	return n
}

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// Ints codes whole numbers of one type.
func Ints[I integer](c *Coder, values ...*I) {
	for _, value := range values {
		n := c.word(int64(*value))
		*value = I(n)
		c.Require(int64(*value) == n)
	}
}

// Array codes all the numbers of an array.
func Array[I integer](c *Coder, values []I) {
	for i := range values {
		Ints(c, &values[i])
	}
}

// Below codes a number from 0 to under a limit, such as an index.
func Below[I integer](c *Coder, value *I, limit int) {
	Ints(c, value)
	c.Require(uint64(*value) < uint64(limit))
}

// Bools codes flags.
func (c *Coder) Bools(flags ...*bool) {
	var set int64
	for i, flag := range flags {
		if *flag {
			set |= 1 << i
		}
	}
	set = c.word(set)
	for i, flag := range flags {
		*flag = set>>i&1 != 0
	}
}

// Floats codes numbers to the last bit.
func (c *Coder) Floats(values ...*float64) {
	for _, value := range values {
		// With its bytes reversed, a round number is a short one.
		reversed := c.word(int64(bits.ReverseBytes64(math.Float64bits(*value))))
		*value = math.Float64frombits(bits.ReverseBytes64(uint64(reversed)))
	}
}

// Vecs codes points or headings.
func (c *Coder) Vecs(vecs ...*geom.Vec) {
	for _, v := range vecs {
		c.Floats(&v.X, &v.Y)
	}
}

// length codes a count of things that take a byte or more each.
func (c *Coder) length(n int) int {
	read := c.word(int64(n))
	c.Require(read >= 0 && read <= int64(len(c.data)))
	if c.err != nil {
		return 0
	}
	return int(read)
}

// Bytes writes some bytes and returns them, or returns the next that it reads.
func (c *Coder) Bytes(data []byte) []byte {
	n := c.length(len(data))
	if !c.reading {
		c.data = append(c.data, data...)
		return data
	}
	data, c.data = c.data[:n], c.data[n:]
	return data
}

// Text codes a string.
func (c *Coder) Text(text *string) {
	if data := c.Bytes([]byte(*text)); c.reading {
		*text = string(data)
	}
}

// List codes a slice. It reads into a new one, and writes from copies, since
// squads on other goroutines may share the slice.
func List[E any](c *Coder, list *[]E, each func(*E)) {
	n, item := c.length(len(*list)), new(E)
	if !c.reading {
		for _, *item = range *list {
			each(item)
		}
		return
	}
	*list = nil
	for i := 0; i < n && c.err == nil; i++ {
		var zero E
		*item = zero
		each(item)
		*list = append(*list, *item)
	}
}
