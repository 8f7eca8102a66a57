package trial_test

import (
	"fmt"
	"testing"

	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/trial"
)

// Every brain pauses at random, so no two seeds run alike, and the thief must plan anew in most.
func BenchmarkMarkingAClass(b *testing.B) {
	const expect = "seeds: 50, expect: {outcome: lost, within: 20s, share: 60%}"
	set := files.Set{"t.yaml": fmt.Appendf(nil, `
kind: trial
level: yard
cases:
  - {inputs: [2s wait, go 7 5, go 18 3], %[1]s}
  - {inputs: [go 7 5, go 18 3, go 19 14], %[1]s}
  - {inputs: [until Otto Turn, go 18 3], %[1]s}
  - {inputs: [walk 7 5], %[1]s}
  - {inputs: [run 18 3, run 19 14], %[1]s}`, expect)}
	var brains []string
	for i := range 30 {
		name := fmt.Sprint(i, ".yaml")
		set[name] = fmt.Appendf(nil, "extends: soldier\nrules: [{id: set_off, after: %dms..%ds}, {id: notice, chance: %d%%}]", 20*i, 1+i%4, 60+i)
		brains = append(brains, name)
	}
	t, err := trial.Load("t.yaml", set.Read)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if reports := t.MarkAll(brains, set.Read, func(int) {}); len(reports[29].Cases) != 5 {
			b.Fatal(reports[29].Problems)
		}
	}
}
