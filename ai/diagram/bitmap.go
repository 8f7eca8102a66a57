package diagram

import (
	"image"
	"math/bits"
)

// A bitmap tells quickly whether a rectangle is free.
type bitmap struct {
	area  image.Rectangle
	words int // to a row
	bits  []uint64
}

func newBitmap(area image.Rectangle) bitmap {
	words := area.Dx()/64 + 1
	return bitmap{area, words, make([]uint64, words*area.Dy())}
}

// mask returns the bits of a word that lie from one column up to another.
func mask(word, from, to int) uint64 {
	return ^uint64(0) << uint(max(from-64*word, 0)) & (^uint64(0) >> uint(max(64*(word+1)-to, 0)))
}

func (b *bitmap) set(r image.Rectangle, on bool) {
	r = r.Intersect(b.area).Sub(b.area.Min)
	for word := r.Min.X / 64; word*64 < r.Max.X; word++ {
		m := mask(word, r.Min.X, r.Max.X)
		for y := r.Min.Y; y < r.Max.Y; y++ {
			b.bits[y*b.words+word] &^= m
			if on {
				b.bits[y*b.words+word] |= m
			}
		}
	}
}

// count takes a rectangle that lies within the bitmap.
func (b *bitmap) count(r image.Rectangle) (n int) {
	r = r.Sub(b.area.Min)
	for word := r.Min.X / 64; word*64 < r.Max.X; word++ {
		m := mask(word, r.Min.X, r.Max.X)
		for y := r.Min.Y; y < r.Max.Y; y++ {
			n += bits.OnesCount64(b.bits[y*b.words+word] & m)
		}
	}
	return n
}
