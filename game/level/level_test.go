package level_test

import (
	"fmt"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
)

func TestLayersCountByNameClassOrGroupAndTheHardestWins(t *testing.T) {
	layer := func(attributes, cells string) string {
		return `<layer width="6" height="1" ` + attributes + `><data>` + cells + `</data></layer>`
	}
	l := mustLoad(t, tmx("......", layer(`name="WALLS "`, "0,1,0,0,0,0")+layer(`name="pond" class="Water"`, "0,1,1,0,0,0")+
		`<group name="Cover">`+layer(`name="ferns"`, "0,1,1,1,0,0")+`</group>`+layer(`name="floor"`, "broken")+
		layer(`name="walls" offsetx="5"`, "1,1,0,0,0,0")+objects(player)))
	prints(t, picture(l.Ground), `.#~".#`)
	prints(t, l.Walls(), "2")
	prints(t, l.Warnings, "")
}

func TestASoldiersShapeIsHisRoute(t *testing.T) {
	l := mustLoad(t, tmx(".... .... ....", objects(player,
		`<object id="1" name="Otto" class="Soldier" x="1" y="1"><polygon points="0,0 2,0 2,1"/></object>`,
		`<object id="2" type="soldier" x="1" y="1"><polyline points="0,0 2,0 2,1"/></object>`,
		`<object id="3" type="soldier" x="1" y="2" rotation="90">`+properties("Facing", "270")+`<point/></object>`,
		`<object id="4" type="soldier" x="3" y="0" width="1" height="2" rotation="90"/>`)))
	for i, want := range []string{
		"Otto {[{1 1} {3 1} {3 2}] 0}", "soldier-2 {[{1 1} {3 1} {3 2} {3 1}] 0}", "soldier-3 {[{1 2}] 270}", "soldier-4 {[{2 0.5}] 90}",
	} {
		prints(t, fmt.Sprint(l.Soldiers[i].Name, " ", l.Soldiers[i].Route), want)
	}
}

func soldier(pairs ...string) string {
	return `<object name="Otto" type="soldier" x="0.5" y="0.5">` + properties(pairs...) + `</object>`
}

func TestSoldiersShareBrainsAndKeepTheirOwnFiguresAndDice(t *testing.T) {
	l := mustLoad(t, tmx("..", objects(player, soldier("brain", ""), soldier("BRAIN", "Veteran", "sight_range", " 3 ", "memory", "2"),
		soldier("brain", `..\brains\mine.yaml`), soldier("brain", "veteran"), `<object id="99" type="soldier"/>`)))
	var cast []string
	for _, s := range l.Soldiers {
		cast = append(cast, fmt.Sprint(s.ID, ":", l.Roles[s.Role].Ref))
	}
	prints(t, cast, "[100:soldier 101:veteran 102:brains/mine.yaml 103:veteran 104:soldier]")
	body := guard.DefaultBody()
	for _, figure := range l.Soldiers[1].Figures {
		if err := body.Set(figure.Name, figure.Value); err != nil {
			t.Error(err)
		}
	}
	prints(t, fmt.Sprint(len(l.Roles), body.SightRange, body.Memory, body.Health), "3 3 2s 3")
}

func TestGatesOfOneNameOpenTogether(t *testing.T) {
	l := mustLoad(t, tmx("..#.. ..#.. .....", objects(player,
		`<object type="gate" name="East" x="2" y="0" width="1" height="2"/>`,
		`<object type="gate" name="east" x="4.1" y="0.1"><point/></object>`,
		`<object type="gate" x="0.5" y="2.3"><polyline points="0,0 1,0"/></object>`,
		`<object type="gate" name="beyond" x="50" y="50"/>`)))
	prints(t, l.GateNames(), "[East gate beyond]")
	prints(t, picture(l.Grid(0)), "..#.# ..#.. ##...")
	prints(t, picture(l.Grid(1)), "..... ..... ##...")
	prints(t, fmt.Sprint(l.Gates[0].Middle(), l.Gates[2].Middle()), "{2.5 1.5} {0 0}")
}

