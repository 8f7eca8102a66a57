package yamledit

import (
	"cmp"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

const whiteSpace = " \t\r\n"

func (p *parser) rest() string { return p.text[p.at:] }

func (p *parser) sees(text string) bool { return strings.HasPrefix(p.rest(), text) }

func (p *parser) column() int { return p.at - 1 - strings.LastIndexByte(p.text[:p.at], '\n') }

func (p *parser) fail() { p.faultyLine = cmp.Or(p.faultyLine, p.line) }

func (p *parser) take(length int) string {
	taken := p.rest()[:length]
	p.at += length
	p.line += strings.Count(taken, "\n")
	return taken
}

func (p *parser) expect(text string) string {
	if !p.sees(text) {
		p.fail()
		return ""
	}
	return p.take(len(text))
}

func (p *parser) takeAny(set string) string {
	rest, length := p.rest(), 0
	for length < len(rest) && strings.IndexByte(set, rest[length]) >= 0 {
		length++
	}
	return p.take(length)
}

func (p *parser) spaces() string { return p.takeAny(" \t") }

func (p *parser) toLineEnd() string { return p.take(max(strings.IndexByte(p.rest(), '\n'), 0)) }

func (p *parser) spaceAndComments() string {
	start := p.at
	p.takeAny(whiteSpace)
	for p.sees("#") {
		p.toLineEnd()
		p.takeAny(whiteSpace)
	}
	return p.text[start:p.at]
}

func (p *parser) atEndOfLine() bool {
	rest := strings.TrimLeft(p.rest(), " \t\r")
	return strings.HasPrefix(rest, "\n") || strings.HasPrefix(rest, "#")
}

// restOfLine returns a line's last spaces and comment, and goes to the next line.
func (p *parser) restOfLine() string {
	if !p.atEndOfLine() {
		p.fail()
	}
	rest := p.toLineEnd()
	p.expect("\n")
	return rest
}

var (
	anchorAndTag = regexp.MustCompile(`^(&[\w-]+|!\S*)([ \t]+(&[\w-]+|!\S*))?`)
	quotedText   = regexp.MustCompile(`^(?s)("(\\.|[^"\\])*"|'(''|[^'])*')`)
)

func (p *parser) marks() string {
	if !p.sees("&") && !p.sees("!") {
		return ""
	}
	return p.take(len(anchorAndTag.FindString(p.rest())))
}

// scalar returns a single value as it is written.
func (p *parser) scalar(source *yaml.Node) string {
	start := p.at
	switch {
	case source.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		return p.take(len(quotedText.FindString(p.rest())))
	case source.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		p.toLineEnd()
	case p.sees(source.Value):
		return p.take(len(source.Value))
	}
	// Text on several lines has the words of its value, with other space between them.
	for word := range strings.FieldsFuncSeq(source.Value, func(r rune) bool { return strings.ContainsRune(whiteSpace, r) }) {
		p.takeAny(whiteSpace)
		p.expect(word)
	}
	return p.text[start:p.at]
}
