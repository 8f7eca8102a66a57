package replay

import (
	"maps"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/yamlread"
	"github.com/cudgel/cudgel/game/filekind"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

// migrateVersion1 makes a recording say, in today's terms, what it meant then.
func (rec *Recording) migrateVersion1() {
	rec.keepShares()
	removeStrays(rec.Files)
	for _, e := range rec.Edits {
		removeStrays(e.Files)
	}
	_, carried := rec.Files[rec.Setup.Level]
	if carried {
		rec.Setup.Level += level.Version1
	} else {
		rec.keepBuiltinLevel()
	}
}

// keepBuiltinLevel names a built-in level as it then was, if the run would now go
// otherwise: its map has changed, or the run has brains of the user's own, whose
// figures then lost to the map's.
func (rec *Recording) keepBuiltinLevel() {
	ref := rec.Setup.Level
	if !level.IsBuiltin(ref) || level.HordeSize(ref) > 0 {
		return
	}
	ownBrains := len(rec.Files) > 0 || slices.ContainsFunc(rec.Edits, func(e Edit) bool { return len(e.Files) > 0 })
	if ownBrains || level.HasChanged(ref) {
		rec.Setup.Level += level.Version1
	}
}

// removeStrays takes out of brains the tags and anchors that version 1 passed over.
func removeStrays(set files.Set) {
	for path, data := range set {
		if len(data) <= brain.MaxBytes && !filekind.HasLevelExtension(path) {
			set[path] = yamlread.WithoutStrays(data)
		}
	}
}

// keepShares follows a path that starts with "//". In version 1, the paths of
// its neighbours lost one slash.
func (rec *Recording) keepShares() {
	addShared := func(set files.Set, ref string) {
		if !strings.HasPrefix(ref, "//") {
			return
		}
		for _, path := range slices.Collect(maps.Keys(set)) {
			if lostSlash(path) && set["/"+path] == nil {
				set["/"+path] = set[path]
			}
		}
	}
	addShared(rec.Files, rec.Setup.Level)
	addShared(rec.Files, rec.Setup.Brain)
	for i, e := range rec.Edits {
		addShared(e.Files, e.Brain)
		if strings.HasPrefix(rec.Setup.Level, "//") && rec.Setup.Brain == "" && lostSlash(e.Role) {
			rec.Edits[i].Role = "/" + e.Role
		}
	}
}

func lostSlash(path string) bool {
	return strings.HasPrefix(path, "/") && !strings.HasPrefix(path, "//")
}

// prepareRecorded is prepare for an edit from a file. In version 1 a rule's number
// could also be an earlier rule's id, and an edit went to the first of the two
// that had such odds.
func (e Edit) prepareRecorded(l *level.Level, cast world.Cast) (change, error) {
	c, err := e.prepare(l, cast)
	if err == nil || e.Rule == "" {
		return c, err
	}
	e.Rule = fsm.NumberSign + e.Rule
	if twin, err := e.prepare(l, cast); err == nil {
		return twin, nil
	}
	return c, err
}
