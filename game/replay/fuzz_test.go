package replay_test

import (
	"testing"

	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
)

// Whatever opens must run, and what is then saved must play back the same.
func FuzzRecording(f *testing.F) {
	text, _ := recordedFile(f)
	f.Add(text)
	f.Add("level: ritual\nbrain: sentry\nmode: randomized\ninputs: [9 right run, 1 strike deterministic]\nedits:\n" +
		"- {route: [[3, 3], [3, 3]], role: lurker}\n- {tick: 2, role: (level), brain: horde}\n- {tick: 3, brain: grunt}\n- {tick: 3, remove: 2}")
	f.Fuzz(func(t *testing.T, text string) {
		rec, err := replay.Parse("r.yaml", []byte(text))
		if err != nil || level.HordeSize(rec.Setup.Level) > 100 {
			return
		}
		tape, err := rec.Load(replay.Setup{}, files.Set{}.Read)
		if err != nil {
			return
		}
		run := tape.Play(tape.Dice.Seed)
		run.Remember()
		for range 160 {
			run.Advance()
		}
		data, err := run.Recording().Marshal()
		if err != nil {
			t.Fatal(err)
		}
		if got, err := playText(t, string(data)); got != run.World.Hash() || err != nil {
			t.Errorf("saved again, it ends on %016x, %v:\n%s", got, err, data)
		}
	})
}

func FuzzCarriedFile(f *testing.F) {
	for _, text := range []string{"", "a\nb\n\n", " a\n", "\ta\n", "\xff\xfea\x00", "\ufeffa\r\n", "a\u0085b\n", "a \n b", "~", "\u2028a\n"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		held := files.Set{"f": []byte(text)}
		saved := replay.Recording{Files: held, Edits: []replay.Edit{{Brain: "f", Files: held}}, Hashes: []replay.Check{{}}}
		data, err := saved.Marshal()
		if err != nil {
			t.Fatal(err)
		}
		rec, err := replay.Parse("r.yaml", data)
		if err != nil || string(rec.Files["f"]) != text || string(rec.Edits[0].Files["f"]) != text {
			t.Errorf("%q does not read back (%v) from\n%s", text, err, data)
		}
	})
}
