package form_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/form"
	"github.com/cudgel/cudgel/ai/problem"
)

// read takes a file of two keys, each with a list of texts.
func read(text string) (values string, problems problem.List) {
	root, ok := form.Parse("f", []byte(text), &problems)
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
		"HAT: hood":                                 "hat=hood;",
		"hat: [On, No, 007, null, ' a ']":           "hat=On;hat=No;hat=007;hat=null;hat=a;",
		"hat:\ncoat: ~":                             "",
		"\ufeffhat: a\r\ncoat: b\r\n":               "hat=a;coat=b;",
		"\xff\xfeh\x00a\x00t\x00:\x00 \x00\x2f\x04": "hat=Я;",
		"---\nhat: a\n---\n":                        "hat=a;",
		"hat: &both [a, b]\ncoat: *both":            "hat=a;hat=b;coat=a;coat=b;",
		"<<: {hat: old, coat: b}\nhat: a":           "hat=a;coat=b;",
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
		"hat: a\n\ncoat: [b\nx: y": "f:3: not valid YAML: did not find expected ',' or ']'; check the indentation, brackets and quotes from there on",
		"hat:\n  - a\n - b":        "f:3: not valid YAML: did not find expected key; check the indentation, brackets and quotes from there on",
		"hat: a\ncoat: b: c":       "f:2: not valid YAML: mapping values are not allowed in this context; check the indentation, brackets and quotes from there on",
		"hat:\u00a0a\ncoat: b":     "f:2: not valid YAML: mapping values are not allowed in this context; it has no-break spaces, as text copied from a page may; type plain ones",
		"```yaml\nhat: a\n```":     "f: not valid YAML: found character that cannot start any token; remove the ``` lines round it",
		"hat: \xd1\xf2\xf0":        "f: not valid YAML: invalid trailing UTF-8 octet; save the file as UTF-8 text",
		"hat: *sighs":              "f: not valid YAML: an alias has no anchor; quote text that starts with *",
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
	root, _ := form.Parse("f", []byte("a: 1\nA: 2\n!odd b: 3"), &problems)
	if got := root.Keys(); !slices.Equal(got, []string{"a", "b"}) || problems != nil {
		t.Errorf("got %q, %v", got, problems)
	}
}

func TestFilesKeepTheirCaseAndTheirBytes(t *testing.T) {
	var problems problem.List
	root, _ := form.Parse("f", []byte("a: ' x '\nA: !!binary /wA=\nb: [no]"), &problems)
	var got []string
	for _, pair := range root.ExactPairs() {
		got = append(got, string(pair.Value.Bytes()))
	}
	if !slices.Equal(got, []string{" x ", "\xff\x00", ""}) || problems.Error() != "f:3:4: expected the text of a file here" {
		t.Errorf("got %q, %v", got, problems)
	}
}

func TestAFigureThatIsWrongIsReportedOnce(t *testing.T) {
	var problems problem.List
	root, _ := form.Parse("f", []byte("- 2\n- two\n- [2]"), &problems)
	sum := 0.0
	for _, item := range root.List() {
		sum += form.Read(item, form.Number)
	}
	if sum != 2 || len(problems) != 2 || problems[0].Line != 2 || problems[1].Line != 3 {
		t.Errorf("got %v, %v", sum, problems)
	}
}
