package audit

import (
	"fmt"
	"go/version"
	"strings"
	"testing"
)

// With a replace, "go install" refuses a module that it has downloaded.
func TestTheGamesModuleHasNoReplace(t *testing.T) {
	if strings.Contains(read(t, "go.mod"), "replace") {
		t.Error("go.mod has a replace")
	}
}

func TestTheGamesModuleRequiresOnlyWhatItNeedsAndNoEndToEndTool(t *testing.T) {
	goTool(t, root, "mod", "tidy", "-diff")
	graph := goTool(t, root, "mod", "graph")
	for _, tool := range []string{"chromedp", "rogpeppe/go-internal", "playwright", "selenium", "go-rod"} {
		if strings.Contains(graph, tool) {
			t.Errorf("the module's graph holds %s", tool)
		}
	}
}

// To Go, 1.26 comes before 1.26.0. So a dependency that says 1.25.0 allows 1.26, and not 1.25.
func TestTheGoLineIsTheLowestThatTheDependenciesAllowWithNoPatchLevel(t *testing.T) {
	lines := strings.Fields(goTool(t, root, "list", "-m", "-f", "{{with .GoVersion}}go{{.}}{{end}}", "all"))
	ours, minor := lines[0], 0
	for _, needed := range lines[1:] {
		for version.Compare(fmt.Sprintf("go1.%d", minor), needed) < 0 {
			minor++
		}
	}
	if want := fmt.Sprintf("go1.%d", minor); ours != want {
		t.Errorf("go.mod says %s, and the lowest that its dependencies allow is %s", ours, want)
	}
}
