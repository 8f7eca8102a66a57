package tiled

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/geom"
)

// Object is an object together with what it inherits from its template, then
// from its tile, and then from its class.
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
	base, baseFile, tiles := &objectNode{}, "", r.palette
	if node.Template != "" {
		t, err := r.library.template(beside(r.path, node.Template))
		if err != nil {
			return Object{}, err
		}
		base, baseFile = t.object, t.file
		if node.GID == "" {
			node.GID, tiles = base.GID, t.palette
		}
		node.inherit(base, &f)
	}

	tile, set, uses := tagged{}, &sheet{}, []scalar{"object"}
	shape, points := node.outline(&f)
	gid := f.gid(node.GID)
	if gid != 0 {
		var id int
		set, id = tiles.find(gid, r.library)
		tile, uses = set.tiles[id], append(uses, "tile")
		shape, points = Tile, set.corners(id, cmp.Or(node.size(&f), set.tileSize, r.tile))
	}
	class := cmp.Or(node.class(), base.class(), tile.class())
	if class == "" && set.missing {
		r.classless[set.file] = append(r.classless[set.file], node.title())
	}

	rotation := f.real("rotation", node.Rotation)
	heading := geom.Heading(rotation)
	origin := offset.Add(geom.V(f.real("x", node.X), f.real("y", node.Y)))
	for i, p := range points {
		points[i] = inTiles(origin.Add(p.Rotate(heading)), r.tile)
	}

	properties := slices.Concat(
		r.properties(node.withProperties, r.path), r.properties(base.withProperties, baseFile),
		r.properties(tile.withProperties, set.file), r.defaults(class, uses...))
	r.details += len(points) + len(properties)
	if r.details > MaxDetails {
		return Object{}, fmt.Errorf("the objects have more than %d points and properties in all; use fewer", MaxDetails)
	}
	id := f.whole("id", node.ID, 0, math.MaxInt32)
	return Object{
		ID:         id,
		Name:       string(node.Name),
		Class:      string(class),
		Line:       node.Line,
		Shape:      shape,
		Points:     points,
		Rotation:   rotation,
		Properties: mergeProperties(properties),
	}, f.err
}

// inherit fills in what an instance leaves to its template. As in Tiled, a
// size overrides only if it has both a width and a height.
func (o *objectNode) inherit(base *objectNode, f *figures) {
	o.Name = cmp.Or(o.Name, base.Name)
	o.Rotation = cmp.Or(o.Rotation, base.Rotation)
	o.shapeNode = cmp.Or(o.shapeNode, base.shapeNode)
	size := o.size(f)
	if size.X == 0 || size.Y == 0 {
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

// warnOfClassless names the objects that would take their class from a tileset
// that cannot be read.
func (r *reader) warnOfClassless() {
	const mostNamed = 5
	for _, file := range slices.Sorted(maps.Keys(r.classless)) {
		titles := r.classless[file]
		named := strings.Join(titles[:min(len(titles), mostNamed)], ", ")
		if len(titles) > mostNamed {
			named += fmt.Sprintf(" and %d more", len(titles)-mostNamed)
		}
		r.result.Warnings.Add(r.at(0).Warnf("the tileset %q is missing or damaged, so these have no known class and are left out: %s; "+
			"put the file there, or embed it in Tiled", file, named))
	}
}
