package yamlread_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
)

// read takes a file of two keys, each with a list of texts.
func read(text string) (values string, problems problem.List) {
	root, ok := yamlread.Parse("f", []byte(text), &problems)
	if !ok {
		return "", problems
	}
	fields := root.Fields("hat", "coat")
	for _, key := range []string{"hat", "coat"} {
		for _, item := range fields[key].List() {
			values += key + "=" + item.Text() + ";"
		}
	}
	return values, problems
}

func TestValuesMeanWhatWasTyped(t *testing.T) {
	for text, want := range map[string]string{
		"HAT: hood":                                               "hat=hood;",
		"hat: [On, No, 007, null, ' a ']":                         "hat=On;hat=No;hat=007;hat=null;hat=a;",
		"hat:\ncoat: ~":                                           "",
		"\ufeffhat: a\r\ncoat: b\r\n":                             "hat=a;coat=b;",
		"\xff\xfeh\x00a\x00t\x00:\x00 \x00\x2f\x04":               "hat=Я;",
		"%YAML 1.2\n---\nhat: a":                                  "hat=a;",
		"{hat: Who goes there?, coat: [Qui va là ?, '?', 10:30]}": "hat=Who goes there?;coat=Qui va là ?;coat=?;coat=10:30;",
		"? hat\n: [a?]":                                           "hat=a?;",
		"!!str hat: [!!str 1, 'a ! b', a & b, Go!]":               "hat=1;hat=a ! b;hat=a & b;hat=Go!;",
		"hat: &unused [a]\ncoat: &n 5":                            "hat=a;coat=5;",
		"hat: &word a\ncoat: *word":                               "hat=a;coat=a;",
		"---\nhat: a\n---\n":                                      "hat=a;",
		"hat: &both [a, b]\ncoat: *both":                          "hat=a;hat=b;coat=a;coat=b;",
		"<<: {hat: old, coat: b}\nhat: a":                         "hat=a;coat=b;",
	} {
		if got, problems := read(text); got != want || problems != nil {
			t.Errorf("%q: got %q, %v; want %q", text, got, problems, want)
		}
	}
}

