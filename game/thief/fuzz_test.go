package thief_test

import (
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
)

// Whatever script opens must play, and its recording must then play back the same.
func FuzzScript(f *testing.F) {
	f.Add("level: yard\nmode: randomized\ninputs: [0.5s wait, go 7 5, 1 send alarm, until Otto Turn, 'run (18, 3)']")
	f.Add("level: gatehouse\ninputs:\n- until Otto rest\n- rewire Otto get_up to Rest\n- go 11 11\n- rewire Otto get_up when tired")
	f.Add("{level: kennel, inputs: [until Fang Sleep, rewire Fang engage to Sniff, walk 5 5, 1 strike], edits: [{tick: 9, brain: veteran}]}")
	f.Add("{level: gatehouse, inputs: [9 wait, rewire Otto get_up to Rest, until Otto Rest], edits: [{tick: 2, remove: 1}]}")
	f.Add("level: shrine\ninputs: [rewire level theft when lit the candle, go 3 3]")
	f.Fuzz(func(t *testing.T, text string) {
		play := func(text []byte) (*replay.Run, error) {
			script, err := replay.Parse("s.yaml", text)
			if err != nil {
				return nil, err
			}
			if level.HordeSize(script.Setup.Level) > 100 || len(script.Inputs) > 60*fsm.TickRate {
				t.Skip("it is only slower")
			}
			tape, err := script.Load(replay.Setup{}, files.Set{}.Read)
			if err != nil {
				return nil, err
			}
			tape.CutAt(20 * fsm.TickRate)
			run := tape.Play(tape.Dice.Seed).Remember()
			run.Seek(run.Len())
			return run, nil
		}
		run, err := play([]byte(text))
		if err != nil {
			return
		}
		recording, err := run.Recording().Marshal()
		if err != nil {
			t.Fatal(err)
		}
		again, err := play(recording)
		if err != nil || again.Departure() != nil || again.World.Hash() != run.World.Hash() {
			t.Errorf("its recording does not play back (%v):\n%s", err, recording)
		}
	})
}
