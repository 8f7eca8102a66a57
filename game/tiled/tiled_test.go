package tiled_test

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/tiled"
)

const mapPath = "levels/map"

type files map[string]string

func (f files) read(path string) ([]byte, error) {
	if text, ok := f[path]; ok {
		return []byte(text), nil
	}
	return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
}

// tmx and tmj make a map of 3×2 tiles, each 10×20 pixels.
func tmx(body string) string {
	return `<map orientation="orthogonal" width="3" height="2" tilewidth="10" tileheight="20">` + body + `</map>`
}

func tmj(members string) string {
	return `{"type":"map","orientation":"orthogonal","width":3,"height":2,"tilewidth":10,"tileheight":20,` + members + `}`
}

func (f files) mustRead(t testing.TB) *tiled.Map {
	t.Helper()
	m, err := tiled.Read(mapPath, f.read)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func read(t testing.TB, text string) *tiled.Map {
	t.Helper()
	return files{mapPath: text}.mustRead(t)
}

func tilesOf(t testing.TB, layer tiled.Layer) []image.Point {
	t.Helper()
	tiles, err := layer.Tiles()
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(tiles)
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func wantProblem(t *testing.T, err error, part string) {
	t.Helper()
	if p, ok := errors.AsType[problem.Problem](err); !ok || p.File != mapPath || !strings.Contains(p.Error(), part) {
		t.Errorf("got %v, want a problem in the map that says %q", err, part)
	}
}

func nested(depth int) (xml, json string) {
	return tmx(strings.Repeat("<group>", depth) + strings.Repeat("</group>", depth)),
		tmj(strings.Repeat(`"layers":[{"type":"group",`, depth) + `"id":1` + strings.Repeat("}]", depth))
}

func TestOnlyAFiniteMapHasBounds(t *testing.T) {
	equal(t, read(t, tmx("")).Bounds, image.Rect(0, 0, 3, 2))
	for _, text := range []string{
		`<map infinite="1" width="99999" tilewidth="8" tileheight="8"/>`,
		`{"orientation":"orthogonal","infinite":true,"tilewidth":8,"tileheight":8}`,
	} {
		equal(t, read(t, text), &tiled.Map{Infinite: true, Files: []string{mapPath}})
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	deepXML, deepJSON := nested(tiled.MaxDepth + 1)
	abyssXML, abyssJSON := nested(100_000)
	for want, texts := range map[string][]string{
		"is empty":              {"", " \r\n", "\ufeff"},
		"not a Tiled map":       {"name: Soldier", "\x89PNG", "[1]", "<svg/>", "<html><br></html>", `{"a":1}`, `{"layers":7}`},
		"is a Tiled tileset":    {`<tileset name="t"/>`, `{"type":"tileset"}`},
		"is a Tiled template":   {`<template><object/></template>`, `{"type":"template","object":{}}`},
		":2: the file is cut":   {"<map>\n<layer", "<map>\n", "<?xml version=\"1.0\"?>\n", "{\n\"width\":3"},
		":2: the file is damag": {"<map>\n</layer>", "{\n,}"},
		`"properties" cannot`:   {tmj(`"properties":7`)},
		`"polygon" cannot hold`: {tmj(`"layers":[{"objects":[{"polygon":3}]}]`)},
		"is isometric":          {`<map orientation="isometric"/>`},
		"is hexagonal":          {`{"orientation":"hexagonal"}`},
		"is staggered":          {`<map orientation="staggered"/>`},
		`tilewidth is "0"`:      {`<map width="1" height="1" tilewidth="0" tileheight="8"/>`, tmj(`"tilewidth":0`)},
		"from 1 to 4096":        {tmj(`"width":4097`), tmj(`"height":-1`), tmj(`"height":1.5`), `<map width="NaN"/>`, "<map/>"},
		"more than 64 deep":     {deepXML, deepJSON},
		"max depth":             {abyssXML, abyssJSON},
		`object 4: x is "NaN"`:  {xmlObjects(`<object id="4" x="NaN"/>`)},
		`object "Otto": rotati`: {xmlObjects(`<object name="Otto" rotation="-Inf"/>`)},
		"finite number":         {jsonObjects(`{"width":1e999}`), xmlObjects(`<object><polygon points="0,0 1,inf"/></object>`)},
		"both an x and a y":     {jsonObjects(`{"polyline":[{"x":1}]}`)},
		"not a tile's number":   {jsonObjects(`{"gid":-1}`)},
		`layer "g": offsetx`:    {tmx(`<group name="g" offsetx="nan"><objectgroup><object/></objectgroup></group>`)},
	} {
		for i, text := range texts {
			t.Run(fmt.Sprint(want, i), func(t *testing.T) {
				_, err := tiled.Read(mapPath, files{mapPath: text}.read)
				wantProblem(t, err, want)
			})
		}
	}
}

func TestAMissingMapIsNamedOnce(t *testing.T) {
	_, err := tiled.Read(mapPath, files{}.read)
	equal(t, err.Error(), "levels/map: there is no such file")
}

func TestGroupsMayNestUpToTheLimit(t *testing.T) {
	xml, json := nested(tiled.MaxDepth)
	read(t, xml)
	read(t, json)
}

func TestByteOrderMarksAndCRLFChangeNothing(t *testing.T) {
	for _, text := range []string{
		"<?xml version=\"1.0\" encoding=\"UTF-16\"?>\n" + xmlObjects("\n<object name='Страж'><properties><property name='a'>b\nc</property></properties></object>"),
		"\n" + jsonObjects("\n"+`{"name":"Страж"}`),
	} {
		want := read(t, text)
		variants := []string{"\ufeff" + text, strings.ReplaceAll(text, "\n", "\r\n")}
		for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
			wide, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
			equal(t, err, nil)
			variants = append(variants, wide)
		}
		for _, variant := range variants {
			equal(t, read(t, variant), want)
		}
	}
}

func TestPropertiesOfEveryTypeReadAsText(t *testing.T) {
	for _, text := range []string{
		tmx(`<properties>
			<property name="Speed" type="float" value="2.5"/>
			<property name="on" type="bool" value="true"/>
			<property name="say">a` + "\n" + `b</property>
			<property name="list" type="list"> <item value="1"/> </property>
			<property name="class" type="class"> <properties><property name="x" value="1"/></properties> </property>
		</properties>`),
		tmj(`"properties":[{"name":"Speed","value":2.5},{"name":"on","value":true},{"name":"say","value":"a\nb"},
			{"name":"list","type":"list","value":[{"value":1}]},{"name":"class","value":{"x":1}}]`),
	} {
		got := read(t, text).Properties
		equal(t, got, tiled.Properties{{Name: "Speed", Value: "2.5"}, {Name: "on", Value: "true"}, {Name: "say", Value: "a\nb"}, {Name: "list", Value: "1"}, {Name: "class", Value: ""}})
	}
}

func TestLayersAndObjectsKnowTheirLines(t *testing.T) {
	for _, text := range []string{
		tmx(`<group>
			<layer
				name="a"/>
			<objectgroup><object/>
				<object/></objectgroup></group>`),
		tmj(`"layers":[{"type":"group","objects":[{},{}],"objects":null,"layers":[
			{"type":"tilelayer",
				"name":"a"},
			{"type":"objectgroup","objects":[{},
				{}]}]},null]`),
	} {
		m := read(t, text)
		equal(t, []int{m.Layers[0].Line, m.Objects[0].Line, m.Objects[1].Line}, []int{2, 4, 5})
	}
}

func TestTooManyPartsAreRefusedBeforeTheyAreDecoded(t *testing.T) {
	for _, text := range []string{tmx(strings.Repeat("<a/>", tiled.MaxParts)), tmj(`"layers":[` + strings.Repeat("{},", tiled.MaxParts) + "{}]")} {
		_, err := tiled.Read(mapPath, files{mapPath: text}.read)
		wantProblem(t, err, "too large: the limit is 4000000 layers, objects and properties in all")
	}
}

func TestATemplateMayBeOnAnotherDrive(t *testing.T) {
	for written, path := range map[string]string{"/all/t.tx": "/all/t.tx", "D:/t.tx": "D:/t.tx", `..\t.tx`: "t.tx"} {
		m := files{
			mapPath: tmx(`<objectgroup><object template="` + written + `"/></objectgroup>`),
			path:    `<template><object type="loot"/></template>`,
		}.mustRead(t)
		equal(t, m.Files, []string{mapPath, path})
	}
}
