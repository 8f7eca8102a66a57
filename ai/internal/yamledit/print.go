package yamledit

import (
	"cmp"
	"strings"
)

type printer struct {
	text  strings.Builder
	style style

	column    int  // of the innermost block
	shift     int  // how far that block has moved to the right
	inComment bool // so nothing more can go on this line
}

// onLines reports whether the node is written as a block.
func (n *Node) onLines() bool { return n.Block && len(n.Entries) > 0 && n.alias == "" }

func (p *printer) atLineStart() bool {
	return p.text.Len() == 0 || strings.HasSuffix(p.text.String(), "\n")
}

func (p *printer) indent(column int) { p.text.WriteString(strings.Repeat(" ", column)) }

// write adds text, and moves each line that starts in it along with its block.
func (p *printer) write(text string) {
	if p.inComment && text != "" {
		p.inComment = false
		if !strings.HasPrefix(text, "\n") {
			p.text.WriteString("\n")
			p.indent(p.column + p.style.maps)
			text = strings.TrimLeft(text, " ")
		}
	}
	if p.shift == 0 {
		p.text.WriteString(text)
		return
	}
	for line := range strings.Lines(text) {
		rest := strings.TrimLeft(line, " ")
		if p.atLineStart() && rest != "\n" && rest != "\r\n" {
			p.indent(max(len(line)-len(rest)+p.shift, 0))
			line = rest
		}
		p.text.WriteString(line)
	}
}

func (p *printer) comment(text string) {
	p.write(text)
	p.inComment = p.inComment || strings.Contains(text, "#")
}

func (p *printer) moveTo(e *Entry, column int) {
	p.column, p.shift = column, 0
	if e.column >= 0 {
		p.shift = column - e.column
	}
}

// block writes entries at a column. After a dash, the first one is on the dash's line.
func (p *printer) block(n *Node, column int, afterDash bool) {
	for i, e := range n.Entries {
		if i > 0 || !afterDash {
			p.above(e, column)
			p.indent(column)
		}
		p.moveTo(e, column)
		p.blockEntry(e, column)
	}
	p.write(n.tail)
	p.notes(n.notes, column)
}

// above writes the lines before an entry, and those of the entries that share its line.
func (p *printer) above(e *Entry, column int) {
	p.moveTo(e, column)
	p.write(e.lead)
	p.notes(e.notes, column)
	if e.sharesLine() {
		p.above(e.Value.Entries[0], column)
	}
}

func (p *printer) notes(notes []string, column int) {
	for _, note := range notes {
		p.indent(column)
		p.text.WriteString(note + "\n")
	}
}

// sharesLine reports whether the entry is a dash, with a block that starts beside it.
func (e *Entry) sharesLine() bool {
	v := e.Value
	return e.Key == nil && v.onLines() && v.marks == "" && e.trail == "" && (v.compact || v.source == nil)
}

func (p *printer) blockEntry(e *Entry, column int) {
	if e.Key == nil {
		p.write("-")
	} else {
		p.inline(e.Key, false)
		p.write(cmp.Or(e.colon, ":"))
	}
	v := e.Value
	switch {
	case e.sharesLine():
		gap := cmp.Or(e.gap, " ")
		p.write(gap)
		p.block(v, column+1+len(gap), true)
	case v.onLines():
		if v.marks != "" {
			p.write(cmp.Or(e.gap, " ") + strings.TrimRight(v.marks, " "))
		}
		p.write(e.trail + "\n")
		p.block(v, column+p.indentOf(v, e), false)
	default:
		if !v.asIs || v.raw != "" || v.marks != "" {
			p.write(cmp.Or(e.gap, " "))
		}
		p.inline(v, false)
		p.write(e.trail + "\n")
		if v.Block { // which has lost all its entries
			p.write(v.tail)
			p.notes(v.notes, column)
		}
	}
}

func (p *printer) indentOf(block *Node, holder *Entry) int {
	switch {
	case block.source != nil && isBlock(block.source):
		return block.indent
	case block.Kind == List && holder.Key != nil:
		return p.style.lists
	}
	return p.style.maps
}

// inline writes a node as anything but a block.
func (p *printer) inline(n *Node, inFlow bool) {
	if n.alias != "" {
		p.write("*" + n.alias)
		return
	}
	p.write(n.marks)
	if n.marks != "" && !n.IsEmpty() && strings.TrimRight(n.marks, whiteSpace) == n.marks {
		p.write(" ")
	}
	open, shut := n.brackets()
	switch {
	case n.Kind == Scalar:
		p.write(n.spelling(inFlow))
	case n.Block && len(n.Entries) == 0:
		p.write(open + shut)
	case n.bare && len(n.Entries) == 1:
		p.inline(n.Entries[0].Value, inFlow)
	case n.braceless && len(n.Entries) == 1 && inFlow:
		p.flow(n)
	default:
		p.write(open)
		p.flow(n)
		p.write(shut)
	}
}

func (p *printer) flow(n *Node) {
	p.comment(n.head)
	for i, e := range n.Entries {
		p.flowNotes(e.notes, spacing(e.lead))
		p.write(e.lead)
		if e.Key != nil {
			p.inline(e.Key, true)
			p.write(e.colon + e.gap)
		}
		p.inline(e.Value, true)
		p.write(e.pad)
		if i < len(n.Entries)-1 || n.comma {
			p.write(",")
		}
		p.comment(e.trail)
	}
	if len(n.Entries) > 0 {
		p.flowNotes(n.notes, spacing(n.Entries[len(n.Entries)-1].lead))
	} else {
		p.flowNotes(n.notes, "")
	}
	p.write(n.tail)
}

// flowNotes gives each comment a line, indented like an entry that has this space before it.
func (p *printer) flowNotes(notes []string, space string) {
	if !strings.Contains(space, "\n") {
		space = "\n" + strings.Repeat(" ", max(p.column-p.shift, 0)+p.style.maps)
	}
	for _, note := range notes {
		p.comment(space + note)
	}
}

// spacing returns what leads to an entry between brackets, less its comments.
func spacing(lead string) string { return lead[max(strings.LastIndexByte(lead, '\n'), 0):] }
