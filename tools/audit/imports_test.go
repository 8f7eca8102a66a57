package audit

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	root   = "../.."
	module = "github.com/cudgel/cudgel/"
	ebiten = "github.com/hajimehoshi/ebiten"
)

func goTool(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	var problems strings.Builder
	cmd.Stderr = &problems
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %v: %v\n%s", args, err, problems.String())
	}
	return string(out)
}

// rows returns the packages of each row of the table in docs/architecture.md.
func rows(t *testing.T) (rows [][]string) {
	for line := range strings.Lines(section(t, "architecture.md", "Packages")) {
		cells := strings.Split(line, "|")
		if len(cells) > 2 && strings.Contains(cells[1], "`") {
			rows = append(rows, strings.Fields(strings.NewReplacer("`", "", ",", "").Replace(cells[1])))
		}
	}
	return rows
}

func TestAPackageImportsOnlyFromItsOwnRowOrBelow(t *testing.T) {
	rows := rows(t)
	rowOf := func(path string) int {
		row := slices.IndexFunc(rows, func(row []string) bool { return slices.Contains(row, strings.TrimPrefix(path, module)) })
		if row < 0 {
			t.Fatalf("%s is not in docs/architecture.md", path)
		}
		return row
	}
	for _, platform := range [][2]string{{"linux", "amd64"}, {"js", "wasm"}} {
		t.Setenv("GOOS", platform[0])
		t.Setenv("GOARCH", platform[1])
		const format = `{{.ImportPath}} {{join .Deps " "}}`
		packages := goTool(t, root, "list", "-f", format, "./...") + goTool(t, root+"/tools", "list", "-f", format, "./...")
		for line := range strings.Lines(packages) {
			deps := strings.Fields(line)
			row := rowOf(deps[0])
			for _, dep := range deps[1:] {
				if strings.HasPrefix(dep, module) && rowOf(dep) < row || strings.HasPrefix(dep, ebiten) && row >= rowOf("game/session") {
					t.Errorf("%s depends on %s", deps[0], dep)
				}
			}
		}
	}
}

func TestTheLibrarysTestsImportNeitherTheGameNorEbitengine(t *testing.T) {
	for dep := range strings.FieldsSeq(goTool(t, root, "list", "-deps", "-test", "./ai/...")) {
		if strings.HasPrefix(dep, module+"game") || strings.HasPrefix(dep, ebiten) {
			t.Errorf("a test under ai/ depends on %s", dep)
		}
	}
}

func TestAnotherModuleRunsTheManualsProgramsWithoutEbitengine(t *testing.T) {
	for i := range codeBlocks(t, "docs/library.md")["text"] {
		runManualsProgram(t, "docs/library.md", i)
	}
}

func TestTheReleasedManualsGuardPrintsTheSame(t *testing.T) {
	runManualsProgram(t, "game/testdata/released/library.md", 0)
}

func runManualsProgram(t *testing.T, page string, which int) {
	dir, blocks := t.TempDir(), codeBlocks(t, page)
	project, err := filepath.Abs(root)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{"main.go": blocks["go"][which], "go.sum": read(t, "go.sum")} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	path := strings.TrimSuffix(module, "/")
	goTool(t, dir, "mod", "init", "example.com/heist")
	goTool(t, dir, "mod", "edit", "-require="+path+"@v0.0.0", "-replace="+path+"="+project)
	got := goTool(t, dir, "run", "-mod=mod", ".")
	if got != blocks["text"][which] {
		t.Errorf("it printed\n%s", got)
	}
	deps := goTool(t, dir, "list", "-deps")
	if strings.Contains(deps, "ebiten") || strings.Contains(deps, module+"game") {
		t.Errorf("it links\n%s", deps)
	}
}
