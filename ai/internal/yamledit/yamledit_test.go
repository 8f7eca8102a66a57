package yamledit_test

import (
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/cudgel/cudgel/ai/internal/yamledit"
)

func edited(t *testing.T, text string, edit func(root *yamledit.Node)) string {
	t.Helper()
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		t.Fatal(err)
	}
	file, err := yamledit.Open([]byte(text), document.Content[0])
	if err != nil {
		t.Fatal(err)
	}
	edit(file.Root)
	data, err := file.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestOnlyTheChangedValueChanges(t *testing.T) {
	for _, c := range [][2]string{
		{"", ""},
		{"\ufeff%YAML 1.1\r\n--- # start\r\n", "\r\nb:\r\n- - 1\r\n  -\r\n...\r\n"},
		{"b: 1\r", "\r"},
		{"b: 1\r\n", " # mixed\r\nc: 2\n"},
		{"b: |+ # kept\n  text\n\n  # no comment\n\n", "\n"},
		{"b:\n  # why\n  plain\n  text\n", "\t# tab\n"},
		{"b: 'it''s\n  long'\nc: \"\\\"\\\\\"\n", "\n"},
		{"b: [ x: 1, {y, z: } # one\n  , !!str 2, ]\n", "\n"},
		{"b: &x\n  c: &y 1\nd: *x\ne : *y\n", "\n"},
		{"  {b: 1,\n   ", "}  # end"},
	} {
		before, after := c[0], c[1]
		got := edited(t, before+"a: old"+after, func(root *yamledit.Node) { root.Find("A").Set(yamledit.Text("new")) })
		if want := before + "a: new" + after; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTextIsQuotedOnlyIfItMustBe(t *testing.T) {
	for text, want := range map[string]string{
		"Halt!":      "block: Halt!\nflow: [Halt!]",
		"👨‍👩‍👧 it's": "block: 👨‍👩‍👧 it's\nflow: [👨‍👩‍👧 it's]",
		"a, b":       "block: a, b\nflow: [\"a, b\"]",
		"Who?":       "block: Who?\nflow: [\"Who?\"]",
		"null":       "block: \"null\"\nflow: [\"null\"]",
		"1e3":        "block: \"1e3\"\nflow: [\"1e3\"]",
		"a #1":       "block: \"a #1\"\nflow: [\"a #1\"]",
		"\"\\\n":     `block: "\"\\\n"` + "\n" + `flow: ["\"\\\n"]`,
	} {
		got := edited(t, "block: x\nflow: [x]", func(root *yamledit.Node) {
			root.Find("block").Set(yamledit.Text(text))
			root.Find("flow").Set(yamledit.NewList(yamledit.Text(text)))
		})
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestABlockKeepsItsCommentsBetweenBrackets(t *testing.T) {
	got := edited(t, "a: # one\n  b: x, y # two\nc: {d: 1}\n", func(root *yamledit.Node) {
		moved := root.Find("a")
		root.Take(moved)
		root.Get("c").Insert(1, moved)
	})
	if want := "c: {d: 1,\n  # two\n  a: {b: \"x, y\"} # one\n  }\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
