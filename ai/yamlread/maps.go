package yamlread

import (
	"fmt"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/cudgel/cudgel/ai/problem"
)

// Pair is a key and its value.
type Pair struct{ Key, Value Value }

// Pairs returns the entries of a map in order, and reports keys that are the
// same but for letter case.
func (v Value) Pairs() []Pair { return v.pairs(strings.ToLower) }

// Keys returns the keys of a map. It reports nothing, so it can tell what a
// file is meant as without quoting one that is none of the caller's business.
func (v Value) Keys() (keys []string) {
	for _, pair := range v.silent().Pairs() {
		keys = append(keys, pair.Key.node.Value)
	}
	return keys
}

// Peek returns the text under a key of a map. Like Keys, it reports nothing.
func (v Value) Peek(key string) string { return v.silent().Fields(key)[key].Text() }

func (v Value) silent() Value { return Value{v.node, &file{problems: new(problem.List)}} }

// Files returns the texts in a map, by their paths. Unlike other keys, paths differ by letter
// case. A text keeps its white space, and is decoded if it is binary.
func (v Value) Files() map[string][]byte {
	files := map[string][]byte{}
	for _, pair := range v.pairs(strings.Clone) {
		var text string
		if err := pair.Value.node.Decode(&text); err != nil {
			pair.Value.Errorf("expected the text of a file here")
		}
		files[pair.Key.Text()] = []byte(text)
	}
	return files
}

// pairs takes two keys for the same if fold makes them so.
func (v Value) pairs(fold func(string) string) (pairs []Pair) {
	if !v.IsMap() {
		if !v.IsEmpty() {
			v.Errorf(`expected "key: value" here, with a space after the colon`)
		}
		return nil
	}
	lines := map[string]int{}
	var merged []Pair
	for i := 0; i < len(v.node.Content); i += 2 {
		pair := Pair{v.at(v.node.Content[i]), v.at(v.node.Content[i+1])}
		key := fold(pair.Key.Text())
		first, seen := lines[key]
		switch {
		case pair.Key.node.Tag == "!!merge":
			for _, source := range pair.Value.List() {
				merged = append(merged, source.pairs(fold)...)
			}
		case seen:
			pair.Key.Errorf("duplicate key %q; it is already on line %d", pair.Key.Text(), first)
		default:
			lines[key] = pair.Key.node.Line
			pairs = append(pairs, pair)
		}
	}
	for _, pair := range merged {
		key := fold(pair.Key.Text())
		if lines[key] == 0 {
			lines[key] = pair.Key.node.Line
			pairs = append(pairs, pair)
		}
	}
	return pairs
}

// Fields returns the values of a map by their key, as spelt in known, and
// reports keys that are not known.
func (v Value) Fields(known ...string) map[string]Value {
	fields := map[string]Value{}
	for _, pair := range v.Pairs() {
		key := pair.Key.Text()
		i := problem.Find(key, known)
		if i >= 0 {
			fields[known[i]] = pair.Value
			continue
		}
		message := problem.Unknown("key", key, known)
		_, near := problem.Closest(key, known)
		if !near && v.node.Style == yaml.FlowStyle && pair.Value.IsEmpty() {
			message = fmt.Sprintf("%.80q stands alone; quote text that holds a comma, and put a space after a key's colon", key)
			if strings.IndexFunc(key, unicode.IsDigit) == 0 {
				message = fmt.Sprintf("%.80q stands alone; write a number with a point and not a comma, as in 1.5", key)
			}
		}
		pair.Key.Errorf("%s", message)
	}
	return fields
}
