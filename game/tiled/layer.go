package tiled

import (
	"bytes"
	"cmp"
	"image"
	"iter"
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
)

// Layer is a tile layer.
type Layer struct {
	Name, Class string
	Groups      []string // the names of the groups around it, outermost first
	Line        int

	file   string
	data   dataNode // always in chunks
	x, y   scalar   // in tiles
	offset geom.Vec // in tiles
	err    error
}

func (r *reader) newLayer(node *layerNode, in scope) Layer {
	data := *cmp.Or(node.XMLData, &node.dataNode)
	blank := len(bytes.TrimSpace(data.Data)) == 0 && len(data.XMLTiles) == 0
	if len(data.Chunks) == 0 && (!blank || !r.result.Infinite) {
		data.Chunks = []chunkNode{{area{Width: node.Width, Height: node.Height}, data.cellsNode}}
	}
	return Layer{
		Name: string(node.Name), Class: string(node.Class), Groups: in.groups, Line: node.Line,
		file: r.path, data: data, x: node.X, y: node.Y, offset: inTiles(in.offset, r.tile), err: in.err,
	}
}

// Tiles returns the tiles that are not empty, in the map's coordinates.
// Offsets are rounded to the nearest tile, and may carry a tile outside the
// map's Bounds.
//
// Each call decodes the layer, and nothing else does, so a broken or huge
// layer harms only those who ask for it. The error is a [problem.Problem].
func (l Layer) Tiles() (iter.Seq[image.Point], error) {
	if l.err != nil {
		return nil, l.err
	}
	var f figures
	chunks, cells := l.place(&f)
	decoder := cellDecoder{encoding: l.data.Encoding, compression: l.data.Compression, cells: cells}
	for i := 0; i < len(chunks) && f.err == nil; i++ {
		f.err = decoder.decode(l.data.Chunks[i].cellsNode, &chunks[i])
	}
	if f.err != nil {
		return nil, problem.Place{File: l.file, Line: l.Line}.Errorf("layer %q: %v", l.Name, f.err)
	}
	return func(yield func(image.Point) bool) {
		for i := range chunks {
			if !chunks[i].each(yield) {
				return
			}
		}
	}, nil
}

// Area returns how many cells Tiles would decode.
func (l Layer) Area() int {
	var f figures
	_, cells := l.place(&f)
	if f.err == nil {
		return cells
	}
	return 0
}

// place returns the chunks, still empty, and their total area. It checks every
// size before any memory is spent on one.
func (l Layer) place(f *figures) (chunks []chunk, cells int) {
	shift := geom.V(
		float64(f.whole("x", l.x, -MaxReach, MaxReach))+math.Floor(l.offset.X+0.5),
		float64(f.whole("y", l.y, -MaxReach, MaxReach))+math.Floor(l.offset.Y+0.5))
	for _, node := range l.data.Chunks {
		corner := shift.Add(geom.V(
			float64(f.whole("a chunk's x", node.X, -MaxReach, MaxReach)),
			float64(f.whole("a chunk's y", node.Y, -MaxReach, MaxReach))))
		if max(math.Abs(corner.X), math.Abs(corner.Y)) > MaxReach {
			f.failf("its offset puts it more than %d tiles from the origin; move it closer", MaxReach)
		}
		size := image.Pt(f.whole("width", node.Width, 1, MaxSide), f.whole("height", node.Height, 1, MaxSide))
		cells += size.X * size.Y
		if cells > MaxCells {
			f.failf("its chunks cover more than %d tiles; make the map smaller", MaxCells)
		}
		if f.err != nil {
			break
		}
		chunks = append(chunks, chunk{corner: image.Pt(int(corner.X), int(corner.Y)), size: size})
	}
	return chunks, cells
}
