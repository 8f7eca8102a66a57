// Package yamledit changes YAML text as a person would, and leaves the rest of
// it byte for byte.
//
// [Open] cuts a text into a tree that keeps every space and comment. Change the
// tree, and [File.Bytes] joins it again. No change loses a comment.
//
// An alias holds its own copy of what it stands for. It is written out in full
// once the two differ, so a change never shows in a second place.
package yamledit

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Kind says what a node holds.
type Kind uint8

// The kinds of node.
const (
	Scalar Kind = iota
	Map
	List
)

// Node is a value.
type Node struct {
	Kind    Kind
	Text    string   // of a scalar
	Entries []*Entry // of a map or a list

	// Block says that each entry has its own line, and there are no brackets.
	// It can be set on a new node.
	Block bool

	source *yaml.Node // nil for a new node
	marks  string     // its anchor and tag, with the space after them
	anchor string
	alias  string // the anchor that it stands for

	raw      string // a scalar as written, unless it is new or changed
	asIs     bool   // raw holds, even if it is empty
	quote    byte   // to write round the text even if it needs none
	isFigure bool   // it is not text, so it needs no quotes to stay text

	indent    int    // of a block, from the entry that holds it
	compact   bool   // the block starts on the line of its dash
	bare      bool   // a list of one is written as its item
	braceless bool   // a map of one between brackets, as in [open: gate]
	comma     bool   // follows the last entry
	head      string // the rest of the line of the opening bracket
	notes     []string
	tail      string // space and comments after the last entry
}

// Entry is a key and its value, or an item of a list.
type Entry struct {
	Key   *Node // nil in a list
	Value *Node

	FirstLine, LastLine int // in the text that was opened, from 1

	inBlock bool
	column  int      // at which its block stood in that text, or -1
	lead    string   // space and comments before it; in a block, whole lines
	notes   []string // comments that have lost their own place
	colon   string
	gap     string // between the colon or the dash, and the value
	pad     string // between the value and the comma
	trail   string // the rest of its line
}

// Text returns a new scalar, which is quoted if YAML would read it as anything else.
func Text(text string) *Node { return &Node{Text: text} }

// Figure returns a new scalar that may be a number, true or false.
func Figure(text string) *Node { return &Node{Text: text, isFigure: true} }

// NewMap returns a map between braces.
func NewMap(entries ...*Entry) *Node { return newCollection(Map, entries) }

// NewList returns a list between brackets.
func NewList(items ...*Node) *Node {
	entries := make([]*Entry, len(items))
	for i, item := range items {
		entries[i] = Item(item)
	}
	return newCollection(List, entries)
}

// OneOrList is NewList, but a single item gets no brackets where there are none yet.
func OneOrList(items ...*Node) *Node {
	list := NewList(items...)
	list.bare = len(items) == 1
	return list
}

func newCollection(kind Kind, entries []*Entry) *Node {
	for _, e := range entries[min(1, len(entries)):] {
		e.lead = " "
	}
	return &Node{Kind: kind, Entries: entries}
}

// Pair returns a new entry for a map.
func Pair(key string, value *Node) *Entry {
	return &Entry{Key: Text(key), Value: value, column: -1, colon: ":", gap: " "}
}

// Item returns a new entry for a list.
func Item(value *Node) *Entry { return &Entry{Value: value, column: -1} }

// IsEmpty reports whether nothing is written here.
func (n *Node) IsEmpty() bool { return n.asIs && (n.raw == "" || n.raw == "~") }

// Equal reports whether two nodes, which may be nil, hold the same.
func Equal(a, b *Node) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Kind == b.Kind && a.Text == b.Text && slices.EqualFunc(a.Entries, b.Entries, func(a, b *Entry) bool {
		return Equal(a.Key, b.Key) && Equal(a.Value, b.Value)
	})
}

// Name returns the entry's key, less any space round it inside its quotes.
func (e *Entry) Name() string { return strings.TrimSpace(e.Key.Text) }

// Pairs returns the entries of a map, and then those that it merges with "<<".
// A nil node, or one of another kind, has none.
func (n *Node) Pairs() []*Entry {
	if n == nil || n.Kind != Map {
		return nil
	}
	if !slices.ContainsFunc(n.Entries, (*Entry).merges) {
		return n.Entries
	}
	pairs := slices.DeleteFunc(slices.Clone(n.Entries), (*Entry).merges)
	for _, merged := range n.merged() {
		pairs = append(pairs, merged.Pairs()...)
	}
	return pairs
}

func (e *Entry) merges() bool { return e.Key != nil && e.Key.raw == "<<" }

func (n *Node) merged() (maps []*Node) {
	for _, e := range n.Entries {
		if e.merges() {
			for _, item := range e.Items() {
				maps = append(maps, item.Value)
			}
		}
	}
	return maps
}

// Items returns the items of the entry's list. Any other value is a list of one.
func (e *Entry) Items() []*Entry {
	switch {
	case e == nil || e.Value.IsEmpty():
		return nil
	case e.Value.Kind == List:
		return e.Value.Entries
	}
	return []*Entry{e}
}

// Find returns the entry of a map that has a key, in any letter case, or nil.
func (n *Node) Find(key string) *Entry {
	for _, e := range n.Pairs() {
		if strings.EqualFold(e.Name(), key) {
			return e
		}
	}
	return nil
}

// Get returns the value of the entry that Find finds, or nil.
func (n *Node) Get(key string) *Node {
	e := n.Find(key)
	if e != nil {
		return e.Value
	}
	return nil
}

// Holds reports whether the entry's key or any of its values started at a place
// in the text that was opened.
func (e *Entry) Holds(line, column int) bool {
	found := false
	e.walk(func(n *Node) {
		found = found || n.source != nil && n.source.Line == line && n.source.Column == column
	})
	return found
}

// walk visits nodes in the order in which they are written.
func (e *Entry) walk(visit func(*Node)) {
	if e.Key != nil {
		visit(e.Key)
	}
	visit(e.Value)
	for _, inner := range e.Value.Entries {
		inner.walk(visit)
	}
}
