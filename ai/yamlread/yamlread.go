// Package yamlread reads YAML as people type it: keys in any letter case, one value
// for a list of one, units on figures. It keeps the place of every value, and
// gathers all problems instead of stopping at the first.
package yamlread

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/cudgel/cudgel/ai/problem"
)

// Value is a place in a YAML file and what is written there. The zero Value,
// such as a field that was left out, is empty.
type Value struct {
	node *yaml.Node
	file *file
}

type file struct {
	name     string
	problems *problem.List
	strays   map[*yaml.Node]problem.List // reported once the value is read
}

const (
	// A few lines of aliases can stand for billions of values, so count them out.
	maxAliasedValues = 100_000
	bytesPerValue    = 64 // a long text counts as many

	maxDepth = 64
)

// Parse reads a YAML file. Its problems, and those of every value read from it
// later, are added to problems.
func Parse(name string, data []byte, problems *problem.List) (root Value, ok bool) {
	at := problem.Place{File: name}
	text := AsUTF8(data)
	documents, err := parse(text, at)
	if err != nil {
		problems.Add(problem.From(err, at)...)
		return Value{}, false
	}
	if len(documents) == 0 {
		problems.Add(at.Errorf("the file is empty"))
		return Value{}, false
	}
	root = Value{documents[0], &file{name, problems, map[*yaml.Node]problem.List{}}}
	if len(documents) > 1 {
		root.at(documents[1]).Errorf("a second document starts here; keep one to a file")
		return root, false
	}
	if err := measure(root.node, 0, false, new(0)); err != nil {
		root.Errorf("%v", err)
		return root, false
	}
	for _, s := range findStrays(root.node, text, name) {
		root.file.strays[s.node] = append(root.file.strays[s.node], s.Problem)
	}
	return root, true
}

func measure(node *yaml.Node, depth int, aliased bool, spent *int) error {
	if aliased {
		*spent += 1 + len(node.Value)/bytesPerValue
	}
	switch {
	case *spent > maxAliasedValues:
		return fmt.Errorf("its aliases stand for more than %d values", maxAliasedValues)
	case depth > maxDepth:
		return fmt.Errorf("its values are nested more than %d deep", maxDepth)
	case node.Kind == yaml.AliasNode:
		return measure(node.Alias, depth, true, spent)
	}
	for _, child := range node.Content {
		if err := measure(child, depth+1, aliased, spent); err != nil {
			return err
		}
	}
	return nil
}

func (v Value) at(node *yaml.Node) Value {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	v.file.problems.Add(v.file.strays[node]...)
	return Value{node, v.file}
}

// Place returns where the value is written.
func (v Value) Place() problem.Place {
	return problem.Place{File: v.file.name, Line: v.node.Line, Column: v.node.Column}
}

// Errorf records a problem with the value.
func (v Value) Errorf(format string, args ...any) {
	v.file.problems.Add(v.Place().Errorf(format, args...))
}

// IsEmpty reports whether nothing is written here. The word "null" is text, so
// that it can name a state.
func (v Value) IsEmpty() bool {
	return v.node == nil || v.node.Tag == "!!null" && (v.node.Value == "" || v.node.Value == "~")
}

// IsMap reports whether the value is keys with values.
func (v Value) IsMap() bool { return v.node != nil && v.node.Kind == yaml.MappingNode }

// Text returns a single value as it was typed: On, No and 007 stay text.
func (v Value) Text() string {
	switch {
	case v.IsEmpty():
	case v.node.Kind != yaml.ScalarNode:
		v.Errorf("expected a single value here; put text that holds brackets or a colon in quotes")
	default:
		return strings.TrimSpace(v.node.Value)
	}
	return ""
}

// Bytes returns a single value exactly, with its white space, or decoded if it
// is binary.
func (v Value) Bytes() []byte {
	var text string
	if err := v.node.Decode(&text); err != nil {
		v.Errorf("expected the text of a file here")
	}
	return []byte(text)
}

// List returns the items of a list. Any other value is a list of one.
func (v Value) List() []Value {
	if v.IsEmpty() {
		return nil
	}
	if v.node.Kind != yaml.SequenceNode {
		return []Value{v}
	}
	items := make([]Value, len(v.node.Content))
	for i, node := range v.node.Content {
		items[i] = v.at(node)
	}
	return items
}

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

// ExactPairs is Pairs for keys, such as paths, whose letter case matters.
func (v Value) ExactPairs() []Pair { return v.pairs(strings.Clone) }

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
		switch first, seen := lines[key]; {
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
		if key := fold(pair.Key.Text()); lines[key] == 0 {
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
		if i := problem.Find(key, known); i >= 0 {
			fields[known[i]] = pair.Value
			continue
		}
		message := problem.Unknown("key", key, known)
		if _, near := problem.Closest(key, known); !near && v.node.Style == yaml.FlowStyle && pair.Value.IsEmpty() {
			message = fmt.Sprintf("%.80q stands alone; quote text that holds a comma, and put a space after a key's colon", key)
		}
		pair.Key.Errorf("%s", message)
	}
	return fields
}

// Read parses a single value, and records any error at its place.
func Read[T any](v Value, parse func(text string) (T, error)) T {
	result, err := parse(v.Text())
	if err != nil && v.node.Kind == yaml.ScalarNode {
		v.Errorf("%v", err)
	}
	return result
}

// Node returns the value as the YAML library has read it, for an editor.
func (v Value) Node() *yaml.Node { return v.node }
