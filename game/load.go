package game

import (
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
)

// A retry is a file that was refused, to be opened again when it is next saved.
type retry struct {
	path string
	open func()
}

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
	stage, err := replay.Load(ref, brain, read)
	if err != nil {
		g.refuseFile(err, ref, func() { g.open(ref, read) })
		return false
	}
	g.begin(replay.NewRun(stage, g.dice(g.mode())), read)
	return true
}

func (g *Game) refuseFile(err error, path string, again func()) {
	g.Refuse(err)
	g.retry = retry{path, again}
	g.watch()
}

func (g *Game) watch() {
	var paths []string
	if g.read != nil {
		paths = slices.Clone(g.level().Files)
		for _, file := range g.session.World().Cast.Files() {
			paths = append(paths, file.Lineage...)
		}
	}
	g.host.Watch(append(paths, g.retry.path))
}

// Changed loads again whatever comes from a file that has just been saved.
func (g *Game) Changed(path string) {
	l, cast := g.level(), g.session.World().Cast
	switch {
	case path == g.retry.path:
		g.retry.open()
		return
	case slices.Contains(l.Files, path):
		if g.open(l.Ref, g.read) && !g.scene.Notice.Bad {
			g.tell("Reloaded %s", path)
		}
		return
	}
	roles := map[string]*brain.File{replay.TheLevel: cast.Script.File}
	for _, role := range cast.Roles {
		roles[role.Name] = role.File
	}
	for _, role := range slices.Sorted(maps.Keys(roles)) {
		if file := roles[role]; file != nil && slices.Contains(file.Lineage, path) {
			g.swapBrain(role, file.Lineage[0], g.host.ReadFile)
		}
	}
}

func (g *Game) swapBrain(role, ref string, read files.Reader) {
	edit, err := replay.NewBrain(role, ref, read)
	if err == nil {
		err = g.session.Edit(edit)
	}
	if err != nil && role == "" {
		g.refuseFile(err, ref, func() { g.swapBrain(role, ref, read) })
		return
	} else if err != nil {
		g.Refuse(err)
		return
	}
	if g.retry.path == ref {
		g.retry = retry{}
	}
	g.tell("Now running %s", path.Base(ref))
	g.showDoubts(g.session.World().Cast.Warnings())
	g.watch()
	g.showBrains(false)
}

// takeDrop opens what has been dropped on the game. On the desktop files are
// read where they lie, so that they can name their neighbours and be watched.
func (g *Game) takeDrop() {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return
	}
	read := files.Limited(dropped)
	var names []string
	const most = 200
	err := fs.WalkDir(dropped, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if onDisk, ok := entry.(ebiten.AbsPather); ok {
			name, read = filepath.ToSlash(onDisk.AbsPath()), g.host.ReadFile
		}
		if names = append(names, name); len(names) == most {
			return fs.SkipAll
		}
		return nil
	})
	if err != nil {
		g.Refuse(err)
	} else {
		g.Drop(names, read)
	}
}

// Drop opens the chief of some files: a recording, or else a map, or else a
// brain. The rest are there for it to name.
func (g *Game) Drop(names []string, read files.Reader) {
	name, kind, err := replay.Chief(names, read)
	switch {
	case err != nil:
		g.Refuse(err)
	case kind == replay.LevelFile:
		g.open(name, read)
	case kind == replay.BrainFile:
		if g.scene.Title {
			g.leaveTitle()
		}
		g.swapBrain("", name, read)
	default:
		tape, err := replay.Open(name, replay.Setup{}, read, read)
		if err != nil {
			g.Refuse(err)
			return
		}
		g.playTape(tape, read)
	}
}
