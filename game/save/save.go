// Package save keeps the player's progress and settings.
package save

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/cudgel/cudgel/game/level"
)

// Version is that of the save format.
const Version = 1

// MaxVolume is the loudest setting.
const MaxVolume = 10

// Store is where a save lives.
type Store interface {
	Read() ([]byte, error) // fs.ErrNotExist if nothing has been saved
	Write([]byte) error    // all or nothing
	fmt.Stringer           // where, for messages
}

// Settings are the player's preferences.
type Settings struct {
	Volume        int  `json:"volume"`
	Music         bool `json:"music"`
	Fullscreen    bool `json:"fullscreen"`
	ReducedMotion bool `json:"reduced_motion"`
}

// Result is the best that has been done on a level that was won.
type Result struct {
	Ticks  int32         `json:"ticks,omitempty"` // 0 if it was only won with edited brains
	Medals []level.Medal `json:"medals,omitempty"`
}

// Save is everything that lasts.
type Save struct {
	Version  int               `json:"version"`
	Settings Settings          `json:"settings"`
	Levels   map[string]Result `json:"levels"`

	store Store
}

func fresh(store Store) *Save {
	return &Save{Version, Settings{Volume: 7, Music: true}, map[string]Result{}, store}
}

// Open reads a store, and always returns a save to play with. An error says why
// that one is fresh; what is in the store is then never overwritten.
func Open(store Store) (*Save, error) {
	s, err := read(store)
	if err != nil {
		return fresh(nil), fmt.Errorf("the saved game in %v %w. It is left as it is, and progress will not be saved", store, err)
	}
	return s, nil
}

func read(store Store) (*Save, error) {
	s := fresh(store)
	data, err := store.Read()
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	} else if err != nil {
		return nil, fmt.Errorf("cannot be read (%w)", err)
	}
	s.Version = 0
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err == nil {
		err = json.Unmarshal(data, s)
	}
	switch {
	case s.Version > Version:
		return nil, fmt.Errorf("is from a newer Cudgel (version %d)", s.Version)
	case err != nil:
		return nil, fmt.Errorf("is damaged (%s)", strings.TrimPrefix(err.Error(), "json: "))
	case s.Version < 1:
		return nil, errors.New("is damaged (it has no version)")
	}
	if s.Settings.Volume = min(max(s.Settings.Volume, 0), MaxVolume); s.Levels == nil {
		s.Levels = map[string]Result{}
	}
	return s, nil
}

// Lasts reports whether the save has a store to go to.
func (s *Save) Lasts() bool { return s.store != nil }

// Win adds a win to a level's best.
func (s *Save) Win(name string, result Result) {
	best := s.Levels[name]
	if result.Ticks > 0 && (best.Ticks <= 0 || result.Ticks < best.Ticks) {
		best.Ticks = result.Ticks
	}
	best.Medals = slices.Compact(slices.Sorted(slices.Values(slices.Concat(best.Medals, result.Medals))))
	s.Levels[name] = best
}

// Write stores the save. It first reads the store again, since another window
// may have won levels meanwhile.
func (s *Save) Write() error {
	if s.store == nil {
		return nil
	}
	stored, err := Open(s.store)
	if err != nil {
		s.store = nil
		return err
	}
	for name, result := range stored.Levels {
		s.Win(name, result)
	}
	data, err := json.MarshalIndent(s, "", "  ")
	if err == nil {
		err = s.store.Write(append(data, '\n'))
	}
	if err != nil {
		return fmt.Errorf("progress cannot be saved in %v: %w", s.store, err)
	}
	return nil
}
