package replay

import (
	"slices"

	"github.com/cudgel/cudgel/game/level"
)

// migrateVersion1 names a built-in level as it then was, if the run would now go
// otherwise: its map has changed, or the run has brains of the user's own, whose
// figures then lost to the map's.
func (rec *Recording) migrateVersion1() {
	ref := rec.Setup.Level
	if !level.IsBuiltin(ref) || level.HordeSize(ref) > 0 {
		return
	}
	ownBrains := len(rec.Files) > 0 || slices.ContainsFunc(rec.Edits, func(e Edit) bool { return len(e.Files) > 0 })
	if ownBrains || level.HasChanged(ref) {
		rec.Setup.Level += level.Version1
	}
}
