//go:build !js

package desktop

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

// watch returns a watcher, and a function that waits for it to report a path.
func watch(t *testing.T, paths ...string) (w *watcher, expect func(path string)) {
	changes := make(chan string, 100)
	w = new(watcher)
	t.Cleanup(w.stopWatching)
	w.Watch(paths)
	w.onChange(func(path string) { changes <- path })
	last := ""
	return w, func(want string) {
		t.Helper()
		for timeout := time.After(30 * time.Second); ; {
			select {
			case got := <-changes:
				if got == want {
					last = got
					return
				} else if got != last { // on a slow machine, one save can be reported twice
					t.Fatalf("%s was reported, want %s", got, want)
				}
			case <-timeout:
				t.Fatalf("%s was not reported", want)
			}
		}
	}
}

func TestEveryWayOfSavingIsNoticedUnderThePathThatWasGiven(t *testing.T) {
	t.Chdir(t.TempDir())
	path := write(t, "мой level.tmx", "0")
	_, expect := watch(t, "", "yard", path)

	write(t, path, "in place")
	expect(path)
	must(t, os.Rename(write(t, "temporary", "renamed over"), path))
	expect(path)
	must(t, os.Rename(path, "backup"))
	write(t, path, "written anew")
	expect(path)
}

func TestOnlyTheFilesLastAskedForAreReported(t *testing.T) {
	t.Chdir(t.TempDir())
	w, expect := watch(t, write(t, "before.yaml", "0"))
	w.Watch([]string{write(t, "now.yaml", "0")})
	write(t, "before.yaml", "1")
	write(t, "neighbour.yaml", "1")
	time.Sleep(2 * settleTime) // so that a wrong report would come first
	write(t, "now.yaml", "1")
	expect("now.yaml")
}

func TestALinkIsFollowedToItsFile(t *testing.T) {
	file, link := write(t, filepath.Join(t.TempDir(), "brain.yaml"), "0"), filepath.Join(t.TempDir(), "link.yaml")
	if err := os.Symlink(file, link); err != nil {
		t.Skipf("this user cannot make links: %v", err)
	}
	_, expect := watch(t, link)
	write(t, file, "1")
	expect(link)
}
