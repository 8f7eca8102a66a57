package tiled_test

import (
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	disk "github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/tiled"
)

func xmlObjects(objects string) string { return tmx(`<objectgroup>` + objects + `</objectgroup>`) }

func jsonObjects(objects string) string {
	return tmj(`"layers":[{"type":"objectgroup","objects":[` + objects + `]}]`)
}

func points(xy ...float64) (points []geom.Vec) {
	for i := 0; i < len(xy); i += 2 {
		points = append(points, geom.V(xy[i], xy[i+1]))
	}
	return points
}

func TestEveryShapeGivesItsPointsInTiles(t *testing.T) {
	box := points(1, 1, 3, 1, 3, 2, 1, 2)
	for name, c := range map[string]struct {
		xml, json string
		shape     tiled.Shape
		points    []geom.Vec
	}{
		"point":          {`><point/>`, `"point":true`, tiled.Point, points(1, 1)},
		"sized point":    {`width="5"><point/>`, `"width":5,"point":true`, tiled.Point, points(1, 1)},
		"no size":        {`>`, `"width":0,"ellipse":false`, tiled.Point, points(1, 1)},
		"no vertices":    {`><polygon points=""/>`, `"polygon":[]`, tiled.Point, points(1, 1)},
		"hidden box":     {`width="20" height="20" visible="0">`, `"width":20,"height":20,"visible":false`, tiled.Rectangle, box},
		"ellipse":        {`width="20" height="20"><ellipse/>`, `"width":20,"height":20,"ellipse":true`, tiled.Ellipse, box},
		"text":           {`width="20" height="20"><text>Hi</text>`, `"width":20,"height":20,"text":{"text":"Hi"}`, tiled.Text, box},
		"polygon":        {`><polygon points="0,0 5,-10"/>`, `"polygon":[{"x":0,"y":0},{"x":5,"y":-10}]`, tiled.Polygon, points(1, 1, 1.5, 0.5)},
		"turned line":    {`rotation="90"><polyline points="0,0 40,0"/>`, `"rotation":90,"polyline":[{"x":0,"y":0},{"x":40,"y":0}]`, tiled.Polyline, points(1, 1, 1, 3)},
		"flipped tile":   {`gid="2147483649" width="20" height="20">`, `"gid":2147483649,"width":20,"height":20`, tiled.Tile, points(1, 0, 3, 0, 3, 1, 1, 1)},
		"turned tile":    {`gid="1" width="20" height="20" rotation="90">`, `"gid":1,"width":20,"height":20,"rotation":90`, tiled.Tile, points(3, 1, 3, 2, 1, 2, 1, 1)},
		"tile, sizeless": {`gid="1">`, `"gid":1`, tiled.Tile, points(1, 0, 2, 0, 2, 1, 1, 1)},
	} {
		t.Run(name, func(t *testing.T) {
			for _, text := range []string{xmlObjects(`<object x="10" y="20" ` + c.xml + `</object>`), jsonObjects(`{"x":10,"y":20,` + c.json + `}`)} {
				object := read(t, text).Objects[0]
				equal(t, object.Shape, c.shape)
				equal(t, object.Points, c.points)
			}
		})
	}
}

func TestObjectsMoveWithTheirLayerAndGroups(t *testing.T) {
	m := read(t, tmx(`<group offsetx="2.5"><objectgroup name="folk" offsetx="2.5" offsety="-5">`+
		`<object id="7" name="Otto" class="soldier" x="10" rotation="45"/></objectgroup></group>`))
	equal(t, m.Objects, []tiled.Object{{
		ID: 7, Name: "Otto", Class: "soldier", LayerName: "folk", Line: 1,
		Shape: tiled.Point, Points: points(1.5, -0.25), Rotation: 45,
	}})
}

// Tiled wrote these figures for one and the same object.
func TestXMLAndJSONGiveTheSameBits(t *testing.T) {
	xml := xmlObjects(`<object x="123.457" y="100001" rotation="33.3333"><polygon points="0,0 1.23457,1234.13 1000.13,-1e-07"/></object>`)
	json := jsonObjects(`{"x":123.456789,"y":100000.5,"rotation":33.3333333,
		"polygon":[{"x":0,"y":0},{"x":1.23456789,"y":1234.125},{"x":1000.125,"y":-1e-07}]}`)
	equal(t, read(t, json).Objects, read(t, xml).Objects)
}

func TestTileObjectsInheritFromTheirTile(t *testing.T) {
	const xmlSet = `objectalignment="center" tilewidth="20" tileheight="40"><tile id="1" type="loot"><properties>
		<property name="Worth" value="1"/><property name="shiny" value="true"/></properties></tile></tileset>`
	const object = `<objectgroup><object gid="1073741830"><properties><property name="worth" value="9"/></properties></object></objectgroup>`
	for _, set := range []string{`firstgid="5" ` + xmlSet, `firstgid="5" source="../a.tsx"/>`, `firstgid="5" source="b.tsj"/>`} {
		got := files{
			mapPath: tmx(`<tileset firstgid="7"/><tileset ` + set + `<tileset firstgid="1"/>` + object),
			"a.tsx": `<tileset ` + xmlSet,
			"levels/b.tsj": `{"type":"tileset","objectalignment":"center","tilewidth":20,"tileheight":40,"tiles":[
				{"id":1,"class":"loot","properties":[{"name":"Worth","value":1},{"name":"shiny","value":true}]}]}`,
		}.mustRead(t).Objects[0]
		equal(t, got.Class, "loot")
		equal(t, got.Properties, tiled.Properties{{Name: "worth", Value: "9"}, {Name: "shiny", Value: "true"}})
		equal(t, got.Points, points(-1, -1, 1, -1, 1, 1, -1, 1))
	}
}

