//go:build !js

package desktop

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settleTime lets an editor finish: a save is often several writes and a rename.
const settleTime = 120 * time.Millisecond

// watcher reports files as they are saved. It watches their folders, because
// editors save by renaming a new file over the old.
type watcher struct {
	mu      sync.Mutex
	notify  *fsnotify.Watcher
	paths   map[string]string // as the game knows them, by real path
	changed func(path string)
}

func (w *watcher) onChange(changed func(path string)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.changed = changed
}

// Watch replaces the files that are watched, and passes over what is no file.
func (w *watcher) Watch(paths []string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.paths = map[string]string{}
	for _, path := range paths {
		resolved, err := filepath.EvalSymlinks(filepath.FromSlash(path))
		if err != nil || path == "" {
			continue
		}
		if resolved, err = filepath.Abs(resolved); err == nil {
			w.paths[resolved] = path
			err = w.addFolder(filepath.Dir(resolved))
		}
		if err != nil {
			fmt.Fprintf(os.Stderr, "%s: warning: it will not be reloaded when it is saved: %v\n", path, err)
		}
	}
}

func (w *watcher) addFolder(folder string) (err error) {
	if w.notify == nil {
		if w.notify, err = fsnotify.NewWatcher(); err != nil {
			return err
		}
		go w.listen(w.notify)
	}
	return w.notify.Add(folder)
}

func (w *watcher) listen(notify *fsnotify.Watcher) {
	timers := map[string]*time.Timer{}
	for {
		select {
		case err, open := <-notify.Errors:
			if open {
				fmt.Fprintf(os.Stderr, "warning: a file that was saved may not have been reloaded: %v\n", err)
			}
		case event, open := <-notify.Events:
			if !open {
				return
			}
			w.mu.Lock()
			path, watched := w.paths[event.Name]
			changed := w.changed
			w.mu.Unlock()
			if !watched || changed == nil || !event.Has(fsnotify.Write|fsnotify.Create) {
				continue
			}
			if timers[path] == nil {
				timers[path] = time.AfterFunc(settleTime, func() { changed(path) })
			}
			timers[path].Reset(settleTime)
		}
	}
}

func (w *watcher) stopWatching() {
	if w.notify != nil {
		w.notify.Close()
	}
}
