package desktop

import (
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
