package tiled

import (
	"slices"
	"strings"
)

// Property is a custom property. A number or a boolean is given as its text, an
// enum by its names, and a list as its items with commas between them. A class
// has an empty value.
type Property struct {
	Name, Value string

	// From is the file that a property of type "file" starts from, if that is
	// not the map.
	From string

	// Default means that nobody set it: it is its class's, from the project.
	Default bool
}

// Properties holds each name once. An object's own come before those that it
// inherits.
type Properties []Property

// properties reads those of a node in a file.
func (r *reader) properties(node withProperties, file string) (all Properties) {
	for _, p := range node.Properties {
		property := Property{Name: string(p.Name), Value: r.value(p)}
		if file != r.path && !r.library.version1 && node.namesFile(p) {
			property.From = file
		}
		all = append(all, property)
	}
	return all
}

func (node withProperties) namesFile(p propertyNode) bool {
	if len(p.Items) > 0 {
		return p.Items[0].Type == "file"
	}
	old, found := slices.BinarySearchFunc(node.OldTypes, p, byName)
	return p.Type == "file" || found && node.OldTypes[old].Value == "file"
}

func byName(a, b propertyNode) int { return strings.Compare(string(a.Name), string(b.Name)) }

// value counts the text that it makes, since every object of a class gets its own.
func (r *reader) value(p propertyNode) string {
	const bytesPerDetail = 16
	var parts []string
	switch {
	case r.details > MaxDetails:
		return ""
	case len(p.Items) > 0 && !r.library.version1:
		for _, item := range p.Items {
			item.Items = nil // a list in a list has no text
			parts = append(parts, r.value(item))
		}
	case p.Type == "int" && p.CustomType != "":
		parts = r.project.enum(p.CustomType, string(p.text()))
	default:
		return string(p.text())
	}
	text := strings.Join(parts, ", ")
	r.details += len(parts) + len(text)/bytesPerDetail
	return text
}

func (p propertyNode) text() scalar {
	if p.Value != "" || p.Type == "class" || p.Type == "list" {
		return p.Value
	}
	return p.Lines
}

// defaults returns what the project gives to a class, where it is used in one
// of these ways.
func (r *reader) defaults(class scalar, uses ...scalar) Properties {
	members, file := r.project.members(class, uses)
	defaults := r.properties(withProperties{Properties: members}, file)
	for i := range defaults {
		defaults[i].Default = true
	}
	return defaults
}

// mergeProperties keeps the first property of each name.
func mergeProperties(all Properties) (merged Properties) {
	seen := map[string]bool{}
	for _, p := range all {
		key := strings.ToLower(p.Name)
		if !seen[key] {
			seen[key] = true
			merged = append(merged, p)
		}
	}
	return merged
}
