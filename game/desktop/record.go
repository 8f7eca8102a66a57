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

	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
)

// recorder writes the file that --record names.
type recorder struct {
	path    string
	written bool
	failure error
}

// checkRecord finds out before the game, rather than after it, whether the file can be
// written, and that it holds nothing that would be lost.
func (r *recorder) checkRecord() error {
	if r.path == "" {
		return nil
	}
	data, err := files.Disk(r.path)
	if err == nil && len(data) > 0 {
		if old, _ := replay.Parse(r.path, data); old == nil || old.Hashes == nil {
			return fmt.Errorf("%s: it is there already and is not a recording; give --record another name", r.path)
		}
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot record: %w", err)
	}
	trial, err := os.CreateTemp(filepath.Dir(r.path), ".cudgel-*")
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%s: cannot record there: %w", r.path, failed.Err)
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}

// Leave does not let a run in which nothing was done replace one that was played.
func (r *recorder) Leave(run *replay.Run) error {
	if r.path == "" {
		return nil
	}
	recording := run.Recording()
	if r.written && recording.Idle() {
		return nil
	}
	data, err := recording.Marshal()
	if err == nil {
		err = maybe.WriteFile(r.path, data, 0o644)
	}
	r.written, r.failure = true, err
	return err
}

// Keep writes a new file in the working folder, and never replaces one.
func (*recorder) Keep(name string, data []byte) (string, error) {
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
		return "Saved the run as " + path + ".", errors.Join(err, file.Close())
	}
}
