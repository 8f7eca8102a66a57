package tiled

import (
	"cmp"
	"fmt"
	"math"

	"github.com/cudgel/cudgel/ai/geom"
)

// Object is an object together with what it inherits from its template and
// then from its tile.
type Object struct {
	ID          int
	Name, Class string
	LayerName   string
	Line        int
	Shape       Shape
	// Points is never empty. It holds a Point's position, the vertices of a
	// Polygon or Polyline, or else four corners, from the one that is top left
	// before rotation, clockwise. They are in tiles from the map's origin, with
	// offsets and rotation applied.
	Points     []geom.Vec
	Rotation   float64 // in degrees, clockwise
	Properties Properties
}

func (r *reader) readObjects(layer *layerNode, in scope) error {
	for _, node := range layer.Objects {
		if in.err != nil {
			return in.err
		}
		object, err := r.newObject(node, in.offset)
		if err != nil {
			return r.at(node.Line).Errorf("%s: %v", node.title(), err)
		}
		object.LayerName = string(layer.Name)
		r.result.Objects = append(r.result.Objects, object)
	}
	return nil
}

func (r *reader) newObject(node objectNode, offset geom.Vec) (Object, error) {
	var f figures
	base, tiles := &objectNode{}, r.palette
	if node.Template != "" {
		t, err := r.library.template(beside(r.path, node.Template))
		if err != nil {
			return Object{}, err
		}
		if base = t.object; node.GID == "" {
			node.GID, tiles = base.GID, t.palette
		}
		node.inherit(base, &f)
	}

	var tile tagged
	shape, points := node.outline(&f)
	if gid := f.gid(node.GID); gid != 0 {
		var s *sheet
		s, tile = tiles.find(gid, r.library)
		shape, points = Tile, corners(cmp.Or(node.size(&f), s.tileSize, r.tile), s.anchor())
	}

	rotation := f.real("rotation", node.Rotation)
	heading := geom.Heading(rotation)
	origin := offset.Add(geom.V(f.real("x", node.X), f.real("y", node.Y)))
	for i, p := range points {
		points[i] = inTiles(origin.Add(p.Rotate(heading)), r.tile)
	}

	r.details += len(points) + len(node.Properties) + len(base.Properties) + len(tile.Properties)
	if r.details > MaxDetails {
		return Object{}, fmt.Errorf("the objects have more than %d points and properties in all; use fewer", MaxDetails)
	}
	id := f.whole("id", node.ID, 0, math.MaxInt32)
	return Object{
		ID:         id,
		Name:       string(node.Name),
		Class:      string(cmp.Or(node.class(), base.class(), tile.class())),
		Line:       node.Line,
		Shape:      shape,
		Points:     points,
		Rotation:   rotation,
		Properties: mergeProperties(node.Properties, base.Properties, tile.Properties),
	}, f.err
}

// inherit fills in what an instance leaves to its template. As in Tiled, a
// size overrides only if it has both a width and a height.
func (o *objectNode) inherit(base *objectNode, f *figures) {
	o.Name = cmp.Or(o.Name, base.Name)
	o.Rotation = cmp.Or(o.Rotation, base.Rotation)
	o.shapeNode = cmp.Or(o.shapeNode, base.shapeNode)
	if size := o.size(f); size.X == 0 || size.Y == 0 {
		o.Width, o.Height = base.Width, base.Height
	}
}

func (t tagged) class() scalar { return cmp.Or(t.Class, t.Type) }

func (o *objectNode) title() string {
	if o.Name != "" {
		return fmt.Sprintf("object %q", o.Name)
	}
	return fmt.Sprintf("object %.24s", cmp.Or(o.ID, "without an id"))
}
