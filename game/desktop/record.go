//go:build !js

package desktop

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/google/renameio/v2/maybe"

	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
)

// recorder writes the file that --record names. It writes in the background,
// since a run with a large map takes many frames to write.
type recorder struct {
	path     string
	held     *replay.Recording // by the file, or soon to be
	reported bool              // the present failure has been

	writing sync.WaitGroup
	mu      sync.Mutex
	waiting *replay.Recording // to be written next
	failure error             // of the last write
	disk    sync.Mutex        // is held for a whole write, so that they keep their order
}

// checkRecord finds out before the game, rather than after it, whether the tape's
// run can be recorded, and that the file holds nothing else that would be lost.
func (r *recorder) checkRecord(tape *replay.Tape) error {
	if r.path == "" {
		return nil
	}
	data, err := files.Disk(r.path)
	if err == nil && len(data) > 0 {
		r.held, _ = replay.Parse(r.path, data)
		if r.held == nil || r.held.Hashes == nil {
			return fmt.Errorf("%s: it is there already and is not a recording; give --record another name", r.path)
		}
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot record: %w", err)
	}
	if err := replay.CheckRecordable(tape.Stage); err != nil {
		return fmt.Errorf("%s: cannot record: %w", r.path, err)
	}
	trial, err := os.CreateTemp(filepath.Dir(r.path), ".cudgel-*")
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%s: cannot record there: %w", r.path, failed.Err)
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}

// Record has the run written, unless the file holds a run that is worth more. It
// returns the failure of an earlier write, once.
func (r *recorder) Record(run *replay.Run) error {
	if r.path == "" {
		return nil
	}
	recording := run.Recording()
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.held == nil || r.failure != nil && !recording.Idle() || recording.Replaces(r.held) {
		r.held, r.waiting = recording, recording
		r.writing.Go(r.write)
	}
	told := r.reported
	r.reported = r.failure != nil
	if told {
		return nil
	}
	return r.failure
}

func (r *recorder) write() {
	r.disk.Lock()
	defer r.disk.Unlock()
	r.mu.Lock()
	recording := r.waiting
	r.waiting = nil
	r.mu.Unlock()
	if recording == nil { // an earlier call has taken it
		return
	}
	data, err := recording.Marshal()
	if err == nil {
		err = maybe.WriteFile(r.path, data, 0o644)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.failure = err
}

// finish waits for the last write, and returns its failure.
func (r *recorder) finish() error {
	r.writing.Wait()
	return r.failure
}
