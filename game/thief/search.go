package thief

import (
	"math"
	"slices"

	"github.com/cudgel/cudgel/game/world"
)

// A move is a step to one of the eight tiles around, which takes a whole number of slots.
type move struct {
	x, y  int
	slots int
	input world.Input
}

const longestMove = 7 // slots

var (
	stay  = move{slots: 1}
	moves = []move{
		{1, 0, 5, world.Right}, {-1, 0, 5, world.Left}, {0, 1, 5, world.Down}, {0, -1, 5, world.Up},
		{1, 1, longestMove, world.Right | world.Down}, {-1, 1, longestMove, world.Left | world.Down},
		{1, -1, longestMove, world.Right | world.Up}, {-1, -1, longestMove, world.Left | world.Up},
	}
)

// A search spreads through space and time. It knows, for each slot so far, every
// tile that he can have got to unseen.
type search struct {
	*forecast
	starts, reached []*tiles // by slot

	ever  tiles
	first map[int]int // by bit: the slot in which he can first be there

	from, shifted tiles // room to work in
}

// spread adds a slot, in which he may also start from some tiles.
func (s *search) spread(starts *tiles) *tiles {
	slot, now := len(s.reached), new(tiles)
	if slot > 0 {
		now.Set(s.reached[slot-1])
	}
	for _, m := range moves {
		now.Or(now, s.arrivals(m, slot))
	}
	now.And(now, s.safe(slot)).Or(now, starts)
	s.starts, s.reached = append(s.starts, starts), append(s.reached, now)

	for fresh := s.from.AndNot(now, &s.ever); fresh.Sign() != 0; {
		bit := fresh.BitLen() - 1
		s.first[bit] = slot
		fresh.SetBit(fresh, bit, 0)
	}
	s.ever.Or(&s.ever, now)
	return now
}

// arrivals returns the tiles that a move can bring him to in a slot. They are valid until the next call.
func (s *search) arrivals(m move, slot int) *tiles {
	if slot < m.slots || s.reached[slot-m.slots].Sign() == 0 {
		return s.from.SetInt64(0)
	}
	// Half way, he is on both tiles. On a diagonal he also brushes the two beside them.
	halfWay, across, down := s.safe(slot-(m.slots+1)/2), m.x, m.y*s.Dx()
	s.from.And(s.reached[slot-m.slots], halfWay)
	s.from.And(&s.from, shift(&s.shifted, halfWay, -across))
	s.from.And(&s.from, shift(&s.shifted, halfWay, -down))
	return s.from.And(shift(&s.shifted, &s.from, across+down), halfWay)
}

// seenEverywhere reports whether he has been seen by now, wherever he went.
func (s *search) seenEverywhere() bool {
	recent := s.reached[max(len(s.reached)-longestMove, 0):]
	return !slices.ContainsFunc(recent, func(set *tiles) bool { return set.Sign() != 0 })
}

// A moment is a tile, by its bit, in a slot.
type moment struct{ bit, slot int }

// wayTo returns the inputs that bring him to a tile that is reached, and where and when they start.
func (s *search) wayTo(at moment) (inputs []world.Input, start moment) {
	for m := moves[0]; s.starts[at.slot].Bit(at.bit) == 0; {
		m = s.moveTo(at, m)
		inputs = append(inputs, slices.Repeat([]world.Input{m.input}, m.slots*slotTicks)...)
		at = s.before(at, m)
	}
	slices.Reverse(inputs)
	return inputs, at
}

func (s *search) before(at moment, m move) moment {
	return moment{at.bit - m.x - m.y*s.Dx(), at.slot - m.slots}
}

// moveTo chooses how he comes to a tile, given the move that follows. It makes long
// waits and straight dashes, since a thief who fidgets is hard to watch and to copy.
func (s *search) moveTo(at moment, following move) (best move) {
	canStay := s.reached[at.slot-1].Bit(at.bit) == 1
	if canStay && following == stay {
		return stay
	}
	best, earliest := stay, math.MaxInt
	if canStay {
		earliest = s.first[at.bit] + 1 // a move must lead back toward the start to beat it
	}
	for _, m := range slices.Concat([]move{following}, moves) {
		if m != stay && s.arrivals(m, at.slot).Bit(at.bit) == 1 {
			soonest := s.first[s.before(at, m).bit] + m.slots
			if soonest < earliest {
				best, earliest = m, soonest
			}
		}
	}
	return best
}
