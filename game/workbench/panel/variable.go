package panel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
)

const variableMeaning = "A number that rules can change and ask about."

// AskForVariable asks for a name. It then adds a variable, and selects it.
func AskForVariable(k *widget.Kit, s Subject) {
	e := newEditor(k, s)
	e.askForVariable(func(d *brain.Document, name string) { e.applyAndSelect(Variable(name), d, nil) })
}

// askForVariable asks for a name, and passes on a document that has such a variable.
func (e *editor) askForVariable(then func(d *brain.Document, name string)) {
	start := "count"
	for n := 2; slices.ContainsFunc(e.file.Vars, func(v fsm.Var) bool { return strings.EqualFold(v.Name, start) }); n++ {
		start = fmt.Sprint("count", n)
	}
	e.askText("Name the new variable", variableMeaning, start, func(text string) error {
		if len(e.file.Vars) >= fsm.MaxVars {
			return fmt.Errorf("a brain can have only %d variables", fsm.MaxVars)
		}
		name, err := e.variableName(text)
		if err != nil {
			return err
		}
		d, err := e.Document.AddVar(fsm.Var{Name: name})
		if err == nil {
			then(d, name)
		}
		return err
	})
}

func (e *editor) variableName(text string) (string, error) {
	name, err := oneWord(text)
	if e.isSense(fsm.Word{Name: name}) || strings.EqualFold(name, "not") {
		return "", fmt.Errorf("%q already means something in a rule; choose another name", name)
	}
	return name, err
}

type variableEditor struct {
	*editor
	v fsm.Var // with both of its limits
}

func (e *editor) variablePage(index int) page {
	v := &variableEditor{e, e.Table.Vars[index]}
	p := page{
		title: "Variable", ink: paint.Gold, name: widget.Field{Name: "name", Title: "Name the variable", Text: v.v.Name, Set: notEmpty(v.rename)},
		actions: []widget.Control{widget.Button{Label: "Delete", Press: func() {
			d, err := e.Document.DeleteVar(v.v.Name)
			e.applyAndSelect(Selection{}, d, err)
		}}},
		tabs: []tab{{draw: v.draw}},
	}
	for _, answer := range e.answers([]string{v.v.Name}) {
		p.remark = answer.Why + " now"
	}
	return p
}

func (e *variableEditor) rename(text string) error {
	name, err := e.variableName(text)
	if err != nil {
		return err
	}
	d, err := e.Document.SetVar(e.v.Name, fsm.Var{Name: name, Start: e.v.Start, Min: e.v.Min, Max: e.v.Max})
	return e.tryAndSelect(Variable(name), d, err)
}

// set keeps the start between the limits.
func (e *variableEditor) set(start, least, most float64) {
	e.apply(e.Document.SetVar(e.v.Name, fsm.Var{Name: e.v.Name, Start: min(max(start, least), most), Min: least, Max: most}))
}

func (e *variableEditor) draw() {
	const usualRange = 10
	v := e.v
	e.flow.Row("It")
	start := amount("start", v.Start, func(start float64) { e.set(start, v.Min, v.Max) })
	start.Min, start.Max = v.Min, v.Max
	e.flow.Phrase("starts at", start)

	setMin := func(least float64) {
		if least < v.Max {
			e.set(v.Start, least, v.Max)
		}
	}
	if v.Min > -fsm.MaxValue {
		e.flow.Phrase("is never under", amount("min", v.Min, setMin), remover("min", func() { setMin(-fsm.MaxValue) }))
	} else {
		e.flow.Add(faint("+ lowest", func() { setMin(min(0, v.Start, v.Max-1)) }))
	}

	setMax := func(most float64) {
		if most > v.Min {
			e.set(v.Start, v.Min, most)
		}
	}
	if v.Max < fsm.MaxValue {
		e.flow.Phrase("is never over", amount("max", v.Max, setMax), remover("max", func() { setMax(fsm.MaxValue) }))
	} else {
		e.flow.Add(faint("+ highest", func() { setMax(min(v.Start+usualRange, fsm.MaxValue)) }))
	}

	e.flow.Row("rules")
	e.flow.Add(adder("+ reaction", e.newReactionPicker(fsm.Any)))
	e.drawRuleButtons(e.usedBy)
	e.drawProblems(Variable(v.Name))
}

func (e *variableEditor) usedBy(rule *fsm.Transition) bool {
	return slices.ContainsFunc(rule.Terms, func(t fsm.Term) bool { return t.Sense == e.v.Name }) ||
		slices.ContainsFunc(slices.Concat(rule.Set, rule.Add, rule.Rate), func(a fsm.Amount) bool { return a.Var == e.v.Name })
}
