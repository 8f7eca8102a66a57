package yamlread

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/cudgel/cudgel/ai/problem"
)

// AsUTF8 decodes a file that may have a byte order mark, or be UTF-16. Lines and columns refer to this text.
func AsUTF8(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // it replaces what it cannot decode
	return text
}

// decode returns the documents that are not empty.
func decode(text []byte) (documents []*yaml.Node, err error) {
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, err
		}
		if document.Content[0].Tag != "!!null" {
			documents = append(documents, document.Content[0])
		}
	}
}

// hiddenQuestion stands for a question mark. Unicode keeps it for such uses.
const hiddenQuestion = "\ufdd0"

// simplify hides two things that YAML 1.2 allows and the library refuses: the
// line "%YAML 1.2", and a question mark in text between brackets.
func simplify(text []byte) (simpler []byte) {
	for line := range bytes.Lines(text) {
		if bytes.HasPrefix(line, []byte("%YAML")) {
			simpler = append(simpler, '#')
		}
		rest := bytes.TrimLeft(line, " ?") // at the start of a line, it marks a key
		simpler = append(simpler, line[:len(line)-len(rest)]...)
		simpler = append(simpler, bytes.ReplaceAll(rest, []byte("?"), []byte(hiddenQuestion))...)
	}
	return simpler
}

// parse is decode, of the simpler text if the library needs that.
func parse(text []byte, at problem.Place) ([]*yaml.Node, error) {
	documents, err := decode(text)
	if err == nil {
		return documents, nil
	}
	simpler := simplify(text)
	if !bytes.Equal(simpler, text) {
		documents, err = decode(simpler)
	}
	if err != nil {
		return nil, syntaxProblem(err, simpler, at)
	}
	for _, document := range documents {
		walk(document, func(node *yaml.Node) { node.Value = strings.ReplaceAll(node.Value, hiddenQuestion, "?") })
	}
	return documents, nil
}

// walk visits nodes in the order in which they are written.
func walk(node *yaml.Node, visit func(*yaml.Node)) {
	visit(node)
	for _, child := range node.Content {
		walk(child, visit)
	}
}

var (
	// A tag, as in {when: !tired, to: Turn}, takes the comma or the bracket after it for its own.
	greedyTag = regexp.MustCompile(`[:,\[] *!\w+[,}]`)

	// A colour, as in {coat: #f5a623}, starts a comment that hides the closing bracket.
	bareColor = regexp.MustCompile(`\{.*: +#[[:xdigit:]]{3}`)
)

func syntaxProblem(err error, text []byte, at problem.Place) problem.Problem {
	cause := strings.TrimPrefix(err.Error(), "yaml: ")
	if _, err := fmt.Sscanf(cause, "line %d:", &at.Line); err == nil {
		_, cause, _ = strings.Cut(cause, ": ")
	}
	const mostSearched = 256 << 10 // bytes, since the search reads the text many times
	if len(text) <= mostSearched {
		at.Line = faultyLine(text)
	}
	says := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(cause, part) })
	}
	advice := "check the indentation, brackets and quotes"
	switch {
	case bytes.HasPrefix(text, []byte("```")):
		advice = "remove the ``` lines round it"
	case says("cannot start any token", "tab character"):
		advice = "indent with spaces, not tabs, and quote text that starts with a symbol"
	case says("UTF-", "control characters"):
		advice = "save the file as UTF-8 text"
	case says("unknown anchor"): // the library's words quote the file, which may be a private one
		cause, advice = "an alias has no anchor", "quote text that starts with *"
	case bytes.Contains(text, []byte("\u00a0")):
		advice = "it has no-break spaces, as text copied from a page may; type plain ones"
	case says("directive"):
		advice = "remove the line that starts with %"
	case says("tag", "'!'"), says("expected") && greedyTag.Match(text):
		advice = tagAdvice
	case says("expected") && bareColor.Match(text):
		advice = "put the colour in quotes, since # starts a comment"
	case says("alphabetic or numeric"):
		advice = "quote text that starts with & or *; to join terms, write a list, such as [touched, sees_enemy]"
	case says("escape", "hexdecimal"):
		advice = `put text that holds a \ in single quotes`
	case says("expected ','"):
		advice = "close the bracket, put commas between its items, and quote text that holds a colon or a bracket"
	case says("mapping values"):
		advice = "check the indentation, and quote text that holds a colon"
	}
	return at.Errorf("not valid YAML: %s; %s", cause, advice)
}

// faultyLine returns the first line up to which the text has the same fault as
// the whole. The library names only the start of the block that holds it.
func faultyLine(text []byte) int {
	lines := bytes.SplitAfter(text, []byte("\n"))
	if i := slices.IndexFunc(lines, func(line []byte) bool { return !utf8.Valid(line) }); i >= 0 {
		return i + 1
	}
	fault := func(count int) string {
		// An empty line goes first, as the library words a fault on the first line differently.
		_, err := decode(append([]byte("\n"), bytes.Join(lines[:count], nil)...))
		return fmt.Sprint(err)
	}
	whole := fault(len(lines))
	return sort.Search(len(lines), func(count int) bool { return fault(count) == whole })
}
