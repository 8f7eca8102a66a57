//go:build !js

package desktop

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestAnyKeyStaysInTheFolderOfDrafts(t *testing.T) {
	s := draftFolder{store{path: filepath.Join(t.TempDir(), "save.json")}}
	const key = "draft.../../a b"
	if err := s.Write(key, []byte("text")); err != nil {
		t.Fatal(err)
	}
	keys, _ := s.Keys()
	data, _ := s.Read(key)
	entries, _ := os.ReadDir(s.folder())
	if !slices.Equal(keys, []string{key}) || string(data) != "text" || len(entries) != 1 || s.Remove(key) != nil {
		t.Errorf("got %q and %q in %v", keys, data, entries)
	}
}
