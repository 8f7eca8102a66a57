package level

import (
	"image"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/tiled"
)

// layerNames are in the order of the terrains, from Cover.
var layerNames = []string{"cover", "water", "walls"}

// terrainOf returns what a layer paints: Floor, if it means nothing to the game.
func (r *reader) terrainOf(layer tiled.Layer) nav.Terrain {
	for _, name := range slices.Concat([]string{layer.Name, layer.Class}, layer.Groups) {
		if i := problem.Find(strings.TrimSpace(name), layerNames); i >= 0 {
			return nav.Cover + nav.Terrain(i)
		}
	}
	return nav.Terrain(slices.Index(layerNames, r.known("layer", layer.Name, layerNames, r.at(layer.Line))) + 1)
}

// A paintedLayer is the tiles of one layer.
type paintedLayer struct {
	terrain nav.Terrain
	tiles   iter.Seq[image.Point]
}

// readLayers decodes the layers that mean something. On an infinite map it adds
// those that only decorate, since they show where its edges are.
func (r *reader) readLayers(m *tiled.Map) (layers []paintedLayer, ok bool) {
	var used, decor []tiled.Layer
	area := 0
	for _, layer := range m.Layers {
		if r.terrainOf(layer) != nav.Floor {
			used, area = append(used, layer), area+layer.Area()
		} else if m.Infinite {
			decor = append(decor, layer)
		}
	}
	if area > maxPainted {
		r.problems.Add(r.at(0).Errorf("the layers of walls, water and cover have more than %d tiles in all; merge some", maxPainted))
		return nil, false
	}
	for _, layer := range used {
		tiles, err := layer.Tiles()
		if err != nil {
			r.problems.Add(problem.From(err, r.at(layer.Line))...)
			return nil, false
		}
		layers = append(layers, paintedLayer{r.terrainOf(layer), tiles})
	}
	for _, layer := range decor {
		area += layer.Area()
		if area > maxPainted {
			break
		}
		if tiles, err := layer.Tiles(); err == nil {
			layers = append(layers, paintedLayer{nav.Floor, tiles})
		}
	}
	return layers, true
}

func (r *reader) readGround(m *tiled.Map) bool {
	layers, ok := r.readLayers(m)
	if !ok {
		return false
	}
	bounds := m.Bounds
	if m.Infinite {
		bounds = extent(layers, m.Objects)
	}
	if size := bounds.Size(); max(size.X, size.Y) > nav.MaxSide {
		r.problems.Add(r.at(0).Errorf("its tiles and objects span %d×%d tiles, and the limit is %d a side; look for a stray one far from the rest", size.X, size.Y, nav.MaxSide))
		return false
	}
	r.Origin = bounds.Min
	ground := make([]nav.Terrain, bounds.Dx()*bounds.Dy())
	for _, layer := range layers {
		for tile := range layer.tiles {
			if p := tile.Sub(bounds.Min); tile.In(bounds) {
				ground[p.Y*bounds.Dx()+p.X] = max(ground[p.Y*bounds.Dx()+p.X], layer.terrain)
			}
		}
	}
	r.Ground = nav.NewGrid(bounds.Dx(), bounds.Dy(), func(c nav.Cell) nav.Terrain {
		return ground[int(c.Y)*bounds.Dx()+int(c.X)]
	})
	return true
}

// extent returns the edges of an infinite map: those of what is drawn on it.
func extent(layers []paintedLayer, objects []tiled.Object) image.Rectangle {
	var drawn, all image.Rectangle
	for _, layer := range layers {
		var its image.Rectangle
		for tile := range layer.tiles {
			if !tile.In(its) {
				its = its.Union(tileAt(tile))
			}
		}
		all = all.Union(its)
		if layer.terrain != nav.Floor {
			drawn = drawn.Union(its)
		}
	}
	if size := all.Size(); max(size.X, size.Y) <= nav.MaxSide { // decoration that lies far away must not make the map too large
		drawn = all
	}
	const margin = 2 // tiles round an object that stands beyond all the tiles
	used := drawn
	for _, object := range objects {
		if problem.Find(strings.TrimSpace(object.Class), classes) < 0 {
			continue
		}
		for _, p := range object.Points {
			// An exit in the outer wall ends on the very edge, and must not open a way round.
			if p.X < float64(drawn.Min.X) || p.Y < float64(drawn.Min.Y) || p.X > float64(drawn.Max.X) || p.Y > float64(drawn.Max.Y) || drawn.Empty() {
				used = used.Union(tileAt(floor(p)).Inset(-margin))
			}
		}
	}
	return used
}

func tileAt(p image.Point) image.Rectangle { return image.Rectangle{p, p.Add(image.Pt(1, 1))} }

func floor(p geom.Vec) image.Point {
	const far = 1 << 30
	return image.Pt(int(math.Floor(min(max(p.X, -far), far))), int(math.Floor(min(max(p.Y, -far), far))))
}

// Walls counts the wall tiles.
func (l *Level) Walls() (n int) {
	width, height := l.Ground.Size()
	for i := range width * height {
		if l.Ground.At(nav.Cell{X: int16(i % width), Y: int16(i / width)}) == nav.Wall {
			n++
		}
	}
	return n
}
