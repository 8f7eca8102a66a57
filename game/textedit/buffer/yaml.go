package buffer

import (
	"regexp"
	"strings"
)

// Kind is what a part of a line of YAML is.
type Kind uint8

// The kinds.
const (
	Plain Kind = iota
	Key
	Comment
	Quoted
	Number
	Punctuation
)

// Span is a part of a line. It starts where the one before it ends.
type Span struct {
	End  int
	Kind Kind
}

var (
	quoted = regexp.MustCompile(`^("(\\.|[^"\\])*"?|'(''|[^'])*'?)`)
	number = regexp.MustCompile(`^([-+]?[0-9]*\.?[0-9]+ ?(%|m?s)?|true|false)$`)
)

// Spans divides a line of YAML for colouring. It looks at no other line, so a
// mistake elsewhere does not change the colours.
func Spans(line string) (spans []Span) {
	const most = 2000 // bytes; the rest of a longer line is plain
	head := line[:Skip(line, most)]
	depth := openBrackets(head)
	for at := 0; at < len(head); {
		length, kind := token(head[at:], depth > 0)
		if kind == Punctuation {
			depth += strings.Count("{[", head[at:at+1]) - strings.Count("}]", head[at:at+1])
		}
		at += length
		if kind != Comment && kind != Punctuation && isSign(head[at:], ':') {
			kind = Key
		}
		spans = append(spans, Span{at, kind})
	}
	if len(head) < len(line) {
		spans = append(spans, Span{len(line), Plain})
	}
	return spans
}

// openBrackets guesses how many the lines before have left open.
func openBrackets(line string) int {
	closed := strings.Count(line, "}") + strings.Count(line, "]")
	open := max(closed-strings.Count(line, "{")-strings.Count(line, "["), 0)
	if strings.HasSuffix(line, ",") {
		return max(open, 1)
	}
	return open
}

func token(text string, inBrackets bool) (length int, kind Kind) {
	switch {
	case text[0] == ' ':
		return indentOf(text), Plain
	case text[0] == '#':
		return len(text), Comment
	case text[0] == '"' || text[0] == '\'':
		return len(quoted.FindString(text)), Quoted
	case isFlowSign(text[0]) || isSign(text, ':') || isSign(text, '-'):
		return 1, Punctuation
	}
	word := plainScalar(text, inBrackets)
	if number.MatchString(word) {
		return len(word), Number
	}
	return len(word), Plain
}

func isFlowSign(c byte) bool { return strings.IndexByte("{}[],", c) >= 0 }

// isSign reports whether a text starts with a sign that stands by itself.
func isSign(text string, sign byte) bool {
	return text != "" && text[0] == sign && (len(text) == 1 || text[1] == ' ')
}

func plainScalar(text string, inBrackets bool) string {
	end := 1
	for ; end < len(text); end++ {
		rest := text[end:]
		if isSign(rest, ':') || strings.HasPrefix(rest, " #") || inBrackets && isFlowSign(rest[0]) {
			break
		}
	}
	return strings.TrimRight(text[:end], " ")
}
