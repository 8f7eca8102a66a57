package brain_test

import (
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"golang.org/x/text/encoding/unicode"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
)

var seeds = flag.Uint64("seeds", 1, "sequences of random edits for each brain")

const styles = "testdata/styles"

func allBrains() brain.Source {
	source := guard.Source(func(path string) ([]byte, error) { return fs.ReadFile(os.DirFS(styles), path) })
	source.Builtin = append(source.Builtin, os.DirFS("../../assets/levels"))
	return source
}

// samples returns each built-in brain and each file of styles, and a child of it.
// The files come as people save them, too.
func samples(t testing.TB) map[string]*brain.Document {
	t.Helper()
	source, all := allBrains(), map[string]*brain.Document{}
	files, _ := fs.Glob(os.DirFS(styles), "*.yaml")
	for _, name := range append(source.Names(), files...) {
		text, err := source.Text(name)
		if err != nil {
			t.Fatal(err)
		}
		all[name], all["child of "+name] = source.Open("copy.yaml", text), child(source, "new.yaml", name)
		if filepath.Ext(name) != "" {
			windows := bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
			wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(windows)
			all["CRLF "+name], all["UTF-16 "+name] = source.Open("copy.yaml", append([]byte("\ufeff"), windows...)), source.Open("copy.yaml", wide)
		}
	}
	return all
}

// child returns a document that so far only extends another brain.
func child(source brain.Source, name, parent string) *brain.Document {
	return source.Open(name, []byte("extends: "+parent+"\n"))
}

func readable(doc *brain.Document) string {
	text, _ := unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Bytes(doc.Text())
	if !bytes.HasPrefix(doc.Text(), []byte("\xff\xfe")) {
		text = doc.Text()
	}
	return strings.TrimPrefix(string(text), "\ufeff")
}

func TestAnyEditsGiveATextThatMeansThem(t *testing.T) {
	const editsInARow = 40
	all := samples(t)
	for i, name := range keysOf(all) {
		t.Run(name, func(t *testing.T) {
			if err := all[name].Err(); err != nil || all[name].File().Problems != nil {
				t.Fatal(err, all[name].File().Problems)
			}
			original := slices.Clone(all[name].Text())
			for seed := range *seeds {
				u := &user{Rand: rand.New(rand.NewPCG(seed, uint64(i))), doc: all[name]}
				for range editsInARow {
					u.editAndCheck(t, !strings.Contains(name, "anchors"))
				}
			}
			equal(t, string(all[name].Text()), string(original))
		})
	}
}

func (u *user) editAndCheck(t *testing.T, checkLines bool) {
	t.Helper()
	u.plain = plainOf(u.doc)
	edited, err := oneOf(u, u.edits())()
	if err != nil {
		t.Fatalf("%s%v, in\n%s", u.did, err, readable(u.doc))
	}
	if edited == nil {
		return
	}
	edited = allBrains().Open(edited.Name(), edited.Text())
	got := plainOf(edited)
	u.plain.mendStarts()
	u.plain.adoptStarts(got)
	faults := slices.Concat(missing("lacks", u.plain.lines(), got.lines()), missing("has", got.lines(), u.plain.lines()), changesOfForm(u.doc, edited))
	if checkLines {
		faults = append(faults, missing("changed the line", unconcernedLines(u.doc, got, strings.HasPrefix(u.did, "move rule")), bareLines(edited))...)
	}
	for _, p := range edited.File().Problems {
		faults = append(faults, p.Error())
	}
	if faults != nil {
		t.Fatalf("%s%s\n--- before\n%s\n--- after\n%s", u.did, strings.Join(faults, "\n"), readable(u.doc), readable(edited))
	}
	u.doc = edited
}

func missing(fault string, wanted, present []string) (faults []string) {
	count := map[string]int{}
	for _, line := range present {
		count[line]++
	}
	for _, line := range wanted {
		count[line]--
		if count[line] < 0 {
			faults = append(faults, fault+": "+line)
		}
	}
	return faults
}

var comment = regexp.MustCompile(`# [^\r\n]*`)

