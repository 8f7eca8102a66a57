//go:build !js

package desktop

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Keep writes a new file in the working folder.
func (*host) Keep(name string, data []byte) (string, error) {
	path, err := writeNew(name, data)
	return "Saved the run as " + path + ".", err
}

// writeNew numbers a file's name, so that it never replaces one. It returns the
// whole path. If it fails, it leaves no file.
func writeNew(name string, data []byte) (string, error) {
	extension := filepath.Ext(name)
	for n := 1; ; n++ {
		path, err := filepath.Abs(fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), n, extension))
		if err != nil {
			return "", err
		}
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		_, err = file.Write(data)
		if err := errors.Join(err, file.Close()); err != nil {
			return "", errors.Join(err, os.Remove(path))
		}
		return path, nil
	}
}
