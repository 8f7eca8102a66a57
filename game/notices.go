package game

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/ui"
)

// How long a notice stays, in frames.
const (
	newsFrames  = 4 * fsm.TickRate
	errorFrames = 20 * fsm.TickRate
)

// notices shows one message from the game at a time, over every screen.
type notices struct {
	host   Host
	redraw *redraw

	shown      ui.Notice
	framesLeft int
}

func (n *notices) tell(format string, args ...any) {
	n.show(ui.Notice{Lines: []string{fmt.Sprintf(format, args...)}}, newsFrames)
}

// refuse shows why something could not be done.
func (n *notices) refuse(err error) {
	var lines []string
	for _, p := range problem.From(err, problem.Place{}) {
		lines = append(lines, n.host.Report(p))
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
	n.shown, n.framesLeft = notice, frames
	n.redraw.request()
}

func (n *notices) endFrame() {
	n.framesLeft--
	if n.framesLeft == 0 {
		n.dismiss()
	}
}
