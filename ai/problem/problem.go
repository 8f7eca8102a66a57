// Package problem describes what is wrong with a file: where, what, and the
// likely fix.
package problem

import (
	"fmt"
	"strings"
	"unicode"
)

// Severity says whether a problem stops a file from being used.
type Severity string

// A file with an Error is refused. One with a Warning runs, though probably
// not as its author meant.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Place is a position in a file. Line and Column count from 1; 0 is unknown.
type Place struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

// Problem is one thing wrong at one place.
type Problem struct {
	Place
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
}

// Errorf returns an error at this place.
func (at Place) Errorf(format string, args ...any) Problem {
	return Problem{at, Error, fmt.Sprintf(format, args...)}
}

// Warnf returns a warning at this place.
func (at Place) Warnf(format string, args ...any) Problem {
	return Problem{at, Warning, fmt.Sprintf(format, args...)}
}

// Error returns the problem as one line, "file:line:column: message".
func (p Problem) Error() string {
	text := p.Message
	if p.Severity == Warning {
		text = "warning: " + text
	}
	where := p.File
	if p.Line > 0 {
		where += fmt.Sprintf(":%d", p.Line)
	}
	if p.Column > 0 {
		where += fmt.Sprintf(":%d", p.Column)
	}
	if where != "" {
		text = where + ": " + text
	}
	return Printable(text)
}

// Printable replaces control characters, so that text from a file cannot
// steer a terminal, or break or reverse a line.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
