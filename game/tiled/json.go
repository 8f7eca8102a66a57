package tiled

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
)

func decodeJSON(data []byte, at problem.Place) (*document, error) {
	var doc document
	err := json.Unmarshal(data, &doc)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at.Line = 1 + countLines(data[:syntax.Offset])
		if strings.HasPrefix(syntax.Error(), "unexpected end") {
			return nil, at.Errorf(cutShort)
		}
		return nil, at.Errorf(damaged, syntax)
	}
	if doc.Kind == "" && doc.Orientation != "" {
		doc.Kind = "map" // other programs that write maps leave the type out
	}
	if doc.Kind == "" && doc.TileWidth != "" && doc.Layers == nil {
		doc.Kind = "tileset" // as Tiled did before 1.0
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && doc.Kind == "map" {
		key := strings.ToLower(wrong.Field[strings.LastIndex(wrong.Field, ".")+1:])
		return nil, at.Errorf(damaged, fmt.Sprintf("%q cannot hold a JSON %s", key, wrong.Value))
	}
	if err != nil {
		return nil, at.Errorf(notAMap)
	}
	if doc.JSONTileset != nil {
		doc.Tilesets = append(doc.Tilesets, *doc.JSONTileset)
	}
	numberLines(data, doc.Layers)
	return &doc, nil
}

// UnmarshalJSON leaves a list or an object empty, as XML does.
func (s *scalar) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, (*string)(s))
	case '[', '{', 'n':
	default:
		*s = scalar(data)
	}
	return nil
}

// UnmarshalJSON takes an array without its brackets, which is CSV.
func (p *payload) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		*p = bytes.Clone(data[1 : len(data)-1])
		return nil
	}
	var text scalar
	err := text.UnmarshalJSON(data)
	*p = payload(text)
	return err
}

// UnmarshalJSON takes a list's items from its value.
func (p *propertyNode) UnmarshalJSON(data []byte) error {
	type plain propertyNode // without this method
	if err := json.Unmarshal(data, (*plain)(p)); err != nil || p.Type != "list" {
		return err
	}
	var list struct{ Value []plain }
	_ = json.Unmarshal(data, &list) // an item that is not as Tiled writes it stays empty
	for _, item := range list.Value {
		p.Items = append(p.Items, propertyNode(item))
	}
	return nil
}

func (o *outline) UnmarshalJSON(data []byte) error {
	var points []struct{ X, Y scalar }
	err := json.Unmarshal(data, &points)
	var text strings.Builder
	for _, p := range points {
		fmt.Fprintf(&text, "%s,%s ", p.X, p.Y)
	}
	o.Points = text.String()
	return err
}

// UnmarshalJSON keeps what it can, because a map needs no tileset.
func (t *tilesets) UnmarshalJSON(data []byte) error {
	_ = json.Unmarshal(data, (*[]tileset)(t))
	return nil
}
