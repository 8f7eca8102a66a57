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

// retry holds what was refused, with every file that was asked for, found or
// not. It is loaded again when one of those is saved.
type retry map[subject]source

func (g *Game) refuseFile(err error, what subject, from source) {
	g.Refuse(err)
	if g.retry == nil {
		g.retry = retry{}
	}
	g.retry[what] = from
	g.watch()
}

// sources returns all that is to be loaded again when a file is saved.
func (g *Game) sources() map[subject]source {
	all := map[subject]source{}
	if g.read != nil {
		cast := g.session.World().Cast
		brains := map[string]*brain.File{replay.TheLevel: cast.Script.File}
		for _, role := range cast.Roles {
			brains[role.Name] = role.File
		}
		paths := slices.Clone(g.level().Sought)
		for role, file := range brains {
			if file != nil {
				all[subject{file.Lineage[0], true, role}] = source{g.host.ReadFile, file.Lineage}
				// The level may have looked for it too, but a brain needs no restart.
				paths = slices.DeleteFunc(paths, func(path string) bool { return slices.Contains(file.Lineage, path) })
			}
		}
		all[subject{ref: g.level().Ref}] = source{g.read, paths}
	}
	for what, from := range g.retry {
		all[what] = source{from.read, slices.Concat(from.paths, all[what].paths)}
	}
	return all
}

func (g *Game) watch() {
	var paths []string
	for _, from := range g.sources() {
		paths = append(paths, from.paths...)
	}
	g.host.Watch(paths)
}

// Changed loads again whatever comes from a file that has just been saved.
func (g *Game) Changed(path string) {
	all := g.sources()
	maps.DeleteFunc(all, func(_ subject, from source) bool { return !slices.Contains(from.paths, path) })
	subjects := slices.SortedFunc(maps.Keys(all), func(a, b subject) int {
		return cmp.Or(cmp.Compare(a.role, b.role), cmp.Compare(a.ref, b.ref))
	})
	for _, what := range subjects {
		if !what.isBrain && g.open(what.ref, all[what].read) {
			if !g.scene.Notice.Bad {
				g.tell("Reloaded %s", path)
			}
			return // with all its brains
		}
	}
	for _, what := range subjects {
		if what.isBrain {
			g.swapBrain(what.role, what.ref, all[what].read)
		}
	}
}
