package game

import (
	"maps"
	"path"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
)

// begin starts a run of a stage other than the present one.
func (g *Game) begin(run *replay.Run, read files.Reader) {
	g.play(run)
	g.scene.Title, g.read, g.retry = false, read, retry{}
	if g.scene.Notice.Bad && g.save != nil && g.save.Lasts() {
		g.dismiss()
	}
	g.showDoubts(run.Stage.Check())
	g.watch()
	g.showBrains(!g.session.Playback)
}

func (g *Game) showDoubts(doubts problem.List) {
	if len(doubts) > 0 {
		g.Refuse(doubts.AsWarnings())
	}
}

// open starts a level or, if it is bad, leaves the game as it is and says why.
func (g *Game) open(ref string, read files.Reader) bool {
	if read == nil {
		read = g.host.ReadFile
	}
	brain := g.start.Stage.Brain
	if g.start.Sealed {
		brain = ""
	}
	var tried []string
	stage, err := stages.Load(ref, brain, files.Noting(read, &tried))
	if err != nil {
		g.refuseFile(err, subject{ref: ref}, source{read, tried})
		return false
	}
	g.begin(replay.NewRun(stage, g.dice(g.mode())), read)
	return true
}

func (g *Game) swapBrain(role, ref string, read files.Reader) {
	var tried []string
	edit, err := replay.NewBrain(role, ref, files.Noting(read, &tried))
	if err == nil {
		err = g.session.Edit(edit)
	}
	what := subject{ref, true, role}
	if err != nil {
		g.refuseFile(err, what, source{read, tried})
		return
	}
	// Once a brain is replaced, mending its file must not bring it back.
	maps.DeleteFunc(g.retry, func(old subject, _ source) bool {
		return old.isBrain && (old.role == edit.Role || old == what || edit.Role == "" && old.role != replay.TheLevel)
	})
	g.tell("Now running %s", path.Base(ref))
	g.showDoubts(g.session.World().Cast.Warnings())
	g.watch()
	g.showBrains(false)
}
