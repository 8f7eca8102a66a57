package panel

import (
	"cmp"
	"errors"
	"image/color"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/widget"
)

type stateEditor struct {
	*editor
	id       fsm.StateID
	state    fsm.State  // as written
	compiled *fsm.State // with what it gets from its parents
}

func (e *editor) statePage(id fsm.StateID) page {
	s := &stateEditor{e, id, e.file.States[id], &e.Table.States[id]}
	p := page{
		name: widget.Field{Name: "name", Title: "Name the state", Text: s.state.Name, Ink: e.inkOf(s.state.Name), Set: notEmpty(s.rename)},
		tabs: []tab{{"Basics", s.drawBasics}},
	}
	if !e.isLevel() && e.allowsBody() {
		p.tabs = append(p.tabs, tab{"Body", func() { e.drawBody(e.Table.Path(id)) }})
	}
	if e.allows(trial.Nesting) {
		p.tabs = append(p.tabs, tab{"More", s.drawMore})
	}
	switch {
	case !s.isStart():
		p.actions = append(p.actions, widget.Button{Label: "Start here", Press: func() { e.apply(e.Document.SetStart(s.state.Parent, s.state.Name)) }})
	case s.state.Parent == "":
		p.remark = e.either("he starts here", "the level starts here")
	default:
		p.remark = s.state.Parent + " starts here"
	}
	p.actions = append(p.actions, widget.Button{Label: "Delete", Press: func() {
		d, err := e.Document.DeleteState(s.state.Name)
		e.applyAndSelect(Selection{}, d, err)
	}})
	return p
}

func (s *stateEditor) isStart() bool {
	start, path := s.Table.Start, s.Table.Path(s.id)
	if len(path) > 1 {
		start = s.Table.StartOf(path[len(path)-2])
	}
	return s.Table.Contains(s.id, start)
}

func (s *stateEditor) rename(name string) error {
	d, err := s.Document.RenameState(s.state.Name, name)
	return s.tryAndSelect(State(name), d, err)
}

func (s *stateEditor) edit(change func(*fsm.State)) {
	state, _ := s.Document.State(s.state.Name)
	change(&state)
	s.apply(s.Document.SetState(s.state.Name, state))
}

// textField edits one of the state's texts. While it has none, what it inherits shows faintly.
func (s *stateEditor) textField(name, hint string, of func(*fsm.State) *string) widget.Field {
	return widget.Field{Name: name, Text: *of(&s.state), Hint: cmp.Or(*of(s.compiled), hint), Set: func(text string) error {
		s.edit(func(state *fsm.State) { *of(state) = strings.TrimSpace(text) })
		return nil
	}}
}

func (s *stateEditor) drawBasics() {
	s.flow.Row(s.either("He", "It"))
	lasting := func(word fsm.Word) bool { return !word.OnlyOnMiss }
	s.drawCalls("action", s.state.Do, lasting, func(calls []fsm.Call) { s.edit(func(state *fsm.State) { state.Do = calls }) })
	if !s.isLevel() && s.hasAlertWords() {
		s.flow.Add(widget.Toggle{Label: "alert", On: s.compiled.Alert, Set: s.setAlert})
	}
	if !s.inLesson() {
		s.drawAppearance()
	}
	if s.inLesson() && len(s.Table.Children(s.id)) > 0 {
		s.drawMembers()
	}
	s.drawRules()
	s.drawProblems(State(s.state.Name))
}

// drawMembers has a switch for each state in a box or beside it, which is quicker than a drag for each.
func (s *stateEditor) drawMembers() {
	s.flow.Row("holds")
	byName := func(a, b fsm.State) int { return strings.Compare(a.Name, b.Name) }
	for _, other := range slices.SortedFunc(slices.Values(s.file.States), byName) { // a move changes the file's order
		inside, beside := strings.EqualFold(other.Parent, s.state.Name), strings.EqualFold(other.Parent, s.state.Parent)
		parent := s.state.Name
		if inside {
			parent = s.state.Parent
		}
		if inside || beside && other.Name != s.state.Name {
			s.flow.Add(widget.Toggle{Label: other.Name, On: inside, Set: func(bool) { s.moveMember(other.Name, parent) }})
		}
	}
}

