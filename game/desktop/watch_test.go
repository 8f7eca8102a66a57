//go:build !js

package desktop

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func watch(paths ...string) *watcher {
	w := new(watcher)
	w.Watch(paths)
	return w
}

// reports wants these files reported once, and only when they have come to rest.
func (w *watcher) reports(t *testing.T, want ...string) {
	t.Helper()
	early, got, late := w.look(), w.look(), w.look()
	if early != nil || !slices.Equal(got, want) || late != nil {
		t.Errorf("three looks gave %q, %q and %q; want %q from the second", early, got, late, want)
	}
}

func TestEveryWayOfSavingIsNoticedUnderThePathThatWasGiven(t *testing.T) {
	t.Chdir(t.TempDir())
	path := write(t, "мой level.tmx", "0")
	w := watch("", "yard", path)
	w.reports(t)

	write(t, path, "in place")
	w.reports(t, path)
	must(t, os.Rename(write(t, "temporary", "renamed over"), path))
	w.reports(t, path)
	must(t, os.Rename(path, "backup"))
	w.reports(t)
	must(t, os.Rename("backup", path))
	w.reports(t, path)
}

func TestOnlyTheFilesLastAskedForAreReported(t *testing.T) {
	t.Chdir(t.TempDir())
	w := watch(write(t, "before.yaml", "0"), write(t, "still.yaml", "0"))
	write(t, "still.yaml", "saved meanwhile")
	w.Watch([]string{"still.yaml"})
	write(t, "before.yaml", "10")
	write(t, "neighbour.yaml", "10")
	w.reports(t, "still.yaml")
}

func TestFilesAndFoldersMayComeAndGo(t *testing.T) {
	t.Chdir(t.TempDir())
	w := watch("brains/new.yaml")
	for range 2 {
		must(t, os.Mkdir("brains", 0o755))
		write(t, "brains/new.yaml", "0")
		w.reports(t, "brains/new.yaml")
		must(t, os.RemoveAll("brains"))
		w.reports(t)
	}
}

func TestLinksAreFollowedToFilesAndToTheWorkingFolder(t *testing.T) {
	folder, link := t.TempDir(), filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(folder, link); err != nil {
		t.Skipf("this user cannot make links: %v", err)
	}
	t.Chdir(link)
	file := write(t, filepath.Join(t.TempDir(), "brain.yaml"), "0")
	must(t, os.Symlink(file, "link.yaml"))
	w := watch("link.yaml", write(t, "map.tmx", "0"))
	write(t, file, "10")
	w.reports(t, "link.yaml")
	write(t, filepath.Join(folder, "map.tmx"), "10")
	w.reports(t, "map.tmx")
}

func TestAWorkingFolderThatIsMadeAgainIsEnteredAgain(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	w := watch(write(t, "map.tmx", "0"))
	if err := os.RemoveAll(folder); err != nil {
		t.Skipf("this system keeps a working folder: %v", err)
	}
	must(t, os.Mkdir(folder, 0o755))
	write(t, filepath.Join(folder, "map.tmx"), "10")
	followFolder(folder)
	w.reports(t, "map.tmx")
}
