package input

import (
	"fmt"
	"strings"
	"syscall/js"

	"github.com/cudgel/cudgel/game/paint"
)

// A textarea is the hidden element that turns what is typed into strokes. It
// holds only the filler and the present composition.
type textarea struct {
	document, element, canvas js.Value

	add         func(Stroke)
	isOpen      bool
	caret       paint.Rect
	composition composition
	copied      string
}

// filler is something to erase. A phone tells of its Backspace in no other way.
const filler = " "

// The letters are 16px, or an iPhone zooms in on them.
const textareaStyle = "position:fixed; width:1px; padding:0; border:0; opacity:0; font-size:16px; " +
	"overflow:hidden; resize:none; pointer-events:none; white-space:pre"

func (t *textarea) start(add func(Stroke)) {
	t.add, t.document = add, js.Global().Get("document")
	t.canvas = t.document.Call("querySelector", "canvas")
	t.element = t.document.Call("createElement", "textarea")
	for name, value := range map[string]string{
		"id": "typing", "aria-label": "Text", "style": textareaStyle, "tabindex": "-1", "hidden": "",
		"autocapitalize": "off", "autocorrect": "off", "autocomplete": "off", "spellcheck": "false",
	} {
		t.element.Call("setAttribute", name, value)
	}
	t.document.Get("body").Call("append", t.element)

	listen(t.element, "input", func(event js.Value) { t.read(!event.Get("isComposing").Truthy()) })
	listen(t.element, "compositionend", func(js.Value) { t.read(true) })
	listen(t.element, "paste", func(event js.Value) {
		event.Call("preventDefault")
		add(Stroke{Key: Paste, Text: event.Get("clipboardData").Call("getData", "text/plain").String()})
	})
	listen(t.element, "copy", func(event js.Value) {
		event.Call("preventDefault")
		event.Get("clipboardData").Call("setData", "text/plain", t.copied)
	})
}

func (t *textarea) read(finished bool) {
	text, hasFiller := strings.CutPrefix(t.element.Get("value").String(), filler)
	if !hasFiller && t.composition == "" {
		t.add(Stroke{Key: EraseLeft})
	}
	text, entered := strings.CutSuffix(text, "\n")
	stroke, changed := t.composition.update(text, finished)
	if changed {
		t.add(stroke)
	}
	if entered {
		t.add(Stroke{Key: Enter})
	}
	if finished {
		t.clear()
	}
}

func (t *textarea) clear() {
	t.composition = ""
	t.element.Set("value", filler)
	t.element.Call("setSelectionRange", len(filler), len(filler))
}

// keepFocus stands in for the canvas's focus method. Ebitengine calls that at
// every press, which would put a phone's keyboard away.
var keepFocus = js.FuncOf(func(js.Value, []js.Value) any { return nil })

// open puts the element at the caret, which a phone then keeps clear of its keyboard.
func (t *textarea) open(caret paint.Rect) {
	if !t.isOpen {
		t.isOpen = true
		t.element.Set("hidden", false)
		t.canvas.Set("focus", keepFocus)
		t.clear()
	}
	if caret == t.caret {
		return
	}
	t.caret = caret
	density := js.Global().Get("devicePixelRatio").Float()
	for side, pixels := range map[string]float64{"left": caret.X, "top": caret.Y, "height": caret.H} {
		t.element.Get("style").Set(side, fmt.Sprintf("%.0fpx", pixels/density))
	}
}

func (t *textarea) close() {
	if !t.isOpen {
		return
	}
	t.isOpen = false
	t.canvas.Delete("focus")
	if t.hasFocus() {
		t.canvas.Call("focus")
	}
	t.element.Set("hidden", true)
}

func (t *textarea) hasFocus() bool { return t.document.Get("activeElement").Equal(t.element) }

// mayTakeFocus is false while a button or a dialog of the page has the focus.
func (t *textarea) mayTakeFocus() bool {
	active := t.document.Get("activeElement")
	return active.Equal(t.element) || active.Equal(t.canvas) || active.Equal(t.document.Get("body"))
}

func (t *textarea) focus() {
	if !t.hasFocus() && t.mayTakeFocus() && t.document.Call("hasFocus").Bool() {
		t.element.Call("focus")
	}
}

// raiseKeyboard also brings back a keyboard that the user has put away.
func (t *textarea) raiseKeyboard() {
	page := js.Global()
	keyboardShows := page.Get("visualViewport").Get("height").Float() < page.Get("innerHeight").Float()-1
	if !keyboardShows {
		t.element.Call("blur")
	}
	t.element.Call("focus")
}

// copy uses the old command, since the newer one needs https and a frame's permission.
func (t *textarea) copy(text string) {
	t.copied = text
	t.element.Call("select")
	done := t.document.Call("execCommand", "copy").Bool()
	t.clear()
	if !done {
		t.add(Stroke{Key: Failed, Text: "this browser does not let the page copy"})
	}
}

func (t *textarea) paste() {
	refusal := Stroke{Key: Failed, Text: "this browser does not let the page paste; use the keyboard to paste"}
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		t.add(refusal)
		return
	}
	var answer js.Func
	answer = js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].Type() == js.TypeString {
			t.add(Stroke{Key: Paste, Text: args[0].String()})
		} else {
			t.add(refusal)
		}
		answer.Release()
		return nil
	})
	clipboard.Call("readText").Call("then", answer, answer)
}
