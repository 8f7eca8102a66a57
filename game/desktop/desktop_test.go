//go:build !js

package desktop

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	must(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func TestWithNoDisplayPlayPointsElsewhere(t *testing.T) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		t.Skip("this system always has a display")
	}
	t.Setenv("DISPLAY", "")
	if err := Play(game.Options{}, ""); err == nil || !strings.Contains(err.Error(), "make serve") {
		t.Errorf("got %v", err)
	}
}

func TestTheStoreMakesItsFolderAndLeavesOneFile(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, home)
	}
	s := newStore()
	if _, err := s.Read(); !errors.Is(err, fs.ErrNotExist) || !strings.HasPrefix(s.String(), home) {
		t.Fatalf("%v gave %v before anything was saved", s, err)
	}
	for _, text := range []string{"the first save", "second"} {
		must(t, s.Write([]byte(text)))
		if got, err := s.Read(); err != nil || string(got) != text {
			t.Errorf("read %q, %v, want %q", got, err, text)
		}
	}
	entries, _ := os.ReadDir(filepath.Dir(s.path))
	if len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

// A save that seemed merely to be missing would be written to the working folder.
func TestWithNoConfigFolderTheStoreCannotBeRead(t *testing.T) {
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, "")
	}
	if _, err := newStore().Read(); err == nil || errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}
