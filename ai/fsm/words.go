package fsm

import (
	"cmp"
	"image/color"
)

// Words are a vocabulary as an editor offers it.
type Words struct{ Senses, Actions []Word }

// Word is a sense or an action, without its code.
type Word struct {
	Name, Doc string
	Phrase    string // in the present, with NAME for the argument

	Arg      string   // a noun such as "area", if it takes an argument
	Args     []string // those that are known
	AnyName  bool     // another name will do
	FreeText bool

	Figure, Whole bool // a sense that can be compared; with whole numbers
	OnExit        bool // an action that can happen on leaving a state
	OnMiss        bool // an action that can follow a miss
	OnlyOnMiss    bool // and does nothing in a state
	Color         color.RGBA
}

// Words lists the vocabulary.
func (v Vocabulary[T]) Words() (words Words) {
	for _, s := range latest(v.Senses, v.senseNames()) {
		phrase := cmp.Or(s.Phrase.Figure, s.Phrase.Yes, spaced(s.Name))
		words.Senses = append(words.Senses, Word{
			Name: s.Name, Doc: s.Doc, Phrase: Present.apply(phrase), Arg: s.Arg, Args: s.Args, AnyName: s.AnyName, Figure: s.isFigure(), Whole: s.Whole,
		})
	}
	for _, a := range latest(v.Actions, v.actionNames()) {
		words.Actions = append(words.Actions, Word{
			Name: a.Name, Doc: a.Doc, Phrase: cmp.Or(a.Phrase, spaced(a.Name)), Arg: a.Arg, Args: a.Args, AnyName: a.AnyName, FreeText: a.FreeText,
			OnExit: a.Enter != nil, OnMiss: a.Arg == "", OnlyOnMiss: a.onlyDistracts(), Color: a.Color,
		})
	}
	return words
}

func (a *Action[T]) onlyDistracts() bool { return a.Distracts && a.Enter == nil && a.Tick == nil }
