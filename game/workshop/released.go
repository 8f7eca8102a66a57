package workshop

import (
	"net/url"

	"github.com/cudgel/cudgel/ai/yamlread"
	"github.com/cudgel/cudgel/game/replay"
)

// The first release kept only the text of each brain, under a key: in a link as
// KEY=TEXT, and on the shelf as "draft.KEY". A soldier's held for every level.

const releasedDraftPrefix = "draft."

// A releasedLink holds the texts of such a link that no role has taken yet. Some
// wait, since it held neither a dropped level nor placed soldiers.
type releasedLink url.Values

func (b *Brain) releasedKey() string {
	if b.role == replay.TheLevel {
		return replay.TheLevel + b.shop.stage.Level.Ref
	}
	return b.role
}

func (b *Brain) releasedVersion(text []byte) version {
	return b.original().with(yamlread.WithoutStrays(text))
}

func (b *Brain) takeReleasedLink() (v version, ok bool) {
	texts := b.shop.released[b.releasedKey()]
	if len(texts) == 0 {
		return version{}, false
	}
	delete(b.shop.released, b.releasedKey())
	return b.releasedVersion([]byte(texts[0])), true
}

func (b *Brain) releasedDraft() (v version, ok bool) {
	shelf := b.shop.drafts.shelf
	if shelf == nil {
		return version{}, false
	}
	text, err := shelf.Read(releasedDraftPrefix + b.releasedKey())
	return b.releasedVersion(text), err == nil
}

// giveReleasedText gives a role that has just been placed its text from the first release.
func (w *Workshop) giveReleasedText(b *Brain) {
	v, ok := b.takeReleasedLink()
	if !ok && !w.drafts.borrowed {
		v, ok = b.releasedDraft()
	}
	if ok && !b.Changed() {
		b.replace(v)
		w.Remind(Reminder{News: "He has an edited brain. Reset in the workbench puts it back."})
	}
}
