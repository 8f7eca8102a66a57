package workshop

import (
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
)

// Origin says how the player came to a level.
type Origin uint8

// The origins.
const (
	Chosen  Origin = iota // he goes on with his draft
	Dropped               // the same, but the dropped files win over the draft
)

// Open leaves the present level for another, and returns its first run.
func (w *Workshop) Open(stage *stages.Stage, origin Origin, dice fsm.Dice) *replay.Run {
	before := w.leave(stage, w.ownAccess())
	older := w.drafts.of(w.subject())
	var soldiers []replay.Edit
	var aside []string
	linked := w.takeReleasedLinks()
	switch {
	case linked:
	case len(older) > 0:
		w.drafts.key, w.drafts.borrowed = older[0].key, older[0].Borrowed
		w.restore(older[0].Brains)
		soldiers = w.loadSoldiers(older[0].Soldiers)
	default:
		w.takeReleasedDrafts()
	}
	if origin == Dropped && !linked {
		aside = w.preferFiles()
	}
	w.carryHistories(before)
	w.addToUndo(older)
	// A reload must find a dropped level, and what the first release left.
	w.drafts.due = aside != nil || w.access == held && len(stage.Files) > 0 || w.drafts.key == "" && w.changedRoles() != nil
	return w.begin(dice, soldiers, aside)
}

// Watch leaves the present level for a recording or a script. The brains then follow its run.
func (w *Workshop) Watch(tape *replay.Tape) {
	access := held
	if w.CanSave() && !tape.SelfContained {
		access = readable
	}
	w.leave(tape.Stage, access)
	w.drafts.borrowed = true
	w.addToUndo(w.drafts.of(w.subject()))
}

// StartOver is Start with none of the player's changes. Each brain's can be brought back by Undo.
func (w *Workshop) StartOver(dice fsm.Dice) *replay.Run {
	w.Store()
	w.drafts.mine = false
	for role, b := range w.brains {
		v := b.original().version
		if v.ref == "" {
			delete(w.brains, role)
		} else if b.Changed() {
			b.load(b.afresh(v))
		}
	}
	run, _ := w.start(dice, nil) // the level's own brains cannot fail
	w.noteWork()
	return run
}

// leave stores the present work, and begins with none. It returns the old brains
// if the level is the same.
func (w *Workshop) leave(stage *stages.Stage, access access) (before map[string]*Brain) {
	subject := ""
	if w.stage != nil {
		w.Store()
		subject, before = w.subject(), w.brains
	}
	w.stage, w.access, w.brains = stage, access, map[string]*Brain{}
	w.drafts.key, w.drafts.mine, w.drafts.borrowed, w.drafts.linked = "", false, false, false
	for _, role := range stage.Cast.Roles {
		w.brain(role.Name)
	}
	if stage.Cast.Script.File != nil {
		w.brain(replay.TheLevel)
	}
	if subject != w.subject() {
		return nil
	}
	return before
}

func (w *Workshop) subject() string {
	k := work{Level: w.lastingName(w.stage.Level.Ref), Brain: w.lastingName(w.stage.Brain)}
	return k.subject()
}

// begin starts the first run, and says what is in it that the level does not have.
func (w *Workshop) begin(dice fsm.Dice, soldiers []replay.Edit, aside []string) *replay.Run {
	run, problems := w.start(dice, soldiers)
	var news []string
	changes := w.inWords(soldiers)
	switch {
	case changes == "":
	case w.drafts.linked:
		news = append(news, "The link has changed "+changes+".")
	default:
		news = append(news, "Your changes to "+changes+" are in use. The pause menu can undo them.")
	}
	if aside != nil {
		news = append(news, "Your own draft is kept: in the workbench, Undo in "+w.listed(aside...)+" brings it back.")
	}
	for _, b := range w.sorted() {
		if !b.present.good() && b.Changed() {
			problems.Add(problem.Place{}.Warnf("the text of %s has errors, so an older one runs; mend it in the workbench", w.listed(b.role)))
		}
		if b.hasFile() && b.changedOutside() {
			problems.Add(b.conflict())
		}
	}
	if news != nil || len(problems) > 0 {
		w.Remind(Reminder{strings.Join(news, " "), problems.AsWarnings()})
	}
	return run
}

func (w *Workshop) changedRoles() (roles []string) {
	for _, b := range w.sorted() {
		if b.Changed() {
			roles = append(roles, b.role)
		}
	}
	return roles
}
