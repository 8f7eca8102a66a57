package world_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/world"
)

var learnersDisk = files.Set{
	"mine.yaml":  []byte("extends: soldier\nbody: {sight_range: 7, health: 9, stamina: 33s}"),
	"plain.yaml": []byte("extends: soldier"),
	"map.tmx": []byte(`<map width="9" height="9" tilewidth="1" tileheight="1"><objectgroup><object type="player" x="8" y="8"/>
		<object name="Otto" type="soldier" x="1" y="1"><properties><property name="sight_range" value="2"/></properties></object></objectgroup></map>`),
}

func learnersRun(t *testing.T, levelRef, brainRef string) *replay.Run {
	t.Helper()
	stage, err := stages.Load(levelRef, brainRef, learnersDisk.Read)
	if err != nil {
		t.Fatal(err)
	}
	return replay.NewRun(stage, fsm.Dice{})
}

func TestALearnersFigureTakesEffectOnEveryBuiltinLevel(t *testing.T) {
	edit := replay.Edit{Brain: "mine.yaml", Files: learnersDisk}
	for _, name := range level.Names() {
		flagged, edited := learnersRun(t, name, "mine.yaml"), learnersRun(t, name, "")
		edited.Step(world.Wait)
		if err := edited.Edit(edit); err != nil {
			t.Fatal(err)
		}
		for _, w := range []*world.World{flagged.World, edited.World} {
			for i := range w.Squad.Len() {
				if b := w.Squad.Guard(i).Body(); b.SightRange != 7 || b.Health != 9 || b.Stamina.Seconds() != 33 {
					t.Fatalf("%s: %s has %+v", name, w.Name(world.Actor(i)), b)
				}
			}
		}
	}
}

func TestABuiltinLevelKeepsTheFiguresThatTheLearnerLeavesAlone(t *testing.T) {
	if got := learnersRun(t, "yard", "plain.yaml").World.Squad.Guard(0).Body().SightRange; got != 6 {
		t.Errorf("Otto sees %v tiles", got)
	}
}

func TestAUsersMapWinsAndSaysSo(t *testing.T) {
	run := learnersRun(t, "map.tmx", "mine.yaml")
	const want = `mine.yaml:2:8: warning: the map gives soldier "Otto" a sight_range of 2, which wins`
	if got := fmt.Sprint(run.Stage.Check()); !strings.Contains(got, want) || run.World.Squad.Guard(0).Body().SightRange != 2 {
		t.Errorf("got %s", got)
	}
}

func TestThePlayerStartsOutOfTheWayInTheSandbox(t *testing.T) {
	run := learnersRun(t, "sandbox", "")
	for range 120 * fsm.TickRate {
		if run.Advance(); run.World.Score.Alarms > 0 {
			t.Fatalf("he is seen at tick %d", run.World.Tick)
		}
	}
}
