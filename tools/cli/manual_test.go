//go:build !js

package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func page(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("../../docs", name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

var (
	exampleFile    = regexp.MustCompile("(?s)```yaml\n# (\\S+)\n(.*?)```")
	exampleSession = regexp.MustCompile("(?s)```console\n(.*?)```")
)

// A YAML block that starts with its name is a file, and a console block is
// commands with lines that they print.
func TestTheManualsExamplesRun(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"levels.md", "command-line.md", "tutorial.md", "brains.md", "teaching.md"} {
		var script strings.Builder
		for _, session := range exampleSession.FindAllStringSubmatch(page(t, name), -1) {
			for line := range strings.SplitSeq(strings.TrimSpace(session[1]), "\n") {
				if command, ok := strings.CutPrefix(line, "$ "); ok {
					if strings.Contains(session[1], "FAIL") {
						script.WriteString("! ")
					}
					fmt.Fprintf(&script, "exec %s\n! stderr .\n", command)
				} else if line != "…" {
					pattern := regexp.QuoteMeta(strings.Join(strings.Fields(line), " "))
					fmt.Fprintf(&script, "stdout '^ *%s$'\n", strings.ReplaceAll(pattern, " ", " +"))
				}
			}
		}
		for _, file := range exampleFile.FindAllStringSubmatch(page(t, name), -1) {
			fmt.Fprintf(&script, "-- %s --\n%s", file[1], file[2])
		}
		text := script.String()
		if err := os.WriteFile(filepath.Join(folder, name+".txtar"), []byte(text), 0o644); err != nil || !strings.Contains(text, "stdout") {
			t.Fatalf("%s has no examples to run (%v)", name, err)
		}
	}
	runScripts(t, folder)
}
