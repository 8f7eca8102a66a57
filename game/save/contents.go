package save

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/cudgel/cudgel/game/level"
)

// Version is that of the save format. Version 1 had no lessons, and is read as it is.
const Version = 2

// MaxVolume is the loudest setting.
const MaxVolume = 10

// Contents is everything that lasts.
type Contents struct {
	Version  int               `json:"version"`
	Settings Settings          `json:"settings"`
	Levels   map[string]Result `json:"levels"`
	Lessons  map[string]Lesson `json:"lessons,omitempty"`
}

// Settings are the player's preferences.
type Settings struct {
	Volume     int     `json:"volume"`
	Music      bool    `json:"music"`
	Fullscreen bool    `json:"fullscreen"`
	Zoom       float64 `json:"zoom"` // 1 is the usual size

	// With neither of these, the system's setting decides.
	ReducedMotion bool `json:"reduced_motion"`
	FullMotion    bool `json:"full_motion,omitempty"`
}

// ReducesMotion reports whether to reduce motion, given the system's setting.
func (s Settings) ReducesMotion(system bool) bool { return s.ReducedMotion || system && !s.FullMotion }

// Result is the best that has been done on a level that was won.
type Result struct {
	Ticks  int32         `json:"ticks,omitempty"` // 0 if it was only won with edited brains
	Medals []level.Medal `json:"medals,omitempty"`
}

// Win adds a win to a level's best.
func (c *Contents) Win(name string, result Result) {
	best := c.Levels[name]
	if result.Ticks > 0 && (best.Ticks <= 0 || result.Ticks < best.Ticks) {
		best.Ticks = result.Ticks
	}
	best.Medals = slices.Compact(slices.Sorted(slices.Values(slices.Concat(best.Medals, result.Medals))))
	c.Levels[name] = best
}

func fresh() Contents {
	return Contents{Version, Settings{Volume: 7, Music: true, Zoom: 1}, map[string]Result{}, map[string]Lesson{}}
}

var errDamaged = errors.New("is damaged")

func decode(data []byte) (Contents, error) {
	c := fresh()
	c.Version = 0
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err == nil {
		err = json.Unmarshal(data, &c)
	}
	switch {
	case c.Version > Version:
		return c, fmt.Errorf("is from a newer Cudgel (version %d)", c.Version)
	case err != nil:
		return c, fmt.Errorf("%w (%s)", errDamaged, strings.TrimPrefix(err.Error(), "json: "))
	case c.Version < 1:
		return c, fmt.Errorf("%w (it has no version)", errDamaged)
	}
	c.Version = Version // so that an older game, which would drop the lessons, leaves it alone
	c.Settings.Volume = min(max(c.Settings.Volume, 0), MaxVolume)
	if c.Settings.Zoom <= 0 {
		c.Settings.Zoom = 1
	}
	if c.Levels == nil {
		c.Levels = map[string]Result{}
	}
	if c.Lessons == nil {
		c.Lessons = map[string]Lesson{}
	}
	return c, nil
}

func (c *Contents) encode() []byte {
	data, _ := json.MarshalIndent(c, "", "  ") // plain values cannot fail
	return append(data, '\n')
}
