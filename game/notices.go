package game

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/workshop"
)

// How long a notice stays, in frames.
const (
	newsFrames  = 4 * fsm.TickRate
	errorFrames = 20 * fsm.TickRate

	framesPerLetter = 5
)

// notices shows one message from the game at a time, over every screen.
type notices struct {
	host   Host
	redraw *redraw

	shown      ui.Notice
	framesLeft int
	aboutWork  int  // how many of the first lines are a reminder
	waiting    bool // there is no room for it, so its time does not pass
}

func (n *notices) tell(format string, args ...any) {
	n.show(ui.Notice{Lines: []string{fmt.Sprintf(format, args...)}}, newsFrames)
}

// tellAtLength shows news for as long as it takes to read.
func (n *notices) tellAtLength(news string) {
	n.show(ui.Notice{Lines: []string{news}}, max(newsFrames, framesPerLetter*len(news)))
}

// remind shows how the player's work stands, until forget is called or its time is up.
func (n *notices) remind(r workshop.Reminder) {
	var lines []string
	if r.News != "" {
		lines = append(lines, r.News)
	}
	for _, p := range r.Problems {
		p = workshop.Reword(p)
		if p.File == "" { // what the host has logged cannot be taken back
			lines = append(lines, p.Error())
		} else {
			lines = append(lines, n.host.Report(p))
		}
	}
	if len(r.Problems) == 0 {
		n.tellAtLength(r.News)
	} else {
		n.show(ui.Notice{Lines: lines, Bad: true}, errorFrames)
	}
	n.aboutWork = len(lines)
}

// forget takes the reminder away, and leaves any other lines.
func (n *notices) forget() {
	if n.aboutWork == len(n.shown.Lines) {
		n.dismiss()
		return
	}
	n.shown.Lines, n.aboutWork = n.shown.Lines[n.aboutWork:], 0
	n.redraw.request()
}

// describe adds the reminder to the words for those who cannot see the screen.
func (n *notices) describe(scene string) string {
	return strings.Join(slices.Concat([]string{scene}, n.shown.Lines[:n.aboutWork]), " ")
}

// refuse shows why something could not be done.
func (n *notices) refuse(err error) {
	var lines []string
	for _, p := range problem.From(err, problem.Place{}) {
		lines = append(lines, n.host.Report(workshop.Reword(p)))
	}
	n.show(ui.Notice{Lines: lines, Bad: true}, errorFrames)
}

// warn shows problems, if there are any, that did not stop a file from loading.
func (n *notices) warn(problems problem.List) {
	if len(problems) > 0 {
		n.refuse(problems.AsWarnings())
	}
}

func (n *notices) dismiss() { n.show(ui.Notice{}, 0) }

func (n *notices) show(notice ui.Notice, frames int) {
	notice.Dismiss = n.dismiss
	n.shown, n.framesLeft, n.aboutWork = notice, frames, 0
	n.redraw.request()
}

func (n *notices) endFrame() {
	if n.waiting {
		return
	}
	n.framesLeft--
	if n.framesLeft == 0 {
		n.dismiss()
	}
}
