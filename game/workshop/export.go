package workshop

import (
	"errors"
	"fmt"
	"path"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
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
	table, err := b.table()
	if err != nil {
		return "", err
	}
	graph := diagram.New(table, b.shop.session().World().Mode())
	if format == SVG {
		return b.shop.host.Keep(name, []byte(graph.SVG()))
	}
	return b.shop.host.Keep(name, []byte(graph.Mermaid()))
}

func (b *Brain) keep(name string, text []byte) (where string, err error) {
	where, err = b.shop.host.Keep(name, text)
	if parent := b.parentFile(); err == nil && parent != "" {
		where += fmt.Sprintf(" It needs %s, which it extends.", path.Base(parent))
	}
	return where, err
}

func (b *Brain) table() (*fsm.Table, error) {
	if !b.shown().good() {
		return nil, errors.New("a brain with errors cannot be drawn; mend them first")
	}
	file := b.shown().document.File()
	if b.role == replay.TheLevel {
		script, err := world.NewScript(file, b.shop.stage.Level)
		if err != nil {
			return nil, err
		}
		return script.Machine.Table, nil
	}
	role, err := world.NewRole(b.role, file)
	if err != nil {
		return nil, err
	}
	return role.Brain.Table, nil
}
