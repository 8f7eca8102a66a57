package workbench

import (
	"cmp"
	"fmt"

	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/workbench/graph"
	"github.com/cudgel/cudgel/game/world"
)

// watch turns to a soldier or the level, and to the brain that he has.
func (w *Workbench) watch(who world.Actor) {
	w.preview.who = who
	w.open(cmp.Or(w.roleOf(who), w.shop.Roles()[0]))
}

// roleOf returns "" for somebody who has no brain, or is not there.
func (w *Workbench) roleOf(who world.Actor) string {
	switch now := w.world(); {
	case who == world.TheLevel && now.Cast.Script.File != nil:
		return replay.TheLevel
	case who >= 0 && int(who) < now.Squad.Len():
		return now.Role(int(who)).Name
	}
	return ""
}

func (w *Workbench) open(role string) {
	w.role = role
	w.follow()
}

// follow shows the brain as it now is. Anything may have changed it: an edit, an
// undo, a rewind, a saved file, or another level.
func (w *Workbench) follow() {
	if w.shop.Brain(w.role) == nil {
		w.role = w.shop.Roles()[0]
	}
	if b := w.shop.Brain(w.role); b != w.brain {
		w.brain, w.shown, w.seen = b, graph.Brain{}, -1
		w.Graph = graph.New(w.canvas, w.devices, owner{w})
		w.Kit.Close()
	}
	if w.roleOf(w.preview.who) != w.role {
		w.preview.who = w.firstOf(w.role)
	}
	if w.catchUp() { // an open list would edit the document that it was opened on
		w.Kit.Close()
	}
	if w.shown.Table != nil {
		w.Graph.Show(w.shown, w.world().Mode())
	}
}

// catchUp reads the brain again if that is due, and reports whether it has another document.
func (w *Workbench) catchUp() (changed bool) {
	if w.seen == w.shop.Revision() {
		return false
	}
	w.seen = w.shop.Revision()
	old := w.shown.Doc
	w.read()
	w.game.Redraw()
	return w.shown.Doc != old || w.Graph.Locked
}

// read makes a table of the text. If there is none to be had, the last graph stays, locked.
func (w *Workbench) read() {
	doc, present := w.brain.Document()
	next := graph.Brain{Doc: doc, Table: w.shown.Table}
	switch {
	case doc.Err() != nil:
		next.Table = nil
	case doc != w.shown.Doc:
		next.Table = world.Sketch(doc.File(), w.world().Level)
	}
	w.Graph.Locked = !present || next.Table == nil
	if present {
		next.Problems = w.brain.Problems()
	}
	if next.Table != nil {
		w.shown, w.words = next, w.world().Words(doc.File().Kind)
	}
	w.text.text = string(w.brain.Text())
}

// firstOf returns somebody who has a role, or the player if nobody does.
func (w *Workbench) firstOf(role string) world.Actor {
	if role == replay.TheLevel {
		return world.TheLevel
	}
	first := world.ThePlayer
	for who := range world.Actor(w.world().Squad.Len()) {
		if w.roleOf(who) == role && w.world().State(who) != nil {
			return who
		} else if w.roleOf(who) == role && first == world.ThePlayer {
			first = who
		}
	}
	return first
}

// live returns the mind that the graph shows at work.
func (w *Workbench) live() graph.Live {
	who, now := w.preview.who, w.world()
	if w.roleOf(who) == "" || now.State(who) == nil {
		return graph.Live{}
	}
	live := graph.Live{Tick: now.Tick, Calm: w.game.View().Calm}
	live.Table, live.Mind = now.Mind(who)
	if w.brain.Running() { // or else his rules are not those that are shown
		live.Verdicts = now.Explain(who)
		live.Decisions = replay.UpTo(w.game.Session().Run.Journal(who), live.Tick)
	}
	return live
}

func (w *Workbench) title() string { return w.nameOf(w.role) }

func (w *Workbench) nameOf(role string) string {
	if role == replay.TheLevel {
		return "The level’s brain"
	}
	return replay.BrainOf(w.world().Cast, role).Name + "’s brain"
}

func (w *Workbench) brainChoices() (choices []widget.Choice) {
	for _, role := range w.shop.Roles() {
		choice := widget.Choice{Title: w.nameOf(role), Chosen: role == w.role, Pick: func() { w.open(role) }}
		if w.shop.Brain(role).Changed() {
			choice.Value = "changed"
		}
		choices = append(choices, choice)
	}
	return choices
}

// summary counts the brain's parts and its problems.
func (w *Workbench) summary() string {
	problems := count(len(w.brain.Problems()), "problem")
	if w.Graph.Locked {
		return problems
	}
	return count(len(w.shown.Table.States), "state") + " · " + count(len(w.shown.Table.Rules), "rule") + " · " + problems
}

func count(n int, thing string) string {
	switch n {
	case 0:
		return "no " + thing + "s"
	case 1:
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
