package trial_test

import (
	"io/fs"
	"reflect"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/assets"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/trial"
)

// Whatever loads must mark its own start and a veteran, and give the same marks twice.
func FuzzTrial(f *testing.F) {
	const start = "kind: trial\nlevel: maps/m.tmx\n"
	f.Add(start + "role: soldier\nallow: {features: [dice], body: true}\npar: {states: 2}\ncases:\n- {inputs: [1s wait, go 4 4, until Otto Turn], seeds: 2, " +
		"expect: [{outcome: lost, within: 2s, share: 50%}, {who: Otto, in_order: [does club, {reaches: bell}], never: {sends: [a]}, from: 1s, within: 2s}]}")
	f.Add(start + "role: veteran\nstart: veteran\ncases: [{inputs: [1 send a, run 6 4], expect: {who: player, reaches: bell, within: 3s}}, {expect: {stops: stand, within: 1s}}]")
	f.Add("{kind: trial, level: gatehouse, role: brains/porter, cases: {inputs: [until Otto Rest, rewire Otto get_up to Rest], expect: {outcome: won, within: 9s}}}")
	set := homework(f, "", nil)
	entries, _ := fs.ReadDir(assets.Lessons(), ".")
	for _, entry := range entries {
		set[entry.Name()], _ = fs.ReadFile(assets.Lessons(), entry.Name())
	}
	for _, lesson := range trial.Lessons() {
		f.Add(string(set[lesson+".yaml"]))
	}
	f.Fuzz(func(t *testing.T, text string) {
		set["t.yaml"] = []byte(text)
		loaded, err := trial.Load("t.yaml", set.Read)
		if err != nil {
			return
		}
		_ = loaded.Check()
		if _, err := loaded.Admit(loaded.Start.Ref, loaded.ReadStart); err != nil {
			t.Fatalf("its own start is refused: %v", err)
		}
		for i := range loaded.Cases {
			c := &loaded.Cases[i]
			if c.Ticks() > 60*fsm.TickRate || level.HordeSize(c.Stage.Level.Ref) > 100 {
				return // it is only slower
			}
			c.Seeds = min(c.Seeds, 2)
		}
		mark := func(ref string, read files.Reader) []trial.Report {
			return loaded.MarkAll([]string{ref}, read, func(int) {})
		}
		mark(loaded.Start.Ref, loaded.ReadStart)
		if first, second := mark("veteran", set.Read), mark("veteran", set.Read); !reflect.DeepEqual(first, second) {
			t.Errorf("first %+v\nthen %+v", first, second)
		}
	})
}
