package yamlread

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/cudgel/cudgel/ai/problem"
)

// A stray is a ! or an & that was meant as text or as logic, and that YAML takes
// for a tag or an anchor and leaves out of the value.
type stray struct {
	problem.Problem
	node       *yaml.Node
	start, end int // in the text
}

const (
	tagAdvice    = `put it in quotes or, to negate a term, write "not"`
	anchorAdvice = "put it in quotes or, to join terms, write a list without it, such as [touched, sees_enemy]"
)

var (
	standardTags = strings.Fields("!!str !!int !!float !!bool !!null !!map !!seq !!binary !!merge !!timestamp")
	leadingMark  = regexp.MustCompile(`^(!\S*|&[\w-]+)[ \t]*`)
)

func findStrays(root *yaml.Node, text []byte, file string) (strays []stray) {
	if !bytes.ContainsAny(text, "!&") {
		return nil
	}
	aliased := map[*yaml.Node]bool{}
	walk(root, func(node *yaml.Node) { aliased[node.Alias] = true })
	place := cursor{text: text, line: 1, column: 1}
	walk(root, func(node *yaml.Node) {
		if len(node.Content) > 0 && node.Content[0].Line == node.Line && node.Content[0].Column == node.Column {
			return // the marks here are its first key's
		}
		at := problem.Place{File: file, Line: node.Line, Column: node.Column}
		start := place.seek(node.Line, node.Column)
		for range 2 { // it may have both a tag and an anchor
			mark := leadingMark.Find(text[start:])
			if p, ok := judgeMark(strings.TrimSpace(string(mark)), node, aliased[node], at); ok {
				strays = append(strays, stray{p, node, start, start + len(mark)})
			}
			start += len(mark)
		}
	})
	return strays
}

func judgeMark(mark string, node *yaml.Node, aliased bool, at problem.Place) (p problem.Problem, isStray bool) {
	first, _ := utf8.DecodeRuneInString(node.Value)
	switch {
	case strings.HasPrefix(mark, "!"):
		standard := node.Style&yaml.TaggedStyle != 0 && slices.Contains(standardTags, node.Tag)
		return at.Errorf("YAML reads %.40q as a tag; %s", mark, tagAdvice), !standard
	case mark == "" || aliased || node.Kind != yaml.ScalarNode || node.Style != 0:
		return p, false
	case node.Value == "":
		return at.Errorf("YAML reads %.40q as an anchor; %s", mark, anchorAdvice), true
	}
	// Before a word it may be a true anchor that is not used yet.
	return at.Warnf("YAML reads %.40q as an anchor, and leaves it out; %s", mark, anchorAdvice), unicode.IsLetter(first)
}

// WithoutStrays returns a file less the tags and anchors for which it would be
// refused, so that it says what YAML takes it to mean.
func WithoutStrays(data []byte) []byte {
	text := AsUTF8(data)
	documents, _ := decode(text)
	if len(documents) != 1 {
		return data
	}
	var kept []byte
	from := 0
	for _, s := range findStrays(documents[0], text, "") {
		if s.Severity == problem.Error && s.start >= from {
			kept, from = append(kept, text[from:s.start]...), s.end
			if s.node.Kind == yaml.ScalarNode && s.node.Style == 0 && s.node.Value == "" {
				kept = append(kept, "~ "...) // a list keeps its empty item
			}
		}
	}
	if from == 0 {
		return data
	}
	return append(kept, text[from:]...)
}

// A cursor turns the library's lines and columns into offsets. It only goes forward.
type cursor struct {
	text                 []byte
	offset, line, column int
}

func (c *cursor) seek(line, column int) (offset int) {
	for c.offset < len(c.text) && (c.line < line || c.line == line && c.column < column) {
		r, size := utf8.DecodeRune(c.text[c.offset:])
		if bytes.HasPrefix(c.text[c.offset:], []byte("\r\n")) {
			size = 2
		}
		c.offset += size
		c.column++
		if strings.ContainsRune("\r\n\u0085\u2028\u2029", r) {
			c.line, c.column = c.line+1, 1
		}
	}
	return c.offset
}
