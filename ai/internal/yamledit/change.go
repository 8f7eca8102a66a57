package yamledit

import (
	"cmp"
	"slices"
	"strings"
)

// Set gives the entry a new value. What the old one has in common with it stays as written.
func (e *Entry) Set(v *Node) {
	old := e.Value
	if v.bare && old.Kind != List {
		v = v.Entries[0].Value
	}
	switch {
	case old.Kind != v.Kind || old.IsEmpty() || old.merged() != nil:
		e.replace(v)
	case v.Kind != Scalar:
		old.update(v.Entries)
	case old.Text != v.Text:
		e.notes = append(e.notes, old.comments()...)
		old.setText(v)
	}
}

// Rename changes the entry's key.
func (e *Entry) Rename(key string) {
	if e.Name() == key {
		return
	}
	e.Key.setText(Text(key))
	if e.colon != "" {
		e.gap = cmp.Or(e.gap, " ") // only a key in quotes can do without
	}
}

func (n *Node) setText(v *Node) {
	if !v.isFigure {
		n.quote = n.chosenQuote()
	}
	n.Text, n.isFigure, n.raw, n.asIs = v.Text, v.isFigure, "", false
}

func (e *Entry) replace(v *Node) {
	e.notes = slices.Concat(e.notes, commentsIn(e.gap), e.Value.comments())
	if e.Key != nil {
		e.colon = cmp.Or(e.colon, ":")
	}
	if e.Key != nil && (e.gap == "" || strings.Contains(e.gap, "\n")) {
		e.gap = " "
	} else if strings.Contains(e.gap, "\n") {
		e.gap = ""
	}
	e.Value = v
	e.fit(e.inBlock)
}

// update changes, drops and adds entries until they are the wanted ones.
func (n *Node) update(wanted []*Entry) {
	for i, want := range wanted {
		isWanted := func(e *Entry) bool { return slices.ContainsFunc(wanted[i:], e.matches) }
		for i < len(n.Entries) && !isWanted(n.Entries[i]) && slices.ContainsFunc(n.Entries[i:], want.matches) {
			n.Remove(n.Entries[i])
		}
		if i == len(n.Entries) || !want.matches(n.Entries[i]) && isWanted(n.Entries[i]) {
			later := slices.IndexFunc(n.Entries[i:], want.matches)
			if later < 0 {
				n.Insert(i, want)
				continue
			}
			n.Move(n.Entries[i+later], i)
		}
		if want.Key != nil {
			n.Entries[i].Rename(want.Name())
		}
		n.Entries[i].Set(want.Value)
	}
	for len(n.Entries) > len(wanted) {
		n.Remove(n.Entries[len(n.Entries)-1])
	}
}

func (e *Entry) matches(other *Entry) bool {
	if e.Key != nil {
		return e.Name() == other.Name()
	}
	return Equal(e.Value, other.Value)
}

// Wrap puts the entry's value into a new map under a key, and returns that map.
// An empty value is left out.
func (e *Entry) Wrap(key string) *Node { return e.wrap(NewMap(), Pair(key, e.Value)) }

// WrapInList is Wrap for a list.
func (e *Entry) WrapInList() *Node { return e.wrap(NewList(), Item(e.Value)) }

func (e *Entry) wrap(outer *Node, inner *Entry) *Node {
	old := e.Value
	outer.Block = old.Block || e.inBlock && old.Kind == Map
	e.Value = Text("")
	e.replace(outer)
	if !old.IsEmpty() {
		old.compact = true
		outer.Insert(0, inner)
	}
	return outer
}

// Unfold turns the entry's value into a block, if it can be one.
func (e *Entry) Unfold() {
	n := e.Value
	if !e.inBlock || n.Block || n.Kind == Scalar {
		return
	}
	e.notes = slices.Concat(e.notes, commentsIn(e.gap), commentsIn(n.head))
	n.notes = append(n.notes, commentsIn(n.tail)...)
	e.gap, n.head, n.tail, n.Block, n.bare = " ", "", "", true, false
	for _, inner := range n.Entries {
		inner.lift()
		inner.fit(true)
	}
}
