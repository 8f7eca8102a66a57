// Package level says what a Tiled map means: its ground, who starts where, and
// its exits, gates, loot and areas.
package level

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"strings"
	"time"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/assets"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/tiled"
)

// Limits of one level.
const (
	MaxSoldiers = 250_000
	MaxGates    = nav.MaxGates // with different names
	MaxSides    = 64           // that the map gives to soldiers
	MaxBrains   = 256          // that its soldiers have between them

	// MaxPainted is the tiles in all the layers of walls, water and cover.
	MaxPainted = 6 * nav.MaxSide * nav.MaxSide

	// maxOutlined bounds the work of laying gates, exits and loot on the grid:
	// the tiles in the bounds of each, times its corners.
	maxOutlined = 4 * nav.MaxSide * nav.MaxSide
)

// Level is a place to play. It never changes once loaded. Its positions are in
// tiles from its top left corner.
type Level struct {
	Ref    string   // the built-in name or the path that loads it
	Files  []string // what it was read from; none, if it is built in
	Sought []string // those, and the files that were looked for but missing or not needed
	Title  string
	Origin image.Point // the top left corner, in the map's own coordinates
	Ground *nav.Grid   // as painted, without the gates

	GatedGround *nav.Gates // nil if there are no gates

	Player   geom.Vec
	Hearts   int
	Soldiers []Soldier
	Roles    []Use // the soldiers' brains
	Script   Use   // the level's brain, if it has a Ref
	Next     string

	Exits []Region
	Gates []Gate
	Areas []Region
	Loot  []Region
	Lamps []Lamp

	Switches []Switch
	Altars   []Region // at which the level's brain can be rewired

	Picks       int    // the changes that the player may make to minds
	Wiring      Wiring // of a soldier who states none of his own
	AltarWiring Wiring

	Theme   Theme
	Medals  []Medal       // those that can be earned here
	Par     time.Duration // the time to beat for Quick
	Sandbox bool          // the player cannot die, and may place soldiers

	FriendlyFire bool // a shot hits whoever is in its way
	Dark         bool // unlit ground hides as grass does

	// BrainsWin means that a figure stated in a user's brain wins over the map's.
	// A learner can edit the brains of a built-in level, but not its map.
	BrainsWin bool

	Warnings problem.List
}

// Use is a level's mention of a brain, by built-in name or path.
type Use struct {
	Ref string
	At  problem.Place
}

// Soldier is a soldier as the level places him.
type Soldier struct {
	Name    string
	ID      int // his object's, which his dice depend on
	Role    int
	Side    string // in place of his brain's
	Reserve bool   // he waits for the level's brain to spawn him
	Route   guard.Route
	Figures []Figure // that the map gives him in place of his brain's
	At      problem.Place

	wiring *Wiring // if it is not the map's
}

// Figure is one of a body's, as a map states it.
type Figure struct{ Name, Value string }

// Theme is the look of a level.
type Theme uint8

// The themes.
const (
	Courtyard Theme = iota
	Town
	Garden
	Harbour
	Crypt
	Snow
	Temple
	Keep
)

// Themes returns the names of the themes, in order.
func Themes() []string {
	return []string{"courtyard", "town", "garden", "harbour", "crypt", "snow", "temple", "keep"}
}

// Medal is a way of winning well.
type Medal string

// The medals.
const (
	Unseen    Medal = "unseen"
	Bloodless Medal = "bloodless"
	Quick     Medal = "quick"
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

// Version1 ends the name of a level as recordings of version 1 know it, as in
// "sandbox@1" or "mine.tmx@1".
const Version1 = "@1"

// sinceVersion1 are the properties and classes that meant nothing in version 1.
var sinceVersion1 = []string{"side", "friendly_fire", "reserve", "dark", "picks", "riveted", "offers", "armoured", "opens", "strength", "lever", "plate", "altar"}

// builtinMap returns the path of a built-in level's map among the assets.
func builtinMap(ref string) string {
	name, old := strings.CutSuffix(ref, Version1)
	if _, err := fs.Stat(assets.Levels(), "v1/"+name+".tmx"); old && err == nil {
		return "v1/" + name + ".tmx"
	}
	return name + ".tmx"
}

// HasChanged reports whether a built-in level's map is not as it was in version 1.
func HasChanged(ref string) bool { return builtinMap(ref+Version1) != builtinMap(ref) }

func missing(ref string) string {
	if err := CheckHorde(ref); err != nil {
		return err.Error()
	}
	if path.Ext(ref) == "" {
		return problem.Unknown("level", path.Base(ref), Names())
	}
	return fmt.Sprintf("unknown level: there is no file %q", ref)
}

type reader struct {
	*Level
	file     string
	builtin  bool
	read     files.Reader
	found    map[string]bool // by path, since many soldiers may ask
	sides    []string
	stated   []string // the wiring properties that the map itself sets
	outlined int      // counts toward maxOutlined
	problems problem.List
}

func (r *reader) at(line int) problem.Place { return problem.Place{File: r.file, Line: line} }

// known returns name as spelt in the list, or "". What the game does not know
// it ignores, but a near miss gets a warning.
func (r *reader) known(what, name string, list []string, at problem.Place) string {
	if strings.HasSuffix(r.Ref, Version1) && problem.Find(strings.TrimSpace(name), sinceVersion1) >= 0 {
		return ""
	}
	if i := problem.Find(strings.TrimSpace(name), list); i >= 0 {
		return list[i]
	}
	if _, near := problem.Closest(name, list); near {
		r.problems.Add(at.Warnf("%s", problem.Unknown(what, name, list)))
	}
	return ""
}

// locate returns the built-in name or the path that a property means. Tiled
// starts a file's path from the file that states it. Where there is nothing at
// that path, the map's folder is tried, which maps have relied on.
func (r *reader) locate(p tiled.Property, resolve func(ref, from string) string) string {
	fromMap := resolve(p.Value, r.file)
	own := resolve(p.Value, cmp.Or(p.From, r.file))
	if own != fromMap && !r.exists(own) && r.exists(fromMap) {
		return fromMap
	}
	return own
}

func (r *reader) exists(path string) bool {
	found, known := r.found[path]
	if !known {
		_, err := r.read(path)
		found = err == nil
		r.found[path] = found
	}
	return found
}

// OnMap converts a position to the map's own coordinates.
func (l *Level) OnMap(p geom.Vec) geom.Vec { return p.Add(vec(l.Origin)) }

func vec(p image.Point) geom.Vec { return geom.V(float64(p.X), float64(p.Y)) }