func TestEachFaultIsPlacedAndExplained(t *testing.T) {
	laughs := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 30; i++ {
		laughs += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	for text, want := range map[string]string{
		"":                         "f: the file is empty",
		"# nothing\n":              "f: the file is empty",
		"hat: a\nHat: b":           `f:2:1: duplicate key "Hat"; it is already on line 1`,
		"hat: a\ncaot: b":          `f:2:1: unknown key "caot"; did you mean "coat"?`,
		"hat:a":                    `f:1:1: expected "key: value" here, with a space after the colon`,
		"hat: {a: b}":              "f:1:6: expected a single value here; put text that holds brackets or a colon in quotes",
		"hat: !tired":              `f:1:6: YAML reads "!tired" as a tag; put it in quotes or, to negate a term, write "not"`,
		"hat: a\n---\nhat: b":      "f:3:1: a second document starts here; keep one to a file",
		"hat:\n\t- a":              "f:2: not valid YAML: found character that cannot start any token; indent with spaces, not tabs, and quote text that starts with a symbol",
		"hat: a\n\ncoat: [b\nx: y": "f:3: not valid YAML: did not find expected ',' or ']'; close the bracket, put commas between its items, and quote text that holds a colon or a bracket",
		"hat:\n  - a\n - b":        "f:3: not valid YAML: did not find expected key; check the indentation, brackets and quotes",
		"hat: a\ncoat: b: c":       "f:2: not valid YAML: mapping values are not allowed in this context; check the indentation, and quote text that holds a colon",
		"hat:\u00a0a\ncoat: b":     "f:2: not valid YAML: mapping values are not allowed in this context; it has no-break spaces, as text copied from a page may; type plain ones",
		"```yaml\nhat: a\n```":     "f:1: not valid YAML: found character that cannot start any token; remove the ``` lines round it",
		"hat: \xd1\xf2\xf0":        "f:1: not valid YAML: invalid trailing UTF-8 octet; save the file as UTF-8 text",
		"{hat: !tall, coat: b}":    "f:1: not valid YAML: did not find expected ',' or '}'; put it in quotes or, to negate a term, write \"not\"",
		"{hat: !tall}":             "f:1: not valid YAML: did not find expected whitespace or line break; put it in quotes or, to negate a term, write \"not\"",
		"hat: {coat: #f5a623}":     "f:1: not valid YAML: did not find expected node content; put the colour in quotes, since # starts a comment",
		"# caf\xe9\nhat: a\n":      "f:1: not valid YAML: invalid trailing UTF-8 octet; save the file as UTF-8 text",
		"hat: *sighs":              "f:1: not valid YAML: an alias has no anchor; quote text that starts with *",
		"hat: &self [*self]":       "f:1:1: its values are nested more than 64 deep",
		laughs:                     "f:1:1: its aliases stand for more than 100000 values",

		"hat: &a " + strings.Repeat("x", 64_000) + "\ncoat: [" + strings.Repeat("*a,", 101) + "]": "f:1:1: its aliases stand for more than 100000 values",
		strings.Repeat("[", 100) + strings.Repeat("]", 100):                                       "f:1:1: its values are nested more than 64 deep",
	} {
		if _, problems := read(text); problems.Error() != want {
			t.Errorf("%.40q:\n got %v\nwant %s", text, problems, want)
		}
	}
}

func TestKeysAreListedWithoutComplaint(t *testing.T) {
	var problems problem.List
	root, _ := yamlread.Parse("f", []byte("a: 1\nA: 2\n!odd b: 3"), &problems)
	if got := root.Keys(); !slices.Equal(got, []string{"a", "b"}) || problems != nil {
		t.Errorf("got %q, %v", got, problems)
	}
}

func TestFilesKeepTheirCaseAndTheirBytes(t *testing.T) {
	var problems problem.List
	root, _ := yamlread.Parse("f", []byte("a: ' x '\nA: !!binary /wA=\nb: [no]"), &problems)
	got := root.Files()
	if !maps.EqualFunc(got, map[string][]byte{"a": []byte(" x "), "A": {0xff, 0}, "b": nil}, bytes.Equal) || problems.Error() != "f:3:4: expected the text of a file here" {
		t.Errorf("got %q, %v", got, problems)
	}
}

func TestAFigureThatIsWrongIsReportedOnce(t *testing.T) {
	var problems problem.List
	root, _ := yamlread.Parse("f", []byte("- 2\n- two\n- [2]"), &problems)
	sum := 0.0
	for _, item := range root.List() {
		sum += yamlread.Read(item, yamlread.Number)
	}
	if sum != 2 || len(problems) != 2 || problems[0].Line != 2 || problems[1].Line != 3 {
		t.Errorf("got %v, %v", sum, problems)
	}
}

func TestTagsAndAnchorsNeverChangeAValueSilently(t *testing.T) {
	for text, want := range map[string]string{
		"hat: ! tired":                 `f:1:6: YAML reads "!" as a tag`,
		"\ufeff# я\r\nhat: [я, ! 'a']": `f:2:10: YAML reads "!" as a tag`,
		"hat: !":                       `f:1:6: YAML reads "!" as a tag`,
		"hat: ! [a, b]":                `f:1:6: YAML reads "!" as a tag`,
		"hat: !not\n  - a":             `f:1:6: YAML reads "!not" as a tag`,
		"hat: !!tired":                 `f:1:6: YAML reads "!!tired" as a tag`,
		"hat: &a ! b\ncoat: *a":        `f:1:6: YAML reads "!" as a tag`,
		"hat: [a?, ! b]":               `f:1:11: YAML reads "!" as a tag`,
		"hat: [a, &b]":                 `f:1:10: YAML reads "&b" as an anchor; put it in quotes or, to join terms, write a list`,
		"hat:\n  - a\n  - &b":          `f:3:5: YAML reads "&b" as an anchor`,
		"hat: &not tired":              `f:1:6: warning: YAML reads "&not" as an anchor, and leaves it out`,
	} {
		if _, problems := read(text); len(problems) != 1 || !strings.HasPrefix(problems.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", text, problems, want)
		}
	}
}

func TestAFaultOfSyntaxHasItsOwnLineAndCause(t *testing.T) {
	const list = "# mine\nhat:\n  - a\n  - [b,\n     c]\n"
	for text, want := range map[string][2]string{
		list + "- d\n  - e\n":           {"f:6: ", "indentation"},
		list + " - d\n  - e\n":          {"f:6: ", "indentation"},
		list + "   - d\n  - e\n":        {"f:6: ", "indentation"},
		list + "  coat: d\n":            {"f:6: ", "indentation"},
		list + "  - d\n\t- e\n":         {"f:7: ", "not tabs"},
		list + "  - 'd\n  - e\n":        {"f:6: ", "quotes"},
		list + "  - {d: Halt: you}\n":   {"f:6: ", "holds a colon"},
		list + "  - [d?]\n  - [e\n":     {"f:7: ", "close the bracket"},
		list + "  - [d, && e]\n":        {"f:6: ", "write a list"},
		list + `  - "C:\maps"`:          {"f:6: ", "single quotes"},
		"hat: [a\n\ncoat: b\n":          {"f:1: ", "close the bracket"},
		"# mine\n%ODD 1\n---\nhat: a\n": {"f:2: ", "starts with %"},
		"{hat: Halt, thief!}":           {"f:1:13: ", "holds a comma"},
	} {
		if _, problems := read(text); !strings.HasPrefix(problems.Error(), want[0]) || !strings.Contains(problems.Error(), want[1]) {
			t.Errorf("%q:\n got %v\nwant %q", text, problems, want)
		}
	}
}

func TestWithoutStraysAFileSaysWhatYAMLTookItToMean(t *testing.T) {
	for text, want := range map[string]string{
		"hat: ! a # no!\ncoat: [&b, c]": "hat: a # no!\ncoat: [~ , c]",
		"! hat: !not [a]":               "hat: [a]",
		"\ufeffhat: &a b!":              "\ufeffhat: &a b!",
		"<map>&amp;: [!":                "<map>&amp;: [!",
	} {
		if got := string(yamlread.WithoutStrays([]byte(text))); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
