package tiled

import (
	"image"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
)

// reader turns a document into a Map.
type reader struct {
	path    string
	library library
	project project
	palette palette
	tile    geom.Vec // a tile's size in pixels
	details int      // counts toward MaxDetails
	result  Map

	classless map[string][]string // the titles of objects, by the tileset that they lack
}

// scope is what a layer takes from the groups around it.
type scope struct {
	groups []string
	offset geom.Vec // in pixels
	err    error    // a bad offset matters only if something is placed by it
}

func (r *reader) at(line int) problem.Place { return problem.Place{File: r.path, Line: line} }

func (r *reader) readMap(doc *document) error {
	at := r.at(doc.Line)
	switch {
	case doc.Kind == "tileset" || doc.Kind == "template":
		return at.Errorf("this is a Tiled %s, not a map; open the .tmx or .tmj file that uses it", doc.Kind)
	case doc.Kind != "map":
		return at.Errorf(notAMap)
	case doc.Orientation != "orthogonal" && doc.Orientation != "":
		return at.Errorf("the map is %.24s, and only orthogonal maps can be read; set Orientation in Tiled's Map Properties", doc.Orientation)
	}

	var f figures
	r.result.Infinite = doc.Infinite == "1" || doc.Infinite == "true"
	if !r.result.Infinite {
		r.result.Bounds.Max = image.Pt(f.whole("width", doc.Width, 1, MaxSide), f.whole("height", doc.Height, 1, MaxSide))
	}
	r.tile.X = float64(f.whole("tilewidth", doc.TileWidth, 1, maxFigure))
	r.tile.Y = float64(f.whole("tileheight", doc.TileHeight, 1, maxFigure))
	if f.err != nil {
		return at.Errorf("the map's %v", f.err)
	}
	if !r.library.version1 {
		r.readProject()
	}
	r.result.Properties = mergeProperties(append(r.properties(doc.withProperties, r.path), r.defaults(doc.Class, "map")...))
	r.palette = r.library.newPalette(r.path, doc.Tilesets)
	return r.readLayers(doc.Layers, scope{})
}

func (r *reader) readLayers(nodes []layerNode, outer scope) error {
	for i := range nodes {
		node := &nodes[i]
		var err error
		in := r.enter(node, outer)
		switch node.Kind {
		case "layer", "tilelayer":
			r.result.Layers = append(r.result.Layers, r.newLayer(node, in))
		case "objectgroup":
			err = r.readObjects(node, in)
		case "group":
			err = r.readGroup(node, in)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) readGroup(node *layerNode, in scope) error {
	if len(in.groups) == MaxDepth {
		return r.at(node.Line).Errorf("groups are nested more than %d deep; ungroup some", MaxDepth)
	}
	in.groups = slices.Clip(append(in.groups, string(node.Name)))
	return r.readLayers(node.Layers, in)
}

func (r *reader) enter(node *layerNode, in scope) scope {
	var f figures
	in.offset = in.offset.Add(geom.V(f.real("offsetx", node.OffsetX), f.real("offsety", node.OffsetY)))
	if f.err != nil {
		in.err = r.at(node.Line).Errorf("layer %q: %v", node.Name, f.err)
	}
	return in
}
