//go:build e2e && !js

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	root = "../.."

	// patience is spent only by a test that fails, so it can be generous.
	patience = 60 * time.Second
)

// programs is the folder of what TestMain built.
var programs string

func TestMain(m *testing.M) {
	code, err := runSuite(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, "e2e:", err)
		code = 1
	}
	os.Exit(code)
}

func runSuite(m *testing.M) (code int, err error) {
	programs, err = os.MkdirTemp("", "cudgel-e2e")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(programs)
	for _, args := range [][]string{
		{"-o", programs, "./cmd/cudgel", "./cmd/serve"},
		{"-o", program("guest"), "-tags", "ebitenginevmguest", "./cmd/cudgel"},
	} {
		if out, err := exec.Command("go", append([]string{"build", "-C", root}, args...)...).CombinedOutput(); err != nil {
			return 0, fmt.Errorf("go build: %w\n%s", err, out)
		}
	}
	screen, err := startDisplay()
	if err != nil {
		return 0, err
	}
	defer screen.conn.Close()
	if err := os.Setenv("DISPLAY", screen.name); err != nil {
		return 0, err
	}
	ebiten.SetWindowVisible(false)
	host := &hostFrame{tests: m}
	err = ebiten.RunGame(host)
	return host.code, err
}

// hostFrame runs every test within one Update, because a virtual host can draw
// its guest's frames only from inside a frame of its own.
type hostFrame struct {
	tests *testing.M
	code  int
}

func (h *hostFrame) Update() error {
	h.code = h.tests.Run()
	return ebiten.Termination
}

func (*hostFrame) Draw(*ebiten.Image)         {}
func (*hostFrame) Layout(w, h int) (int, int) { return w, h }

func program(name string) string { return filepath.Join(programs, name) }

// await polls until look is content, and else fails with what it last saw.
func await[T any](t *testing.T, what string, look func() (T, bool)) T {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(100 * time.Millisecond) {
		saw, ok := look()
		if ok {
			return saw
		} else if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s; last saw %+v", what, saw)
		}
	}
}

// awaitText waits for a text to hold every one of some parts.
func awaitText(t *testing.T, read func() string, parts ...string) string {
	t.Helper()
	return await(t, fmt.Sprintf("%q", parts), func() (string, bool) {
		text := read()
		return text, holds(text, parts...)
	})
}

func holds(text string, parts ...string) bool {
	for _, part := range parts {
		if !strings.Contains(text, part) {
			return false
		}
	}
	return true
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

// writeFile returns the path, for handing on.
func writeFile(t *testing.T, path, text string) string {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o755))
	check(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

// moat writes the level in testdata to a folder of its own.
func moat(t *testing.T) string {
	t.Helper()
	return writeFile(t, filepath.Join(t.TempDir(), "ров и мост.tmx"), readFile(t, "testdata/moat.tmx"))
}

// napper is a brain that puts every soldier into one state.
func napper(state string) string {
	return fmt.Sprintf("name: Napper\nstart: %s\nstates:\n  %[1]s: {do: stand}\n", state)
}

// transcript is output that is read while it is being written.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (s *transcript) Write(data []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.Write(data)
}

func (s *transcript) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}
