package replay

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
	"github.com/cudgel/cudgel/game/world"
)

// readInputs reads lines such as "90 right", "2s wait" and "1 send alarm". A signal
// becomes an edit, so it runs after the file's own edits have been read.
func (rec *Recording) readInputs(v yamlread.Value) {
	for _, line := range v.List() {
		rec.Inputs = append(rec.Inputs, yamlread.Read(line, rec.readLine)...)
	}
	slices.SortStableFunc(rec.Edits, func(a, b Edit) int { return cmp.Compare(a.Tick, b.Tick) })
}

func (rec *Recording) readLine(text string) ([]world.Input, error) {
	ticks, words, ok := cutLength(strings.Fields(text))
	if !ok {
		return nil, fmt.Errorf(`%q does not start with a whole number of ticks, or a time; write it like "90 right" or "1.5s right", at %d ticks a second`, text, fsm.TickRate)
	}
	if ticks > float64(MaxTicks-len(rec.Inputs)) {
		return nil, fmt.Errorf("too long: the limit is %d ticks, which is 24 hours", MaxTicks)
	}
	words, signals, err := cutSignals(words)
	if err != nil {
		return nil, err
	}
	if signals != nil && len(rec.Edits)+len(signals)*int(ticks) > MaxEdits {
		return nil, fmt.Errorf("too many signals: one is sent in each tick of its line, and the limit is %d signals and edits", MaxEdits)
	}
	for _, signal := range signals {
		for i := range int(ticks) {
			rec.Edits = append(rec.Edits, Edit{Tick: int32(len(rec.Inputs) + i), Send: signal})
		}
	}
	in, err := world.ParseInput(strings.Join(words, " "))
	return slices.Repeat([]world.Input{in}, int(ticks)), err
}

// cutLength takes "90", "1.5s" or "2 s" from the start of a line.
func cutLength(words []string) (ticks float64, rest []string, ok bool) {
	const longest = 2 * MaxTicks / fsm.TickRate * time.Second // which is refused, and does not overflow
	for n := min(len(words), 2); n > 0; n-- {
		text := strings.Join(words[:n], " ")
		if number, err := yamlread.Number(text); err == nil {
			return number, words[n:], number >= 0 && number == math.Trunc(number)
		}
		if d, err := yamlread.Duration(text); err == nil {
			return float64(fsm.Ticks(min(d, longest))), words[n:], true
		}
	}
	return 0, nil, false
}

func cutSignals(words []string) (rest, signals []string, err error) {
	for {
		i := problem.Find("send", words)
		if i < 0 {
			return words, signals, nil
		}
		if i+1 == len(words) {
			return nil, nil, errors.New(`"send" needs the name of a signal, as in "1 send alarm"`)
		}
		signals = append(signals, strings.TrimSuffix(words[i+1], ","))
		words = slices.Delete(words, i, i+2)
	}
}
