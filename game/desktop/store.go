//go:build !js

package desktop

import (
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"

	"github.com/cudgel/cudgel/game/files"
)

// store is the save file in the user's config folder.
type store struct {
	path string
	err  error // if there is no such folder
}

func newStore() store {
	folder, err := os.UserConfigDir()
	return store{filepath.Join(folder, "cudgel", "save.json"), err}
}

func (s store) String() string { return s.path }

func (s store) Read() ([]byte, error) {
	if s.err != nil {
		return nil, s.err
	}
	return files.Disk(s.path)
}

func (s store) Write(data []byte) error {
	if s.err != nil {
		return s.err
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o755); err != nil {
		return err
	}
	return maybe.WriteFile(s.path, data, 0o644)
}

func (s store) SetAside() (string, error) {
	data, err := s.Read()
	if err != nil {
		return "", err
	}
	path, err := writeNew(filepath.Join(filepath.Dir(s.path), "damaged-save.json"), data)
	if err != nil {
		return "", err
	}
	return path, os.Remove(s.path)
}
