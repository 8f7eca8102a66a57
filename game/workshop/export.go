package workshop

import (
	"errors"
	"fmt"
	"path"

	"github.com/cudgel/cudgel/ai/diagram"
)

// Format is a kind of file that a brain can be exported as. Its value is the extension.
type Format string

// The formats.
const (
	YAML    Format = ".yaml"
	SVG     Format = ".svg"
	Mermaid Format = ".mmd"
)

// Export gives the player a copy of the text or a picture of it, and says in a
// sentence where that went.
func (b *Brain) Export(format Format) (where string, err error) {
	name := b.stem() + string(format)
	if format == YAML {
		return b.keep(name, b.Text())
	}
	shown := b.shown()
	if !shown.good() {
		return "", errors.New("a brain with errors cannot be drawn; mend them first")
	}
	graph := diagram.New(shown.table(), b.shop.session().World().Mode())
	if format == SVG {
		return b.shop.host.Keep(name, []byte(graph.PinnedSVG(shown.document.File().Layout)))
	}
	return b.shop.host.Keep(name, []byte(graph.Mermaid()))
}

func (b *Brain) keep(name string, text []byte) (where string, err error) {
	where, err = b.shop.host.Keep(name, text)
	parent := b.parentFile()
	if err == nil && parent != "" {
		where += fmt.Sprintf(" It needs %s, which it extends.", path.Base(parent))
	}
	return where, err
}
