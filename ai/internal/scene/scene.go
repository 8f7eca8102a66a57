// Package scene gathers all that can be sensed in a tick, so that everybody senses the
// same moment, whoever moves first. It also holds what a soldier remembers of his enemies.
package scene

import (
	"iter"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/buckets"
	"github.com/cudgel/cudgel/ai/perception"
)

// Scene is all that can be sensed in one tick. Reset it, add to its lists, call
// Index, and then ask. What it yields is valid until the next Reset.
type Scene struct {
	Living, Corpses List[perception.Actor]
	Sounds, Alarms  List[perception.Message]

	present, clues []clueMap // by side: near its own actors; near what it may see or feel
	audible        clueMap
}

// List is things that can be found by their place.
type List[T any] struct {
	All     []T
	buckets buckets.Table
}

func actorPlace(a *perception.Actor) geom.Vec    { return a.Pos }
func senderPlace(m *perception.Message) geom.Vec { return m.Sender.Pos }

// Add adds one to the list.
func (l *List[T]) Add(one T) { l.All = append(l.All, one) }

// Near yields all that might be sensed from a point.
func (l *List[T]) Near(p geom.Vec) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		if len(l.All) == 0 {
			return
		}
		for i := range l.buckets.Near(p) {
			if !yield(&l.All[i]) {
				return
			}
		}
	}
}

// Many ask about few, so spare buckets pay.
const bucketsEach = 4

func (l *List[T]) index(reach float64, place func(*T) geom.Vec) {
	l.buckets.Reset(bucketsEach*len(l.All), reach)
	for i := range l.All {
		l.buckets.Add(place(&l.All[i]))
	}
}

func (l *List[T]) reserve(n int) {
	l.All = slices.Grow(l.All[:0], n)
	l.buckets.Reset(bucketsEach*n, 1)
}

// Reserve makes room for n of each thing and for some sides, and empties the scene.
func (s *Scene) Reserve(n, sides int) {
	s.Living.reserve(n)
	s.Corpses.reserve(n)
	s.Sounds.reserve(n)
	s.Alarms.reserve(n)
	s.present, s.clues = slices.Grow(s.present[:0], sides), slices.Grow(s.clues[:0], sides)
}

// Reset empties the scene.
func (s *Scene) Reset() {
	s.Living.All, s.Corpses.All, s.Sounds.All, s.Alarms.All = s.Living.All[:0], s.Corpses.All[:0], s.Sounds.All[:0], s.Alarms.All[:0]
}

// Index makes the scene ready for questions from so many sides, of whom nobody
// sees or feels farther than sight.
func (s *Scene) Index(sides int, sight float64) {
	var common clueMap
	earshot := 1.0
	s.audible = clueMap{}
	for i := range s.Sounds.All {
		sound := &s.Sounds.All[i]
		earshot = max(earshot, sound.Radius)
		s.audible.add(sound.Sender.Pos, sound.Radius)
	}
	for i := range s.Alarms.All {
		common.add(s.Alarms.All[i].Sender.Pos, sight)
	}
	for _, corpse := range s.Corpses.All {
		common.add(corpse.Pos, sight)
	}
	for _, actor := range s.Living.All {
		if actor.ID < 0 {
			common.add(actor.Pos, sight)
		}
	}
	s.clues = s.clues[:0]
	for range sides {
		s.clues = append(s.clues, common)
	}
	if sides > 2 { // with one side besides side 0, no soldier is on the watch for another
		s.addRivals(sides, sight)
	}
	s.Living.index(sight, actorPlace)
	s.Corpses.index(sight, actorPlace)
	s.Sounds.index(earshot, senderPlace)
	s.Alarms.index(sight, senderPlace)
}

// addRivals gives each side a clue near the soldiers of every other, in time that grows no faster than their number.
func (s *Scene) addRivals(sides int, sight float64) {
	s.present = slices.Grow(s.present[:0], sides)[:sides]
	clear(s.present)
	for _, actor := range s.Living.All {
		if actor.ID >= 0 {
			s.present[actor.Side].add(actor.Pos, sight)
		}
	}
	var near, contested clueMap // some side; two sides or more
	for side := range s.present {
		for y, row := range &s.present[side] {
			near[y], contested[y] = near[y]|row, contested[y]|near[y]&row
		}
	}
	for side := range s.present {
		for y, own := range &s.present[side] {
			s.clues[side][y] |= near[y]&^own | contested[y]
		}
	}
}

// Silent reports, in constant time, that no sound reaches a point. It errs toward false.
func (s *Scene) Silent(p geom.Vec) bool { return !s.audible.at(p) }

// Empty is Silent for all that one of a side could see or feel.
func (s *Scene) Empty(side perception.Side, p geom.Vec) bool { return !s.clues[side].at(p) }
