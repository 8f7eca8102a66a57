package workshop

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/level"
)

// Limits of a link's fragment, in bytes.
const (
	MaxLink         = 512 << 10 // every browser takes an address of this length
	MaxLinkUnpacked = 4 << 20
)

const (
	linkPrefix       = "work-2."
	mostLinkedBrains = 256
)

// Linker is a host that has links.
type Linker interface {
	// CopyLink gives the player a link to this page, and says so with a remark after it.
	// The level is "" if it is not built in.
	CopyLink(level string, dice fsm.Dice, fragment, remark string)
}

// CanLink reports whether the host has links.
func (w *Workshop) CanLink() bool {
	_, ok := w.host.(Linker)
	return ok
}

// CopyLink gives the player a link that starts the same run as a restart with the
// present seed. The host says that it is copied.
func (w *Workshop) CopyLink() error {
	linker, ok := w.host.(Linker)
	if !ok || w.stage == nil {
		return errors.New("there are links only in the browser; save the run to share it")
	}
	k, broken := w.running()
	fragment, err := Pack(linkPrefix, k)
	if err != nil {
		return fmt.Errorf("%w; save the run instead, and send that file", err)
	}
	remark := ""
	if broken != nil {
		remark = fmt.Sprintf("The text of %s has errors, so the link holds the older one that runs.", w.listed(broken...))
	}
	if !level.IsBuiltin(k.Level) {
		k.Level = ""
	}
	linker.CopyLink(k.Level, w.session().World().Squad.Dice(), fragment, remark)
	return nil
}

// running returns what runs, with every file that it needs, and the roles whose text does not run.
func (w *Workshop) running() (k work, broken []string) {
	w.follow()
	k = work{Version: workVersion, Level: w.stage.Level.Ref, Brain: w.stage.Brain, Files: SaveFiles(w.stage.Files), Soldiers: w.saveSoldiers()}
	for _, b := range w.sorted() {
		if !b.present.good() && b.Changed() {
			broken = append(broken, b.role)
		}
		first := b.original()
		if b.good.equal(first.version) && b.good.meaning == first.meaning {
			continue
		}
		ancestors := maps.Clone(b.good.edit.Files)
		delete(ancestors, b.good.name())
		k.Brains = append(k.Brains, savedBrain{Role: b.role, savedVersion: savedVersion{Ref: b.good.ref, Text: b.good.text, Files: SaveFiles(ancestors)}})
	}
	return k, broken
}

// ReadLink reads the fragment of a link: what follows its "#", which may be nothing.
func ReadLink(fragment string) (*Visit, error) {
	ok := strings.HasPrefix(fragment, linkPrefix)
	switch {
	case len(fragment) > MaxLinkUnpacked:
		return nil, errLong
	case !ok && strings.HasPrefix(fragment, "work-") && !strings.Contains(fragment, "="):
		return nil, errors.New("it is damaged, or was made by a newer Cudgel")
	case !ok:
		texts, _ := url.ParseQuery(fragment) // as the released page did, take what can be read
		maps.DeleteFunc(texts, func(_ string, text []string) bool { return text[0] == "" })
		return &Visit{released: releasedLink(texts)}, nil
	}
	var k work
	if err := Unpack(linkPrefix, fragment, &k); err != nil {
		return nil, err
	}
	if len(k.Brains) > mostLinkedBrains {
		return nil, fmt.Errorf("it holds too many brains: the limit is %d", mostLinkedBrains)
	}
	roles := map[string]bool{}
	for i := range k.Brains {
		b := &k.Brains[i]
		if roles[b.Role] {
			return nil, errors.New("it holds two brains for one role")
		}
		roles[b.Role] = true
		// A link must not read or write this computer's files.
		b.Access, b.OnDisk, b.Running = held, nil, nil
	}
	return &Visit{work: k}, k.checkVersion()
}
