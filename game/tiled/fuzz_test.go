package tiled_test

import (
	"math"
	"testing"

	"github.com/cudgel/cudgel/game/tiled"
)

func FuzzRead(f *testing.F) {
	for _, text := range sampleMaps() {
		f.Add(text, "")
	}
	f.Add(tmx(`<tileset firstgid="1" source="other"/><group offsetx="1.5"><objectgroup><object gid="1" rotation="30"/></objectgroup></group>`),
		`<tileset objectalignment="top"><tile id="0" type="loot"/></tileset>`)
	f.Add(jsonObjects(`{"template":"other","x":1.5,"properties":[{"name":"a","value":[1]}]}`),
		`{"type":"template","object":{"polygon":[{"x":1,"y":2}]}}`)
	f.Add(jsonLayer(`"chunks":[{"x":-1,"y":-1,"width":1,"height":1,"data":[1]}]`), "")

	f.Fuzz(func(t *testing.T, text, other string) {
		m, err := tiled.Read(mapPath, files{mapPath: text, "levels/other": other}.read)
		if err != nil {
			wantProblem(t, err, "")
			return
		}
		for _, layer := range m.Layers {
			tiles, err := layer.Tiles()
			if err != nil {
				wantProblem(t, err, "")
				continue
			}
			for tile := range tiles {
				if max(tile.X, -tile.X, tile.Y, -tile.Y) > tiled.MaxReach+tiled.MaxSide {
					t.Fatalf("tile %v is out of reach", tile)
				}
			}
		}
		for _, object := range m.Objects {
			if len(object.Points) == 0 {
				t.Fatal("an object has no points")
			}
			for _, p := range object.Points {
				if math.IsNaN(p.Len()) || math.IsInf(p.Len(), 0) {
					t.Fatalf("point %v is not finite", p)
				}
			}
		}
	})
}
