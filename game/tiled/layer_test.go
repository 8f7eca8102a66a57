package tiled_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/cudgel/cudgel/game/tiled"
)

var compressions = []string{"", "zlib", "gzip", "zstd"}

// The last cell has flip bits, but no tile.
var (
	sampleGIDs  = []uint32{1, 0, 0, 0, 0xC0000002, 0x80000000}
	sampleTiles = []image.Point{{0, 0}, {1, 1}}
)

func csv(gids []uint32) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(gids), "[]"), " ", ",")
}

func pack(compression string, gids []uint32) string {
	var packed bytes.Buffer
	var w io.WriteCloser
	raw, _ := binary.Append(nil, binary.LittleEndian, gids)
	switch compression {
	case "":
		return base64.StdEncoding.EncodeToString(raw)
	case "zlib":
		w = zlib.NewWriter(&packed)
	case "gzip":
		w = gzip.NewWriter(&packed)
	case "zstd":
		w, _ = zstd.NewWriter(&packed)
	}
	_, _ = w.Write(raw)
	_ = w.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

func xmlLayer(encoding, compression, data string) string {
	return tmx(fmt.Sprintf(`<layer name="walls" width="3" height="2"><data encoding=%q compression=%q>%s</data></layer>`, encoding, compression, data))
}

func jsonLayer(members string) string {
	return tmj(`"layers":[{"type":"tilelayer","name":"walls","width":3,"height":2,` + members + `}]`)
}

func sampleMaps() []string {
	texts := []string{
		xmlLayer("csv", "", "\r\n"+csv(sampleGIDs)+"\r\n"),
		xmlLayer("", "", `<tile gid="1"/> <tile/><tile/><tile gid="0"/><tile gid="3221225474"/><tile/>`),
		jsonLayer(`"visible":false,"data":[` + csv(sampleGIDs) + `]`),
	}
	for _, compression := range compressions {
		data := pack(compression, sampleGIDs)
		texts = append(texts,
			xmlLayer("base64", compression, "\n  "+data[:8]+"\n  "+data[8:]+"\n"),
			jsonLayer(fmt.Sprintf(`"encoding":"base64","compression":%q,"data":"%s"`, compression, strings.ReplaceAll(data, "/", `\/`))))
	}
	return texts
}

func TestEveryEncodingGivesTheSameTiles(t *testing.T) {
	for _, text := range sampleMaps() {
		equal(t, tilesOf(t, read(t, text).Layers[0]), sampleTiles)
	}
}

func TestChunksMayLieAtNegativeCoordinates(t *testing.T) {
	for _, compression := range compressions {
		data := pack(compression, sampleGIDs)
		for _, format := range []string{
			`<map infinite="1" tilewidth="8" tileheight="8"><layer><data encoding="base64" compression=%q>
				<chunk x="-3" y="-2" width="3" height="2">%[2]s</chunk><chunk x="6" y="0" width="3" height="2">%[2]s</chunk>
				</data></layer><layer width="9" height="9"><data encoding="csv"/></layer></map>`,
			tmj(`"infinite":true,"layers":[{"type":"tilelayer","encoding":"base64","compression":%q,"chunks":[
				{"x":-3,"y":-2,"width":3,"height":2,"data":%[2]q},{"x":6,"y":0,"width":3,"height":2,"data":%[2]q}]},
				{"type":"tilelayer","chunks":[]}]`),
		} {
			m := read(t, fmt.Sprintf(format, compression, data))
			equal(t, tilesOf(t, m.Layers[0]), []image.Point{{-3, -2}, {-2, -1}, {6, 0}, {7, 1}})
			equal(t, tilesOf(t, m.Layers[1]), nil)
		}
	}
}

func TestOffsetsAddUpAndRoundToTheNearestTile(t *testing.T) {
	const dot = `width="1" height="1"><data encoding="csv">1</data></layer>`
	m := read(t, tmx(`<group name="a" offsetx="3.5"><imagelayer offsetx="bad"/>
		<group name="b" offsety="-31"><layer name="walls" class="stone" offsetx="3.5" `+dot+`</group>
		<group name="c"><layer y="2" `+dot+`</group></group>`))
	equal(t, []string{m.Layers[0].Name, m.Layers[0].Class}, []string{"walls", "stone"})
	equal(t, [][]string{m.Layers[0].Groups, m.Layers[1].Groups}, [][]string{{"a", "b"}, {"a", "c"}})
	equal(t, tilesOf(t, m.Layers[0]), []image.Point{{1, -2}})
	equal(t, tilesOf(t, m.Layers[1]), []image.Point{{0, 2}})
}

func TestALoopOverTilesMayStopEarly(t *testing.T) {
	tiles, err := read(t, sampleMaps()[0]).Layers[0].Tiles()
	equal(t, err, nil)
	for tile := range tiles {
		equal(t, tile, sampleTiles[0])
		break
	}
}

func TestABrokenLayerFailsOnlyWhenAskedForAndCheaply(t *testing.T) {
	const huge = `{"width":4096,"height":4096}`
	endless := make([]uint32, 8<<20)
	zipped := pack("zlib", sampleGIDs)
	for want, texts := range map[string][]string{
		"holds 5 tiles, but its size, 3×2, needs 6": {xmlLayer("csv", "", "1,1,1,1,1"), xmlLayer("base64", "", pack("", sampleGIDs[1:]))},
		"holds 0 tiles": {jsonLayer(`"data":{}`), jsonLayer(`"width":4096,"height":4096`)},
		"more than the 6 tiles": {
			jsonLayer(`"data":[1,1,1,1,1,1,1]`), xmlLayer("", "", strings.Repeat("<tile/>", 7)),
			xmlLayer("base64", "zlib", pack("zlib", endless)), xmlLayer("base64", "gzip", pack("gzip", endless)),
			xmlLayer("base64", "zstd", pack("zstd", endless)),
		},
		"not a tile's number":  {xmlLayer("csv", "", "1,,1"), jsonLayer(`"data":[4294967296]`), xmlLayer("", "", `<tile gid="x"/>`)},
		"not base64":           {xmlLayer("base64", "", "!")},
		"middle of a tile":     {xmlLayer("base64", "", "AAAA")},
		"cannot be unpacked":   {xmlLayer("base64", "gzip", zipped), xmlLayer("base64", "zstd", zipped), xmlLayer("base64", "zlib", zipped[:len(zipped)-4])},
		"unknown encoding":     {xmlLayer("hex", "", "")},
		"unknown compression":  {xmlLayer("base64", "lzma", "")},
		"from 1 to 4096":       {jsonLayer(`"width":2000000000`), jsonLayer(`"height":"tall"`), jsonLayer(`"chunks":[{"width":4097,"height":1}]`)},
		"from -16384 to 16384": {jsonLayer(`"chunks":[{"x":-16385,"width":1,"height":1,"data":[1]}]`)},
		"chunks cover more":    {jsonLayer(`"chunks":[` + huge + `,` + huge + `,` + huge + `]`)},
		"from the origin":      {jsonLayer(`"offsety":1e8`)},
		"finite number":        {jsonLayer(`"offsetx":1e300`)},
	} {
		for i, text := range texts {
			t.Run(fmt.Sprint(want, i), func(t *testing.T) {
				layer := read(t, text).Layers[0]
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				_, err := layer.Tiles()
				runtime.ReadMemStats(&after)
				wantProblem(t, err, `:1: layer "walls": `)
				wantProblem(t, err, want)
				spent := after.TotalAlloc - before.TotalAlloc
				if spent > 12<<20 {
					t.Errorf("the refusal took %d bytes", spent)
				}
			})
		}
	}
}

func BenchmarkRead2048(b *testing.B) {
	const side = 2048
	gids := make([]uint32, side*side)
	dice := rand.New(rand.NewPCG(1, 1))
	for i := range gids {
		gids[i] = dice.Uint32N(4) / 3
	}
	large := strings.NewReplacer(`"3"`, `"2048"`, `"2"`, `"2048"`, `:3,`, `:2048,`, `:2,`, `:2048,`)
	for name, text := range map[string]string{
		"csv":  xmlLayer("csv", "", csv(gids)),
		"zlib": xmlLayer("base64", "zlib", pack("zlib", gids)),
		"json": jsonLayer(`"data":[` + csv(gids) + `]`),
	} {
		text = large.Replace(text)
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				countTiles(b, read(b, text).Layers[0])
			}
		})
	}
}

func countTiles(t testing.TB, layer tiled.Layer) (count int) {
	t.Helper()
	tiles, err := layer.Tiles()
	if err != nil {
		t.Fatal(err)
	}
	for range tiles {
		count++
	}
	return count
}
