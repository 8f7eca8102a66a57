package guard

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/cudgel/cudgel/ai/internal/move"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
)

// Radius is that of every soldier and of their target, in tiles.
const Radius = move.Radius

// Body holds a soldier's figures. Each has a range, which [Body.Figures] gives.
type Body struct {
	WalkSpeed  float64       // tiles a second
	RunSpeed   float64       // tiles a second
	TurnRate   float64       // degrees a second
	SightRange float64       // tiles
	SightAngle float64       // degrees, from edge to edge
	Reach      float64       // tiles, from centre to centre
	Health     int           // ordinary blows that it takes to fell him when he is alert
	Strength   int           // of his blows and shots: the health that each takes away
	Memory     time.Duration // unsensed for this long, the enemy is lost
	Stamina    time.Duration // of walking, before he is tired
}

// DefaultBody returns the figures of a brain that states none.
func DefaultBody() Body {
	return Body{
		WalkSpeed: 2, RunSpeed: 3.6, TurnRate: 240, SightRange: 7, SightAngle: 90,
		Reach: 1, Health: 3, Strength: 1, Memory: 4 * time.Second, Stamina: 10 * time.Second,
	}
}

// maxSight, in tiles, bounds the work of one look.
const maxSight = 64

const mostHealth = 1_000_000

// A figure is one of a body's, as a brain file has it.
type figure struct {
	name        string
	least, most float64
	unit        string
	read        func(text string) (float64, error)
	value       float64
	set         func(*Body, float64)
}

func (b *Body) figures() [10]figure {
	const speed = "tiles a second"
	return [...]figure{
		{"walk_speed", 0.01, 60, speed, yamlread.Number, b.WalkSpeed, func(b *Body, n float64) { b.WalkSpeed = n }},
		{"run_speed", 0.01, 60, speed, yamlread.Number, b.RunSpeed, func(b *Body, n float64) { b.RunSpeed = n }},
		{"turn_rate", 1, 36000, "degrees a second", yamlread.Number, b.TurnRate, func(b *Body, n float64) { b.TurnRate = n }},
		{"sight_range", 0, maxSight, "tiles", yamlread.Number, b.SightRange, func(b *Body, n float64) { b.SightRange = n }},
		{"sight_angle", 0, 360, "degrees", yamlread.Number, b.SightAngle, func(b *Body, n float64) { b.SightAngle = n }},
		// He comes no closer than a touch, so with less reach he would never strike.
		{"reach", touchRange, maxSight, "tiles", yamlread.Number, b.Reach, func(b *Body, n float64) { b.Reach = n }},
		{"health", 1, mostHealth, "blows", yamlread.Whole, float64(b.Health), func(b *Body, n float64) { b.Health = int(n) }},
		{"strength", 0, mostHealth, "blows", yamlread.Whole, float64(b.Strength), func(b *Body, n float64) { b.Strength = int(n) }},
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
	if !f.allows(n) {
		return f.refuse(value)
	}
	f.set(b, n)
	return nil
}

func (f *figure) allows(n float64) bool { return n >= f.least && n <= f.most }

func (f *figure) refuse(value string) error {
	return fmt.Errorf("%s: %s is out of range; it lies between %v and %v %s", f.name, value, f.least, strconv.FormatFloat(f.most, 'f', -1, 64), f.unit)
}

// check holds figures that were set in Go to the ranges that Set allows.
func (b *Body) check() error {
	for _, f := range b.figures() {
		if !f.allows(f.value) {
			return f.refuse(fmt.Sprint(f.value))
		}
	}
	return nil
}

func duration(seconds float64) time.Duration {
	return time.Duration(math.Round(seconds * float64(time.Second)))
}

func seconds(text string) (float64, error) {
	d, err := yamlread.Duration(text)
	return d.Seconds(), err
}
