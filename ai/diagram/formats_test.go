package diagram

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
)

var awkwardNames = []string{
	`say "hi"`, "[*]", "{a}", "<script>x</script>", "R&D &amp;", "#35; a;b", "%% note", "%%{init: {}}%%", `back\N\`, "a: b",
	"a --> b", "two\nlines", "bell\a\x00", "Ждать", "end", "state", "Node", "_1", "_start", "*bold* _it_", "1. list",
	"direction LR", "redirection", "<<fork>>", "]]>",
}

// awkwardGraph has each name as a state, and in a condition.
func awkwardGraph(t *testing.T) Graph {
	var rules []fsm.Rule
	for i, name := range awkwardNames[1:] {
		r := chancy(awkwardNames[i], name, 0.999)
		if i >= fsm.MaxChances {
			r.Chance = nil
		}
		if !strings.HasPrefix(name, "<") {
			r.When = []string{"in " + name}
		}
		rules = append(rules, r)
	}
	return New(machine(t, awkwardNames, rules...), fsm.Randomized)
}

// texts parses an SVG picture and returns the text in elements of one kind.
func texts(t *testing.T, svg, element string) (found []string) {
	t.Helper()
	for d, in := xml.NewDecoder(strings.NewReader(svg)), ""; ; {
		token, err := d.Token()
		if errors.Is(err, io.EOF) {
			return found
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			in = token.Name.Local
		case xml.EndElement:
			in = ""
		case xml.CharData:
			if in == element {
				found = append(found, string(token))
			}
		}
	}
}

func TestNamesStayTextInSVG(t *testing.T) {
	svg := awkwardGraph(t).SVG()
	titles := texts(t, svg, "title")
	for _, name := range awkwardNames {
		if !slices.Contains(titles, printable(name)) {
			t.Errorf("%q is not among %q", name, titles)
		}
	}
	if strings.Contains(svg, "<script") {
		t.Error("a name became a script")
	}
}

func TestNamesStayTextInGraphviz(t *testing.T) {
	if _, err := exec.LookPath("dot"); err != nil && os.Getenv("CI") == "" {
		t.Skip("Graphviz is not installed")
	}
	dot := exec.Command("dot", "-Tjson")
	dot.Stdin, dot.Stderr = strings.NewReader(awkwardGraph(t).DOT()), t.Output()
	out, err := dot.Output()
	if err != nil {
		t.Fatal(err)
	}
	var drawn struct {
		Objects []struct {
			Label []struct{ Text string } `json:"_ldraw_"`
		}
	}
	if err := json.Unmarshal(out, &drawn); err != nil {
		t.Fatal(err)
	}
	if len(drawn.Objects) != 1+len(awkwardNames) {
		t.Fatalf("%d nodes for a start and %d states", len(drawn.Objects), len(awkwardNames))
	}
	for i, node := range drawn.Objects[1:] {
		var lines []string
		for _, op := range node.Label {
			if op.Text != "" {
				lines = append(lines, op.Text)
			}
		}
		if got := strings.Join(lines, "\n"); got != printable(awkwardNames[i]) {
			t.Errorf("%q was drawn as %q", awkwardNames[i], got)
		}
	}
}

func TestNamesStayTextInMermaid(t *testing.T) {
	var (
		declaration = regexp.MustCompile(`^state "((?:[\pL\pN ._]|#\d+;)+)" as _\d+$`)
		arrow       = regexp.MustCompile(`^(\[\*\]|_\d+) --> _\d+(: ([\pL\pN ._]|#\d+;)+( \(#62;99%\))?)?$`)
		code        = regexp.MustCompile(`#\d+;`)
	)
	lines := strings.Split(strings.TrimSpace(awkwardGraph(t).Mermaid()), "\n    ")[1:]
	for i, name := range awkwardNames {
		got := code.ReplaceAllStringFunc(declaration.ReplaceAllString(lines[i], "$1"), func(code string) string {
			r, _ := strconv.ParseInt(strings.Trim(code, "#;"), 10, 32)
			return string(rune(r))
		})
		if got != printable(name) {
			t.Errorf("%q was written as %q", name, lines[i])
		}
	}
	for _, line := range lines[len(awkwardNames):] {
		if !arrow.MatchString(line) {
			t.Errorf("markup in %q", line)
		}
	}
}

func TestOrdinaryOutputReadsWell(t *testing.T) {
	g := New(builtIn(t, "soldier"), fsm.Randomized)
	for _, want := range []string{
		"[*] --> Walk\n", "Walk --> Chase: touched<br>sees_enemy (90%)\n",
		"_start -> Walk\n", `Walk -> Chase [label="touched\nsees_enemy (90%)"]`, `Walk [label="Walk", fillcolor="#56b4e9"]`,
	} {
		if both := g.Mermaid() + g.DOT(); !strings.Contains(both, want) {
			t.Errorf("no %q in\n%s", want, both)
		}
	}
}

func TestDeterministicOutputHasNoOdds(t *testing.T) {
	g := New(builtIn(t, "soldier"), fsm.Deterministic)
	if all := g.Mermaid() + g.DOT() + strings.Join(texts(t, g.SVG(), "text"), "\n"); strings.Contains(all, "%") {
		t.Error(all)
	}
}

func TestSVGNumbersTheConditionsOnlyWhenCrowded(t *testing.T) {
	for table, numbered := range map[*fsm.Table]bool{builtIn(t, "soldier"): false, crowdedMachine(t, 8, 6): true} {
		g := New(table, fsm.Randomized)
		shown := texts(t, g.SVG(), "text")
		if slices.Contains(shown, "1") != numbered {
			t.Errorf("%s: numbered should be %v: %q", table.Name, numbered, shown)
		}
		for _, e := range g.Edges {
			for _, condition := range e.Conditions() {
				if !slices.Contains(shown, condition) {
					t.Errorf("%s: %q is missing", table.Name, condition)
				}
			}
		}
	}
}

func TestTheKeyCallsEachRuleByItsOwnLabel(t *testing.T) {
	g := New(crowdedMachine(t, 8, 6), fsm.Randomized)
	rows := g.key()
	for _, e := range g.Edges {
		for _, r := range e.Rules {
			if got := rows[0].cells; got[0] != r.Label || !strings.HasPrefix(got[2], r.Condition()) {
				t.Errorf("rule %s is listed as %q", r.Label, got)
			}
			rows = rows[1:]
		}
		if got := e.ruleLabels(); !strings.HasPrefix(got, e.Rules[0].Label) {
			t.Errorf("the arrow of rule %s says %q", e.Rules[0].Label, got)
		}
	}
}
