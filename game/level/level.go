// Package level says what a Tiled map means: its ground, who starts where, and
// its exits, gates, loot and areas.
package level

import (
	"fmt"
	"image"
	"time"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/problem"
)

// Limits of one level.
const (
	MaxSoldiers = 250_000
	MaxGates    = nav.MaxGates // with different names
	maxSides    = 64           // that the map gives to soldiers
	MaxBrains   = 256          // that its soldiers have between them

	// maxPainted is the tiles in all the layers of walls, water and cover.
	maxPainted = 6 * nav.MaxSide * nav.MaxSide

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

// OnMap converts a position to the map's own coordinates.
func (l *Level) OnMap(p geom.Vec) geom.Vec { return p.Add(vec(l.Origin)) }

func vec(p image.Point) geom.Vec { return geom.V(float64(p.X), float64(p.Y)) }

// spell writes a position as the tile that Tiled's status bar shows.
func (l *Level) spell(p geom.Vec) string {
	tile := floor(l.OnMap(p))
	return fmt.Sprintf("(%d, %d)", tile.X, tile.Y)
}
