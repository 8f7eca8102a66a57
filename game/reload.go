package game

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cudgel/cudgel/game/files"
)

// A subject is something that is loaded from files: a level, or a dropped brain.
type subject struct {
	ref     string
	isBrain bool
}

// A source is how a subject is read, and the files that could change it.
type source struct {
	read  files.Reader
	paths []string
}

func (l *loader) refuseFile(err error, what subject, from source) {
	l.notices.refuse(err)
	l.refused[what] = from
	l.watch()
}

// sources returns all that the loader is to load again when a file is saved. The
// workshop sees to the brains that run.
func (l *loader) sources() map[subject]source {
	all := map[subject]source{}
	if l.read != nil {
		paths := slices.Clone(l.runner.level().Sought)
		for _, file := range l.runner.session.Run.Stage.Cast.Files() {
			// The level may have looked for it too, but a brain needs no restart.
			paths = slices.DeleteFunc(paths, func(path string) bool { return slices.Contains(file.Lineage, path) })
		}
		all[subject{ref: l.runner.level().Ref}] = source{l.read, paths}
	}
	for what, from := range l.refused {
		all[what] = source{from.read, slices.Concat(from.paths, all[what].paths)}
	}
	return all
}

func (l *loader) watch() {
	paths := slices.Concat(l.workshop.Paths(), l.trialPaths)
	for _, from := range l.sources() {
		paths = append(paths, from.paths...)
	}
	l.host.Watch(paths)
	l.watched = l.workshop.Revision()
}

func (l *loader) watchTrial(ref string, paths []string) {
	l.trialRef, l.trialPaths = ref, paths
	l.watch()
}

// endFrame watches other files if a brain has come to name them.
func (l *loader) endFrame() {
	if l.watched != l.workshop.Revision() {
		l.watch()
	}
	l.workshop.EndFrame()
}

// Changed loads again whatever comes from a file that has just been saved.
func (g *Game) Changed(path string) {
	if slices.Contains(g.loader.trialPaths, path) {
		g.reloadTrial(path)
	} else {
		g.loader.reload(path)
	}
}

func (l *loader) reload(path string) {
	all := l.sources()
	maps.DeleteFunc(all, func(_ subject, from source) bool { return !slices.Contains(from.paths, path) })
	subjects := slices.SortedFunc(maps.Keys(all), func(a, b subject) int { return cmp.Compare(a.ref, b.ref) })
	for _, what := range subjects {
		if what.isBrain {
			continue
		}
		opened := l.open(what.ref, all[what].read)
		if opened {
			if !l.notices.shown.Bad {
				l.notices.tell("Reloaded %s", path)
			}
			return // with all its brains
		}
	}
	l.workshop.FileChanged(path)
	l.watch()
	for _, what := range subjects {
		if what.isBrain {
			l.dropBrain(what.ref, all[what].read)
		}
	}
}
