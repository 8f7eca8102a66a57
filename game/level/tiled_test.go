package level_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
)

type folder map[string]string

func (f folder) load(t *testing.T, ref string) *level.Level {
	t.Helper()
	set := files.Set{}
	for name, text := range f {
		set[name] = []byte(text)
	}
	l, err := level.Load(ref, set.Read)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func brainFile(path string) string {
	return fmt.Sprintf(`<properties><property name="brain" type="file" value=%q/></properties>`, path)
}

func TestAFilePropertyStartsFromTheFileThatStatesIt(t *testing.T) {
	for _, c := range []struct{ property, onDisk, want string }{
		{brainFile("b.yaml"), "maps/kit/b.yaml maps/b.yaml", "maps/kit/b.yaml"},
		{brainFile("b.yaml"), "", "maps/kit/b.yaml"},
		{brainFile("b.yaml"), "maps/b.yaml", "maps/b.yaml"},
		{brainFile("lurker"), "", "lurker"},
		{properties("brain", "b.yaml"), "maps/kit/b.yaml maps/b.yaml", "maps/b.yaml"},
	} {
		for _, use := range []string{`template="kit/t.tx"`, `gid="1" y="1"`} {
			f := folder{
				"maps/m.tmx":     tmx(".", `<tileset firstgid="1" source="kit/s.tsx"/>`+objects(player, "<object "+use+"/>")),
				"maps/kit/t.tx":  `<template><object type="soldier">` + c.property + `</object></template>`,
				"maps/kit/s.tsx": `<tileset><tile id="0" type="soldier">` + c.property + `</tile></tileset>`,
			}
			for name := range strings.FieldsSeq(c.onDisk) {
				f[name] = ""
			}
			prints(t, f.load(t, "maps/m.tmx").Roles[0].Ref, c.want)
		}
	}
}

const project = `{"propertyTypes": [
	{"name": "Mind", "type": "enum", "storageType": "int", "values": ["grunt", "lurker", "veteran"]},
	{"name": "Medals", "type": "enum", "storageType": "int", "values": ["unseen", "bloodless"], "valuesAsFlags": true},
	{"name": "Heist", "type": "class", "useAs": ["map"], "members": [{"name": "script", "type": "file", "value": "heist.yaml"}]},
	{"name": "player", "type": "class", "useAs": ["property"], "members": [{"name": "health", "type": "int", "value": 9}]},
	{"name": "soldier", "type": "class", "useAs": ["object"], "members": [
		{"name": "brain", "type": "int", "propertyType": "Mind", "value": 1}, {"name": "walk_speed", "type": "float", "value": 0}]}]}`

func TestDefaultsAndEnumsComeFromTheNearestProject(t *testing.T) {
	text := strings.Replace(tmx(".", `<properties><property name="medals" type="int" propertytype="Medals" value="2"/></properties>`+objects(player,
		`<object type="soldier"/>`,
		`<object type="soldier"><properties><property name="brain" type="int" propertytype="Mind" value="2"/></properties></object>`,
	)), "<map ", `<map class="Heist" `, 1)
	for _, c := range [][2]string{{"maps/", "maps/"}, {"a/b/maps/", "a/"}, {"", "../../"}, {"/a/", "/"}, {"C:/a/", "C:/"}, {"//host/share/a/", "//host/share/"}} {
		ref, file := c[0]+"m.tmx", c[1]+"p.tiled-project"
		l := folder{ref: text, file: "\ufeff" + project, "../../../far.tiled-project": "{}"}.load(t, ref)
		prints(t, []any{l.Roles[0].Ref, l.Roles[1].Ref, l.Medals, l.Hearts, l.Script.Ref, l.Files},
			fmt.Sprintf("[lurker veteran [bloodless] 3 %sheist.yaml [%s %s]]", c[1], ref, file))
		if !strings.Contains(l.Warnings.Error(), "the project's default for walk_speed is not used") || l.Soldiers[0].Figures != nil {
			t.Errorf("a speed of 0 gave %v and %v", l.Warnings, l.Soldiers[0].Figures)
		}
	}
}

func TestDefaultsAlsoComeFromObjectTypesAsBeforeTiled19(t *testing.T) {
	for _, types := range []string{
		`<objecttypes><objecttype name="soldier"><property name="brain" type="string" default="lurker"/></objecttype></objecttypes>`,
		`[{"name": "soldier", "properties": [{"name": "brain", "type": "string", "value": "lurker"}]}]`,
	} {
		l := folder{"m.tmx": tmx(".", objects(player, soldier())), "p.tiled-project": `{"objectTypesFile": "types"}`, "types": types}.load(t, "m.tmx")
		prints(t, []any{l.Roles[0].Ref, l.Files}, "[lurker [m.tmx p.tiled-project types]]")
	}
}

func TestAProjectThatGivesNothingIsWatchedButNotKept(t *testing.T) {
	for text, warning := range map[string]string{project: "", "{": "p.tiled-project: warning: the project cannot be read, so its classes' defaults are not used; save it again from Tiled"} {
		l := folder{"m.tmx": tmx(".", objects(player)), "p.tiled-project": text}.load(t, "m.tmx")
		prints(t, []any{l.Files, l.Sought, l.Warnings}, "[[m.tmx] [m.tmx p.tiled-project] "+warning+"]")
	}
}

func TestAMissingTilesetIsNamedWithTheObjectsThatNeedIt(t *testing.T) {
	l := mustLoad(t, tmx(".", `<tileset firstgid="1" source="units.tsx"/>`+
		objects(player, `<object id="2" gid="1"/><object name="Otto" gid="2"/><object gid="1" type="lamp"/>`)))
	prints(t, l.Warnings, `warning: the tileset "maps/units.tsx" is missing or damaged, so these have no known class and are left out: `+
		`object 2, object "Otto"; put the file there, or embed it in Tiled`)
	prints(t, l.Sought, "[maps/m.tmx maps/units.tsx]")
}

func TestJSONFromBeforeTiled12IsRead(t *testing.T) {
	l := folder{
		"m.json": `{"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1,
			"properties": {"title": "Old"}, "propertytypes": {"title": "string"}, "tilesets": [{"firstgid": 1, "source": "kit/s.json"}],
			"layers": [{"type": "objectgroup", "objects": [{"type": "player", "properties": {"health": 5}}, {"gid": 4, "y": 1}]}]}`,
		"kit/s.json": `{"tilewidth": 1, "tileheight": 1, "tiles": {"3": {"type": "soldier"}},
			"tileproperties": {"3": {"reach": 2, "brain": "b.yaml"}}, "tilepropertytypes": {"3": {"reach": "int", "brain": "file"}}}`,
	}.load(t, "m.json")
	prints(t, []any{l.Title, l.Hearts, l.Roles[0].Ref, l.Soldiers[0].Figures}, "[Old 5 kit/b.yaml [{reach 2}]]")
}

func TestMedalsMayBeAList(t *testing.T) {
	for _, text := range []string{
		tmx(".", `<properties><property name="medals" type="list"><item value="unseen"/><item value="bloodless"/></property></properties>`+objects(player)),
		`{"type": "map", "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "layers": [{"type": "objectgroup", "objects": [{"type": "player"}]}],
			"properties": [{"name": "medals", "type": "list", "value": [{"type": "string", "value": "unseen"}, {"type": "string", "value": "bloodless"}]}]}`,
	} {
		prints(t, mustLoad(t, text).Medals, "[unseen bloodless]")
	}
}

// The corners are those of the picture that Tiled 1.8 draws.
func TestATilesetsOffsetIsStretchedAndTurnedWithTheTile(t *testing.T) {
	for _, c := range [][3]string{
		{"0", "", "{64 40} {96 88}"},
		{"90", "", "{8 96} {56 128}"},
		{"0", `<image width="32" height="24"/>`, "{48 32} {80 80}"},
	} {
		l := mustLoad(t, tmx(".", `<tileset firstgid="1" tilewidth="16" tileheight="16"><tileoffset x="16" y="8"/><tile id="0" type="area">`+c[1]+`</tile></tileset>`+
			objects(player, `<object gid="1" x="32" y="64" width="32" height="48" rotation="`+c[0]+`"/>`)))
		prints(t, fmt.Sprintf("{%.0f %.0f} {%.0f %.0f}", l.Areas[0].Min.X, l.Areas[0].Min.Y, l.Areas[0].Max.X, l.Areas[0].Max.Y), c[2])
	}
}

func TestOnlyASandboxNeedsNoExit(t *testing.T) {
	for rest, warned := range map[string]bool{"": true, properties("sandbox", "true"): false, objects(`<object type="exit"/>`): false} {
		got := mustLoad(t, tmx(".", rest+objects(player))).CheckExit()
		if strings.Contains(got.Error(), "warning: there is no exit") != warned {
			t.Errorf("%s: got %q", rest, got)
		}
	}
}
