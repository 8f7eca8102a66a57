package tiled

import (
	"cmp"
	"slices"
	"sort"

	"github.com/cudgel/cudgel/ai/geom"
)

// sheet is what tile objects take from a tileset.
type sheet struct {
	file       string // that it is written in
	missing    bool   // that file is no readable tileset
	alignment  scalar
	tileSize   geom.Vec // in pixels
	offset     geom.Vec // in pixels, of a tile at that size
	tiles      map[int]tagged
	imageSizes map[int]geom.Vec
}

func (l library) newSheet(set tileset, file string) *sheet {
	var f figures
	s := &sheet{
		file:       file,
		alignment:  set.ObjectAlignment,
		tileSize:   geom.V(f.real("", set.TileWidth), f.real("", set.TileHeight)),
		tiles:      map[int]tagged{},
		imageSizes: map[int]geom.Vec{},
	}
	for _, tile := range set.Tiles {
		var f figures
		id := f.gid(tile.ID)
		if f.err == nil && (!tile.old || !l.version1) {
			s.tiles[id] = tile.tagged
			s.imageSizes[id] = tile.imageSize()
		}
	}
	if !l.version1 {
		s.offset = geom.V(f.real("", set.TileOffset.X), f.real("", set.TileOffset.Y))
		s.addOldProperties(set)
	}
	return s
}

// imageSize is zero unless the tile has an image of its own.
func (t tileNode) imageSize() geom.Vec {
	var f figures
	width, height := cmp.Or(t.Width, t.ImageWidth, t.XMLImage.Width), cmp.Or(t.Height, t.ImageHeight, t.XMLImage.Height)
	return geom.V(f.real("", width), f.real("", height))
}

// corners returns where Tiled draws a tile at some size, in pixels from its
// object's position. The tileset's offset is stretched with the tile.
func (s *sheet) corners(id int, size geom.Vec) []geom.Vec {
	points := corners(size, s.anchor())
	if s.offset == (geom.Vec{}) {
		return points
	}
	own := cmp.Or(s.imageSizes[id], s.tileSize, size)
	shift := geom.V(s.offset.X*size.X/max(own.X, 1), s.offset.Y*size.Y/max(own.Y, 1))
	for i, p := range points {
		points[i] = p.Add(shift)
	}
	return points
}

// anchor returns where a tile object's position lies in it, as shares of its
// width and height.
func (s *sheet) anchor() geom.Vec {
	alignments := []scalar{"topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"}
	i := slices.Index(alignments, s.alignment)
	if i < 0 {
		return geom.V(0, 1)
	}
	return geom.V(float64(i%3), float64(i/3)).Scale(0.5)
}

// palette is the tilesets of one file, ordered by their first global ids.
type palette []paletteEntry

type paletteEntry struct {
	first    int
	file     string
	embedded *sheet // nil if the tileset has a file of its own
}

func (l library) newPalette(file string, sets tilesets) palette {
	var p palette
	for _, set := range sets {
		var f figures
		first := f.gid(set.FirstGID)
		switch {
		case first == 0:
		case set.Source == "":
			p = append(p, paletteEntry{first: first, embedded: l.newSheet(set, file)})
		default:
			p = append(p, paletteEntry{first: first, file: beside(file, set.Source)})
		}
	}
	sort.SliceStable(p, func(i, j int) bool { return p[i].first < p[j].first })
	return p
}

// find returns the sheet of a global id, empty if unknown, and the id in it.
func (p palette) find(gid int, from library) (s *sheet, id int) {
	i := sort.Search(len(p), func(i int) bool { return p[i].first > gid }) - 1
	if i < 0 {
		return &sheet{}, 0
	}
	s = p[i].embedded
	if s == nil {
		s = from.sheet(p[i].file)
	}
	return s, gid - p[i].first
}
