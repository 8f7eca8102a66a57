package session_test

import (
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/world"
)

// start plays a script. With no inputs, that is a fresh game.
func start(t *testing.T, script string) *session.Session {
	t.Helper()
	tape, err := replay.Open("script", replay.Setup{}, files.Set{"script": []byte(script)}.Read, nil)
	if err != nil {
		t.Fatal(err)
	}
	return session.New(tape.Play(1))
}

func frames(s *session.Session, n int, held world.Input) {
	for range n {
		s.Frame(held, false)
	}
}

func wantTick(t *testing.T, s *session.Session, want int32) {
	t.Helper()
	if s.World().Tick != want {
		t.Fatalf("at tick %d, want %d", s.World().Tick, want)
	}
}

func TestTimeSlowsStopsAndSteps(t *testing.T) {
	s := start(t, "level: yard")
	frames(s, 10, world.Wait)
	wantTick(t, s, 10)
	s.ChangeSpeed(-9)
	frames(s, 16, world.Wait)
	wantTick(t, s, 12)
	s.ChangeSpeed(4)
	if s.Speed() != 2 || s.Touched {
		t.Errorf("speed %v", s.Speed())
	}
	s.Step(world.Up)
	frames(s, 10, world.Up)
	wantTick(t, s, 13)
	if s.Busy() || !s.Touched {
		t.Error("a step should leave time stopped")
	}
}

func TestATapBetweenSlowTicksIsNotLost(t *testing.T) {
	s := start(t, "level: yard")
	s.ChangeSpeed(-3)
	frames(s, 1, world.Throw)
	frames(s, 7, world.Wait)
	if s.World().Score.Throws != 1 {
		t.Error("no pebble was thrown")
	}
}

func TestRewindBringsTheDeadBackAndPlayGoesOnFromThere(t *testing.T) {
	s := start(t, "level: yard")
	passed := 0
	for ; s.World().Outcome == world.Playing && passed < 3600; passed++ {
		s.Frame(pursue(s), false)
	}
	died := s.World().Tick
	if s.World().Outcome != world.Lost || int(died) >= passed || !s.World().Squad.Guard(int(s.Inspected)).State().Alert {
		t.Fatalf("%v at tick %d after %d frames, which hit-stop should have added to", s.World().Outcome, died, passed)
	}
	for range 30 {
		s.Frame(world.Wait, true)
	}
	then := s.World().Tick
	frames(s, 1, world.Left)
	if s.World().Outcome != world.Playing || s.Run.Len() != then+1 {
		t.Errorf("%v, with %d ticks of tape at tick %d", s.World().Outcome, s.Run.Len(), then)
	}
}

func pursue(s *session.Session) (in world.Input) {
	way := s.World().Squad.Guard(0).Pos.Sub(s.World().Player.Pos)
	for _, key := range []world.Input{world.Up, world.Down, world.Left, world.Right} {
		if key.Way().Dot(way) > 0.5 {
			in |= key
		}
	}
	return in
}

func TestPlaybackIgnoresKeysUntilItIsTakenOver(t *testing.T) {
	s := start(t, "inputs: [20 wait]")
	at := s.World().Player.Pos
	frames(s, 30, world.Up)
	wantTick(t, s, 20)
	if !s.Paused || s.World().Player.Pos != at {
		t.Error("playback should end paused, with the player unmoved")
	}
	s.Seek(5)
	frames(s, 3, world.Wait)
	s.Step(world.Wait)
	wantTick(t, s, 6)
	s.TakeOver()
	frames(s, 2, world.Up)
	if s.Run.Len() != 8 || s.World().Player.Pos == at {
		t.Errorf("%d ticks of tape", s.Run.Len())
	}
}

