package buffer

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// parse reads a text in which | is the caret and ^ is the anchor.
func parse(marked string) *Buffer {
	b := &Buffer{text: strings.NewReplacer("|", "", "^", "").Replace(marked)}
	b.caret = strings.Index(strings.ReplaceAll(marked, "^", ""), "|")
	b.anchor = strings.Index(strings.ReplaceAll(marked, "|", ""), "^")
	if b.anchor < 0 {
		b.anchor = b.caret
	}
	return b
}

func marked(b *Buffer) string {
	from, to := b.Selection()
	switch from {
	case to:
		return b.text[:from] + "|" + b.text[to:]
	case b.caret:
		return b.text[:from] + "|" + b.Selected() + "^" + b.text[to:]
	}
	return b.text[:from] + "^" + b.Selected() + "|" + b.text[to:]
}

var edits = map[string]func(*Buffer){
	"type":       func(b *Buffer) { b.Insert("é") },
	"paste":      func(b *Buffer) { b.Insert("1\r\n2\n3\r4") },
	"retype":     func(b *Buffer) { b.Retype("に", "日本") },
	"backspace":  func(b *Buffer) { b.EraseTo(b.Before(b.caret)) },
	"delete":     func(b *Buffer) { b.EraseTo(b.After(b.caret)) },
	"word left":  func(b *Buffer) { b.MoveTo(b.WordBefore(b.caret), false) },
	"word right": func(b *Buffer) { b.MoveTo(b.WordAfter(b.caret), true) },
	"word":       func(b *Buffer) { b.Select(b.WordAt(b.caret)) },
	"home":       func(b *Buffer) { b.MoveTo(b.Home(), false) },
	"end":        func(b *Buffer) { b.MoveTo(b.LineEnd(b.caret), false) },
	"enter":      (*Buffer).NewLine,
	"indent":     (*Buffer).Indent,
	"unindent":   (*Buffer).Unindent,
}

func TestEdits(t *testing.T) {
	for _, c := range [][3]string{
		{"a^bc|d", "type", "aé|d"},
		{"a\n|", "paste", "a\n1\n2\n3\n4|"},
		{"a\r\n|", "paste", "a\r\n1\r\n2\r\n3\r\n4|"},
		{"aに|", "retype", "a日本|"},
		{"にa|", "retype", "にa日本|"},
		{"a😀|", "backspace", "a|"},
		{"a\r\n|b", "backspace", "a|b"},
		{"a\xff\xfe|", "backspace", "a\xff|"},
		{"|a", "backspace", "|a"},
		{"a|\r\nb", "delete", "a|b"},
		{"|ab^c", "delete", "|c"},
		{"when: sees_enemy |", "word left", "when: |sees_enemy "},
		{"a\r\n  |b", "word left", "a\r\n|  b"},
		{"a\r\n|b", "word left", "a|\r\nb"},
		{"a| Größe: 1", "word right", "a^ Größe|: 1"},
		{"a|\r\nb", "word right", "a^\r\n|b"},
		{"to: Wa|lk}", "word", "to: ^Walk|}"},
		{"to: Walk|}", "word", "to: ^Walk|}"},
		{"  ab|", "home", "  |ab"},
		{"  |ab", "home", "|  ab"},
		{"|ab\r\n", "end", "ab|\r\n"},
		{"  a: 1|", "enter", "  a: 1\n  |"},
		{"a: 1\r\nstates:|", "enter", "a: 1\r\nstates:\r\n  |"},
		{"  - from: Walk|", "enter", "  - from: Walk\n    |"},
		{"  - {to: Walk}|", "enter", "  - {to: Walk}\n  |"},
		{"# note:|", "enter", "# note:\n|"},
		{" | a", "enter", " \n | a"},
		{" |a", "indent", "  |a"},
		{"^a\r\n\r\nb\r\n|c", "indent", "^  a\r\n\r\n  b\r\n|c"},
		{"   a|b\n c^d", "unindent", " a|b\nc^d"},
		{" | a", "unindent", "|a"},
	} {
		b := parse(c[0])
		edits[c[1]](b)
		if marked(b) != c[2] {
			t.Errorf("%s in %q gave %q, want %q", c[1], c[0], marked(b), c[2])
		}
	}
}

