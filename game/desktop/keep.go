//go:build !js

package desktop

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2/maybe"
)

// Keep writes a new file in the working folder.
func (*host) Keep(name string, data []byte) (string, error) {
	path, err := writeNew(name, data)
	return "Saved " + path + ".", err
}

// Locate returns the whole path or, if the working folder is gone, the path as it is.
func (*host) Locate(path string) string {
	whole, err := filepath.Abs(filepath.FromSlash(path))
	if err != nil {
		return path
	}
	return filepath.ToSlash(whole)
}

// Replace writes to the file behind any links, and keeps its permissions.
func (*host) Replace(path string, data []byte) error {
	path, err := filepath.EvalSymlinks(filepath.FromSlash(path))
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0) // a rename would replace even a read-only file
	if err != nil {
		return err
	}
	return errors.Join(file.Close(), maybe.WriteFile(path, data, 0o644))
}

func (*host) Create(path string, data []byte) error { return create(filepath.FromSlash(path), data) }

// create never replaces a file. If it fails, it leaves none.
func create(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err := errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// writeNew numbers a file's name, so that it never replaces one. It returns the whole path.
func writeNew(name string, data []byte) (string, error) {
	extension := filepath.Ext(name)
	for n := 1; ; n++ {
		path, err := filepath.Abs(fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), n, extension))
		if err == nil {
			err = create(path, data)
		}
		if !errors.Is(err, fs.ErrExist) {
			return path, err
		}
	}
}
