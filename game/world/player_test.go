package world_test

import (
	"math"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/world"
)

func TestThePlayerHasTheSameSpeedEveryWay(t *testing.T) {
	for line, want := range map[string]float64{
		"60 left": world.WalkSpeed, "60 up right": world.WalkSpeed, "60 left right": 0,
		"60 down run": world.RunSpeed, "60 down left run": world.RunSpeed,
	} {
		if got := field(t, v(40, 40)).start(fsm.Dice{}).play(line).Player.Pos.Dist(v(40, 40)); math.Abs(got-want) > 1e-9 {
			t.Errorf("%s: went %v tiles", line, got)
		}
	}
}

func TestAStrikeFellsTheUnawareAtOnceAndTheAlertInThree(t *testing.T) {
	for x, want := range map[float64]int{9: 1, 11: 3} {
		g := field(t, v(x, 10), guard.Post(v(10, 10), 0)).start(fsm.Dice{}).play("2 wait")
		blows := 0
		for ; !g.Squad.Guard(0).Dead && blows < 9; blows++ {
			g.play("26 strike")
		}
		if blows != want || g.Score.Kills != 1 {
			t.Errorf("from x = %v: %d blows, %+v", x, blows, g.Score)
		}
	}
}

func TestRunningAndPebblesAreHeardAndWalkingIsNot(t *testing.T) {
	s := field(t, v(6, 10), guard.Post(v(10, 10), 0))
	s.level.Roles[0].Ref = "veteran"
	s = cast(t, s.level)
	for line, want := range map[string]string{"40 down": "Turn", "5 down run": "Investigate", "40 throw": "Investigate"} {
		if g := s.start(fsm.Dice{}).play(line); g.state() != want {
			t.Errorf("%s: he is in %s", line, g.state())
		}
	}
}

func TestThePlayerCannotWalkThroughASoldier(t *testing.T) {
	g := field(t, v(8, 10), guard.Post(v(10, 10), 0)).start(fsm.Dice{})
	for range second {
		if g.play("1 right run"); g.Player.Pos.Within(1.5*guard.Radius, g.Squad.Guard(0).Pos) {
			t.Fatalf("they stand at %v and %v", g.Player.Pos, g.Squad.Guard(0).Pos)
		}
	}
}

func TestInputsAreReadAsTheyAreWritten(t *testing.T) {
	for text, want := range map[string]string{"RUN, up  Hop_Left": "up run hop-left", "wait": "wait", "": "wait"} {
		if in, err := world.ParseInput(text); err != nil || in.String() != want {
			t.Errorf("%q: %v, %v", text, in, err)
		}
	}
	for _, text := range []string{"jump", "deterministic randomized"} {
		if _, err := world.ParseInput(text); err == nil {
			t.Errorf("%q was read", text)
		}
	}
}

func TestACopyOfTheWorldHearsTheNoiseThatWasJustMade(t *testing.T) {
	s := field(t, v(6, 10), guard.Post(v(10, 10), 0))
	s.level.Roles[0].Ref = "veteran"
	twin := &game{World: &world.World{}, t: t}
	twin.CopyFrom(cast(t, s.level).start(fsm.Dice{}).play("1 down run").World)
	if twin.play("1 wait"); twin.state() != "Investigate" {
		t.Errorf("he is in %s", twin.state())
	}
}
