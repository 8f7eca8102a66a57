// Package buffer is a text that is being edited: its caret and selection, its
// rows when wrapped, and its colours as YAML. It knows no screen or keyboard.
//
// A place in a text is an offset in bytes. It is never inside a character, or
// between the CR and the LF of a line's end.
package buffer

import (
	"strings"
	"unicode/utf8"
)

// Buffer is a text with a selection, which runs from the anchor to the caret.
type Buffer struct {
	text          string
	anchor, caret int
}

// Text returns the whole text.
func (b *Buffer) Text() string { return b.text }

// Caret returns the place where typing goes.
func (b *Buffer) Caret() int { return b.caret }

// Selection returns the ends of the selection, in order.
func (b *Buffer) Selection() (from, to int) { return min(b.anchor, b.caret), max(b.anchor, b.caret) }

// Selected returns the selected text.
func (b *Buffer) Selected() string {
	from, to := b.Selection()
	return b.text[from:to]
}

// Select sets the selection, at the nearest places that there are.
func (b *Buffer) Select(anchor, caret int) { b.anchor, b.caret = b.snap(anchor), b.snap(caret) }

// MoveTo moves the caret. The anchor goes with it, unless the move selects.
func (b *Buffer) MoveTo(place int, selects bool) {
	if selects {
		b.Select(b.anchor, place)
	} else {
		b.Select(place, place)
	}
}

// Insert puts a text in place of the selection, with the buffer's kind of line end.
func (b *Buffer) Insert(text string) {
	end := b.lineEnding()
	text = strings.NewReplacer("\r\n", end, "\r", end, "\n", end).Replace(text)
	from, to := b.Selection()
	b.text = b.text[:from] + text + b.text[to:]
	b.MoveTo(from+len(text), false)
}

// Retype is Insert, but it first takes back an old text if that is before the caret.
func (b *Buffer) Retype(old, text string) {
	if b.anchor == b.caret && strings.HasSuffix(b.text[:b.caret], old) {
		b.Select(b.caret-len(old), b.caret)
	}
	b.Insert(text)
}

// EraseTo erases the selection. Without one, it erases from the caret to a place.
func (b *Buffer) EraseTo(place int) {
	if b.anchor == b.caret {
		b.MoveTo(place, true)
	}
	b.Insert("")
}

// lineEnding returns that of the first line.
func (b *Buffer) lineEnding() string {
	first, _, found := strings.Cut(b.text, "\n")
	if found && strings.HasSuffix(first, "\r") {
		return "\r\n"
	}
	return "\n"
}

func (b *Buffer) snap(place int) int {
	place = min(max(place, 0), len(b.text))
	for start := max(place-utf8.UTFMax+1, 0); start < place; start++ {
		if b.After(start) > place {
			return start
		}
	}
	return place
}

// A Splice is the part in which two texts differ. It runs from Start to OldEnd
// in the old text, and to NewEnd in the new.
type Splice struct{ Start, OldEnd, NewEnd int }

// Follow returns where a place in the old text is in the new.
func (s Splice) Follow(place int) int {
	if place > s.Start && place >= s.OldEnd {
		return place + s.NewEnd - s.OldEnd
	}
	return min(place, s.NewEnd)
}

// SetText takes a text that was changed elsewhere. The selection stays with the
// words that it was at.
func (b *Buffer) SetText(text string) Splice {
	s := Splice{0, len(b.text), len(text)}
	for s.Start < min(s.OldEnd, s.NewEnd) && b.text[s.Start] == text[s.Start] {
		s.Start++
	}
	for s.Start < min(s.OldEnd, s.NewEnd) && b.text[s.OldEnd-1] == text[s.NewEnd-1] {
		s.OldEnd--
		s.NewEnd--
	}
	b.text = text
	b.Select(s.Follow(b.anchor), s.Follow(b.caret))
	return s
}
