package textedit

import "github.com/cudgel/cudgel/game/input"

// A burst is strokes that are undone together: characters typed one after
// another, or erased one after another.
type burst struct {
	number int
	key    input.Key // that continues it
	open   bool
	idle   int // frames since its last stroke
}

func (b *burst) add(s input.Stroke) {
	const pause = 90 // frames
	key := s.Key
	if key == input.Compose {
		key = input.Insert
	}
	paused := b.idle > pause && s.Replaces == "" // choosing from an input method's list takes time
	if !b.open || key != b.key || paused {
		b.number++
	}
	b.key, b.idle = key, 0
	b.open = key == input.Insert || key == input.EraseLeft || key == input.EraseRight
}

func (b *burst) end() { b.open = false }
