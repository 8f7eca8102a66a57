package replay

import (
	"fmt"
	"slices"
	"sort"

	"github.com/cudgel/cudgel/ai/yamlread"
	"github.com/cudgel/cudgel/game/thief"
)

// maxThinkingSteps is the most steps such as "go" and "until" in one script.
const maxThinkingSteps = 1000

// ReadSteps reads the lines of a script, such as "90 right", "1 send alarm" and "go 12 4".
func ReadSteps(v yamlread.Value) (steps []thief.Step) {
	var ticks, signals, thinking int64
	for _, line := range v.List() {
		step := yamlread.Read(line, thief.ParseStep)
		step.At = line.Place()
		ticks, signals = ticks+int64(step.Ticks), signals+int64(step.Ticks)*int64(len(step.Signals))
		if step.Thinks() {
			thinking++
		}
		switch {
		case ticks > MaxTicks:
			line.Errorf("too long: the limit is %d ticks, which is 24 hours", MaxTicks)
		case signals > MaxEdits:
			line.Errorf("%v", errTooManySignals)
		case thinking > maxThinkingSteps:
			line.Errorf("too many steps that have no length, such as go and until: the limit is %d", maxThinkingSteps)
		default:
			steps = append(steps, step)
			continue
		}
		return nil
	}
	return steps
}

var errTooManySignals = fmt.Errorf("too many signals: one is sent in each tick of its line, and the limit is %d signals and edits", MaxEdits)

// readInputs writes the steps out tick by tick, unless that takes a thief. A signal
// becomes an edit, so it runs after the file's own edits have been read.
func (rec *Recording) readInputs(v yamlread.Value) {
	steps := ReadSteps(v)
	if slices.ContainsFunc(steps, thief.Step.Thinks) {
		rec.Steps = steps
		return
	}
	edits := len(rec.Edits)
	for _, step := range steps {
		for range step.Ticks {
			for _, signal := range step.Signals {
				rec.Edits = append(rec.Edits, Edit{Tick: int32(len(rec.Inputs)), Send: signal})
			}
			rec.Inputs = append(rec.Inputs, step.Input)
		}
	}
	if len(rec.Edits) > max(edits, MaxEdits) {
		v.Errorf("%v", errTooManySignals)
	}
	sort.SliceStable(rec.Edits, func(i, j int) bool { return rec.Edits[i].Tick < rec.Edits[j].Tick })
}