func TestBrokenTilesetsNeverFail(t *testing.T) {
	for _, sets := range []string{
		`7`, `[{"firstgid":"x"}]`, `[{"firstgid":1,"tilewidth":"wide","tiles":{"0":{}}}]`,
		`[{"firstgid":1,"source":"missing"}]`, `[{"firstgid":1,"source":"cut"}]`, `[{"firstgid":1,"source":"map"}]`,
	} {
		m := files{mapPath: tmj(`"tilesets":` + sets + `,"layers":[{"type":"objectgroup","objects":[{"gid":1}]}]`), "levels/cut": "<tileset"}.mustRead(t)
		equal(t, m.Objects[0].Points, points(0, -1, 1, -1, 1, 0, 0, 0))
	}
}

func TestInstancesOverrideTheirTemplate(t *testing.T) {
	for _, template := range []string{
		`<template><object name="Otto" type="soldier" x="99" width="10" height="20" rotation="180"><ellipse/>
			<properties><property name="a" value="1"/><property name="b" value="2"/></properties></object></template>`,
		`{"type":"template","object":{"name":"Otto","type":"soldier","x":99,"width":10,"height":20,"rotation":180,"ellipse":true,
			"properties":[{"name":"a","value":1},{"name":"b","value":2}]}}`,
	} {
		for _, text := range []string{
			xmlObjects(`<object template="t" width="77"/>` +
				`<object template="t" name="Ulf" type="boss" rotation="0" width="20" height="40"><properties><property name="b" value=""/></properties></object>` +
				`<object template="t"><point/></object>`),
			jsonObjects(`{"template":"t","width":77},` +
				`{"template":"t","name":"Ulf","type":"boss","rotation":0,"width":20,"height":40,"properties":[{"name":"b","value":""}]},` +
				`{"template":"t","point":true}`),
		} {
			both := tiled.Properties{{Name: "a", Value: "1"}, {Name: "b", Value: "2"}}
			equal(t, files{mapPath: text, "levels/t": template}.mustRead(t).Objects, []tiled.Object{
				{Name: "Otto", Class: "soldier", Line: 1, Shape: tiled.Ellipse, Points: points(0, 0, -1, 0, -1, -1, 0, -1), Rotation: 180, Properties: both},
				{Name: "Ulf", Class: "boss", Line: 1, Shape: tiled.Ellipse, Points: points(0, 0, 2, 0, 2, 2, 0, 2), Properties: tiled.Properties{{Name: "b", Value: ""}, {Name: "a", Value: "1"}}},
				{Name: "Otto", Class: "soldier", Line: 1, Shape: tiled.Point, Points: points(0, 0), Rotation: 180, Properties: both},
			})
		}
	}
}

func TestATemplateHasItsOwnTilesetAndEachFileIsReadOnce(t *testing.T) {
	folder := files{
		mapPath: tmx(`<tileset firstgid="1"><tile id="0" type="exit"/></tileset><tileset firstgid="9" source="unused"/><objectgroup>
			<object template="kit/a.tx"/><object template="./kit/a.tx"/><object template="kit/b.tj"/><object template="kit/a.tx" gid="1"/></objectgroup>`),
		"levels/kit/a.tx": `<template><tileset firstgid="1" source="set"/><object gid="1"/></template>`,
		"levels/kit/b.tj": `{"type":"template","tileset":{"firstgid":1,"source":"set"},"object":{"gid":1}}`,
		"levels/kit/set":  `<tileset><tile id="0" type="loot"/></tileset>`,
	}
	var asked, classes []string
	m, err := tiled.Read(mapPath, disk.Noting(folder.read, &asked))
	if err != nil {
		t.Fatal(err)
	}
	for _, object := range m.Objects {
		classes = append(classes, object.Class)
	}
	equal(t, classes, []string{"loot", "loot", "loot", "exit"})
	equal(t, asked, []string{mapPath, "levels/kit/a.tx", "levels/kit/set", "levels/kit/b.tj"})
}

func TestABadTemplateIsNamedButNeverQuoted(t *testing.T) {
	folder := files{mapPath: xmlObjects("\n" + `<object id="3" template="t.tx"/>`)}
	_, err := tiled.Read(mapPath, folder.read)
	wantProblem(t, err, `:2: object 3: cannot read its template "levels/t.tx": there is no such file;`)

	for _, text := range []string{"secret", "<secret/>", "<map><secret></map>", `<a><object x="secret"/></a>`, `{"type":"secret"}`, "<template/>"} {
		folder["levels/t.tx"] = text
		_, err := tiled.Read(mapPath, folder.read)
		wantProblem(t, err, `"levels/t.tx" is not a Tiled template`)
		if strings.Contains(err.Error(), "secret") {
			t.Errorf("the message quotes the file: %v", err)
		}
	}
}

func TestTemplatesCannotMultiplyWithoutEnd(t *testing.T) {
	const each = 4096
	_, err := tiled.Read(mapPath, files{
		mapPath:    xmlObjects(strings.Repeat(`<object template="t"/>`, tiled.MaxDetails/each)),
		"levels/t": `<template><object><properties>` + strings.Repeat(`<property/>`, each) + `</properties></object></template>`,
	}.read)
	wantProblem(t, err, "points and properties in all")
}
