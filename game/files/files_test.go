package files_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cudgel/cudgel/game/files"
)

func TestKeepReadsEachFileOnceAndOnlyPicksFromThose(t *testing.T) {
	disk, kept := files.Set{"a": []byte("first"), "b": []byte("b")}, files.Set{}
	read := kept.Keep(disk.Read)
	for _, path := range []string{"a", "b", "gone"} {
		if _, err := read(path); errors.Is(err, fs.ErrNotExist) != (path == "gone") {
			t.Errorf("%s: %v", path, err)
		}
	}
	disk["a"] = []byte("second")
	data, _ := read("a")
	if string(data) != "first" {
		t.Errorf("read it again, as %q", data)
	}
	only := kept.Only([]string{"a", "gone"})
	if len(only) != 1 || string(only["a"]) != "first" {
		t.Errorf("got %q", only)
	}
}

func TestDiskReadsOrdinaryFilesOnly(t *testing.T) {
	t.Chdir(t.TempDir())
	err := errors.Join(os.Mkdir("мой уровень", 0o755), os.WriteFile(filepath.Join("мой уровень", "a"), []byte("text"), 0o644),
		os.WriteFile("huge", nil, 0o644), os.Truncate("huge", files.MaxBytes+1))
	if err != nil {
		t.Fatal(err)
	}
	if data, err := files.Disk("мой уровень/a"); string(data) != "text" || err != nil {
		t.Errorf("got %q, %v", data, err)
	}
	for path, want := range map[string]string{"мой уровень": "this is a folder", "huge": "the limit is 256 MB", os.DevNull: "not an ordinary file"} {
		if _, err := files.Disk(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
	for _, read := range []files.Reader{files.Disk, files.Stream} {
		if _, err := read("gone"); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("got %v for a missing file", err)
		}
	}
	if data, err := files.Stream(os.DevNull); len(data) != 0 || err != nil {
		t.Errorf("a device that the user named gave %q, %v", data, err)
	}
}

func TestLimitedStaysInItsFileSystem(t *testing.T) {
	read := files.Limited(fstest.MapFS{"a": {Data: []byte("text")}})
	if data, err := read("a"); string(data) != "text" || err != nil {
		t.Errorf("got %q, %v", data, err)
	}
	for _, path := range []string{"../a", "/a"} {
		if _, err := read(path); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: got %v, want it missing", path, err)
		}
	}
}
