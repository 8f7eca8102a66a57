package panel

import (
	"cmp"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
)

// reasonsPage is what a lesson shows while nothing is selected: why each rule of his state does or does not fire.
func (e *editor) reasonsPage() page {
	p := page{title: cmp.Or(e.Who, "His brain"), ink: paint.Ink, tabs: []tab{{"Why", e.drawReasons}}}
	if e.allowsBody() {
		p.tabs = append(p.tabs, tab{"Body", func() { e.drawBody(nil) }})
	}
	return p
}

func (e *editor) drawReasons() {
	e.wide(func() {
		e.drawValues()
		switch {
		case !e.isLive():
		case len(e.Verdicts) == 0:
			e.flow.Note("No arrow leaves this state, so he stays in it for ever.", widget.Plain)
		default:
			e.flow.Note("He tries these rules in order, and follows the first that is true.", widget.Small)
		}
		for _, v := range e.Verdicts {
			e.drawReason(v.Rule.Index)
		}
		e.flow.Space(widget.Gap)
		e.drawAllProblems()
	})
}

// drawValues shows each variable as it is now.
func (e *editor) drawValues() {
	for _, v := range e.Table.Vars {
		button := widget.Button{Name: v.Name, Label: v.Name, Press: func() { *e.Selection = Variable(v.Name) }}
		if e.isLive() {
			value, _ := valueNow(fsm.Word{Figure: true}, e.Ask(v.Name)[0])
			button.Label += " = " + value
		}
		e.flow.Add(button)
	}
}

func (e *editor) drawReason(index int) {
	r := &ruleEditor{e, index, e.file.Rules[index], &e.Table.Rules[index]}
	words, applies := r.standing()
	e.flow.Add(e.ruleButton(r.compiled))
	e.flow.Remark(words, page{holds: applies}.liveStyle())
}
