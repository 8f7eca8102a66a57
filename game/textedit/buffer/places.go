package buffer

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Before returns the place one character back.
func (b *Buffer) Before(place int) int {
	if strings.HasSuffix(b.text[:place], "\r\n") {
		return place - 2
	}
	_, size := utf8.DecodeLastRuneInString(b.text[:place])
	return place - size
}

// After returns the place one character on.
func (b *Buffer) After(place int) int {
	if strings.HasPrefix(b.text[place:], "\r\n") {
		return place + 2
	}
	_, size := utf8.DecodeRuneInString(b.text[place:])
	return place + size
}

// LineStart returns the start of the line that a place is in.
func (b *Buffer) LineStart(place int) int { return strings.LastIndexByte(b.text[:place], '\n') + 1 }

// LineEnd returns the end of the line that a place is in.
func (b *Buffer) LineEnd(place int) int {
	rest, _, found := strings.Cut(b.text[place:], "\n")
	if found {
		rest = strings.TrimSuffix(rest, "\r")
	}
	return place + len(rest)
}

// Home returns where the words of the caret's line start. If the caret is
// there already, it returns the very start of the line.
func (b *Buffer) Home() int {
	start := b.LineStart(b.caret)
	words := start + indentOf(b.text[start:])
	if b.caret == words {
		return start
	}
	return words
}

// A class is a kind of character. A word is a run of one class.
type class uint8

const (
	blank class = iota
	lineBreak
	letter
	sign
)

func classOf(r rune) class {
	switch {
	case r == ' ' || r == '\t':
		return blank
	case r == '\r' || r == '\n':
		return lineBreak
	case r == '_' || unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark):
		return letter
	}
	return sign
}

func (c class) has(r rune) bool { return classOf(r) == c }

// WordBefore returns the start of the word before a place. It stops at a line's start.
func (b *Buffer) WordBefore(place int) int {
	before := strings.TrimRightFunc(b.text[:place], blank.has)
	last, _ := utf8.DecodeLastRuneInString(before)
	if lineBreak.has(last) {
		return min(len(before), b.Before(place))
	}
	return len(strings.TrimRightFunc(before, classOf(last).has))
}

// WordAfter returns the end of the word after a place. It stops at a line's end.
func (b *Buffer) WordAfter(place int) int {
	after := strings.TrimLeftFunc(b.text[place:], blank.has)
	first, _ := utf8.DecodeRuneInString(after)
	if lineBreak.has(first) {
		return max(len(b.text)-len(after), b.After(place))
	}
	return len(b.text) - len(strings.TrimLeftFunc(after, classOf(first).has))
}

// WordAt returns the ends of the word that a place is in, or has just ended.
func (b *Buffer) WordAt(place int) (from, to int) {
	before, after := b.text[:place], b.text[place:]
	last, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	kind := classOf(next)
	if letter.has(last) && kind != letter {
		kind = letter
	}
	if kind == lineBreak {
		return place, place
	}
	return len(strings.TrimRightFunc(before, kind.has)), len(b.text) - len(strings.TrimLeftFunc(after, kind.has))
}
