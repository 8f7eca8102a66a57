package tiled

import (
	"cmp"
	"slices"
	"sort"

	"github.com/cudgel/cudgel/ai/geom"
)

// sheet is what tile objects take from a tileset.
type sheet struct {
	alignment scalar
	tileSize  geom.Vec // in pixels
	tiles     map[int]tagged
}

func newSheet(set tileset) *sheet {
	var f figures
	s := &sheet{
		alignment: set.ObjectAlignment,
		tileSize:  geom.V(f.real("", set.TileWidth), f.real("", set.TileHeight)),
		tiles:     map[int]tagged{},
	}
	for _, tile := range set.Tiles {
		var f figures
		if id := f.gid(tile.ID); f.err == nil {
			s.tiles[id] = tile.tagged
		}
	}
	return s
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

func newPalette(file string, sets tilesets) palette {
	var p palette
	for _, set := range sets {
		var f figures
		switch first := f.gid(set.FirstGID); {
		case first == 0:
		case set.Source == "":
			p = append(p, paletteEntry{first: first, embedded: newSheet(set)})
		default:
			p = append(p, paletteEntry{first: first, file: beside(file, set.Source)})
		}
	}
	slices.SortStableFunc(p, func(a, b paletteEntry) int { return cmp.Compare(a.first, b.first) })
	return p
}

// find returns the tile with a global id and its sheet, both empty if unknown.
func (p palette) find(gid int, from library) (*sheet, tagged) {
	i := sort.Search(len(p), func(i int) bool { return p[i].first > gid }) - 1
	if i < 0 {
		return &sheet{}, tagged{}
	}
	s := p[i].embedded
	if s == nil {
		s = from.sheet(p[i].file)
	}
	return s, s.tiles[gid-p[i].first]
}
