package panel

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
)

// oneWord makes a name that can stand in a term, such as "all_clear".
func oneWord(text string) (string, error) {
	if strings.ContainsAny(text, ",<>=!≤≥") {
		return "", errors.New("use only letters and digits in this name")
	}
	return strings.Join(strings.Fields(text), "_"), nil
}

// withArgument gets a word's argument, if it takes one, and passes it on.
func (e *editor) withArgument(word fsm.Word, present string, then func(arg string)) {
	switch {
	case word.Arg == "":
		then("")
	case word.FreeText || word.AnyName && len(word.Args) == 0:
		e.askArgument(word, cmp.Or(present, suggestion(word)), then)
	default:
		e.k.PickNext(*picker("Which "+word.Arg+"?", func() []widget.Choice { return e.argumentChoices(word, present, then) }))
	}
}

// suggestion returns an argument to offer while the level has none, or "".
func suggestion(word fsm.Word) string {
	if word.Name == fsm.SignalName {
		return "alarm"
	}
	return ""
}

func (e *editor) argumentChoices(word fsm.Word, present string, then func(arg string)) (choices []widget.Choice) {
	if len(word.Args) == 0 && suggestion(word) != "" {
		word.Args = []string{suggestion(word)}
	}
	for _, arg := range word.Args {
		choices = append(choices, widget.Choice{Title: arg, Chosen: strings.EqualFold(arg, present), Pick: func() { then(arg) }})
	}
	if word.AnyName {
		choices = append(choices, widget.Choice{Title: "Another " + word.Arg + "…", Ink: paint.Muted, Pick: func() { e.askArgument(word, "", then) }})
	}
	return choices
}

func (e *editor) askArgument(word fsm.Word, start string, then func(arg string)) {
	e.askText("Which "+word.Arg+"?", meaning(word), start, func(arg string) (err error) {
		if word.Name == fsm.SignalName {
			arg, err = oneWord(arg)
		} else if e.isSense(word) {
			_, err = e.Table.Term(word.Name + " " + arg)
		}
		if err == nil {
			then(arg)
		}
		return err
	})
}

// usable reports whether a word can be used in this level, which may have nothing for it to name.
func usable(word fsm.Word) bool {
	return word.Arg == "" || word.AnyName || word.FreeText || len(word.Args) > 0
}

func findWord(words []fsm.Word, name string) (fsm.Word, bool) {
	i := slices.IndexFunc(words, func(w fsm.Word) bool { return strings.EqualFold(w.Name, name) })
	if i < 0 {
		return fsm.Word{Name: name, Phrase: name}, false
	}
	return words[i], true
}

func (e *editor) isSense(word fsm.Word) bool {
	_, found := findWord(e.Words.Senses, word.Name)
	return found
}

// phrase says a word with its argument, or with a gap for one.
func phrase(word fsm.Word, arg string) string {
	if word.Arg != "" && !strings.Contains(word.Phrase, "NAME") {
		word.Phrase += " NAME"
	}
	return strings.Replace(word.Phrase, "NAME", cmp.Or(arg, "…"), 1)
}

// meaning returns a word's description, without the marks that it has for the manual.
func meaning(word fsm.Word) string { return strings.ReplaceAll(word.Doc, "`", "") }
