package game

import (
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/sound"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/workshop"
)

// shared is what every screen works with. Each part owns its state, and is
// given only the other parts that it needs.
type shared struct {
	host    Host
	canvas  *paint.Canvas
	ui      *ui.UI
	devices input.Devices
	speaker sound.Speaker
	focus   focus
	redraw  redraw

	notices  *notices
	progress *progress
	runner   *runner
	loader   *loader
	workshop *workshop.Workshop

	screens stack
	play    *playScreen // always at the bottom of the stack
	title   *titleScreen
	school  *schoolScreen
}

func newShared(options Options, canvas *paint.Canvas, saved *save.Save) *shared {
	s := &shared{host: options.Host, canvas: canvas, focus: focus{waiting: options.Wait}}
	s.notices = &notices{host: s.host, redraw: &s.redraw}
	s.progress = &progress{Save: saved, notices: s.notices, systemReducesMotion: options.ReducedMotion}
	s.runner = &runner{host: s.host, notices: s.notices, progress: s.progress, speaker: &s.speaker, redraw: &s.redraw, first: options.Tape}
	s.workshop = workshop.New(s.host, options.Drafts, func() *session.Session { return s.runner.session })
	s.workshop.Tell, s.workshop.Refuse = s.notices.tellAtLength, s.notices.refuse
	s.workshop.Remind, s.workshop.Forget = s.notices.remind, s.notices.forget
	s.runner.workshop = s.workshop
	s.loader = &loader{workshop: s.workshop, host: s.host, notices: s.notices, progress: s.progress, runner: s.runner, refused: map[subject]source{}}
	s.progress.storedZoom = s.runner.view.Camera.Magnification()

	s.ui = ui.New(canvas, &s.devices)
	s.ui.OnOdds = s.setOdds
	s.ui.OnHint = func(hint string) { s.notices.tell("%s", hint) }

	s.play = &playScreen{shared: s, sandbox: sandbox{shared: s}, use: useControl{shared: s}}
	s.title, s.school = &titleScreen{s}, &schoolScreen{shared: s, refs: trial.Lessons()}
	s.runner.onPlay = func() {
		s.screens.closeDialogs()
		s.leaveSchool()
		s.screens.remove(s.title)
		s.play.reset()
	}
	return s
}

func (s *shared) setOdds(die session.Die, odds float64) {
	if err := s.workshop.SetOdds(die, odds); err != nil {
		s.notices.refuse(err)
	}
}

func (s *shared) copyLink() {
	if err := s.workshop.CopyLink(); err != nil {
		s.notices.refuse(err)
	}
}
