package game

import (
	"maps"
	"path"

	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
)

// loader opens levels, brains and recordings, and loads them again when their
// files are saved.
type loader struct {
	host     Host
	notices  *notices
	progress *progress
	runner   *runner

	read files.Reader // for the files of the present level; nil if they are not to be read again

	// refused holds what failed to load, with every file that was asked for,
	// found or not. It is loaded again when one of those is saved.
	refused map[subject]source
}

// begin starts a run of a stage other than the present one.
func (l *loader) begin(run *replay.Run, read files.Reader) {
	l.runner.play(run)
	l.read = read
	clear(l.refused)
	if l.notices.shown.Bad && l.progress.HasStore() {
		l.notices.dismiss()
	}
	l.notices.warn(run.Stage.Check())
	l.watch()
	l.showBrains(!l.runner.session.Playback)
}

// open starts a level or, if it is bad, leaves the game as it is and says why.
func (l *loader) open(ref string, read files.Reader) bool {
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
	l.begin(replay.NewRun(stage, l.runner.nextDice()), read)
	return true
}

func (l *loader) openNextLevel() { l.open(l.progress.nextLevel(), nil) }

func (l *loader) playTape(tape *replay.Tape, read files.Reader) {
	seed := tape.Dice.Seed
	if tape.Len() == 0 && !tape.Seeded {
		seed = l.runner.nextSeed()
	}
	if tape.SelfContained {
		read = nil
	}
	l.begin(tape.Play(seed), read)
}

// restartUnaltered starts the level again with its own brains and odds.
func (l *loader) restartUnaltered() {
	stage := l.runner.session.Run.Stage
	if stage.Brain != "" {
		var err error
		stage, err = stages.Load(stage.Level.Ref, "", maps.Clone(stage.Files).Keep(l.host.ReadFile))
		if err != nil {
			l.notices.refuse(err)
			return
		}
	}
	l.runner.play(replay.NewRun(stage, l.runner.nextDice()))
	l.showBrains(false)
}

func (l *loader) swapBrain(role, ref string, read files.Reader) {
	var tried []string
	edit, err := replay.NewBrain(role, ref, files.Noting(read, &tried))
	if err == nil {
		err = l.runner.session.Edit(edit)
	}
	what := subject{ref, true, role}
	if err != nil {
		l.refuseFile(err, what, source{read, tried})
		return
	}
	// Once a brain is replaced, mending its file must not bring it back.
	maps.DeleteFunc(l.refused, func(old subject, _ source) bool {
		return old.isBrain && (old.role == edit.Role || old == what || edit.Role == "" && old.role != replay.TheLevel)
	})
	l.notices.tell("Now running %s", path.Base(ref))
	l.notices.warn(l.runner.world().Cast.Warnings())
	l.watch()
	l.showBrains(false)
}
