//go:build !js

package cli

import (
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// bin is the folder that holds the program.
var bin string

func TestMain(m *testing.M) {
	var err error
	bin, err = os.MkdirTemp("", "cudgel-cli")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(bin)
	out, err := exec.Command("go", "build", "-C", "../..", "-o", bin, "./cmd/cudgel").CombinedOutput()
	if err != nil {
		log.Panicf("%v\n%s", err, out)
	}
	m.Run()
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
		env.Setenv("PATH", bin+string(os.PathListSeparator)+env.Getenv("PATH"))
		return errors.Join(
			os.CopyFS(filepath.Join(env.WorkDir, "docs", "starter"), os.DirFS("../../docs/starter")),
			os.CopyFS(filepath.Join(env.WorkDir, "assets", "recordings"), os.DirFS("../../assets/recordings")))
	}})
}

func TestCommands(t *testing.T) { runScripts(t, "testdata") }
