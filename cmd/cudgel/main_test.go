//go:build !js

package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"cudgel": main})
}

var scriptCommands = map[string]func(*testscript.TestScript, bool, []string){
	// "status N ARGS..." runs cudgel, and wants that exit status.
	"status": func(ts *testscript.TestScript, _ bool, args []string) {
		got := 0
		if failed, ok := errors.AsType[*exec.ExitError](ts.Exec("cudgel", args[1:]...)); ok {
			got = failed.ExitCode()
		}
		if strconv.Itoa(got) != args[0] {
			ts.Fatalf("the exit status is %d, not %s", got, args[0])
		}
	},
	// "replace FILE OLD NEW" edits a file.
	"replace": func(ts *testscript.TestScript, _ bool, args []string) {
		text := strings.Replace(ts.ReadFile(args[0]), args[1], args[2], 1)
		ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o644))
	},
}

// runScripts gives each script the starter level and the built-in recordings.
func runScripts(t *testing.T, folder string) {
	testscript.Run(t, testscript.Params{Dir: folder, Cmds: scriptCommands, Setup: func(env *testscript.Env) error {
		return errors.Join(
			os.CopyFS(filepath.Join(env.WorkDir, "docs", "starter"), os.DirFS("../../docs/starter")),
			os.CopyFS(filepath.Join(env.WorkDir, "assets", "recordings"), os.DirFS("../../assets/recordings")))
	}})
}

func TestCommands(t *testing.T) { runScripts(t, "testdata") }
