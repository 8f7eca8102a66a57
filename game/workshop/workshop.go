// Package workshop holds all that the player has made of a level: the text of
// each brain, the soldiers placed and removed, and the level itself if it was dropped.
//
// Whatever shows or changes a brain goes through its [Brain]: the graph, the text
// view, the dice, a file, a link, a draft and a recording. And every run of a level
// begins in [Workshop.Start], so all of it is in force from tick 0.
package workshop

import (
	"maps"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/stages"
)

// Host is what a workshop needs of the desktop or the browser. It may also be a
// [Disk] or a [Linker].
type Host interface {
	ReadFile(path string) ([]byte, error)

	// Keep gives the player a file, and says in a sentence where it went.
	Keep(name string, data []byte) (where string, err error)
}

// Workshop is the player's work on the present level.
type Workshop struct {
	// Tell and Refuse hear what the player must know and has not asked about.
	Tell   func(news string)
	Refuse func(error)

	// Remind hears how the work stands, and Forget that this may no longer be true.
	Remind func(Reminder)
	Forget func()

	host    Host
	session func() *session.Session
	drafts  drafts

	stage    *stages.Stage
	access   access // to the stage's files
	brains   map[string]*Brain
	released releasedLink

	revision int
	gestures Gesture
}

// New makes a workshop for the runs that session returns. The shelf may be nil.
func New(host Host, shelf Shelf, session func() *session.Session) *Workshop {
	return &Workshop{
		Tell: func(string) {}, Refuse: func(error) {}, Remind: func(Reminder) {}, Forget: func() {},
		host: host, session: session, drafts: drafts{shelf: shelf, latest: map[string]draft{}},
	}
}

// Roles returns those of the present run, and last [replay.TheLevel] if the level has a brain.
func (w *Workshop) Roles() (roles []string) {
	if w.stage == nil {
		return nil
	}
	cast := w.run().World.Cast
	for _, role := range cast.Roles {
		roles = append(roles, role.Name)
	}
	if cast.Script.File != nil {
		roles = append(roles, replay.TheLevel)
	}
	return roles
}

// Brain returns a role's brain, or nil if the run has no such role. Ask again in
// each frame, since another level has other brains.
func (w *Workshop) Brain(role string) *Brain {
	if w.stage == nil || replay.BrainOf(w.run().World.Cast, role) == nil {
		return nil
	}
	b := w.brain(role)
	b.follow()
	return b
}

func (w *Workshop) brain(role string) *Brain {
	if w.brains[role] == nil {
		w.brains[role] = newBrain(w, role)
	}
	return w.brains[role]
}

// sorted returns the brains that have been looked at, by role.
func (w *Workshop) sorted() (brains []*Brain) {
	for _, role := range slices.Sorted(maps.Keys(w.brains)) {
		brains = append(brains, w.brains[role])
	}
	return brains
}

func (w *Workshop) run() *replay.Run { return w.session().Run }

// Revision grows with every change to any brain, so that a screen knows when to look again.
func (w *Workshop) Revision() int { return w.revision }

// A Gesture joins edits into one step of undo, such as those of one drag or one
// burst of typing. Zero joins nothing.
type Gesture int

// NewGesture returns a gesture that has not been used.
func (w *Workshop) NewGesture() Gesture {
	w.gestures++
	return w.gestures
}

// noteWork is called for each change that the player makes.
func (w *Workshop) noteWork() {
	w.revision++
	w.drafts.due = true
	w.Forget()
}

// Arrange makes an edit that places or removes a soldier.
func (w *Workshop) Arrange(edit replay.Edit) error {
	isNew := edit.Route != nil && w.Brain(edit.Role) == nil
	if err := w.session().Edit(edit); err != nil {
		return err
	}
	w.noteWork()
	if isNew {
		w.giveReleasedText(w.brain(edit.Role))
	}
	return nil
}

// Changed reports whether there is any work for StartOver to undo. A recording that is playing is none.
func (w *Workshop) Changed() bool {
	return w.stage != nil && !w.session().Playback && (w.changedRoles() != nil || w.run().Soldiers() != nil)
}

// Start returns a new run of the present level, with all the work in force.
func (w *Workshop) Start(dice fsm.Dice) *replay.Run {
	w.follow()
	run, problems := w.start(dice, w.run().Soldiers())
	w.warn(problems)
	return run
}

func (w *Workshop) start(dice fsm.Dice, edits []replay.Edit) (*replay.Run, problem.List) {
	soldiers := edits
	for _, b := range w.sorted() {
		b.past, b.seen = nil, nil
		if w.hasRole(b.role, soldiers) && b.good.meaning != b.original().meaning {
			edits = append(edits, b.good.edit)
		}
		b.sent, b.refusal = b.good.meaning, nil
	}
	w.revision++
	return replay.NewEditedRun(w.stage, dice, edits)
}

func (w *Workshop) hasRole(role string, soldiers []replay.Edit) bool {
	placed := slices.ContainsFunc(soldiers, func(e replay.Edit) bool { return e.Route != nil && e.Role == role })
	return placed || role == replay.TheLevel || replay.BrainOf(w.stage.Cast, role) != nil
}

// EndFrame lets the brains follow a rewind or a recording, and stores the draft when that is due.
func (w *Workshop) EndFrame() {
	const restFrames = 10 // between two stores, so that a drag does not write in every frame
	w.follow()
	w.drafts.rest--
	if w.drafts.due && w.drafts.rest <= 0 {
		w.drafts.rest = restFrames
		w.Store()
	}
}

func (w *Workshop) follow() {
	for _, role := range w.Roles() {
		w.Brain(role)
	}
}
