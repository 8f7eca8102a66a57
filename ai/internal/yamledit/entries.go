package yamledit

import (
	"cmp"
	"slices"
	"strings"
)

// Insert adds an entry, which is new or was taken from somewhere, at an index.
// It is spaced like its neighbours.
func (n *Node) Insert(i int, e *Entry) {
	isNew := e.FirstLine == 0
	if !e.inBlock || !n.Block {
		e.lift()
	}
	e.fit(n.Block)
	if isNew && len(n.Entries) > 0 {
		e.imitate(n.Entries[max(i-1, 0)])
	}
	switch {
	case len(n.Entries) == 0:
	case !n.Block && i == 0:
		first := n.Entries[0]
		e.lead = spacing(first.lead)
		if !strings.Contains(first.lead, "\n") {
			first.lead = n.separator()
		}
	case !n.Block:
		e.lead = n.separator()
	case isNew && i > 1 && strings.HasPrefix(n.Entries[i-1].lead, "\n") && strings.HasPrefix(n.Entries[1].lead, "\n"):
		e.lead = "\n"
	}
	n.Entries, n.bare = slices.Insert(n.Entries, i, e), false
}

// imitate gives a new entry the quotes of a neighbour, and the space after its dash.
func (e *Entry) imitate(neighbour *Entry) {
	if e.Key != nil {
		e.Key.quote = neighbour.Key.chosenQuote()
		return
	}
	e.Value.quote = neighbour.Value.chosenQuote()
	if e.inBlock && !strings.Contains(neighbour.gap, "\n") {
		e.gap = neighbour.gap
	}
}

// separator returns the space to put after a comma: a new line, if each entry has one.
func (n *Node) separator() string {
	sharesLine := func(e *Entry) bool { return !strings.Contains(e.lead, "\n") }
	last := n.Entries[len(n.Entries)-1]
	if sharesLine(last) || slices.ContainsFunc(n.Entries[1:], sharesLine) {
		return " "
	}
	return spacing(last.lead)
}

// Take removes an entry so that it can be inserted elsewhere. The comments on it,
// and those right above it, go with it.
func (n *Node) Take(e *Entry) {
	n = n.holderOf(e)
	stays := ""
	if n.Block {
		stays = e.lead[:len(e.lead)-len(afterLastBlankLine(e.lead))]
		e.lead = e.lead[len(stays):]
	}
	n.cut(e, stays, nil)
}

func afterLastBlankLine(lines string) string {
	rest, read := lines, 0
	for line := range strings.Lines(lines) {
		read += len(line)
		if strings.TrimSpace(line) == "" {
			rest = lines[read:]
		}
	}
	return rest
}

// Move puts an entry ahead of the one that is now at an index, or last.
func (n *Node) Move(e *Entry, i int) {
	from := slices.Index(n.Entries, e)
	if from < i {
		i--
	}
	if from != i {
		n.Take(e)
		n.Insert(i, e)
	}
}

// Remove drops an entry. Its comments stay, on lines of their own.
func (n *Node) Remove(e *Entry) {
	n = n.holderOf(e)
	if !n.Block {
		n.cut(e, "", e.comments())
		return
	}
	var stays strings.Builder
	stays.WriteString(e.lead)
	e.lead = ""
	for _, comment := range e.comments() {
		stays.WriteString(strings.Repeat(" ", max(e.column, 0)) + comment + "\n")
	}
	n.cut(e, stays.String(), nil)
}

// Delete removes a key from a map, which may be nil, and from those that it merges.
func (n *Node) Delete(key string) {
	for n.Find(key) != nil {
		n.Remove(n.Find(key))
	}
}

// holderOf returns the node itself, or the merged map, that has an entry.
func (n *Node) holderOf(e *Entry) *Node {
	for _, merged := range n.merged() {
		if slices.Contains(merged.Pairs(), e) {
			return merged.holderOf(e)
		}
	}
	return n
}

// cut takes an entry out, and leaves some lines or comments in its place.
func (n *Node) cut(e *Entry, lines string, notes []string) {
	i := slices.Index(n.Entries, e)
	n.Entries = slices.Concat(n.Entries[:i], n.Entries[i+1:])
	if i == len(n.Entries) {
		if strings.TrimSpace(lines) != "" {
			n.tail = lines + n.tail
		}
		n.notes = append(notes, n.notes...)
		n.comma = n.comma && i > 0
		return
	}
	next := n.Entries[i]
	next.notes = append(notes, next.notes...)
	switch {
	case n.Block && lines == "\n" && strings.HasPrefix(next.lead, "\n"): // one blank line is enough
	case n.Block:
		next.lead = lines + next.lead
	case !strings.Contains(next.lead, "\n"):
		next.lead = spacing(e.lead)
	}
}

// lift turns the comments that lead to an entry into notes, which can stand anywhere.
func (e *Entry) lift() {
	if e.lead != "" || e.pad != "" {
		e.notes = slices.Concat(commentsIn(e.lead), e.notes, commentsIn(e.pad))
		e.lead, e.pad = "", ""
	}
}

// fit makes an entry right for a block, or for a place between brackets.
func (e *Entry) fit(inBlock bool) {
	v := e.Value
	if !inBlock && (e.inBlock || v.Block) {
		e.flatten()
	}
	e.inBlock = inBlock
	if v.Block {
		for _, inner := range v.Entries {
			if !inner.inBlock {
				inner.lift()
				inner.fit(true)
			}
		}
	}
}

// flatten rewrites all that cannot stand between brackets. Comments from inside go above the entry.
func (e *Entry) flatten() {
	v := e.Value
	e.notes = append(e.notes, commentsIn(e.gap)...)
	e.inBlock, e.gap, e.trail = false, "", strings.TrimRight(e.trail, whiteSpace)
	if e.Key != nil {
		e.gap = " "
		e.Key.respell()
	}
	if v.Kind == Scalar {
		e.notes = append(e.notes, v.comments()...)
		v.respell()
	}
	if !v.Block {
		return
	}
	for i, inner := range v.Entries {
		inner.lift()
		inner.flatten()
		e.notes = slices.Concat(e.notes, inner.notes, commentsIn(inner.trail))
		inner.notes, inner.trail, inner.lead = nil, "", strings.Repeat(" ", min(i, 1))
	}
	e.notes = slices.Concat(e.notes, commentsIn(v.tail), v.notes)
	v.Block, v.tail, v.notes = false, "", nil
}

// respell forgets how a scalar was written, if that would not do between brackets.
func (n *Node) respell() {
	switch {
	case n.IsEmpty():
		n.raw = cmp.Or(n.raw, "~")
	case n.asIs && strings.IndexAny(n.raw, `"'`) != 0 && !canBePlain(n.raw, true):
		n.raw, n.asIs = "", false
	}
}
