package check_test

import (
	"io/fs"
	"maps"
	"math"
	"os"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/check"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/world"
)

// runs plays the map m.tmx, and wants everybody to stay on the floor.
func (d disk) runs(t *testing.T, brain string) {
	stage, err := stages.Load("m.tmx", brain, d.read)
	if err != nil {
		if !check.File("m.tmx", d.read).Problems.Fails() && brain == "" {
			t.Fatalf("it passed the check, and then: %v", err)
		}
		return
	}
	run := replay.NewRun(stage, fsm.Dice{Mode: fsm.Randomized, Seed: 1})
	w := run.World
	stands := func(p geom.Vec) {
		if math.IsNaN(p.Len()) || !w.Squad.Grid().Walkable(nav.CellAt(p)) {
			t.Fatalf("somebody is at %v in tick %d", p, w.Tick)
		}
	}
	moves := []world.Input{world.Wait, world.Use, world.Down, world.Right | world.Run, world.Strike, world.Throw, world.Left}
	for tick := range 20 * len(moves) {
		run.Step(moves[tick/20])
		if thing, ok := w.Usable(); ok && thing.Kind == world.UseMind && tick%20 == 1 && w.Picks() > 0 {
			if choices := w.Choices(thing.Who); choices != nil {
				_ = run.Edit(replay.Edit{Rewire: &choices[tick%len(choices)]}) // a change may be refused
			}
		}
		stands(w.Player.Pos)
		for i := range w.Squad.Len() {
			stands(w.Squad.Guard(i).Pos)
		}
	}
}

func FuzzBrain(f *testing.F) {
	for _, name := range level.Brains(nil).Names() {
		text, _ := level.Brains(nil).Text(name)
		f.Add(string(text))
	}
	for rule := range faultyRules {
		f.Add(twoStates + "- " + rule)
	}
	for text := range faultyBrains {
		f.Add(text)
	}
	f.Add(gateScript)
	f.Add("extends: soldier\nbody: {run_speed: 60, turn_rate: 1, sight_range: 0, sight_angle: 0, reach: 64}\nrules: [&a {<<: {id: lose}, before: notice}, *a]")
	// These have nested states, variables and overrides, in every style, and extend each other.
	styles, folder := disk{}, os.DirFS("../../ai/brain/testdata/styles")
	names, _ := fs.Glob(folder, "*.yaml")
	for _, name := range names {
		text, _ := fs.ReadFile(folder, name)
		styles[name] = string(text)
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		d := disk{"m.tmx": gatedMap, "script.yaml": gateScript, "b.yaml": text}
		maps.Copy(d, styles)
		if _, err := check.Brain("b.yaml", d.read); err == nil {
			d.runs(t, "b.yaml")
			d["script.yaml"] = text
			d.runs(t, "")
		}
	})
}

func FuzzLevel(f *testing.F) {
	f.Add(gatedMap)
	f.Add(`<map width="9" height="9" tilewidth="1" tileheight="1"><properties><property name="dark" value="true"/><property name="picks" value="3"/>
<property name="offers" value="after 1s, not tired, in_area scale, signal go"/><property name="riveted" value="notice"/><property name="friendly_fire" value="true"/></properties>
<objectgroup><object type="player" x="3" y="4"/><object type="gate" name="door" x="7" y="0" width="1" height="9"/><object type="altar" x="1" y="1"/>
<object type="lamp" x="3" y="5"><properties><property name="radius" value="3"/><property name="lit" value="false"/></properties></object>
<object type="lever" x="2" y="3"><properties><property name="opens" value="door"/></properties></object>
<object type="plate" name="scale" x="3" y="5" width="1" height="1"><properties><property name="opens" value="door"/></properties></object>
<object type="loot" name="key" x="4" y="5"><properties><property name="opens" value="door"/></properties></object>
<object type="soldier" x="4" y="4"><properties><property name="strength" value="2"/><property name="armoured" value="true"/></properties></object>
<object type="soldier" x="6" y="1"><properties><property name="side" value="player"/><property name="reserve" value="false"/></properties></object></objectgroup></map>`)
	f.Add(`{"type":"map","infinite":true,"tilewidth":1,"tileheight":1,"properties":[{"name":"par","value":9}],"layers":[
{"type":"tilelayer","name":"water","chunks":[{"x":-2,"y":-2,"width":2,"height":2,"data":[1,0,0,1]}]},
{"type":"objectgroup","objects":[{"type":"player","x":1,"y":1},{"type":"loot","ellipse":true,"width":2,"height":1,"rotation":45},
{"type":"soldier","x":1,"y":1,"polygon":[{"x":0,"y":0},{"x":0,"y":0},{"x":-2.5,"y":-2.5}],"properties":[{"name":"walk_speed","value":60}]},
{"type":"soldier","x":0,"y":0,"properties":[{"name":"facing","value":-1e300},{"name":"brain","value":"rifleman"}]}]}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		d := disk{"m.tmx": text, "script.yaml": gateScript}
		const roomy = 200 * 200 // larger maps are only slower
		size := check.File("m.tmx", d.read).LevelSize
		if size == nil || size.Width*size.Height < roomy {
			d.runs(t, "")
		}
	})
}
