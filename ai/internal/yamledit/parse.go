package yamledit

import (
	"cmp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A parser follows the library's tree through the text, to find where each value
// starts and ends. The text ends with a newline.
type parser struct {
	text       string
	at, line   int
	style      style
	aliased    map[*yaml.Node]bool
	faultyLine int // the first at which the text was not as expected
}

func isBlock(n *yaml.Node) bool {
	return (n.Kind == yaml.MappingNode || n.Kind == yaml.SequenceNode) && n.Style&yaml.FlowStyle == 0
}

func isBlank(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Value == "" && n.Style&^yaml.TaggedStyle == 0
}

func hasMarks(n *yaml.Node) bool { return n.Anchor != "" || n.Style&yaml.TaggedStyle != 0 }

func newNode(source *yaml.Node) *Node {
	n := &Node{source: source, anchor: source.Anchor}
	switch source.Kind {
	case yaml.MappingNode:
		n.Kind = Map
	case yaml.SequenceNode:
		n.Kind = List
	default:
		n.Text = source.Value
	}
	return n
}

// eachEntry calls f with each key, which is nil in a list, and its value.
func eachEntry(source *yaml.Node, f func(key, value *yaml.Node)) {
	for i, value := range source.Content {
		if source.Kind == yaml.SequenceNode {
			f(nil, value)
		} else if i%2 == 1 {
			f(source.Content[i-1], value)
		}
	}
}

// block reads a map or a list without brackets, inside the block at column outer.
func (p *parser) block(source *yaml.Node, outer int) *Node {
	n := newNode(source)
	n.Block = true
	eachEntry(source, func(key, value *yaml.Node) {
		lead := p.spaceAndComments()
		e := &Entry{inBlock: true, column: p.column(), FirstLine: p.line, lead: lead[:strings.LastIndexByte(lead, '\n')+1]}
		if key == nil {
			p.expect("-")
		} else {
			e.Key = p.inline(key, e.column)
			e.colon = p.spaces() + p.expect(":")
		}
		p.blockValue(e, value)
		n.indent, n.Entries = e.column-outer, append(n.Entries, e)
	})
	return n
}

func (p *parser) blockValue(e *Entry, value *yaml.Node) {
	if hasMarks(value) || !isBlock(value) && !isBlank(value) {
		e.gap = p.spaceAndComments()
	}
	if !isBlock(value) {
		e.Value = p.inline(value, e.column)
		e.LastLine = p.line
		e.trail = p.restOfLine()
		return
	}
	marks := ""
	if hasMarks(value) {
		marks = p.marks()
	}
	compact := !p.atEndOfLine()
	if compact {
		e.gap += p.spaces()
	} else {
		e.trail = p.restOfLine()
	}
	e.Value = p.block(value, e.column)
	e.Value.marks, e.Value.compact = marks, compact
	e.LastLine = e.Value.Entries[len(e.Value.Entries)-1].LastLine
	switch {
	case e.Key == nil:
	case e.Value.Kind == Map && p.style.maps < 0:
		p.style.maps = e.Value.indent
	case e.Value.Kind == List && p.style.lists < 0:
		p.style.lists = e.Value.indent
	}
}

// inline reads any value but a block, inside the block at a column.
func (p *parser) inline(source *yaml.Node, column int) *Node {
	if source.Kind == yaml.AliasNode {
		p.expect("*" + source.Value)
		n := copyOf(source.Alias)
		n.alias, p.aliased[source.Alias] = source.Value, true
		return n
	}
	n := newNode(source)
	if hasMarks(source) || n.Kind == Scalar && !isBlank(source) {
		n.marks = p.marks()
	}
	if n.marks != "" && !isBlank(source) {
		n.marks += p.spaceAndComments()
	}
	if n.Kind == Scalar {
		n.raw, n.asIs = p.scalar(source), true
	} else {
		p.flow(n, column)
	}
	return n
}

// copyOf returns what an alias stands for, as new nodes.
func copyOf(source *yaml.Node) *Node {
	source = cmp.Or(source.Alias, source)
	n := newNode(source)
	eachEntry(source, func(key, value *yaml.Node) {
		e := Item(copyOf(value))
		if key != nil {
			e.Key, e.colon, e.gap = copyOf(key), ":", " "
		}
		n.Insert(len(n.Entries), e)
	})
	n.source, n.anchor, n.isFigure = nil, "", source.Style == 0
	if source.Tag == "!!merge" || source.Tag == "!!null" {
		n.raw, n.asIs = cmp.Or(source.Value, "~"), true
	}
	return n
}

// flow reads a map or a list between brackets.
func (p *parser) flow(n *Node, column int) {
	n.braceless = n.Kind == Map && !p.sees("{")
	if n.braceless {
		eachEntry(n.source, func(key, value *yaml.Node) { n.Entries = append(n.Entries, p.flowEntry(key, value, column)) })
		return
	}
	open, shut := n.brackets()
	p.expect(open)
	var lead string
	n.head, lead = cutAtLineEnd(p.spaceAndComments())
	eachEntry(n.source, func(key, value *yaml.Node) {
		e := p.flowEntry(key, value, column)
		e.lead = lead
		after := p.spaceAndComments()
		n.comma = p.sees(",")
		if n.comma {
			p.take(1)
			e.pad, after = after, p.spaceAndComments()
		}
		e.trail, lead = cutAtLineEnd(after)
		n.Entries = append(n.Entries, e)
	})
	n.tail = lead
	p.expect(shut)
}

func (p *parser) flowEntry(key, value *yaml.Node, column int) *Entry {
	e := &Entry{column: column, FirstLine: p.line}
	if key != nil {
		e.Key = p.inline(key, column)
		if strings.HasPrefix(strings.TrimLeft(p.rest(), " \t"), ":") {
			e.colon = p.spaces() + p.take(1)
		}
		if hasMarks(value) || !isBlank(value) {
			e.gap = p.spaceAndComments()
		} else if e.colon != "" {
			e.gap = p.spaces()
		}
	}
	e.Value = p.inline(value, column)
	e.LastLine = p.line
	return e
}

// cutAtLineEnd parts space and comments into the rest of one line, and what leads to the next value.
func cutAtLineEnd(space string) (trail, lead string) {
	i := max(strings.IndexByte(space, '\n'), 0)
	return space[:i], space[i:]
}

func (n *Node) brackets() (open, shut string) {
	if n.Kind == Map {
		return "{", "}"
	}
	return "[", "]"
}