// moveMember does not empty the box, which would then be a plain state with no switches.
func (s *stateEditor) moveMember(name, parent string) {
	if parent != s.state.Name && len(s.Table.Children(s.id)) == 1 {
		s.apply(nil, errors.New("a box must hold a state; switch another on first"))
		return
	}
	s.apply(s.Document.MoveState(name, parent))
}

// hasAlertWords reports whether he can do anything for which a soldier is usually alert.
func (s *stateEditor) hasAlertWords() bool {
	return slices.ContainsFunc(s.Words.Actions, func(word fsm.Word) bool { return usualStates[word.Name].Alert })
}

// drawAppearance edits what only shows, and changes nothing that he does.
func (s *stateEditor) drawAppearance() {
	if s.isLevel() {
		s.flow.Row("goal")
		s.flow.Add(s.textField("goal", "what the player must do", func(state *fsm.State) *string { return &state.Goal }))
	} else {
		if len(s.state.Say) > 0 {
			s.flow.Row("says")
		}
		s.drawLines(s.state.Say, func(lines []string) { s.edit(func(state *fsm.State) { state.Say = lines }) })
	}
	s.flow.Row("colour")
	s.drawColors(stateColors, s.state.Color, func(_ string, c color.RGBA) { s.edit(func(state *fsm.State) { state.Color = c }) })
}

// setAlert writes nothing where the state would be the same as its parent.
func (s *stateEditor) setAlert(on bool) {
	path := s.Table.Path(s.id)
	inherited := len(path) > 1 && s.Table.States[path[len(path)-2]].Alert
	s.edit(func(state *fsm.State) { state.Alert, state.NotAlert = on && !inherited, !on && inherited })
}

// drawRules lists the rules that apply all through the state, in the order in which they are tried.
func (s *stateEditor) drawRules() {
	s.flow.Row("rules")
	s.flow.Add(adder("+ rule", picker("Go from "+s.state.Name+" to…", func() []widget.Choice {
		pick := func(to string) { s.k.PickNext(*s.newRulePicker(s.state.Name, to)) }
		if !s.allowsReactions() {
			return s.stateChoices("", pick)
		}
		return append(s.stateChoices("", pick),
			widget.Choice{Title: previousWords, Word: fsm.PreviousName, Section: "OR ELSE", Pick: func() { pick(fsm.PreviousName) }},
			widget.Choice{Title: s.stayWords(), Section: "OR ELSE", Pick: func() { s.k.PickNext(*s.newReactionPicker(s.state.Name)) }})
	})))
	s.drawRuleButtons(func(rule *fsm.Transition) bool {
		return slices.ContainsFunc(rule.Sources, func(source fsm.StateID) bool { return s.Table.Contains(source, s.id) })
	})
}

func (s *stateEditor) drawMore() {
	s.flow.Row("inside")
	const nothing = "no other state"
	move := func(parent string) { s.apply(s.Document.MoveState(s.state.Name, parent)) }
	s.flow.Add(widget.Button{Name: "inside", Label: cmp.Or(s.state.Parent, nothing), Ink: s.inkOf(s.state.Parent),
		Picker: picker("Put it inside…", func() []widget.Choice {
			outside := slices.DeleteFunc(s.stateChoices(s.state.Parent, move), func(c widget.Choice) bool {
				id, _ := s.Table.Lookup(c.Title)
				return s.Table.Contains(s.id, id)
			})
			return append([]widget.Choice{{Title: nothing, Chosen: s.state.Parent == "", Pick: func() { move("") }}}, outside...)
		})})
	s.flow.Aside("What the outer state does, and its rules, hold in here too.", widget.Small)

	if s.inLesson() {
		return
	}

	s.flow.Row("exit")
	s.flow.Words(s.either("On leaving, he", "On leaving, it"), widget.Quiet)
	instant := func(word fsm.Word) bool { return word.OnExit }
	s.drawCalls("action on leaving", s.state.OnExit, instant, func(calls []fsm.Call) { s.edit(func(state *fsm.State) { state.OnExit = calls }) })

	s.flow.Row("sign")
	s.flow.Add(s.textField("sign", "none", func(state *fsm.State) *string { return &state.Sign }))
	s.flow.Aside("It is shown beside the name, such as ! or ?", widget.Small)
}
