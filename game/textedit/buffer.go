package textedit

import (
	"unicode/utf8"

	"github.com/cudgel/cudgel/game/input"
)

type buffer struct {
	text          string
	anchor, caret int
}

func (b *buffer) strike(s input.Stroke) {
	from, to := min(b.anchor, b.caret), max(b.anchor, b.caret)
	if s.Key == input.EraseLeft && from == to {
		_, size := utf8.DecodeLastRuneInString(b.text[:from])
		from -= size
	}
	b.text = b.text[:from] + s.Text + b.text[to:]
	b.caret = from + len(s.Text)
	b.anchor = b.caret
}
