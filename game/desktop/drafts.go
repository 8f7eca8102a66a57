//go:build !js

package desktop

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/cudgel/cudgel/game/files"
)

const draftExtension = ".json"

// draftFolder keeps each draft in a file, in a folder beside the save.
type draftFolder struct{ beside store }

func (s draftFolder) folder() string { return filepath.Join(filepath.Dir(s.beside.path), "drafts") }

func (s draftFolder) file(key string) store {
	return store{filepath.Join(s.folder(), url.QueryEscape(key)+draftExtension), s.beside.err}
}

func (s draftFolder) Keys() (keys []string, err error) {
	if s.beside.err != nil {
		return nil, s.beside.err
	}
	for _, path := range files.List(files.Disk, filepath.ToSlash(s.folder())+"/", draftExtension) {
		if key, err := url.QueryUnescape(strings.TrimSuffix(filepath.Base(path), draftExtension)); err == nil {
			keys = append(keys, key)
		}
	}
	return keys, nil
}

func (s draftFolder) Read(key string) ([]byte, error)     { return s.file(key).Read() }
func (s draftFolder) Write(key string, data []byte) error { return s.file(key).Write(data) }
func (s draftFolder) Remove(key string) error             { return os.Remove(s.file(key).path) }
