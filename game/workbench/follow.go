package workbench

import (
	"fmt"

	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/workbench/graph"
	"github.com/cudgel/cudgel/game/world"
)

// follow shows the brain as it now is. Anything may have changed it: an edit, an
// undo, a rewind, a saved file, or another level.
func (w *Workbench) follow() {
	if b := w.variant.follow(); b != w.brain {
		w.brain, w.shown, w.seen = b, graph.Brain{}, -1
		w.Graph = graph.New(w.canvas, w.devices, owner{w})
		if w.limits != nil {
			w.Graph.AskForState, w.Graph.Lenient = w.askForState, true
		}
		w.Kit.Close()
	}
	changed := w.catchUp()
	if changed { // an open list would edit the document that it was opened on
		w.Kit.Close()
	}
	if w.shown.Table == nil {
		return
	}
	rearranged := w.rearranges(w.Graph.Doc, w.shown.Doc) && len(w.shown.Doc.File().Layout) == 0
	w.Graph.Show(w.shown, w.world().Mode())
	if rearranged {
		w.Graph.Tidy()
	}
}

// live returns the mind that the graph shows at work.
func (w *Workbench) live() graph.Live {
	who, now := w.who, w.world()
	if who == world.ThePlayer || now.State(who) == nil {
		return graph.Live{}
	}
	live := graph.Live{Tick: now.Tick, Calm: w.shell.Calm()}
	live.Table, live.Mind = now.Mind(who)
	if w.variant.runsWhatIsShown() && !now.Rewired(who) {
		live.Verdicts = now.Explain(who)
		live.Decisions = replay.UpTo(w.variant.session().Run.Journal(who), live.Tick)
	}
	return live
}

// catchUp reads the brain again if that is due, and reports whether it has another document.
func (w *Workbench) catchUp() (changed bool) {
	if w.seen == w.store.Revision() || w.shown.Table != nil && w.text.graphWaits() {
		return false
	}
	w.seen = w.store.Revision()
	old := w.shown.Doc
	w.read()
	w.shell.Redraw()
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
		w.shown, w.words = next, w.variant.words(doc.File().Kind)
	}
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
