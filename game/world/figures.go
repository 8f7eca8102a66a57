package world

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
)

// A soldier's figure can be stated twice: in his brain, and in the map.

// stated returns the line of a user's own file that gives the role a figure.
func (r Role) stated(figure string) (setting brain.Setting, ok bool) {
	for _, s := range slices.Backward(r.File.Body) {
		if strings.EqualFold(s.Name, figure) {
			return s, !isBuiltin(s.At.File)
		}
	}
	return brain.Setting{}, false
}

// tweak returns what the map changes in the body of one of the role's soldiers.
func (r Role) tweak(l *level.Level, s level.Soldier) func(*guard.Body) {
	if s.Figures == nil {
		return nil
	}
	return func(body *guard.Body) {
		for _, figure := range s.Figures {
			if setting, ok := r.stated(figure.Name); ok && (l.BrainsWin || r.pinned.gives(setting)) {
				continue
			}
			_ = body.Set(figure.Name, figure.Value) // it was tried as the map was read
		}
	}
}

// Overridden warns of each figure in the cast's own files that the map overrides.
// It is for brains that were given to a level, since the map's author meant it.
func (c Cast) Overridden(l *level.Level) (problems problem.List) {
	if l.BrainsWin {
		return nil
	}
	type use struct {
		role   int
		figure string
	}
	seen := map[use]bool{}
	for _, s := range l.Soldiers {
		for _, figure := range s.Figures {
			if seen[use{s.Role, figure.Name}] {
				continue
			}
			seen[use{s.Role, figure.Name}] = true
			if setting, ok := c.Roles[s.Role].stated(figure.Name); ok && setting.Value != figure.Value {
				problems.Add(setting.At.Warnf("the map gives soldier %q a %s of %s, which wins over this one; remove that property in Tiled",
					s.Name, figure.Name, figure.Value))
			}
		}
	}
	return problems
}