func TestWhateverEndsPlaybackSaysSo(t *testing.T) {
	for name, end := range map[string]func(*session.Session){
		"a mode":  func(s *session.Session) { s.SetMode(fsm.Randomized) },
		"an edit": func(s *session.Session) { _ = s.Edit(replay.Edit{Remove: 1}) },
		"Enter":   (*session.Session).TakeOver,
	} {
		s, told := start(t, "inputs: [20 wait]"), 0
		s.OnTakeOver = func() { told++ }
		end(s)
		end(s)
		if s.Playback || told != 1 {
			t.Errorf("%s was told %d times", name, told)
		}
	}
}

func TestFuturesStopTimeAndFollowTheMode(t *testing.T) {
	s := start(t, "level: yard")
	s.ToggleFutures()
	s.SetMode(fsm.Randomized)
	for s.Busy() {
		frames(s, 1, world.Up)
	}
	wantTick(t, s, 0)
	if s.Futures.Done != replay.FutureSeeds || s.Futures.Tick() != 0 || s.World().Mode() != fsm.Randomized {
		t.Errorf("%d futures from tick %d", s.Futures.Done, s.Futures.Tick())
	}
	s.ToggleFutures()
	frames(s, 1, world.Wait)
	wantTick(t, s, 1)
}

func TestSwitchingTheModeWhilePausedMovesNothingAndIsRecorded(t *testing.T) {
	s := start(t, "level: yard")
	frames(s, 10, world.Up)
	s.Paused = true
	hash := s.World().Hash()
	for _, mode := range slices.Repeat([]fsm.Mode{fsm.Deterministic, fsm.Randomized}, 20) {
		s.SetMode(mode)
		frames(s, 1, world.Up)
		if s.World().Mode() != mode || s.World().Hash() != hash {
			t.Fatalf("%v at tick %d", s.World().Mode(), s.World().Tick)
		}
	}
	if err := s.Edit(replay.Edit{Role: "soldier", Rule: "notice", Chance: 0.7}); err != nil || s.Dice()[0].Odds < 0.29 {
		t.Fatal(err, s.Dice())
	}
	s.Step(world.Wait)
	inputs := s.Run.Recording().Inputs
	if len(inputs) != 11 || inputs[10] != world.Randomized || s.Run.World.Mode() != fsm.Randomized {
		t.Errorf("the inputs are %v", inputs)
	}
}

func TestPickingGoesRoundEveryMindAndBackToFollowing(t *testing.T) {
	s := start(t, "level: yard")
	followed := s.Inspected
	if err := s.Edit(replay.Edit{Remove: int(followed+1)%s.World().Squad.Len() + 1}); err != nil {
		t.Fatal(err)
	}
	var round []world.Actor
	for s.PickNext(); s.Pinned; s.PickNext() {
		frames(s, 10, world.Wait)
		round = append(round, s.Inspected)
	}
	if len(round) != s.World().Squad.Len() || round[len(round)-1] != world.TheLevel || s.Inspected != followed {
		t.Errorf("went by %v to %v", round, s.Inspected)
	}
	at := s.World().Squad.Guard(int(followed)).Pos
	if who, ok := s.SoldierAt(at.Add(geom.V(0.3, 0)), 0.5); !ok || who != followed {
		t.Errorf("found %v there", who)
	}
}

func TestRewindingPastASoldiersArrivalLetsGoOfHim(t *testing.T) {
	s := start(t, "level: sandbox")
	frames(s, 5, world.Wait)
	if err := s.Edit(replay.Edit{Role: "lurker", Route: []geom.Vec{s.World().Player.Pos}}); err != nil {
		t.Fatal(err)
	}
	s.Pick(world.Actor(s.World().Squad.Len() - 1))
	s.Frame(world.Wait, true)
	if s.Pinned || int(s.Inspected) >= s.World().Squad.Len() {
		t.Errorf("still inspecting %d", s.Inspected)
	}
}

func TestCapitalTakesAnyFirstLetter(t *testing.T) {
	if got := session.Capital("élan") + session.Capital(""); got != "Élan" {
		t.Error(got)
	}
}
