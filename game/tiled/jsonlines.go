package tiled

import (
	"bytes"
	"encoding/json"
)

// numberLines notes the line of each layer and object, which json.Unmarshal
// does not tell. They must have been decoded from data.
func numberLines(data []byte, layers []layerNode) {
	w := lineWalker{Decoder: json.NewDecoder(bytes.NewReader(data)), data: data, line: 1}
	w.layer(&layerNode{Layers: layers})
}

// lineWalker drops errors, because its text has been decoded once already.
type lineWalker struct {
	*json.Decoder
	data    []byte
	counted int64 // the offset that line belongs to
	line    int
}

func (w *lineWalker) layer(l *layerNode) {
	l.Line = w.nextLine()
	w.each(func(int) {
		key, _ := w.Token()
		switch key {
		case "layers":
			eachOf(w, l.Layers, w.layer)
		case "objects":
			eachOf(w, l.Objects, w.object)
		default:
			w.skip()
		}
	})
}

func (w *lineWalker) object(o *objectNode) {
	o.Line = w.nextLine()
	w.skip()
}

// eachOf pairs the elements of an array with their nodes.
func eachOf[Node any](w *lineWalker, nodes []Node, visit func(*Node)) {
	w.each(func(i int) {
		if i < len(nodes) {
			visit(&nodes[i])
		} else {
			w.skip() // of two arrays under one key, only the last was kept
		}
	})
}

// each visits the members of an array or an object. A null has none.
func (w *lineWalker) each(visit func(i int)) {
	open, _ := w.Token()
	if _, ok := open.(json.Delim); !ok {
		return
	}
	for i := 0; w.More(); i++ {
		visit(i)
	}
	_, _ = w.Token()
}

func (w *lineWalker) skip() { _ = w.Decode(new(skipped)) }

type skipped struct{}

func (*skipped) UnmarshalJSON([]byte) error { return nil }

// nextLine returns the line on which the next value starts.
func (w *lineWalker) nextLine() int {
	start := int64(len(w.data) - len(bytes.TrimLeft(w.data[w.InputOffset():], ", \t\r\n")))
	w.line += countLines(w.data[w.counted:start])
	w.counted = start
	return w.line
}

func countLines(text []byte) int { return bytes.Count(text, []byte{'\n'}) }
