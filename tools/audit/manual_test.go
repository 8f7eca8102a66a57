package audit

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/world"
)

var update = flag.Bool("update", false, "write the vocabularies into docs/brains.md")

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(root, path))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// section returns what a page has between a heading and the next.
func section(t *testing.T, page, heading string) string {
	t.Helper()
	_, text, ok := strings.Cut(read(t, "docs/"+page), "\n## "+heading+"\n")
	if !ok {
		t.Fatalf("%s has no heading %q", page, heading)
	}
	text, _, _ = strings.Cut(text, "\n## ")
	return text
}

// codeBlocks returns a file's, by language.
func codeBlocks(t *testing.T, path string) map[string][]string {
	blocks := map[string][]string{}
	for _, block := range regexp.MustCompile("(?s)```(\\w+)\n(.*?)```").FindAllStringSubmatch(read(t, path), -1) {
		blocks[block[1]] = append(blocks[block[1]], block[2])
	}
	return blocks
}

func tables[T any](v fsm.Vocabulary[T]) (senses, actions string) {
	row := func(name, doc string) string { return fmt.Sprintf("| `%s` | %s |\n", name, doc) }
	for _, s := range v.Senses {
		if s.Arg != "" {
			s.Name += " " + strings.ToUpper(s.Arg)
		}
		senses += row(s.Name, s.Doc)
	}
	for _, a := range v.Actions {
		if a.Arg != "" {
			a.Name += ": " + strings.ToUpper(a.Arg)
		}
		actions += row(a.Name, a.Doc)
	}
	return senses, actions
}

func TestTheReferenceListsTheVocabularies(t *testing.T) {
	senses, actions := tables(guard.Vocabulary())
	levelSenses, levelActions := tables(world.Vocabulary(nil))
	for heading, want := range map[string]string{
		"A soldier's senses": senses, "A soldier's actions": actions, "A level's senses": levelSenses, "A level's actions": levelActions,
	} {
		text := section(t, "brains.md", heading)
		lead, got, _ := strings.Cut(text, "|---|---|\n")
		if *update {
			page := strings.Replace(read(t, "docs/brains.md"), heading+"\n"+text, heading+"\n"+lead+"|---|---|\n"+want, 1)
			if err := os.WriteFile(root+"/docs/brains.md", []byte(page), 0o644); err != nil {
				t.Fatal(err)
			}
		} else if got != want {
			t.Errorf("%q is out of date; run go test -C tools ./audit -update", heading)
		}
	}
}

func TestTheManualGivesTheTrueDefaultsAndNamesEveryLookAndBrain(t *testing.T) {
	text := section(t, "brains.md", "A soldier's body and look")
	var body guard.Body
	for _, row := range regexp.MustCompile("\\| `(\\w+)` \\| ([\\d.s]+) \\|").FindAllStringSubmatch(text, -1) {
		if err := body.Set(row[1], row[2]); err != nil {
			t.Error(err)
		}
	}
	if body != guard.DefaultBody() {
		t.Errorf("the defaults are given as %+v", body)
	}
	text += section(t, "playing.md", "The cast")
	for _, name := range slices.Concat(guard.Hats(), guard.Weapons(), guard.Source(nil).Names()) {
		if !strings.Contains(text, "`"+name+"`") {
			t.Errorf("%s is not in the manual", name)
		}
	}
}

func TestEveryBrainInTheTutorialLoadsWithoutAWarning(t *testing.T) {
	for _, text := range codeBlocks(t, "docs/tutorial.md")["yaml"] {
		if strings.Contains(text, "inputs:") {
			continue
		}
		if brain, err := guard.ParseBrain(text, guard.Vocabulary()); err != nil || len(brain.Warnings) > 0 {
			t.Errorf("%s\n%v", text, err)
		}
	}
}

func TestTheReadmeDrawsTheRealSoldier(t *testing.T) {
	want := goTool(t, root, "run", "./cmd/cudgel", "graph", "soldier")
	if codeBlocks(t, "README.md")["mermaid"][0] != want {
		t.Errorf("it should be\n%s", want)
	}
}

// anchors returns the names that GitHub gives to a page's headings.
func anchors(page string) (names []string) {
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(page, -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(heading[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	pages, _ := fs.Glob(os.DirFS(root), "docs/*.md")
	for _, page := range append(pages, "README.md", "CHANGELOG.md") {
		for _, link := range regexp.MustCompile(`\]\(([^):]+)\)`).FindAllStringSubmatch(read(t, page), -1) {
			file, anchor, _ := strings.Cut(link[1], "#")
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			if _, err := os.Stat(filepath.Join(root, target)); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchors(read(t, target)), anchor) {
				t.Errorf("%s: %s has no heading %q", page, target, anchor)
			}
		}
	}
}
