package yamledit

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// File is a text that is open for changes.
type File struct {
	Root *Node

	head, tail string
	encoding   encoding.Encoding
	lineEnd    string
	unfinished bool // the last line has no end
	style      style
	aliased    map[*yaml.Node]bool
}

// A style says how far a new block is indented from its key.
type style struct{ maps, lists int }

var preamble = regexp.MustCompile(`^(\s+|#.*|%.*|---)*`)

// To YAML it starts a new line, where an edit would take it for a space.
var loneReturn = regexp.MustCompile(`\r[^\r\n]`)

// Open cuts up a text, given the map that the YAML library has read from it. It
// fails for a few rare forms, such as a key that starts with "?".
func Open(data []byte, root *yaml.Node) (*File, error) {
	f := &File{encoding: encodingOf(data), aliased: map[*yaml.Node]bool{}}
	decoded, err := f.encoding.NewDecoder().Bytes(data)
	if err != nil {
		return nil, err
	}
	again, _ := f.encoding.NewEncoder().Bytes(decoded)
	if !bytes.Equal(again, data) {
		return nil, errors.New("the file has damaged characters, which a change would lose; save it as UTF-8 text")
	}
	f.lineEnd = lineEndOf(decoded)
	text := strings.ReplaceAll(string(decoded), f.lineEnd, "\n")
	if loneReturn.MatchString(text) {
		return nil, errors.New("a line ends in a lone carriage return, and others do not; save the file with one kind of line end")
	}
	f.unfinished = !strings.HasSuffix(text, "\n")
	if f.unfinished {
		text += "\n"
	}

	p := parser{text: text, line: 1, style: style{-1, -1}, aliased: f.aliased}
	f.head = preamble.FindString(text)
	if isBlock(root) {
		f.head = p.take(strings.LastIndexByte(f.head, '\n') + 1)
		f.Root = p.block(root, 0)
	} else {
		p.take(len(f.head))
		f.Root = p.inline(root, 0)
	}
	if p.faultyLine > 0 {
		return nil, fmt.Errorf("line %d is written in a rare form of YAML, which can be changed only as text", p.faultyLine)
	}
	f.tail = p.rest()
	f.style.maps = cmp.Or(max(p.style.maps, 0), max(p.style.lists, 0), 2)
	f.style.lists = p.style.lists
	if p.style.lists < 0 {
		f.style.lists = f.style.maps
	}
	if printed, _ := f.Bytes(); !bytes.Equal(printed, data) { // or an edit would change more than it should
		return nil, errors.New("the file is written in a rare form of YAML, which can be changed only as text")
	}
	return f, nil
}

func encodingOf(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\ufeff")):
		return unicode.UTF8BOM
	}
	return encoding.Nop
}

// lineEndOf returns the end that all lines have. If they differ, it is "\n", and
// a "\r" is kept as space at the end of its line.
func lineEndOf(text []byte) string {
	feeds := bytes.Count(text, []byte("\n"))
	switch {
	case feeds > 0 && feeds == bytes.Count(text, []byte("\r\n")):
		return "\r\n"
	case feeds == 0 && bytes.Contains(text, []byte("\r")):
		return "\r"
	}
	return "\n"
}

// Bytes returns the text as it now is, with the encoding and the line ends that it had.
func (f *File) Bytes() ([]byte, error) {
	f.settleAliases()
	p := printer{style: f.style}
	p.write(f.head)
	if f.Root.onLines() {
		p.block(f.Root, f.Root.indent, false)
	} else {
		p.inline(f.Root, false)
	}
	p.write(f.tail)
	text := p.text.String()
	if f.unfinished {
		text = strings.TrimSuffix(text, "\n")
	}
	return f.encoding.NewEncoder().Bytes([]byte(strings.ReplaceAll(text, "\n", f.lineEnd)))
}

// settleAliases writes out each alias that no longer equals its anchor, and drops
// an anchor that has lost its last alias.
func (f *File) settleAliases() {
	if len(f.aliased) == 0 {
		return
	}
	anchors, inUse := map[string]*Node{}, map[*Node]bool{}
	all := Item(f.Root)
	all.walk(func(n *Node) {
		if n.alias != "" && !Equal(anchors[n.alias], n) {
			n.alias = ""
		}
		if n.alias != "" {
			inUse[anchors[n.alias]] = true
		}
		if n.anchor != "" {
			anchors[n.anchor] = n
		}
	})
	all.walk(func(n *Node) {
		if f.aliased[n.source] && !inUse[n] && !strings.ContainsAny(n.marks, "!#") {
			n.marks, n.anchor = "", ""
		}
	})
}
