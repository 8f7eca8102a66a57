package level

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/assets"
	"github.com/cudgel/cudgel/game/files"
)

// Scripts finds the built-in level brains, and any others through read.
func Scripts(read files.Reader) brain.Source {
	return brain.Source{Builtin: []fs.FS{assets.Levels()}, ReadFile: read}
}

// SoldierBrains finds the built-in soldiers' brains, and any others through read. One that
// belongs to a built-in level has a name such as "brains/porter", and is not among the source's Names.
func SoldierBrains(read files.Reader) brain.Source {
	source := guard.Source(read)
	source.Builtin = append(source.Builtin, assets.LevelSoldiers())
	return source
}

// BuiltinSoldierBrains returns the names of all the brains that SoldierBrains finds without a file.
func BuiltinSoldierBrains() []string { return slices.Clone(builtinSoldierBrains()) }

var builtinSoldierBrains = sync.OnceValue(func() []string {
	names := guard.Source(nil).Names()
	paths, _ := fs.Glob(assets.LevelSoldiers(), "brains/*.yaml")
	for _, path := range paths {
		names = append(names, builtinBrainName(path))
	}
	return names
})

// builtinBrainName turns a path in a built-in map into a name, so that no file on the disk can stand in for it.
func builtinBrainName(path string) string { return strings.TrimSuffix(path, ".yaml") }

// Brains finds both soldiers' brains and levels', for a file of unknown kind.
func Brains(read files.Reader) brain.Source {
	source := SoldierBrains(read)
	source.Builtin = append(source.Builtin, assets.Levels())
	return source
}
