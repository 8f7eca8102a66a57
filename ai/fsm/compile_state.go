package fsm

import (
	"cmp"
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
)

func (c *linker[T]) addStates(def *Definition) {
	c.States, c.nodes, c.machine.states = slices.Clone(def.States), make([]node, len(def.States)), make([]compiledState[T], len(def.States))
	for _, state := range c.States {
		c.checkName(state)
		c.stateNames = append(c.stateNames, state.Name)
	}
	var top []StateID
	for id := range c.States {
		if parent, nested := c.parent(StateID(id)); nested {
			c.nodes[parent].children = append(c.nodes[parent].children, StateID(id))
		} else {
			top = append(top, StateID(id))
		}
	}
	for _, id := range top {
		c.addState(id, heritage[T]{hooks: make([]hooks[T], 1), users: map[string]string{}})
	}
	for id := range c.States {
		c.findStart(StateID(id))
	}
	c.Start = top[0]
	if def.Start != "" {
		c.Start, _ = c.state(def.Start, def.Places.Of("start", ""))
	}
	c.Start = c.StartOf(c.Start)
	c.blank.previous = c.Start
	for id := range c.States { // a parent with no colour of its own has that of its start
		c.States[id].Color = cmp.Or(c.States[id].Color, c.States[c.StartOf(StateID(id))].Color)
	}
}

func (c *compiler) checkName(state State) {
	switch at := state.Places.Of("", ""); {
	case strings.TrimSpace(state.Name) == "":
		c.problems.Add(at.Errorf("a state needs a name"))
	case strings.EqualFold(state.Name, Any):
		c.problems.Add(at.Errorf("a state cannot be called %q, which stands for every state", state.Name))
	case problem.Find(state.Name, c.stateNames) >= 0:
		c.problems.Add(at.Errorf("there are two states called %q", state.Name))
	}
}

// parent finds a state's parent. One that is too deep, or inside itself, has none.
func (c *compiler) parent(id StateID) (parent StateID, nested bool) {
	state := &c.States[id]
	if state.Parent == "" {
		return 0, false
	}
	parent, nested = c.state(state.Parent, state.Places.Of("", ""))
	for outer, depth, found := parent, 2, nested; found && c.States[outer].Parent != ""; depth++ {
		if depth == MaxDepth {
			c.problems.Add(state.Places.Of("", "").Errorf("the state %q is nested too deep, or inside itself: the limit is %d states inside each other", state.Name, MaxDepth))
			c.lostArrows = true
			return 0, false
		}
		outer, found = c.Lookup(c.States[outer].Parent)
	}
	return parent, nested
}

// A heritage is what a state passes on to its children.
type heritage[T any] struct {
	path     []StateID
	stated   State // the figures that its author gave it, or gave a parent
	borrowed State // the colour and the sign of its actions
	eachTick []func(T)
	hooks    []hooks[T]
	users    map[string]string // the actions that run in it, by what they use
}

// spareColors go to states that neither have a colour nor can borrow an
// action's.
var spareColors = []color.RGBA{
	{0x9d, 0xb4, 0xff, 0xff}, {0xff, 0x9e, 0xc4, 0xff}, {0xc3, 0xe0, 0x6a, 0xff},
	{0xff, 0xd9, 0x66, 0xff}, {0x7a, 0xe0, 0xe6, 0xff}, {0xd9, 0xb3, 0x8c, 0xff},
}

func (c *linker[T]) addState(id StateID, from heritage[T]) {
	state, node := &c.States[id], &c.nodes[id]
	node.path = append(slices.Clip(from.path), id)
	node.outward = slices.Clone(node.path)
	slices.Reverse(node.outward)

	state.Alert = (state.Alert || from.stated.Alert) && !state.NotAlert
	state.Color, state.Sign, state.Goal = cmp.Or(state.Color, from.stated.Color), cmp.Or(state.Sign, from.stated.Sign), cmp.Or(state.Goal, from.stated.Goal)
	own := heritage[T]{path: node.path, stated: *state, eachTick: from.eachTick, hooks: from.hooks, users: maps.Clone(from.users)}
	c.addActions(id, &own)
	own.borrowed.Color, own.borrowed.Sign = cmp.Or(own.borrowed.Color, from.borrowed.Color), cmp.Or(own.borrowed.Sign, from.borrowed.Sign)
	state.Color, state.Sign = cmp.Or(state.Color, own.borrowed.Color), cmp.Or(state.Sign, own.borrowed.Sign)
	if node.children == nil {
		state.Color = cmp.Or(state.Color, spareColors[int(id)%len(spareColors)])
	}
	for _, child := range node.children {
		c.addState(child, own)
	}
}

