package input

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

type typist struct{ caret Caret }

func (d *Devices) readStrokes(f *Frame) {
	if d.mode != typeMode {
		return
	}
	text := string(ebiten.AppendInputChars(nil))
	if text != "" && !f.Shortcut {
		f.Strokes = append(f.Strokes, Stroke{Text: text})
	}
	for key, does := range map[ebiten.Key]Key{
		ebiten.KeyEnter: Enter, ebiten.KeyEscape: Escape, ebiten.KeyBackspace: EraseLeft,
		ebiten.KeyArrowLeft: CharLeft, ebiten.KeyArrowRight: CharRight,
	} {
		if inpututil.IsKeyJustPressed(key) {
			f.Strokes = append(f.Strokes, Stroke{Key: does})
		}
	}
}
