//go:build !js

package input

import (
	"cmp"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/cudgel/cudgel/game/input/clipboard"
)

// On the desktop, the typist gets characters from the system's input method,
// and the other keys from Ebitengine.
type typist struct {
	composer    textinput.Composer
	composition composition
	strokes     []Stroke // for the next frame
}

func (d *Devices) startTypist() {
	t := &d.typist
	t.composer = textinput.Composer{
		OnNewSession: func() *textinput.SessionOptions {
			r := d.caret
			return &textinput.SessionOptions{CaretBounds: image.Rect(int(r.X), int(r.Y), int(r.X)+1, int(r.Y+r.H))}
		},
		OnComposition: func(c *textinput.Composition) { t.compose(c.Text(), false) },
		OnCommit:      func(c *textinput.Commit) { t.compose(c.Text(), true) },
	}
}

func (t *typist) compose(text string, finished bool) {
	stroke, changed := t.composition.update(text, finished)
	if changed {
		t.strokes = append(t.strokes, stroke)
	}
}

func (t *typist) fail(err error) {
	if err != nil {
		t.strokes = append(t.strokes, Stroke{Key: Failed, Text: err.Error()})
	}
}

func (d *Devices) readTyping(f *Frame) {
	t := &d.typist
	if d.mode != typeMode || f.Pointer.Pressed { // what was composed stays as it is
		t.composition = ""
		t.composer.Cancel()
	}
	composing := t.composition != ""
	if d.mode == typeMode {
		_, err := t.composer.Update()
		t.fail(err)
	}
	if d.mode != playMode && !composing && t.composition == "" {
		d.readChords(f)
	}
	if d.mode == typeMode {
		f.Strokes = t.strokes
	}
	t.strokes = nil
}

func (d *Devices) readChords(f *Frame) {
	const delay, interval = 26, 2 // frames, of a key that is held
	for key := range ebiten.KeyMax + 1 {
		frames := inpututil.KeyPressDuration(key)
		repeats := frames >= delay && frames%interval == 0
		if !inpututil.IsKeyJustPressed(key) && !repeats {
			continue
		}
		c := d.chord(key)
		if !repeats || c.control().Has(repeating) {
			f.Pressed |= c.control()
		}
		stroke, ok := c.stroke()
		heldFromBefore := frames > d.modeAge+1 // such as the Enter that opened a field
		switch {
		case !ok || d.mode != typeMode || heldFromBefore:
		case stroke.Key == Paste:
			d.Paste()
		default:
			d.typist.strokes = append(d.typist.strokes, stroke)
		}
	}
}

func (d *Devices) chord(key ebiten.Key) chord {
	name := key.String()
	if key == ebiten.KeyNumpadEnter {
		name = "Enter"
	}
	if slices.Contains(mainKeys, key) {
		name = cmp.Or(d.layout.name(key), name)
	}
	down := ebiten.IsKeyPressed
	return chord{name, down(ebiten.KeyShift), down(ebiten.KeyControl), down(ebiten.KeyAlt), down(ebiten.KeyMeta)}
}

// Copy puts a text on the system's clipboard.
func (d *Devices) Copy(text string) { d.typist.fail(clipboard.Write(text)) }

// Paste asks for the clipboard's text, which comes as a stroke.
func (d *Devices) Paste() {
	text, err := clipboard.Read()
	d.typist.fail(err)
	if text != "" {
		d.typist.strokes = append(d.typist.strokes, Stroke{Key: Paste, Text: text})
	}
}
