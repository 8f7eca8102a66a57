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
	"direction LR", "redirection", "<<fork>>", "]]>", "end note",
}

// awkwardGraph has each name as a state and in a condition. Every third holds the next two.
func awkwardGraph(t *testing.T) Graph {
	var states []fsm.State
	var rules []fsm.Rule
	for i, name := range awkwardNames {
		state := fsm.State{Name: name}
		if i%3 > 0 {
			state.Parent = awkwardNames[i-i%3]
		}
		r := rule(name, awkwardNames[(i+1)%len(awkwardNames)])
		if !strings.HasPrefix(name, "<") {
			r.When = []string{"in " + name}
		}
		reaction := fsm.Rule{From: r.From, When: r.When, Say: []string{name}}
		states, rules = append(states, state), append(rules, r, reaction)
	}
	return Whole(compile(t, states, rules...), fsm.Randomized)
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

// graphviz returns the labels of the nodes and boxes that Graphviz draws. It must not even warn.
func graphviz(t *testing.T, g Graph) (labels []string) {
	t.Helper()
	if _, err := exec.LookPath("dot"); err != nil && os.Getenv("CI") == "" {
		t.Skip("Graphviz is not installed")
	}
	var warnings strings.Builder
	dot := exec.Command("dot", "-Tjson")
	dot.Stdin, dot.Stderr = strings.NewReader(g.DOT()), &warnings
	out, err := dot.Output()
	if err != nil || warnings.Len() > 0 {
		t.Fatal(err, warnings.String(), g.DOT())
	}
	var drawn struct {
		Objects []struct {
			Label []struct{ Text string } `json:"_ldraw_"`
		}
	}
	if err := json.Unmarshal(out, &drawn); err != nil {
		t.Fatal(err)
	}
	for _, object := range drawn.Objects {
		var lines []string
		for _, op := range object.Label {
			if op.Text != "" {
				lines = append(lines, op.Text)
			}
		}
		labels = append(labels, strings.Join(lines, "\n"))
	}
	return labels
}

func TestNamesStayTextInGraphviz(t *testing.T) {
	labels := graphviz(t, awkwardGraph(t))
	for _, name := range awkwardNames {
		if !slices.Contains(labels, printable(name)) {
			t.Errorf("%q is not among %q", name, labels)
		}
	}
}

func TestGraphvizDrawsArrowsBetweenBoxesAndTheirOwnStates(t *testing.T) {
	states := []fsm.State{{Name: "A"}, {Name: "B", Parent: "A"}, {Name: "C", Parent: "B"}}
	var rules []fsm.Rule
	for _, from := range states {
		for _, to := range []string{"A", "B", "C", fsm.PreviousName} {
			rules = append(rules, rule(from.Name, to))
		}
	}
	labels := graphviz(t, New(compile(t, states, rules...), fsm.Randomized))
	if !slices.Contains(labels, "1 · after 1s") || !slices.Contains(labels, "3 · after 1s") {
		t.Errorf("%q", labels)
	}
	for seed := range uint64(10) {
		graphviz(t, Whole(randomMachine(t, 12, 20, seed), fsm.Randomized))
	}
}

func TestNamesStayTextInMermaid(t *testing.T) {
	const text, id = `((?:[\pL\pN ._·,/()]|#\d+;)+)`, `_[a-z]*\d+`
	var (
		declaration = regexp.MustCompile(`^state "` + text + `" as ` + id + `$`)
		other       = regexp.MustCompile(`^(state ` + id + ` \{|\}|(\[\*\]|` + id + `) --> ` + id + `(: ` + text + `)?|style _rule.*|<b>[\w ()]+</b>|` + text + `)$`)
		code        = regexp.MustCompile(`#\d+;`)
		declared    []string
	)
	mermaid := awkwardGraph(t).Mermaid()
	for _, line := range strings.Split(strings.TrimSpace(mermaid), "\n")[1:] {
		match := declaration.FindStringSubmatch(strings.TrimSpace(line))
		if match != nil {
			declared = append(declared, code.ReplaceAllStringFunc(match[1], func(code string) string {
				r, _ := strconv.ParseInt(strings.Trim(code, "#;"), 10, 32)
				return string(rune(r))
			}))
		} else if !other.MatchString(strings.TrimSpace(line)) {
			t.Errorf("markup in %q", line)
		}
	}
	for _, name := range awkwardNames {
		if !slices.Contains(declared, printable(name)) {
			t.Errorf("%q is not among %q", name, declared)
		}
	}
	if strings.Count(mermaid, "end note") != 1 {
		t.Error("a name ends the note")
	}
}

func wantText(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestOrdinaryOutputReadsWell(t *testing.T) {
	g := New(builtIn(t, "soldier"), fsm.Randomized)
	wantText(t, g.Mermaid(), "[*] --> Walk\n", "Walk --> Chase: 1 · touched<br>2 · sees_enemy (90%)\n", "Chase --> Search: 6 · enemy_lost (50%)\n")
	wantText(t, g.DOT(), "_start -> Walk\n", `Walk -> Chase [label="1 · touched\n2 · sees_enemy (90%)"]`, `Walk [label="Walk", fillcolor="#56b4e9"]`)
}

func TestEveryFormatShowsAStatechart(t *testing.T) {
	g := New(watchman(t), fsm.Deterministic)
	wantText(t, g.Mermaid(), "    state Calm {\n        Walk\n        Turn\n        [*] --> Walk\n    }\n", "Combat --> Calm: 9 · not sees_enemy for 5s (H)\n")
	wantText(t, g.DOT(), "subgraph cluster_Calm {", "ltail=cluster_Combat", "lhead=cluster_Calm")
	for _, text := range []string{g.Mermaid(), g.DOT(), g.SVG()} {
		wantText(t, text, "doubt starts at 0, at least 0, at most 100", "3 · in Calm", "1 · in any state", "/ send alarm", "previous state", "H (history)")
	}
}

func TestTheLegendExplainsOnlyWhatIsDrawn(t *testing.T) {
	g := New(builtIn(t, "soldier"), fsm.Deterministic)
	all := g.Mermaid() + g.DOT() + strings.Join(texts(t, g.SVG(), "text"), "\n")
	wantText(t, all, "in the order of their numbers")
	for _, unused := range []string{"%", "percentage", "a box", "history", "previous", "Variables", "Reactions", "A die", "dashed"} {
		if strings.Contains(all, unused) {
			t.Errorf("%q in\n%s", unused, all)
		}
	}
}

func TestOddsAreNeverRoundedToACertainty(t *testing.T) {
	for odds, want := range map[float64]string{0: "0%", 0.001: "<1%", 0.9: "90%", 0.999: ">99%", 1: "100%"} {
		if got := percent(odds); got != want {
			t.Errorf("%v is %s", odds, got)
		}
	}
}