func changesOfForm(before, after *brain.Document) (faults []string) {
	form := func(doc *brain.Document) []string {
		text := readable(doc)
		return append(comment.FindAllString(text, -1),
			fmt.Sprint("BOM ", bytes.HasPrefix(doc.Text(), []byte("\ufeff")), bytes.HasPrefix(doc.Text(), []byte("\xff\xfe"))),
			fmt.Sprint("CRLF ", strings.Contains(text, "\r"), strings.Count(text, "\r\n") == strings.Count(text, "\n")),
			fmt.Sprint("final newline ", strings.HasSuffix(text, "\n")))
	}
	return slices.Concat(missing("lost", form(before), form(after)), missing("gained", form(after), form(before)))
}

// bareLines leaves out the comma that a line gains or loses with the entry after it.
func bareLines(doc *brain.Document) []string {
	return strings.Split(lastComma.ReplaceAllString(strings.ReplaceAll(readable(doc), "\r", ""), "$1"), "\n")
}

var lastComma = regexp.MustCompile(`(?m),( *(# .*)?)$`)

// unconcernedLines returns the lines of each state, rule, variable and group that an edit has left as it was.
func unconcernedLines(doc *brain.Document, after *plainBrain, movesRule bool) (kept []string) {
	before, f, lines := plainOf(doc), doc.File(), bareLines(doc)
	keep := func(kind brain.SubjectKind, index int, isSame bool) {
		subject := brain.Subject{Kind: kind, Index: index}
		first, last, ok := doc.Lines(subject)
		// An override may have to say more when what it inherits changes.
		if ok && isSame && !brain.Inherits(doc, subject) && hasOwnLines(doc, subject, first, last) {
			kept = append(kept, lines[first-1:last]...)
		}
	}
	for i, s := range f.States {
		isLeaf := len(before.children(s.Name))+len(after.children(s.Name)) == 0
		inOwnStates := !slices.ContainsFunc(before.lineage(s.Name), func(name string) bool {
			return brain.Inherits(doc, brain.Subject{Kind: brain.StateSubject, Index: slices.IndexFunc(f.States, func(s fsm.State) bool { return s.Name == name })})
		})
		keep(brain.StateSubject, i, isLeaf && inOwnStates && slices.Equal(before.lineage(s.Name), after.lineage(s.Name)) && before.stateText(s.Name) == after.stateText(s.Name))
	}
	for i, v := range f.Vars {
		keep(brain.VarSubject, i, fmt.Sprint(before.vars[v.Name]) == fmt.Sprint(after.vars[v.Name]))
	}
	for i, g := range f.Groups {
		keep(brain.GroupSubject, i, after.groups[g.Name] != nil && slices.Equal(before.groups[g.Name], after.groups[g.Name]))
	}
	needsBefore := len(f.Lineage) > 1 || strings.Contains(readable(doc), "before:")
	keepsOrder := !movesRule && slices.EqualFunc(before.rules, after.rules, func(a, b fsm.Rule) bool { return a.ID == b.ID })
	for i, r := range before.rules {
		keep(brain.RuleSubject, i, (keepsOrder || !needsBefore) && after.count(r) >= before.count(r))
	}
	return kept
}

// hasOwnLines reports whether a subject shares no line with a key or a bracket of what holds it.
func hasOwnLines(doc *brain.Document, subject brain.Subject, first, last int) bool {
	text := comment.ReplaceAllString(strings.Join(bareLines(doc)[first-1:last], "\n"), "")
	var alone yaml.Node
	if strings.Count(text, "}") != strings.Count(text, "{") || yaml.Unmarshal([]byte(text), &alone) != nil || !strings.HasPrefix(strings.TrimPrefix(text, "-"), " ") {
		return false
	}
	node := alone.Content[0]
	if subject.Kind == brain.RuleSubject {
		return node.Kind == yaml.SequenceNode || node.Style == yaml.FlowStyle
	}
	f := doc.File()
	names := map[brain.SubjectKind]func() string{
		brain.StateSubject: func() string { return f.States[subject.Index].Name },
		brain.VarSubject:   func() string { return f.Vars[subject.Index].Name },
		brain.GroupSubject: func() string { return f.Groups[subject.Index].Name },
	}
	return len(node.Content) == 2 && node.Content[0].Value == names[subject.Kind]()
}
