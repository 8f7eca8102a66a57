package tiled

import (
	"encoding/json"
	"maps"
	"slices"
)

// Before 1.2, Tiled wrote properties and tiles as JSON objects, by name and by
// id. Its "json1" format still does.

// UnmarshalJSON puts the members of an object in the order of their names.
func (l *propertyList) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, (*[]propertyNode)(l))
	}
	var values map[scalar]scalar
	err := json.Unmarshal(data, &values)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		*l = append(*l, propertyNode{Name: name, Value: values[name]})
	}
	return err
}

func (l *tileList) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, (*[]tileNode)(l))
	}
	var tiles map[scalar]tileNode
	err := json.Unmarshal(data, &tiles)
	for _, id := range slices.Sorted(maps.Keys(tiles)) {
		tile := tiles[id]
		tile.ID, tile.old = id, true
		*l = append(*l, tile)
	}
	return err
}

// addOldProperties gives the tiles what such a tileset keeps apart from them.
func (s *sheet) addOldProperties(set tileset) {
	for _, key := range slices.Sorted(maps.Keys(set.OldProperties)) {
		var f figures
		id := f.gid(key)
		if f.err == nil {
			tile := s.tiles[id]
			tile.withProperties = withProperties{set.OldProperties[key], set.OldPropertyTypes[key]}
			s.tiles[id] = tile
		}
	}
}
