// Package yamlread reads YAML as people type it: keys in any letter case, one value
// for a list of one, units on figures. It keeps the place of every value, and
// gathers all problems instead of stopping at the first.
package yamlread

import (
	"fmt"

	"go.yaml.in/yaml/v3"

	"github.com/cudgel/cudgel/ai/problem"
)

type file struct {
	name     string
	problems *problem.List
	strays   map[*yaml.Node]problem.List // reported once the value is read
}

const (
	// A few lines of aliases can stand for billions of values, so those are counted.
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
	if err := checkSize(root.node, 0, false, new(0)); err != nil {
		root.Errorf("%v", err)
		return root, false
	}
	for _, s := range findStrays(root.node, text, name) {
		root.file.strays[s.node] = append(root.file.strays[s.node], s.Problem)
	}
	return root, true
}

// checkSize refuses values that are nested too deep, or too many through aliases.
func checkSize(node *yaml.Node, depth int, aliased bool, spent *int) error {
	if aliased {
		*spent += 1 + len(node.Value)/bytesPerValue
	}
	switch {
	case *spent > maxAliasedValues:
		return fmt.Errorf("its aliases stand for more than %d values", maxAliasedValues)
	case depth > maxDepth:
		return fmt.Errorf("its values are nested more than %d deep", maxDepth)
	case node.Kind == yaml.AliasNode:
		return checkSize(node.Alias, depth, true, spent)
	}
	for _, child := range node.Content {
		if err := checkSize(child, depth+1, aliased, spent); err != nil {
			return err
		}
	}
	return nil
}