func (c *linker[T]) addActions(id StateID, h *heritage[T]) {
	state, compiled := &c.States[id], &c.machine.states[id]
	var onEntry, eachTick, onExit []func(T)
	for _, call := range state.Do {
		at := state.Places.Of("do", call.Action)
		action, arg := c.action(call, at)
		c.lintAction(action, h.users, at)
		c.nodes[id].doing = append(c.nodes[id].doing, action.Words(call.Arg))
		if action.Enter != nil {
			onEntry = append(onEntry, func(agent T) { action.Enter(agent, arg) })
		}
		if action.TickFor != nil {
			eachTick = append(eachTick, func(agent T) { action.TickFor(agent, arg) })
		} else if action.Tick != nil {
			eachTick = append(eachTick, action.Tick)
		}
		h.borrowed.Color, h.borrowed.Sign = cmp.Or(h.borrowed.Color, action.Color), cmp.Or(h.borrowed.Sign, action.Sign)
	}
	for _, call := range state.OnExit {
		at := state.Places.Of("on_exit", call.Action)
		action, arg := c.action(call, at)
		if action.Enter != nil {
			onExit = append(onExit, func(agent T) { action.Enter(agent, arg) })
		} else if action.Name != "" {
			c.problems.Add(at.Errorf("the action %q takes time, so it cannot happen on leaving a state; give it a state of its own", action.Name))
		}
	}
	h.add(asOne(onEntry), asOne(eachTick), asOne(onExit))
	compiled.act, compiled.hooks = inTurn(h.eachTick), h.hooks
}

// add joins a state's own actions to those of its parents.
func (h *heritage[T]) add(onEntry, eachTick, onExit []func(T)) {
	inherited := h.hooks
	h.hooks = nil
	for _, outer := range inherited {
		h.hooks = append(h.hooks, hooks[T]{slices.Concat(outer.onEntry, onEntry), slices.Concat(onExit, outer.onExit), outer.stillUsed})
	}
	h.hooks = append(h.hooks, hooks[T]{stillUsed: slices.Sorted(maps.Keys(h.users))})
	h.eachTick = slices.Concat(h.eachTick, eachTick)
}

// asOne returns a list of one action at most, so that a child need not copy all of a parent's.
func asOne[T any](actions []func(T)) []func(T) {
	if actions == nil {
		return nil
	}
	return []func(T){inTurn(actions)}
}

// findStart works out the innermost state that entering a state leads to.
func (c *compiler) findStart(id StateID) {
	start := id
	for c.nodes[start].children != nil || c.States[start].Start != "" {
		next, ok := c.firstInside(start)
		if !ok {
			break
		}
		start = next
	}
	c.nodes[id].start = start
}

func (c *compiler) firstInside(id StateID) (first StateID, ok bool) {
	state := &c.States[id]
	if state.Start != "" {
		at := state.Places.Of("start", "")
		first, ok = c.state(state.Start, at)
		if ok && first != id && c.Contains(id, first) {
			return first, true
		} else if ok && !c.lostArrows {
			c.problems.Add(at.Errorf("the start of %q must be a state inside it, and %q is not", state.Name, state.Start))
		}
		state.Start = "" // so that it is reported once
	}
	if children := c.nodes[id].children; children != nil {
		return children[0], true
	}
	return 0, false
}

// action returns the action that a call names, and its argument as the action gets it.
func (c *linker[T]) action(call Call, at problem.Place) (Action[T], string) {
	i := problem.Find(call.Action, c.vocabulary.actionNames())
	if i < 0 {
		message := problem.Unknown("action", call.Action, c.vocabulary.actionNames())
		if name, arg, ok := strings.Cut(call.Action, " "); ok && problem.Find(name, c.vocabulary.actionNames()) >= 0 {
			message = fmt.Sprintf("unknown action %.80q; with an argument, write {%s: %.80s}", call.Action, name, arg)
		}
		c.problems.Add(at.Errorf("%s", message))
		return Action[T]{}, ""
	}
	action := c.vocabulary.Actions[i]
	c.needVars(action.Vars, "action", action.Name, at)
	switch arg := problem.Find(call.Arg, action.Args); {
	case action.Arg == "" && call.Arg != "":
		c.problems.Add(at.Errorf("the action %q takes no argument", action.Name))
	case action.Arg != "" && call.Arg == "":
		c.problems.Add(at.Errorf("the action %q needs %s; write {%[1]s: %[3]s}", action.Name, withArticle(action.Arg), strings.ToUpper(action.Arg)))
	case arg >= 0:
		return action, action.Args[arg]
	case action.AnyName:
		return action, problem.Fold(call.Arg)
	case action.Arg != "" && !action.FreeText:
		c.problems.Add(at.Errorf("%s", problem.Unknown(action.Arg, call.Arg, action.Args)))
	}
	return action, call.Arg
}

func withArticle(noun string) string {
	if strings.IndexAny(noun, "aeiou") == 0 {
		return "an " + noun
	}
	return "a " + noun
}
