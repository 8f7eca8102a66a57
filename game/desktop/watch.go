//go:build !js

package desktop

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// pollTime is the time between two looks at the files. A change must last from
// one look to the next, since a save is often several writes and a rename.
const pollTime = 120 * time.Millisecond

// watcher reports files as they are saved. It looks them up by path again and
// again, which also works for links, and for files and folders that come and go.
type watcher struct {
	mu    sync.Mutex
	files map[string]*watched
	stop  chan struct{}
}

type watched struct {
	last    fs.FileInfo // nil while there is no such file
	pending bool        // it has changed, and that is not reported yet
}

func stat(path string) fs.FileInfo {
	info, err := os.Stat(filepath.FromSlash(path))
	if err != nil || info.IsDir() {
		return nil
	}
	return info
}

func unchanged(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Size() == b.Size() && a.ModTime().Equal(b.ModTime()) && a.Mode() == b.Mode() && os.SameFile(a, b)
}

// Watch replaces the files that are watched. They need not exist yet.
func (w *watcher) Watch(paths []string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	files := map[string]*watched{}
	for _, path := range paths {
		files[path] = w.files[path]
		if files[path] == nil {
			files[path] = &watched{last: stat(path)}
		}
	}
	w.files = files
}

// look returns the files that have changed, and have now come to rest.
func (w *watcher) look() (saved []string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for path, file := range w.files {
		now := stat(path)
		resting := unchanged(file.last, now)
		if resting && file.pending && now != nil {
			saved = append(saved, path)
		}
		file.last, file.pending = now, !resting
	}
	return saved
}

// onChange starts the watching. It calls changed from another goroutine.
func (w *watcher) onChange(changed func(path string)) {
	w.stop = make(chan struct{})
	folder, _ := os.Getwd()
	go func() {
		for ticks := time.Tick(pollTime); ; {
			select {
			case <-w.stop:
				return
			case <-ticks:
			}
			followFolder(folder)
			for _, path := range w.look() {
				changed(path)
			}
		}
	}()
}

// followFolder enters the working folder again if it was deleted and made anew,
// as relative paths would still start from the one that is gone.
func followFolder(path string) {
	here, _ := os.Stat(".")
	if there, err := os.Stat(path); err == nil && !os.SameFile(here, there) {
		_ = os.Chdir(path) // if not now, then at the next look
	}
}

func (w *watcher) stopWatching() {
	if w.stop != nil {
		close(w.stop)
	}
}
