package game

import (
	"maps"
	"slices"

	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/workshop"
)

// loader opens levels, brains and recordings, and loads them again when their
// files are saved.
type loader struct {
	host     Host
	notices  *notices
	progress *progress
	runner   *runner
	workshop *workshop.Workshop

	read files.Reader // for the files of the present level; nil if they are not to be read again

	// refused holds what failed to load, with every file that was asked for,
	// found or not. It is loaded again when one of those is saved.
	refused map[subject]source

	// The trial that is open, or that failed to load, and its files.
	trialRef   string
	trialPaths []string

	watched int // the workshop's revision when the files were last listed
}

// begin starts a run of a stage other than the present one. The workshop makes
// the run, and may have something to say about it.
func (l *loader) begin(stage *stages.Stage, read files.Reader, start func() *replay.Run) {
	l.read = read
	clear(l.refused)
	if l.notices.shown.Bad && l.progress.HasStore() {
		l.notices.dismiss()
	}
	l.notices.forget()
	before := l.notices.shown.Lines
	l.runner.play(start())
	if warnings := stage.Check(); len(warnings) > 0 {
		news, aboutWork := l.notices.shown.Lines, l.notices.aboutWork
		l.notices.warn(warnings)
		if !slices.Equal(news, before) { // the warnings must not hide it
			l.notices.shown.Lines = slices.Concat(news, l.notices.shown.Lines)
			l.notices.aboutWork = aboutWork
		}
	}
	l.watch()
}

// open starts a level or, if it is bad, leaves the game as it is and says why.
func (l *loader) open(ref string, read files.Reader) bool {
	return l.openFrom(workshop.Chosen, ref, read)
}

func (l *loader) openFrom(origin workshop.Origin, ref string, read files.Reader) bool {
	if read == nil {
		read = l.host.ReadFile
	}
	brain := l.runner.first.Stage.Brain
	if l.runner.first.SelfContained {
		brain = ""
	}
	var tried []string
	stage, err := stages.Load(ref, brain, files.Noting(read, &tried))
	if err != nil {
		l.refuseFile(err, subject{ref: ref}, source{read, tried})
		return false
	}
	l.begin(stage, read, func() *replay.Run { return l.workshop.Open(stage, origin, l.runner.nextDice()) })
	return true
}

func (l *loader) openNextLevel() { l.open(l.progress.nextLevel(), nil) }

// playTape plays a recording or a script, or else starts the level that the flags name.
func (l *loader) playTape(tape *replay.Tape, read files.Reader) {
	dice := tape.Dice
	if tape.Empty() && !tape.Seeded {
		dice.Seed = l.runner.nextSeed()
	}
	if tape.SelfContained {
		read = nil
	}
	l.begin(tape.Stage, read, func() *replay.Run {
		if !tape.FromFile {
			return l.workshop.Open(tape.Stage, workshop.Chosen, dice)
		}
		l.workshop.Watch(tape)
		return tape.Play(dice.Seed)
	})
}

// visit starts a level with the work of a link, or as it was before a reload.
func (l *loader) visit(tape *replay.Tape, visit *workshop.Visit) {
	l.begin(tape.Stage, nil, func() *replay.Run { return l.workshop.Visit(tape.Stage, visit, tape.Dice) })
}

// restartUnaltered starts the level again with its own brains and soldiers.
func (l *loader) restartUnaltered() {
	stage := l.runner.session.Run.Stage
	if stage.Brain != "" {
		own, err := stages.Load(stage.Level.Ref, "", maps.Clone(stage.Files).Keep(l.host.ReadFile))
		if err != nil {
			l.notices.refuse(err)
			return
		}
		l.runner.play(l.workshop.Open(own, workshop.Chosen, l.runner.nextDice()))
		l.notices.dismiss()
	}
	l.runner.play(l.workshop.StartOver(l.runner.nextDice()))
}

// dropBrain gives a brain to the soldiers or, if it is bad, waits for it to be mended.
func (l *loader) dropBrain(ref string, read files.Reader) {
	// Once another brain is dropped, mending this one's file must not bring it back.
	maps.DeleteFunc(l.refused, func(old subject, _ source) bool { return old.isBrain })
	var tried []string
	if err := l.workshop.Drop(ref, files.Noting(read, &tried)); err != nil {
		l.refuseFile(err, subject{ref, true}, source{read, tried})
	}
	l.watch()
}