func TestTheSelectionStaysWithItsWordsWhenTheTextChangesElsewhere(t *testing.T) {
	for _, c := range [][3]string{
		{"a\n^bc|\n", "new\na\nbc\n", "new\na\n^bc|\n"},
		{"a|b\n", "ab\nmore\n", "a|b\nmore\n"},
		{"a\ngo|ne\nb", "a\nb", "a\n|b"},
		{"é|", "", "|"},
		{"ab|c", "€", "|€"},
	} {
		b := parse(c[0])
		b.SetText(c[1])
		if marked(b) != c[2] {
			t.Errorf("%q became %q, want %q", c[0], marked(b), c[2])
		}
	}
}

func TestAnyEditsLeaveWholeCharactersAndLineEndsAndRowsThatCoverThem(t *testing.T) {
	const firstLine = "first\r\n"
	random := rand.New(rand.NewPCG(1, 2))
	var names []string
	for name := range edits {
		names = append(names, name)
	}
	slices.Sort(names)
	for range 100 {
		b := parse(firstLine + "  - {when: 日本語 😀, to: Größe}\r\n\r\nstates:|")
		for range 50 {
			b.Select(len(firstLine)+random.IntN(len(b.text)), len(firstLine)+random.IntN(len(b.text)))
			if random.IntN(4) > 0 {
				b.MoveTo(b.caret, false)
			}
			before, name := marked(b), names[random.IntN(len(names))]
			edits[name](b)
			if !strings.HasPrefix(b.text, firstLine) {
				break // without it, the text may have no line end to go by
			}
			if !utf8.ValidString(marked(b)) || strings.ContainsAny(strings.ReplaceAll(marked(b), "\r\n", ""), "\r\n") {
				t.Fatalf("%s in %q gave %q", name, before, marked(b))
			}
			checkRows(t, b.text, 8+random.IntN(20))
		}
	}
}

func checkRows(t *testing.T, text string, columns int) {
	t.Helper()
	var rows Rows
	rows.Wrap(text, columns)
	joined := ""
	for i, row := range rows.All {
		joined += text[row.Start:row.End]
		found, column := rows.Find(row.Start)
		if found != i || rows.Place(i, column) != row.Start || rows.Column(i, row.End) > columns {
			t.Fatalf("row %d of %q in %d columns is %+v", i, text, columns, row)
		}
	}
	if joined != strings.ReplaceAll(text, "\r\n", "") {
		t.Fatalf("the rows of %q hold %q", text, joined)
	}
}

func TestALongLineBreaksAtASpaceAndHangsUnderItsStart(t *testing.T) {
	var rows Rows
	rows.Wrap("  - {from: Walk, to: Turn}\n", 20)
	want := []Row{{0, 17, 1, 0}, {17, 26, 1, 6}, {27, 27, 2, 0}}
	if !slices.Equal(rows.All, want) {
		t.Errorf("got %v, want %v", rows.All, want)
	}
	if rows.Place(0, 99) != 16 || rows.PlaceInLine(1, 22) != 21 || rows.PlaceInLine(9, 9) != 27 {
		t.Errorf("the places are %d, %d and %d", rows.Place(0, 99), rows.PlaceInLine(1, 22), rows.PlaceInLine(9, 9))
	}
}

func TestYAMLIsColouredByItsParts(t *testing.T) {
	for _, c := range [][2]string{
		{`- {after: 0.3s, to: A#1} # why`, `:.:kkkkk:.nnnn:.kk:....:.#####`},
		{` chance: 90%, retry: 3s}`, `.kkkkkk:.nnn:.kkkkk:.nn:`},
		{`  chance: 90%, retry: 3s, on_miss: daydream}`, `..kkkkkk:.nnn:.kkkkk:.nn:.kkkkkkk:.........:`},
		{`say: Halt, who's there?`, `kkk:...................`},
		{`"a b": 'it''s # so' `, `kkkkk:.qqqqqqqqqqqq.`},
		{`odds: [-5, 50%, "open`, `kkkk:.:nn:.nnn:.qqqqq`},
	} {
		got := ""
		for _, span := range Spans(c[0]) {
			got += strings.Repeat(string(".k#qn:"[span.Kind]), span.End-len(got))
		}
		if got != c[1] {
			t.Errorf("\n%s\n%s, want\n%s", c[0], got, c[1])
		}
	}
}
