package level_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
)

func TestALevelThatCannotStartIsRefused(t *testing.T) {
	at := func(class string, x float64) string {
		return fmt.Sprintf(`<object id="7" type=%q x="%v" y="0.5"/>`, class, x)
	}
	for _, c := range [][2]string{
		{"", `there is no player; add a point object and set its Class (Type, before Tiled 1.9) to "player"`},
		{player + player, "there are 2 players; keep one"},
		{at("player", 2.5), "the player starts in water, at (2, 0); move him onto the floor"},
		{player + at("gate", 0.5), "the player starts in a shut gate, at (0, 0); move him onto the floor"},
		{player + at("soldier", 1.5), `soldier "soldier-7" starts in a wall, at (1, 0); move him onto the floor`},
		{player + at("soldier", -0.1), `soldier "soldier-7" starts beyond the map's edge, at (-1, 0); move him onto the floor`},
		{player + soldier("walk_speed", "0"), `soldier "Otto": walk_speed: 0 is out of range; it lies between 0.01 and 60 tiles a second`},
		{player + soldier("reach", "NaN"), `soldier "Otto": reach: "NaN" is not a number; write it like 3 or 2.5`},
		{player + soldier("facing", "inf"), `soldier "Otto": facing: "inf" is not a number; write it like 3 or 2.5`},
		{`<object type="player">` + properties("health", "-1") + `</object>`, "the player: health: -1 is out of range; it lies between 1 and 1000000"},
	} {
		_, err := load(tmx(".#~", objects(c[0])))
		prints(t, err, c[1])
	}
}

func TestSlipsGetAWarningAndOtherGamesNamesNone(t *testing.T) {
	for rest, want := range map[string]string{
		objects(`<object type="solider"/>`): `unknown class "solider"; did you mean "soldier"?`,
		objects(soldier("sight_rang", "3")): `unknown property "sight_rang"; did you mean "sight_range"?`,
		objects(`<object name="Exit"/>`):    `the object named "Exit" has no class, so it is ignored; set its Class (Type, before Tiled 1.9) to "exit"`,
		`<layer name="wall"/>`:              `unknown layer "wall"; did you mean "walls"?`,
		properties("skript", "a.yaml"):      `unknown property "skript"; did you mean "script"?`,
		properties("theme", "harbor"):       `the map's theme: unknown theme "harbor"; did you mean "harbour"?`,
		properties("medals", "gold"):        `the map's medals: unknown medal "gold"; choose from unseen, bloodless`,

		`<objectgroup name="Walls"><object/><object/></objectgroup>`: `the layer "Walls" holds objects, which are ignored; paint it as a tile layer`,
	} {
		prints(t, mustLoad(t, tmx(".", rest+objects(player))).Warnings, "warning: "+want)
	}
	foreign := `<layer name="Layer"/>` + properties("music", "a.ogg") + objects(player, `<object type="door" name="exit"/>`, soldier("mana", "x"))
	prints(t, mustLoad(t, tmx(".", foreign)).Warnings, "")
}

func TestPlacesThatCannotBeWalkedToAreFound(t *testing.T) {
	const ground = `
		..#.
		..#~
		....`
	route := func(points string) string {
		return `<object name="Otto" type="soldier" x="0.5" y="0.5"><polyline points="` + points + `"/></object>`
	}
	const gate = `<object type="gate" x="2.5" y="2.5"/>`
	for all, want := range map[string]string{
		route("0,0 0,0 1,1 3,2 1,1"):                       "",
		route("0,0 1,1 3,0"):                               `soldier "Otto" cannot walk from waypoint 2 (1, 1) to waypoint 3 (3, 0): walls or water enclose it`,
		route("0,0 2,0"):                                   `soldier "Otto" cannot walk from waypoint 1 (0, 0) to waypoint 2 (2, 0): it lies in a wall`,
		`<object type="exit" x="3" width="1" height="1"/>`: "the player cannot reach the exit at (3, 0): walls or water enclose it",
		`<object type="exit" x="3" width="1" height="3"/>`: "",
		`<object type="loot" x="3.5" y="2.5"/>` + gate:     "the player cannot reach the loot at (3, 2): it lies behind a gate that the level's brain never opens",
	} {
		l := mustLoad(t, tmx(ground, objects(player, all)))
		prints(t, l.CheckWays(0), want)
		if strings.Contains(all, gate) {
			prints(t, l.CheckWays(1), "")
		}
	}
}

