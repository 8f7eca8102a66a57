package input

import (
	"slices"
	"strings"
	"syscall/js"
	"unicode"
	"unicode/utf8"
)

// In a page, the typist listens to a hidden textarea, so that the browser does
// the layouts, the input methods and a phone's keyboard. Ebitengine's own one
// takes the focus only at the next key or tap, and knows no clipboard.
type typist struct {
	textarea textarea
	queue    []typed
	shift    bool // Ebitengine hears no keys while the textarea has them

	heldFromBefore bool // the last key came down before typing began, as the Enter that opens a field does
}

// typed is a stroke, or else a control.
type typed struct {
	stroke  Stroke
	control Control
}

func (t *typist) add(s Stroke) { t.queue = append(t.queue, typed{stroke: s}) }

func (d *Devices) startTypist() {
	page, t := js.Global(), &d.typist
	if !page.Get("document").Truthy() {
		return
	}
	t.textarea.start(t.add)
	listen(page, "keydown", d.hearKey)
	for _, kind := range []string{"keydown", "keyup", "mousedown"} {
		listen(page, kind, func(event js.Value) { t.shift = event.Get("shiftKey").Truthy() })
	}
	listen(page, "touchend", func(js.Value) { // a phone shows its keyboard only during a tap
		dragged := slices.ContainsFunc(d.Pad.fingers, func(f finger) bool { return f.dragged || f.pinching })
		if d.asked == typeMode && !dragged {
			t.textarea.raiseKeyboard()
		}
	})
}

// listen hears an event before the element that it is for.
func listen(target js.Value, kind string, hear func(event js.Value)) {
	const capture = true
	target.Call("addEventListener", kind, js.FuncOf(func(_ js.Value, args []js.Value) any {
		hear(args[0])
		return nil
	}), capture)
}

func (d *Devices) hearKey(event js.Value) {
	const inputMethodKey = 229
	t := &d.typist
	repeats := event.Get("repeat").Truthy()
	if !repeats {
		t.heldFromBefore = d.asked != typeMode
	}
	if d.asked == playMode || !t.textarea.mayTakeFocus() {
		return
	}
	if d.asked == typeMode && t.heldFromBefore {
		event.Call("preventDefault")
		return
	}
	if d.asked == typeMode {
		if d.Last == Gamepad { // a phone's keyboard leaves it at Touch
			d.Last = Keyboard
		}
		t.textarea.open(d.caret)
		t.textarea.focus()
		event.Call("stopPropagation") // or the canvas would swallow the character
	}
	if event.Get("isComposing").Truthy() || event.Get("keyCode").Equal(js.ValueOf(inputMethodKey)) {
		return
	}
	c := chordOf(event)
	stroke, ok := c.stroke()
	switch {
	case c.control() != 0:
		if !repeats || c.control().Has(repeating) {
			t.queue = append(t.queue, typed{control: c.control()})
		}
		event.Call("preventDefault")
	case ok && d.asked == typeMode && stroke.Key != Paste: // the browser pastes by itself
		t.add(stroke)
		event.Call("preventDefault")
	}
}

func chordOf(event js.Value) chord {
	name := event.Get("key").String()
	letter, size := utf8.DecodeRuneInString(name)
	if size == len(name) {
		name = strings.ToUpper(name)
		if letter > unicode.MaxASCII { // keyboards for other scripts have the US letters on them too
			name = strings.TrimPrefix(event.Get("code").String(), "Key")
		}
	}
	down := func(modifier string) bool { return event.Get(modifier + "Key").Truthy() }
	return chord{name, down("shift"), down("ctrl"), down("alt"), down("meta")}
}

func (d *Devices) readTyping(f *Frame) {
	t := &d.typist
	if d.mode == typeMode {
		f.Shift = t.shift
		t.textarea.open(d.caret)
		if f.Pointer.Pressed { // what was composed stays as it is
			t.textarea.clear()
		}
		if !f.Pointer.Down { // Ebitengine lets go of the mouse when its canvas loses the focus
			t.textarea.focus()
		}
	} else {
		t.textarea.close()
	}
	t.handOver(f)
	if d.mode != typeMode {
		f.Strokes = nil
	}
}

// handOver gives a frame some strokes or one control, so that an Undo comes
// after what was typed before it.
func (t *typist) handOver(f *Frame) {
	for len(t.queue) > 0 && t.queue[0].control == 0 {
		f.Strokes = append(f.Strokes, t.queue[0].stroke)
		t.queue = t.queue[1:]
	}
	if len(t.queue) > 0 && len(f.Strokes) == 0 {
		f.Pressed |= t.queue[0].control
		t.queue = t.queue[1:]
	}
}

// Copy puts a text on the system's clipboard.
func (d *Devices) Copy(text string) { d.typist.textarea.copy(text) }

// Paste asks for the clipboard's text, which comes as a stroke.
func (d *Devices) Paste() { d.typist.textarea.paste() }
