package trial

import (
	"errors"
	"fmt"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
)

// optional parses a value, unless it is left out.
func optional[T any](v yamlread.Value, parse func(string) (T, error), otherwise T) T {
	if v.IsEmpty() {
		return otherwise
	}
	return yamlread.Read(v, parse)
}

// oneOf returns a parser that gives a name as it is spelt among those known.
func oneOf(what string, known []string) func(string) (string, error) {
	return func(text string) (string, error) {
		i := problem.Find(text, known)
		if i < 0 {
			return "", errors.New(problem.Unknown(what, text, known))
		}
		return known[i], nil
	}
}

func count(most int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := yamlread.Whole(text)
		if err == nil && (n < 1 || n > float64(most)) {
			return 1, fmt.Errorf("%s is out of range; it lies between 1 and %d", text, most)
		}
		return int(n), err
	}
}
