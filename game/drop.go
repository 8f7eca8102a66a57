package game

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/game/filekind"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/workshop"
)

// takeDrop opens what has been dropped on the game. On the desktop files are
// read where they lie, so that they can name their neighbours and be watched.
func (g *Game) takeDrop() {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return
	}
	loose, nested := files.Walk(dropped)
	read := files.ByName(files.Limited(dropped), slices.Concat(loose, nested))
	places := placesOnDisk(dropped)
	if len(places) > 0 {
		loose, nested, read = places.paths(loose), places.paths(nested), g.host.ReadFile
	}
	names := filekind.Shortlist(loose, nested, read)
	if len(names) > 0 {
		g.Drop(names, read)
	} else {
		g.Refuse(errors.New("the folder holds no map, brain, trial or recording"))
	}
}

// places tells where each file or folder at the top of a drop lies on the disk.
type places map[string]string

// placesOnDisk finds none in a browser.
func placesOnDisk(dropped fs.FS) places {
	found := places{}
	entries, _ := fs.ReadDir(dropped, ".")
	for _, entry := range entries {
		if onDisk, ok := entry.(ebiten.AbsPather); ok {
			found[entry.Name()] = onDisk.AbsPath()
		}
	}
	return found
}

func (p places) paths(names []string) (paths []string) {
	for _, name := range names {
		top, rest, _ := strings.Cut(name, "/")
		paths = append(paths, filepath.ToSlash(filepath.Join(p[top], rest)))
	}
	return paths
}

// Drop opens one of some files: a trial or a recording, or else a map, or else a
// brain. The rest are there for it to name.
func (g *Game) Drop(names []string, read files.Reader) {
	name, kind, err := filekind.Choose(names, read)
	switch lesson := g.screens.lesson(); {
	case err != nil:
		g.Refuse(err)
	case kind == filekind.Trial:
		g.openTrial(name, read)
	case kind == filekind.Brain && lesson != nil:
		lesson.dropBrain(name, read)
	case kind == filekind.Brain:
		g.leaveSchool()
		g.loader.openFile(name, kind, read)
	default:
		g.loader.openFile(name, kind, read)
	}
}

func (l *loader) openFile(name string, kind filekind.Kind, read files.Reader) {
	switch kind {
	case filekind.Level:
		l.openFrom(workshop.Dropped, name, read)
	case filekind.Brain:
		if l.runner.backdrop {
			l.openNextLevel()
		}
		l.dropBrain(name, read)
	default:
		tape, err := replay.Open(name, replay.Setup{}, read, read)
		if err != nil {
			l.notices.refuse(err)
			return
		}
		l.playTape(tape, read)
	}
}
