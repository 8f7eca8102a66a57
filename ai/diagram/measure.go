package diagram

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/cudgel/cudgel/ai/geom"
)

// A measure returns the width of a line of text.
type measure func(string, Font) float64

// text returns a line that is cut to a width, with its corner at (0, 0).
func (m measure) text(line string, font Font, width float64) Text {
	line = ellipsize(line, width, func(s string) float64 { return m(s, font) })
	return Text{line, font, Rect{W: m(line, font), H: font.Size}}
}

// word matches what stays on one line: a word, or a time such as "0.5 s".
var word = regexp.MustCompile(`\S*\d s\b\S*|\S+`)

// wrap breaks a text into lines. What does not fit in the last is cut.
func (m measure) wrap(text string, font Font, width float64, mostLines int) (lines []Text) {
	words := word.FindAllString(text, -1)
	for len(words) > 0 {
		n := 1
		for n < len(words) && m(strings.Join(words[:n+1], " "), font) <= width {
			n++
		}
		if len(lines) == mostLines-1 {
			n = len(words)
		}
		// A long word may stick out a little, since cutting it would lose more.
		lines = append(lines, m.text(strings.Trim(strings.Join(words[:n], " "), "· "), font, 1.5*width))
		words = words[n:]
	}
	return lines
}

func (t Text) at(x, middle float64) Text {
	t.Rect.X, t.Rect.Y = x, middle-t.Rect.H/2
	return t
}

func (t Text) centered(on geom.Vec) Text { return t.at(on.X-t.Rect.W/2, on.Y) }

func (t Text) moved(by geom.Vec) Text {
	t.Rect = t.Rect.moved(by)
	return t
}

// ellipsize returns text on one line, cut to a width.
func ellipsize(text string, width float64, measure func(string) float64) string {
	const mostRunes = 200 // so that an absurd name is not measured once a letter
	runes := []rune(oneLine(text))
	text = string(runes)
	for n := min(len(runes)-1, mostRunes); n >= 0 && measure(text) > width; n-- {
		text = string(runes[:n]) + "…"
	}
	return text
}

// guessWidth returns a width that is enough for text in the usual sans-serif fonts.
func guessWidth(text string, font Font) float64 {
	ems := 0.0
	for _, r := range text {
		switch {
		case strings.ContainsRune(" ijlftrI.,:;'!|()·/", r):
			ems += 0.31
		case strings.ContainsRune("mwMW%@…→жмшщюыфЖМШЩЮЫФ", r):
			ems += 0.9
		case r >= '⺀':
			ems++
		case unicode.IsUpper(r):
			ems += 0.72
		default:
			ems += 0.56
		}
	}
	if font.Bold {
		ems *= 1.1
	}
	return ems * font.Size
}

// printable replaces the characters that no format can carry.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func oneLine(text string) string { return strings.Join(strings.Fields(printable(text)), " ") }
