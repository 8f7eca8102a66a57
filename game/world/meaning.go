package world

import (
	"fmt"
	"hash/fnv"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
)

// Draft ends the name of a built-in brain that the player has edited, as in "soldier.draft".
const Draft = ".draft"

// Meaning is a hash that is equal for brains that differ only in comments, layout,
// or the way that their YAML is written. That of no brain is zero.
type Meaning uint64

// MeaningOf sums up all in a brain that can change a run.
func MeaningOf(file *brain.File) Meaning {
	if file == nil {
		return 0
	}
	file = creditFigures(file)
	sum := fnv.New64a()
	note(sum, file.Kind, file.Name, file.Side, file.Start, values(file.Body), values(file.Look), ownFigures(file))
	for _, v := range file.Vars {
		v.Places = nil
		note(sum, v)
	}
	for _, state := range file.States {
		state.Places = nil
		note(sum, state, values(file.StateBodies[problem.Fold(state.Name)]))
	}
	for _, group := range file.Groups {
		note(sum, group.Name, group.Members)
	}
	for _, rule := range file.Rules {
		noteRule(sum, rule)
	}
	return Meaning(sum.Sum64())
}

func note(sum io.Writer, values ...any) { fmt.Fprintf(sum, "%#v\n", values) }

// noteRule takes weights as shares, so that 1 to 1 is the same as 50 to 50.
func noteRule(sum io.Writer, rule fsm.Rule) {
	rounded := func(odds float64) string { return fmt.Sprintf("%.9f", odds) }
	total := 0.0
	for _, outcome := range rule.To {
		total += outcome.Weight
	}
	for _, outcome := range rule.To {
		note(sum, outcome.State, rounded(outcome.Weight/total))
	}
	if chance := rule.Chance; chance != nil {
		note(sum, rounded(chance.Odds), chance.Retry, chance.OnMiss)
	}
	rule.To, rule.Chance, rule.Places = nil, nil, nil
	note(sum, rule)
}

// values returns the last value of each setting, which is the one that counts.
func values(settings []brain.Setting) map[string]string {
	last := map[string]string{}
	for _, s := range settings {
		last[problem.Fold(s.Name)] = s.Value
	}
	return last
}

// ownFigures tells which figures are the user's, since those may win over the map's.
func ownFigures(file *brain.File) map[string]bool {
	own := map[string]bool{}
	for _, s := range file.Body {
		own[problem.Fold(s.Name)] = !isBuiltin(s.At.File)
	}
	return own
}

func isBuiltin(ref string) bool { return slices.Contains(level.BuiltinSoldierBrains(), ref) }

var builtinBodies = sync.OnceValue(func() map[string]map[string]string {
	bodies := map[string]map[string]string{}
	for _, name := range level.BuiltinSoldierBrains() {
		file, _ := level.SoldierBrains(nil).Load(name) // a built-in brain always loads
		bodies[name] = values(file.Body)
	}
	return bodies
})

// creditFigures gives back to a built-in brain the figures that its draft has left
// as they were. Otherwise any edit would make them all win over the map's.
func creditFigures(file *brain.File) *brain.File {
	if len(file.Lineage) == 0 {
		return file
	}
	name, isDraft := strings.CutSuffix(file.Lineage[0], Draft)
	if !isDraft || !isBuiltin(name) {
		return file
	}
	were := builtinBodies()[name]
	credited := *file
	credited.Body = slices.Clone(file.Body)
	for i, s := range credited.Body {
		if were[problem.Fold(s.Name)] == s.Value {
			credited.Body[i].At.File = name
		}
	}
	return &credited
}
