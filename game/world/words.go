package world

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/level"
)

// Words returns the senses and actions that a kind of brain can use in this world, with
// the areas, signals and states of the level that it may want to name.
func (w *World) Words(kind brain.Kind) fsm.Words {
	words := guard.Vocabulary().Words()
	if kind == brain.Level {
		words = Vocabulary(w.Level).Words()
	}
	known := map[string][]string{"area": w.Level.AreaNames(), "state": w.Cast.levelStates(), "signal": w.Cast.signalNames()}
	for _, list := range [][]fsm.Word{words.Senses, words.Actions} {
		for i := range list {
			if list[i].AnyName {
				list[i].Args = known[list[i].Arg]
			}
		}
	}
	return words
}

func (c Cast) levelStates() (names []string) {
	if c.Script.Machine != nil {
		for _, state := range c.Script.Machine.States {
			names = append(names, state.Name)
		}
	}
	return names
}

func (c Cast) signalNames() []string {
	_, all := c.tables()
	sent, heard := signals(all)
	return sortedNames(slices.Concat(sent, heard))
}

func signals(tables []*fsm.Table) (sent, heard []fsm.Mention) {
	for _, table := range tables {
		sent, heard = append(sent, SignalsSent(table)...), append(heard, table.Mentions(fsm.SignalName)...)
	}
	return sent, heard
}

// SignalsSent returns the signals that a brain's rules send.
func SignalsSent(table *fsm.Table) (all []fsm.Mention) {
	for i := range table.Rules {
		for _, signal := range table.Rules[i].Send {
			all = append(all, fsm.Mention{Name: signal, At: table.Rules[i].Places.Of("send", "")})
		}
	}
	return all
}

// RuleID returns the id that a rule has in its file, or "" if it has none.
func RuleID(rule *fsm.Transition) string {
	if strings.TrimLeft(rule.Label, fsm.NumberSign) == strconv.Itoa(rule.Index+1) {
		return ""
	}
	return rule.Label
}

// RuleName names a rule in a sentence: by its id, or else by a number.
func RuleName(rule *fsm.Transition, number string) string {
	if RuleID(rule) == "" {
		return "rule " + number
	}
	return "“" + rule.Label + "”"
}

func sortedNames(mentions []fsm.Mention) (names []string) {
	for _, mention := range mentions {
		names = append(names, mention.Name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Sketch returns a table to draw for a brain, even one with errors. See [fsm.Sketch].
func Sketch(file *brain.File, l *level.Level) *fsm.Table {
	if file.Kind == brain.Level {
		return fsm.Sketch(file.Definition, Vocabulary(l))
	}
	return fsm.Sketch(file.Definition, guard.Vocabulary())
}
