package level

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/assets"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/tiled"
)

// Names returns the names of the built-in levels.
func Names() []string {
	names, _ := fs.Glob(assets.Levels(), "*.tmx")
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, ".tmx")
	}
	return append(names, hordeName)
}

// Resolve turns a mention of a level in the file from into a Ref.
func Resolve(ref, from string) string {
	if IsBuiltin(ref) {
		return strings.ToLower(ref)
	}
	return brain.Beside(from, ref)
}

// IsBuiltin reports whether ref names a level that needs no file.
func IsBuiltin(ref string) bool {
	return problem.Find(strings.TrimSuffix(ref, Version1), Names()) >= 0 || HordeSize(ref) > 0
}

// Load reads a built-in level or a map file. The error is a [problem.List]. If
// the ground at least could be read, the level comes with it, for reporting on.
func Load(ref string, read files.Reader) (*Level, error) {
	if n := HordeSize(ref); n > 0 {
		return horde(n), nil
	}
	name, builtin, readMap := ref, IsBuiltin(ref), tiled.Read
	var sought []string
	if builtin {
		ref = strings.ToLower(ref)
		name, read = builtinMap(ref), func(path string) ([]byte, error) { return fs.ReadFile(assets.Levels(), path) }
	} else {
		read = files.Noting(read, &sought)
	}
	if strings.HasSuffix(ref, Version1) {
		name, readMap = strings.TrimSuffix(name, Version1), tiled.ReadVersion1
	}
	read = files.Set{}.Keep(read)
	if _, err := read(name); errors.Is(err, fs.ErrNotExist) {
		return nil, problem.List{problem.Place{}.Errorf("%s", missing(ref))}
	}
	m, err := readMap(name, read)
	if err != nil {
		return nil, problem.From(err, problem.Place{})
	}
	r := reader{Level: &Level{Ref: ref, Title: strings.TrimSuffix(path.Base(name), path.Ext(name))}, file: name, builtin: builtin, read: read, found: map[string]bool{}}
	r.problems.Add(m.Warnings...)
	r.BrainsWin = builtin && !strings.HasSuffix(ref, Version1)
	if !builtin {
		r.Files = m.Files
	}
	if !r.readGround(m) {
		return nil, r.problems.Err()
	}
	r.readSettings(m.Properties)
	r.readObjects(m.Objects)
	r.Sought = sought
	if err := r.problems.Err(); err != nil {
		return r.Level, err
	}
	r.Warnings = r.problems.Sorted()
	return r.Level, nil
}

func missing(ref string) string {
	if err := CheckHorde(ref); err != nil {
		return err.Error()
	}
	if path.Ext(ref) == "" {
		return problem.Unknown("level", path.Base(ref), Names())
	}
	return fmt.Sprintf("unknown level: there is no file %q", ref)
}
