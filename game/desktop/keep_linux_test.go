package desktop

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
	"testing"
)

func TestAKeepThatFailsLeavesNoCutFile(t *testing.T) {
	t.Chdir(t.TempDir())
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max})) // as on a full disk
	_, err := new(host).Keep("run.yaml", make([]byte, 2<<20))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
	left, _ := os.ReadDir(".")
	if err == nil || len(left) > 0 {
		t.Errorf("got %v, and it left %v", err, left)
	}
}

func TestReplaceGoesThroughALinkAndKeepsThePermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("real.yaml", []byte("old"), 0o600), os.Chmod("real.yaml", 0o660), os.Symlink("real.yaml", "link.yaml")); err != nil {
		t.Fatal(err)
	}
	h := new(host)
	if err := h.Replace("link.yaml", []byte("new")); err != nil {
		t.Fatal(err)
	}
	if err := h.Create("link.yaml", []byte("other")); !errors.Is(err, fs.ErrExist) {
		t.Errorf("creating it again gave %v", err)
	}
	data, _ := os.ReadFile("real.yaml")
	info, _ := os.Stat("real.yaml")
	target, _ := os.Readlink("link.yaml")
	if string(data) != "new" || info.Mode().Perm() != 0o660 || target != "real.yaml" {
		t.Errorf("it holds %q with mode %v, and the link leads to %q", data, info.Mode(), target)
	}
}