func TestARegionIsTheShapeThatWasDrawn(t *testing.T) {
	l := mustLoad(t, tmx(".", objects(player,
		`<object type="area" width="4" height="4"><ellipse/></object>`,
		`<object type="area"><polygon points="0,0 4,0 4,4 2,1 0,4"/></object>`,
		`<object type="area"><polyline points="0,0 4,0 4,4"/></object>`,
		`<object type="area" x="2" y="2"><point/></object>`,
		`<object type="lamp" x="1" y="1" width="2" height="2"/>`)))
	for i, want := range []string{"x.xx", "x.xx", "....", "...x"} {
		got := []byte("....")
		for j, p := range []geom.Vec{{X: 3.5, Y: 2}, {X: 2, Y: 9}, {X: 1, Y: 1}, {X: 1.5, Y: 1.7}} {
			if l.Areas[i].Touches(p, l.Areas[i].Margin()) {
				got[j] = 'x'
			}
		}
		prints(t, string(got), want)
	}
	if l.Areas[0].Touches(geom.V(0.3, 0.3), 0) || l.Areas[1].Touches(geom.V(2, 3), 0) || !l.Areas[2].Touches(geom.V(3.9, 2), 0.2) {
		t.Error("an ellipse has no corners, a notch is outside, and a line is near itself")
	}
	prints(t, l.Lamps[0].Pos, "{2 2}")
}

func TestTheMapsPropertiesDressTheLevel(t *testing.T) {
	l := mustLoad(t, tmx(".", properties("Title", "Двор", "theme", "Snow", "medals", "Unseen, bloodless unseen", "par", "1m", "sandbox", "true",
		"script", "rules.yaml", "next", "KEEP")+objects(`<object type="player">`+properties("health", "5")+`</object>`)))
	prints(t, []any{l.Title, l.Theme == level.Snow, l.Medals, l.Par, l.Sandbox, l.Script.Ref, l.Next, l.Hearts, l.Files},
		"[Двор true [unseen bloodless quick] 1m0s true maps/rules.yaml keep 5 [maps/m.tmx]]")
	l = mustLoad(t, tmx(".", objects(player)))
	prints(t, []any{l.Title, l.Theme == level.Courtyard, l.Medals, l.Hearts}, "[m true [] 3]")
}

func infinite(rest string) string {
	return `<map infinite="1" tilewidth="1" tileheight="1">` + rest + `</map>`
}

func chunk(layer string, x, y int, cells string) string {
	return fmt.Sprintf(`<layer name=%q><data><chunk x="%d" y="%d" width="2" height="2">%s</chunk></data></layer>`, layer, x, y, cells)
}

func TestAnInfiniteMapEndsWhereItsDrawingDoes(t *testing.T) {
	walls := chunk("walls", -1, -1, "1,1,1,0")
	for rest, want := range map[string]string{
		walls:                                   "(-1,-1) ## #.",
		walls + chunk("floor", 1, 0, "1,0,0,0"): "(-1,-1) ##. #..",
		walls + chunk("sky", 9000, 0, "1,1,1,1") + chunk("mist", 0, 0, "broken"):     "(-1,-1) ## #.",
		walls + objects(`<object type="exit" width="1" height="1"/><object x="9"/>`): "(-1,-1) ## #.",
		walls + objects(`<object type="loot" x="1.5" y="0.5"/>`):                     "(-1,-2) ..... ##... #.... ..... .....",
		"": "(-2,-2) ..... ..... ..... ..... .....",
	} {
		l := mustLoad(t, infinite(rest+objects(player)))
		prints(t, fmt.Sprint(l.Origin, " ", picture(l.Ground)), want)
		prints(t, l.OnMap(l.Player), "{0.5 0.5}")
	}
}

func TestBuiltInLevelsNeedNoFilesAndTakeAnyCase(t *testing.T) {
	for _, name := range append(level.Story(), "SANDBOX", "Horde-50") {
		l, err := level.Load(name, files.Set{}.Read)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := level.Brains(nil).Load(l.Script.Ref); err != nil || l.Files != nil || l.Ref != level.Resolve(name, "a/b.tmx") {
			t.Errorf("%s: ref %q, files %v, brain %v", name, l.Ref, l.Files, err)
		}
	}
}
