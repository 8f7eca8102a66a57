package tiled

import "strings"

// Property is a custom property. A number or a boolean is given as its text.
// A list or a class has an empty value.
type Property struct{ Name, Value string }

// Properties holds each name once. An object's own come before those that it
// inherits.
type Properties []Property

// mergeProperties keeps the first property of each name.
func mergeProperties(lists ...[]propertyNode) Properties {
	var merged Properties
	seen := map[string]bool{}
	for _, list := range lists {
		for _, node := range list {
			if key := strings.ToLower(string(node.Name)); !seen[key] {
				seen[key] = true
				merged = append(merged, Property{string(node.Name), string(node.value())})
			}
		}
	}
	return merged
}

func (p propertyNode) value() scalar {
	if p.Value != "" || p.Type == "class" || p.Type == "list" {
		return p.Value
	}
	return p.Lines
}
