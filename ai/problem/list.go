package problem

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strings"
)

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
		err = failed.Err
		if errors.Is(err, fs.ErrNotExist) {
			err = errors.New("there is no such file") // in the same words on every system
		}
	}
	return List{at.Errorf("%v", err)}
}

// Add appends problems that the list does not hold yet.
func (l *List) Add(problems ...Problem) {
	for _, p := range problems {
		isWanted := len(*l) < most && !slices.Contains(*l, p)
		// Warnings must not crowd out the reason for a refusal.
		isFirstError := p.Severity == Error && !l.Fails()
		if isWanted || isFirstError {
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
