package guard

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/cudgel/cudgel/ai/move"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
)

// Radius is that of every soldier and of their target, in tiles.
const Radius = move.Radius

// Body holds a soldier's figures. One that is out of the range that Set allows
// counts as the nearest that is in it.
type Body struct {
	WalkSpeed  float64       // tiles a second
	RunSpeed   float64       // tiles a second
	TurnRate   float64       // degrees a second
	SightRange float64       // tiles
	SightAngle float64       // degrees, from edge to edge
	Reach      float64       // tiles, from centre to centre
	Health     int           // blows that it takes to fell him when he is alert
	Memory     time.Duration // unsensed for this long, the enemy is lost
	Stamina    time.Duration // of walking, before he is tired
}

// DefaultBody returns the figures of a brain that states none.
func DefaultBody() Body {
	return Body{
		WalkSpeed: 2, RunSpeed: 3.6, TurnRate: 240, SightRange: 7, SightAngle: 90,
		Reach: 1, Health: 3, Memory: 4 * time.Second, Stamina: 10 * time.Second,
	}
}

// maxSight, in tiles, bounds the work of one look.
const maxSight = 64

// A figure is one of a body's, as a brain file has it.
type figure struct {
	name        string
	least, most float64
	unit        string
	read        func(text string) (float64, error)
	value       float64
	set         func(*Body, float64)
}

func (b *Body) figures() [9]figure {
	const speed = "tiles a second"
	return [...]figure{
		{"walk_speed", 0.01, 60, speed, yamlread.Number, b.WalkSpeed, func(b *Body, n float64) { b.WalkSpeed = n }},
		{"run_speed", 0.01, 60, speed, yamlread.Number, b.RunSpeed, func(b *Body, n float64) { b.RunSpeed = n }},
		{"turn_rate", 1, 36000, "degrees a second", yamlread.Number, b.TurnRate, func(b *Body, n float64) { b.TurnRate = n }},
		{"sight_range", 0, maxSight, "tiles", yamlread.Number, b.SightRange, func(b *Body, n float64) { b.SightRange = n }},
		{"sight_angle", 0, 360, "degrees", yamlread.Number, b.SightAngle, func(b *Body, n float64) { b.SightAngle = n }},
		// He comes no closer than a touch, so with less reach he would never strike.
		{"reach", touchRange, maxSight, "tiles", yamlread.Number, b.Reach, func(b *Body, n float64) { b.Reach = n }},
		{"health", 1, 1_000_000, "blows", yamlread.Whole, float64(b.Health), func(b *Body, n float64) { b.Health = int(n) }},
		{"memory", 0.1, 3600, "seconds", seconds, b.Memory.Seconds(), func(b *Body, n float64) { b.Memory = duration(n) }},
		{"stamina", 0.1, 3600, "seconds", seconds, b.Stamina.Seconds(), func(b *Body, n float64) { b.Stamina = duration(n) }},
	}
}

// Figures returns the names that Set takes.
func Figures() []string {
	figures := new(Body).figures()
	names := make([]string, len(figures))
	for i, f := range figures {
		names[i] = f.name
	}
	return names
}

// Figure is one of a body's, with the range that Set allows.
type Figure struct {
	Name, Unit         string
	Value, Least, Most float64
}

// Figures returns the body's figures, in the order of [Figures].
func (b Body) Figures() (all []Figure) {
	for _, f := range b.figures() {
		all = append(all, Figure{f.name, f.unit, f.value, f.least, f.most})
	}
	return all
}

// Set changes a figure, given its name and value as a brain file has them.
func (b *Body) Set(name, value string) error {
	i := problem.Find(name, Figures())
	if i < 0 {
		return errors.New(problem.Unknown("figure", name, Figures()))
	}
	f := b.figures()[i]
	n, err := f.read(value)
	if err != nil {
		return fmt.Errorf("%s: %w", f.name, err)
	}
	if n < f.least || n > f.most {
		return fmt.Errorf("%s: %s is out of range; it lies between %v and %v %s", f.name, value, f.least, f.most, f.unit)
	}
	f.set(b, n)
	return nil
}

// limit brings figures that were set in Go into the range that Set allows.
func (b *Body) limit() {
	for _, f := range b.figures() {
		if f.value > f.most {
			f.set(b, f.most)
		} else if !(f.value >= f.least) {
			f.set(b, f.least)
		}
	}
}

func duration(seconds float64) time.Duration {
	return time.Duration(math.Round(seconds * float64(time.Second)))
}

func seconds(text string) (float64, error) {
	d, err := yamlread.Duration(text)
	return d.Seconds(), err
}
