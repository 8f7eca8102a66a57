package brain_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
)

func TestAFileOfYourOwnKindExtendsOneBesideIt(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"door.yaml":  "kind: door\nstates: {Shut: {}, Open: {}}\nrules: [{from: Shut, when: push, to: Open}]",
		"swing.yaml": "\ufeffextends: door.yaml\r\nrules: [{from: Open, after: 1s, to: Shut}]\r\n",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	vocabulary := fsm.Vocabulary[struct{}]{Events: []string{"push"}}
	if machine, err := brain.Load(filepath.Join(folder, "swing.yaml"), "door", vocabulary); err != nil || len(machine.Rules) != 2 {
		t.Errorf("got %v, %v", machine, err)
	}
	for name, want := range map[string]string{"swing.yaml": `door.yaml:1:7: unknown kind "door"; choose from boss`, "none.yaml": "there is no file"} {
		_, err := brain.Load(filepath.Join(folder, name), "boss", vocabulary)
		if problems, ok := errors.AsType[problem.List](err); !ok || !strings.Contains(problems.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}
