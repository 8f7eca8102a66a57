package panel

import (
	"cmp"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/world"
)

func (e *editor) brainPage() page {
	p := page{title: e.either("His brain", "The level's brain"), ink: paint.Ink, tabs: []tab{{"Basics", e.drawBasics}}}
	if !e.isLevel() {
		p.tabs = append(p.tabs, tab{"Body", func() { e.drawBody(nil) }}, tab{"Look", e.drawLook})
	}
	p.tabs = append(p.tabs, tab{"More", e.drawMore})
	return p
}

func (e *editor) drawBasics() {
	e.wide(func() {
		e.flow.Space(widget.Gap)
		e.flow.Note("Pick a state or an arrow to change it. To draw a new arrow, drag from the edge of a state to another.", widget.Plain)
		e.flow.Note("In each tick, the first rule that applies fires. The numbers on the arrows give their order.", widget.Quiet)
		e.drawAllProblems()
		e.flow.Space(widget.Gap)
	})
	e.flow.Row("name")
	e.flow.Add(widget.Field{Name: "name", Title: "Name the brain", Text: e.file.Name, Hint: "none", Set: func(name string) error {
		return e.try(e.Document.SetName(strings.TrimSpace(name)))
	}})
	if !e.isLevel() {
		e.flow.Phrase("on the side of", widget.Button{Name: "side", Label: e.side(), Picker: picker("Which side is he on?", e.sideChoices)})
	}
}

func (e *editor) side() string { return cmp.Or(e.file.Side, guard.DefaultSide) }

func (e *editor) sideChoices() []widget.Choice {
	choice := func(title, side, meaning string) widget.Choice {
		return widget.Choice{Title: title, Meaning: meaning, Chosen: strings.EqualFold(title, e.side()), Pick: func() { e.apply(e.Document.SetSide(side)) }}
	}
	const meaning = "Soldiers of any other side are his enemies, as the player is."
	return []widget.Choice{
		choice(guard.DefaultSide, "", "The usual side."),
		choice(world.PlayersSide, world.PlayersSide, "He fights for you."),
		{Title: "Another side…", Meaning: meaning, Pick: func() {
			e.askText("Name his side", meaning, e.file.Side, func(side string) error { return e.try(e.Document.SetSide(side)) })
		}},
	}
}

func (e *editor) drawMore() {
	const gutter = 74
	e.indented(gutter, func() {
		e.flow.Row("variables")
		e.flow.Add(faint("+ variable", func() { AskForVariable(e.k, e.Subject) }))
		for _, v := range e.Table.Vars {
			e.flow.Add(widget.Button{Label: v.Name, Press: func() { *e.Selection = Variable(v.Name) }})
		}
		e.flow.Row("reactions")
		e.flow.Add(adder("+ reaction", e.newReactionPicker(fsm.Any)))
		e.drawRuleButtons((*fsm.Transition).IsReaction)
		e.flow.Row("groups")
		e.flow.Add(adder("+ group", picker("The first state of the group", func() []widget.Choice { return e.stateChoices("", e.askForGroup) })))
		for _, group := range e.file.Groups {
			e.flow.Add(widget.Button{
				Name: group.Name, Label: group.Name + ": " + strings.Join(group.Members, ", "),
				Picker: picker("The group "+group.Name, func() []widget.Choice { return e.memberChoices(group) }),
			})
		}
	})
}
