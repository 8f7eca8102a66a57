package game

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
)

// A subject is something that is loaded from files: a level, or a role's brain.
type subject struct {
	ref     string
	isBrain bool
	role    string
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

// sources returns all that is to be loaded again when a file is saved.
func (l *loader) sources() map[subject]source {
	all := map[subject]source{}
	if l.read != nil {
		cast := l.runner.world().Cast
		brains := map[string]*brain.File{replay.TheLevel: cast.Script.File}
		for _, role := range cast.Roles {
			brains[role.Name] = role.File
		}
		paths := slices.Clone(l.runner.level().Sought)
		for role, file := range brains {
			if file != nil {
				all[subject{file.Lineage[0], true, role}] = source{l.host.ReadFile, file.Lineage}
				// The level may have looked for it too, but a brain needs no restart.
				paths = slices.DeleteFunc(paths, func(path string) bool { return slices.Contains(file.Lineage, path) })
			}
		}
		all[subject{ref: l.runner.level().Ref}] = source{l.read, paths}
	}
	for what, from := range l.refused {
		all[what] = source{from.read, slices.Concat(from.paths, all[what].paths)}
	}
	return all
}

func (l *loader) watch() {
	var paths []string
	for _, from := range l.sources() {
		paths = append(paths, from.paths...)
	}
	l.host.Watch(paths)
}

// Changed loads again whatever comes from a file that has just been saved.
func (g *Game) Changed(path string) { g.loader.reload(path) }

func (l *loader) reload(path string) {
	all := l.sources()
	maps.DeleteFunc(all, func(_ subject, from source) bool { return !slices.Contains(from.paths, path) })
	subjects := slices.SortedFunc(maps.Keys(all), func(a, b subject) int {
		return cmp.Or(cmp.Compare(a.role, b.role), cmp.Compare(a.ref, b.ref))
	})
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
	for _, what := range subjects {
		if what.isBrain {
			l.swapBrain(what.role, what.ref, all[what].read)
		}
	}
}
