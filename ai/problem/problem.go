// Package problem describes what is wrong with a file: where, what, and the
// likely fix.
package problem

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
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

// List is every problem found in one reading.
type List []Problem

// From returns the problems in err. Any other error becomes one at the given
// place.
func From(err error, at Place) List {
	if err == nil {
		return nil
	}
	if list, ok := errors.AsType[List](err); ok {
		return list
	}
	if p, ok := errors.AsType[Problem](err); ok {
		return List{p}
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Path == at.File {
		if err = failed.Err; errors.Is(err, fs.ErrNotExist) {
			err = errors.New("there is no such file") // in the same words on every system
		}
	}
	return List{at.Errorf("%v", err)}
}

// Add appends problems that the list does not hold yet.
func (l *List) Add(problems ...Problem) {
	for _, p := range problems {
		full := len(*l) >= most
		// Warnings must not crowd out the reason for a refusal.
		if full && p.Severity == Error && !l.Fails() || !full && !slices.Contains(*l, p) {
			*l = append(*l, p)
		}
	}
}

// Nobody reads further than this, and a generated file may have millions.
const most = 200

// Fails reports whether the list holds an error.
func (l List) Fails() bool {
	return slices.ContainsFunc(l, func(p Problem) bool { return p.Severity == Error })
}

// Err returns the list, in reading order, if it holds an error, and nil if it
// holds warnings at most.
func (l List) Err() error {
	if !l.Fails() {
		return nil
	}
	return l.Sorted()
}

// AsWarnings returns the problems as warnings, for a caller that goes on anyway.
func (l List) AsWarnings() List {
	warnings := slices.Clone(l)
	for i := range warnings {
		warnings[i].Severity = Warning
	}
	return warnings
}

// Sorted returns the problems in reading order.
func (l List) Sorted() List {
	return slices.SortedStableFunc(slices.Values(l), func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column)
	})
}

// Error returns one line for each problem.
func (l List) Error() string {
	lines := make([]string, len(l))
	for i, p := range l {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}
