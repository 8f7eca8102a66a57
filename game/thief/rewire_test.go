package thief_test

import (
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// pair has two soldiers of one brain, who walk away from the player, and an altar beside him.
func pair() files.Set {
	return files.Set{
		"level.yaml": []byte("kind: level\nstates: {Day: {}, Night: {}, Feast: {}}\nrules: [{id: dusk, from: Day, after: 8s, to: Night}]"),
		"map.tmx": drawn(`
			................
			................
			P...............
			................
			................`, `
			<properties><property name="picks" value="2"/><property name="script" value="level.yaml"/><property name="offers" value="tired, after 1s"/></properties>
			<objectgroup><object type="altar" x="0.5" y="0.5"/>
			<object name="Otto" type="soldier" x="3.5" y="1.5"><polyline points="0,0 12,0"/><properties><property name="sight_range" value="2"/></properties></object>
			<object name="Hugo" type="soldier" x="3.5" y="4.5"><polyline points="0,0 12,0"/><properties><property name="sight_range" value="2"/></properties></object>
			</objectgroup>`)}
}

func TestOnlyTheRewiredSoldierChanges(t *testing.T) {
	for change, state := range map[string]string{"set_off to Turn": "Turn", "set_off when tired": "Turn", "arrive to Search": "Search", "lose Search to Walk": "Walk"} {
		run := playOut(mustOpen(t, pair(), "inputs: [rewire Otto "+change+", go 0 2, until Hugo Turn, 2s wait]"), 1)
		w := run.World
		if w.State(0).Name != state || w.State(1).Name != "Walk" || w.Score.Sightings > 0 {
			t.Errorf("%s: they are in %s and %s, and saw him %d times", change, w.State(0).Name, w.State(1).Name, w.Score.Sightings)
		}
		if !w.Rewired(0) || w.Rewired(1) || w.Picks() != 1 || w.Role(0).Name != "soldier" || w.Squad.Guard(0).Body().SightRange != 2 || run.Altered() {
			t.Errorf("%s: the changes are %v, he is a %s, and the run is altered: %v", change, w.Rewirings(), w.Role(0).Name, run.Altered())
		}
		if again := replayed(t, run).World; again.Hash() != w.Hash() || !slices.Equal(again.Rewirings(), w.Rewirings()) {
			t.Errorf("%s: its recording has the changes %v", change, again.Rewirings())
		}
	}
}

func TestTheLevelsBrainIsRewiredAtItsAltarAndPicksRunOut(t *testing.T) {
	run := playOut(mustOpen(t, pair(), "inputs: [rewire level dusk to Feast, rewire Otto set_off to Turn, rewire Hugo set_off to Turn, go 0 2, 8s wait]"), 1)
	w := replayed(t, run).World
	if w.State(world.TheLevel).Name != "Feast" || !w.Rewired(0) || w.Rewired(1) || w.Picks() != 0 || run.Altered() {
		t.Errorf("the level is in %s, after the changes %v", w.State(world.TheLevel).Name, w.Rewirings())
	}
}

func TestRewindGivesThePickBack(t *testing.T) {
	run := mustOpen(t, pair(), "").Play(1).Remember()
	for range 30 {
		run.Step(world.Up)
	}
	var before world.World
	before.CopyFrom(run.World)
	if err := run.Edit(replay.Edit{Rewire: &world.Rewiring{Who: world.TheLevel, Rule: "dusk", To: "Feast"}}); err != nil {
		t.Fatal(err)
	}
	run.Step(world.Wait)
	run.Seek(29)
	run.Step(world.Up)
	for range 10 * fsm.TickRate {
		run.Step(world.Wait)
		before.Step(world.Wait)
	}
	if w := run.World; w.Picks() != 2 || w.Hash() != before.Hash() || w.State(world.TheLevel).Name != "Night" {
		t.Errorf("he has %d picks, and the level is in %s", w.Picks(), w.State(world.TheLevel).Name)
	}
}

func TestNobodyIsRewiredFromAfarOrFromInFront(t *testing.T) {
	w := mustOpen(t, pair(), "").Play(1).World
	otto := w.Squad.Guard(0)
	for ahead, can := range map[float64]bool{-2.5: false, 1.5: false, -1.5: true} {
		var copied world.World
		copied.CopyFrom(w)
		copied.Player.Pos = otto.Pos.Add(otto.Heading.Scale(ahead))
		if err := copied.Rewire(world.Rewiring{Rule: "set_off", To: "Turn"}); (err == nil) != can || copied.Rewired(0) != can || w.Rewired(0) {
			t.Errorf("%v tiles ahead of him: %v", ahead, err)
		}
	}
	if w.Rewire(world.Rewiring{Who: 7, Rule: "set_off", To: "Turn"}) == nil {
		t.Error("a soldier who is not there was rewired")
	}
}

func TestARewiringOutlastsAnEditOfTheBrain(t *testing.T) {
	run := playOut(mustOpen(t, pair(), "inputs: [rewire Otto set_off to Turn, go 0 2]"), 1)
	err := run.Edit(replay.Edit{Role: "soldier", Brain: "b.yaml", Files: files.Set{"b.yaml": []byte("extends: soldier\nbody: {walk_speed: 4}")}})
	if err != nil {
		t.Fatal(err)
	}
	for range 8 * fsm.TickRate {
		run.Step(world.Wait)
	}
	if otto := replayed(t, run).World.Squad.Guard(0); otto.Body().WalkSpeed != 4 || otto.Pos.X < 15 || otto.State().Name != "Turn" {
		t.Errorf("he is in %s at %v, with the body %v", otto.State().Name, otto.Pos, otto.Body())
	}
}
