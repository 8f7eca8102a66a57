// Package save keeps the player's progress and settings.
package save

import (
	"errors"
	"fmt"
	"io/fs"
)

// Store is where a save lives. Other windows may use it too.
type Store interface {
	Read() ([]byte, error) // fs.ErrNotExist if nothing has been saved
	Write([]byte) error    // all or nothing

	// SetAside moves what is stored to a name that is not in use, and returns that.
	SetAside() (name string, err error)

	fmt.Stringer // where, for messages
}

// Save is the contents of a store. Read it freely; change it through Change.
type Save struct {
	Contents

	store     Store // nil once it has proved unusable
	unwritten []func(*Contents)
}

// Open reads a store, and always returns a save to play with. An error says why
// that one is fresh.
func Open(store Store) (*Save, error) {
	s := &Save{Contents: fresh(), store: store}
	return s, s.load()
}

// HasStore reports whether the save has a store to go to.
func (s *Save) HasStore() bool { return s.store != nil }

// Refresh takes in what other windows have saved.
func (s *Save) Refresh() {
	if s.HasStore() {
		_ = s.read() // a file may be caught half written by hand; the next Change will judge it
	}
}

// Change makes one change to what is stored now, so that it cannot undo those of
// another window. If that fails, the change still holds here.
func (s *Save) Change(change func(*Contents)) error {
	loadErr := s.load()
	change(&s.Contents)
	if !s.HasStore() {
		return loadErr
	}
	if err := s.store.Write(s.encode()); err != nil {
		s.unwritten = append(s.unwritten, change)
		return fmt.Errorf("progress cannot be saved in %v: %w", s.store, err)
	}
	s.unwritten = nil
	return loadErr
}

// read leaves the contents as they are if the store has none, or none of use.
func (s *Save) read() error {
	data, err := s.store.Read()
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return fmt.Errorf("cannot be read (%w)", err)
	}
	stored, err := decode(data)
	if err != nil {
		return err
	}
	s.Contents = stored
	for _, change := range s.unwritten {
		change(&s.Contents)
	}
	return nil
}

// load reads the store, and makes sure that nothing which it could not read is
// ever overwritten.
func (s *Save) load() error {
	if !s.HasStore() {
		return nil
	}
	err := s.read()
	if err == nil {
		return nil
	}
	err = fmt.Errorf("the saved game in %v %w", s.store, err)
	if errors.Is(err, errDamaged) {
		name, failure := s.store.SetAside()
		if failure == nil {
			return fmt.Errorf("%w. It is kept as %s, and saving goes on", err, name)
		}
	}
	s.store = nil
	return fmt.Errorf("%w. It is left as it is, and progress will not be saved", err)
}