func TestALevelThatIsNotThereIsNamed(t *testing.T) {
	disk := func(path string) ([]byte, error) {
		if path == "maps/locked.tmx" {
			return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrPermission}
		}
		return files.Set{"maps/two.tmx": nil}.Read(path)
	}
	for next, want := range map[string]string{
		"yard": "", "two.tmx": "",
		"yrad":       `next: unknown level "yrad"; did you mean "yard"?`,
		"gone.tmx":   `next: unknown level: there is no file "maps/gone.tmx"`,
		"locked.tmx": "next: maps/locked.tmx: permission denied",
	} {
		prints(t, mustLoad(t, tmx(".", properties("next", next)+objects(player))).CheckNext(disk), want)
	}
	_, err := level.Load("yrad", disk)
	prints(t, err, `unknown level "yrad"; did you mean "yard"?`)
}

func repeat(n int, each func(i int) string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(each(i))
	}
	return text.String()
}

// field makes an open map, with some empty layers of walls.
func field(side, layers int, rest string) string {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestSpeed)
	_, _ = w.Write(make([]byte, 4*side*side*min(layers, 1)))
	_ = w.Close()
	size := fmt.Sprintf(`width="%d" height="%[1]d"`, side)
	layer := `<layer name="walls" ` + size + `><data encoding="base64" compression="zlib">` + base64.StdEncoding.EncodeToString(packed.Bytes()) + `</data></layer>`
	return `<map tilewidth="1" tileheight="1" ` + size + `>` + strings.Repeat(layer, layers) + objects(player, rest) + `</map>`
}

func TestALevelMayBeAsLargeAsIsPromised(t *testing.T) {
	l := mustLoad(t, field(2048, 1, repeat(level.MaxSoldiers, func(i int) string {
		return fmt.Sprintf(`<object type="soldier" x="%d" y="%d"/>`, i%500*4, i/500*4)
	})))
	width, height := l.Ground.Size()
	prints(t, []any{width, height, len(l.Soldiers), l.CheckWays(0)}, "[2048 2048 250000 ]")
}

func TestPastEachLimitALevelIsRefused(t *testing.T) {
	gates := repeat(level.MaxGates+1, func(i int) string { return fmt.Sprintf(`<object type="gate" name="%d" x="3" y="3"/>`, i) })
	brains := repeat(level.MaxBrains+1, func(i int) string { return soldier("brain", fmt.Sprint(i)) })
	for _, c := range [][2]string{
		{field(4, 0, gates), "too many gates: the limit is 64 names, though any number may share one"},
		{field(4, 0, brains), "too many different brains: the limit is 256"},
		{field(4, 0, strings.Repeat(`<object type="soldier"/>`, level.MaxSoldiers+1)), "too many soldiers: the limit is 250000"},
		{field(4096, 7, ""), "the layers of walls, water and cover have more than 100663296 tiles in all; merge some"},
		{field(100, 0, strings.Repeat(`<object type="exit" width="99" height="99"/>`, 2000)),
			"the gates, exits and loot cover too many tiles in all; make them smaller, or give them fewer corners"},
		{field(1_000_000, 0, ""), `the map's width is "1000000"; it must be a whole number from 1 to 4096`},
		{infinite(chunk("walls", -8000, 0, "1,1,1,1") + chunk("walls", 8000, 0, "1,1,1,1")),
			"its tiles and objects span 16002×2 tiles, and the limit is 4096 a side; look for a stray one far from the rest"},
		{infinite(chunk("walls", 0, 0, "1,1,1,1,1")), `layer "walls": it holds more than the 4 tiles of its size, 2×2; save the map again from Tiled`},
	} {
		_, err := load(c[0])
		prints(t, err, c[1])
	}
}
