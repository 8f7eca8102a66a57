//go:build e2e && !js

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// A home is a user's folder: the game works in it, and keeps its save there.
type home string

func newHome(t *testing.T) home { return home(t.TempDir()) }

func (h home) path(name string) string { return filepath.Join(string(h), name) }
func (h home) save() string            { return h.path("config/cudgel/save.json") }

// soundSocket is where the game looks for PulseAudio. Nothing listens there
// unless a test does.
func (h home) soundSocket() string { return h.path("pulse") }

// process is a program that is ended with its test.
type process struct {
	t      *testing.T
	cmd    *exec.Cmd
	output transcript
	ended  chan struct{}
}

// start runs one of the programs with no display and no sound device, but for
// what env adds.
func (h home) start(t *testing.T, name string, env []string, args ...string) *process {
	t.Helper()
	return h.startFile(t, program(name), env, args...)
}

func (h home) startFile(t *testing.T, path string, env []string, args ...string) *process {
	t.Helper()
	p := &process{t: t, cmd: exec.Command(path, args...), ended: make(chan struct{})}
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = string(h), &p.output, &p.output
	p.cmd.Env = append([]string{
		"HOME=" + string(h), "XDG_CONFIG_HOME=" + h.path("config"), "LANG=C.UTF-8",
		"PULSE_SERVER=unix:" + h.soundSocket(), "ALSA_CONFIG_PATH=" + os.DevNull,
		"XDG_CACHE_HOME=" + program("cache"), // shared, so that Mesa compiles each shader once
	}, env...)
	check(t, p.cmd.Start())
	go func() {
		_ = p.cmd.Wait() // the status is in ProcessState
		close(p.ended)
	}()
	t.Cleanup(func() {
		_ = p.cmd.Process.Kill() // it may have ended already
		<-p.ended
		said := p.output.String()
		if t.Failed() && said != "" {
			t.Logf("%s said:\n%s", filepath.Base(path), said)
		}
	})
	return p
}

func (p *process) mustBeRunning() {
	p.t.Helper()
	select {
	case <-p.ended:
		p.t.Fatalf("the game has ended: %v", p.cmd.ProcessState)
	default:
	}
}

func (p *process) awaitExit(want int) {
	p.t.Helper()
	select {
	case <-p.ended:
	case <-time.After(patience):
		p.t.Fatal("the game does not end")
	}
	if p.cmd.ProcessState.ExitCode() != want {
		p.t.Fatalf("the game ended with %v, want status %d", p.cmd.ProcessState, want)
	}
}
