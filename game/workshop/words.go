package workshop

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// A Reminder says how the player's work stands. It is true until that work changes.
type Reminder struct {
	News     string
	Problems problem.List
}

func (w *Workshop) warn(problems problem.List) {
	if len(problems) > 0 {
		w.Remind(Reminder{Problems: problems.AsWarnings()})
	}
}

// Reword takes out of a problem the name that an edited built-in brain is read
// under. The player has no such file.
func Reword(p problem.Problem) problem.Problem {
	name, edited := strings.CutSuffix(p.File, world.Draft)
	if !edited || !isBuiltin(name) {
		return p
	}
	p.Message = strings.ReplaceAll(p.Message, p.File, "this brain")
	if p.Line > 0 {
		p.Message = fmt.Sprintf("line %d: %s", p.Line, p.Message)
	}
	p.Place = problem.Place{}
	return p
}

// ownName is the name in the last text that had no errors.
func (b *Brain) ownName() string {
	if !b.good.good() {
		return path.Base(b.role)
	}
	return b.good.document.File().Name
}

// listed calls the brains of some roles what the workbench's title calls them.
func (w *Workshop) listed(roles ...string) string {
	var titles []string
	for _, role := range roles {
		owner := "the level"
		if role != replay.TheLevel {
			owner = problem.Printable(w.brain(role).ownName())
		}
		title := owner + "’s brain"
		if !slices.Contains(titles, title) {
			titles = append(titles, title)
		}
	}
	return strings.Join(titles, ", ")
}

func (w *Workshop) inWords(soldiers []replay.Edit) string {
	var parts []string
	roles := w.changedRoles()
	if roles != nil {
		parts = append(parts, w.listed(roles...))
	}
	if soldiers != nil {
		parts = append(parts, "the soldiers on the map")
	}
	return strings.Join(parts, " and ")
}

// explainUndo speaks up if an Undo has done more than take back an edit of this visit.
func (b *Brain) explainUndo(left source) {
	var what string
	arrived := b.history.Present().source
	switch {
	case arrived == otherDraft:
		what = "your brain from another tab, window or visit"
	case arrived == borrowedDraft:
		what = "a brain from a link or a recording that you edited before"
	case left == thisVisit:
		return
	case b.Changed():
		what = "your last text that had no errors"
	default:
		what = "the brain from before all changes, as the level has it"
	}
	b.shop.Remind(Reminder{News: "This is " + what + ". Redo goes back."})
}
