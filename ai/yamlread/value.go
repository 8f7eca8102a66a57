package yamlread

import (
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
