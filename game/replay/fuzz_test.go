package replay_test

import (
	"io/fs"
	"testing"

	"github.com/cudgel/cudgel/assets"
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
	f.Add(`version: 2
level: m.tmx
files:
  m.tmx: <map width="9" height="9" tilewidth="1" tileheight="1"><properties><property name="picks" value="3"/><property name="dark" value="true"/>
    <property name="offers" value="after 1s, not tired"/></properties><objectgroup><object type="player" x="3" y="4"/><object type="lamp" x="3" y="3"/>
    <object type="soldier" name="Otto" x="4.5" y="4"><properties><property name="strength" value="2"/></properties></object></objectgroup></map>
inputs: [1 use, rewire Otto notice to Search, 5 wait, rewire Otto lose when after 1s, 1 send go, 30 right]`)
	for _, name := range []string{"gatehouse", "shrine"} { // these hold rewirings of a soldier and of the level
		data, err := fs.ReadFile(assets.Recordings(), name+"-randomized.yaml")
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(data))
	}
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
