// Package tiled reads orthogonal maps saved by the Tiled editor, as XML (.tmx)
// or JSON (.tmj). It knows the format only, and nothing of what a map means.
//
// Hidden layers and objects count like visible ones. Images are never read,
// and a tileset that is missing or broken is passed over. Classes and enums
// come from the Tiled project in the map's folder, or in the nearest above it.
package tiled

import (
	"image"
	"maps"
	"slices"

	"github.com/cudgel/cudgel/ai/problem"
)

// Limits, past which a map is refused before it can use up time or memory.
const (
	// MaxSide is the greatest width or height of a map, a layer or a chunk, in
	// tiles.
	MaxSide = 4096
	// MaxReach is how far from the origin a chunk may start, in tiles, before
	// and after its layer's offset.
	MaxReach = 4 * MaxSide
	// MaxCells is the greatest area of all the chunks of one layer. It leaves
	// room for chunks that overhang the largest map.
	MaxCells = 2 * MaxSide * MaxSide
	// MaxDepth is how deep groups may nest.
	MaxDepth = 64
	// MaxDetails is how many points and properties all objects may have in
	// sum. Templates multiply them, so a file's size is no bound.
	MaxDetails = 1 << 23
	// MaxParts is how many XML elements or JSON objects a file may have, its
	// tiles aside.
	MaxParts = 4_000_000
)

// Map is a Tiled map with its groups flattened and its templates filled in.
type Map struct {
	Bounds     image.Rectangle // in tiles; empty if the map is infinite
	Infinite   bool
	Properties Properties
	Layers     []Layer  // the tile layers, in the file's order
	Objects    []Object // in the file's order
	Files      []string // the map, and the templates, tilesets and project that it drew on
	Warnings   problem.List
}

// Read reads the map at a slash-separated path. readFile also fetches
// templates and tilesets, once each, by paths joined to the folder of the file
// that names them. Every error is a [problem.Problem].
func Read(path string, readFile func(path string) ([]byte, error)) (*Map, error) {
	return read(path, newLibrary(readFile, false))
}

// ReadVersion1 is Read for a map in a recording of version 1. That was made
// without the project, lists, a tileset's offset and tiles as before Tiled 1.2,
// and with every path in a property starting from the map.
func ReadVersion1(path string, readFile func(path string) ([]byte, error)) (*Map, error) {
	return read(path, newLibrary(readFile, true))
}

func read(path string, from library) (*Map, error) {
	at := problem.Place{File: path}
	data, err := from.readFile(path)
	if err != nil {
		return nil, problem.From(err, at)[0]
	}
	doc, err := decode(data, at)
	if err != nil {
		return nil, err
	}
	r := reader{path: path, library: from, classless: map[string][]string{}}
	if err := r.readMap(doc); err != nil {
		return nil, err
	}
	r.warnOfClassless()
	r.result.Files = append([]string{path}, slices.Sorted(maps.Keys(r.library.used))...)
	return &r.result, nil
}
