package yamledit

import (
	"slices"
	"strings"
)

// commentsIn returns the comments in a text that holds no value.
func commentsIn(space string) (comments []string) {
	for line := range strings.Lines(space) {
		i := strings.IndexByte(line, '#')
		if i >= 0 {
			comments = append(comments, strings.TrimRight(line[i:], "\r\n"))
		}
	}
	return comments
}

// comments returns all those above the entry, beside it and inside it.
func (e *Entry) comments() []string {
	above := slices.Concat(commentsIn(e.lead), e.notes, commentsIn(e.gap))
	if e.Value.Block {
		return slices.Concat(above, commentsIn(e.trail), e.Value.comments())
	}
	return slices.Concat(above, e.Value.comments(), commentsIn(e.pad), commentsIn(e.trail))
}

func (n *Node) comments() []string {
	if strings.IndexAny(n.raw, "|>") == 0 { // text on the lines below, and perhaps a comment on this one
		header, _, _ := strings.Cut(n.raw, "\n")
		return commentsIn(header)
	}
	comments := commentsIn(n.head)
	for _, e := range n.Entries {
		comments = append(comments, e.comments()...)
	}
	return slices.Concat(comments, n.notes, commentsIn(n.tail))
}

// NeedsLines reports whether the entry is a block or has comments, and so looks best in a block.
func (e *Entry) NeedsLines() bool { return e.Value.onLines() || len(e.comments()) > 0 }
