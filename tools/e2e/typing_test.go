//go:build e2e && !js

package e2e

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/cudgel/cudgel/game/input/clipboard"
	"github.com/cudgel/cudgel/game/workshop"
)

// textView is a place in the text of a workbench of 1280 by 720, in pixels.
var textView = image.Pt(300, 300)

// textButton finds the button that shows the text, whose place depends on the host's other buttons.
func textButton(t *testing.T, host workshop.Host) image.Point {
	t.Helper()
	at := rehearse(t, host).Reach("Text").Box.Center()
	return image.Pt(int(at.X), int(at.Y))
}

// A writer has a keyboard and a clipboard.
type writer interface {
	game
	clickAt(image.Point)
	write(text string)
	withCtrl(letter string)
	setClipboard(text string)
	getClipboard() string
}

func TestTheTextViewTypesPastesAndUndoesInTheWindow(t *testing.T) {
	w := openWindow(t, newHome(t), "--level", "yard")
	t.Setenv("DISPLAY", w.display.name) // for the clipboard
	w.resize(1280, 720)
	tap(w, keyEditor)
	w.xdotool("sleep", "1")
	w.clickAt(textButton(t, desktopStandIn{}))
	typePasteAndUndo(t, w)
}

func TestTheTextViewTypesPastesAndUndoesInThePage(t *testing.T) {
	p := openPage(t, "?level=yard")
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		permission := &browser.PermissionDescriptor{Name: name}
		callBrowser(p, browser.SetPermission, browser.SetPermissionParams{Permission: permission, Setting: browser.PermissionSettingGranted})
	}
	p.resize(1280, 720)
	tap(p, letter("p"), keyEditor) // a paused game draws little
	p.awaitText("#scene", "Workbench")
	p.clickAt(textButton(t, browserStandIn{}))
	typePasteAndUndo(t, p)
}

func typePasteAndUndo(t *testing.T, w writer) {
	// awaitCopy leaves all of the text selected.
	awaitCopy := func(what string, isRight func(text string) bool) string {
		t.Helper()
		return await(t, what, func() (string, bool) {
			w.withCtrl("a")
			w.withCtrl("c")
			text := w.getClipboard()
			return text, isRight(text)
		})
	}
	want := func(want string) {
		t.Helper()
		awaitCopy(strconv.Quote(want), func(text string) bool { return text == want })
	}
	w.clickAt(textView)
	original := awaitCopy("the soldier's brain", func(text string) bool { return strings.Contains(text, "follow_route") })

	w.setClipboard("name: Schläfer 😴\r\nstates:")
	w.withCtrl("v")
	tap(w, keyEnter)
	w.write("Nap: {do: stand} # b p r") // keys of the game, which must only type
	const written = "name: Schläfer 😴\nstates:\n  Nap: {do: stand} # b p r"
	want(written)

	w.write("x")
	want("x")
	w.withCtrl("z")
	want(written)
	await(t, "every edit to be undone", func() (string, bool) {
		w.withCtrl("z")
		text := awaitCopy("a text", func(string) bool { return true })
		return text, text == original
	})
	w.withCtrl("y")
	want("name: Schläfer 😴\nstates:")
}

// The window hears keys once a frame, and not their order within it, so these take their time.

func (w *window) clickAt(at image.Point) {
	w.xdotool("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y), "sleep", "0.3", "click", "1", "sleep", "0.6")
}

func (w *window) write(text string) {
	w.xdotool("sleep", "0.4")
	w.xdotool("type", "--delay", "40", text)
	w.xdotool("sleep", "0.4")
}

func (w *window) withCtrl(letter string) { w.xdotool("key", "ctrl+"+letter, "sleep", "0.4") }

func (w *window) setClipboard(text string) { check(w.t, clipboard.Write(text)) }

func (w *window) getClipboard() string {
	text, err := clipboard.Read()
	check(w.t, err)
	return text
}

func (p *page) clickAt(at image.Point) {
	p.awaitFrames()
	act(p, chromedp.MouseClickXY(float64(at.X), float64(at.Y)))
	p.awaitFrames()
	p.awaitFrames()
}

func (p *page) write(text string) {
	for _, r := range text {
		call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: string(r), Text: string(r)})
		call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Key: string(r)})
	}
}

func (p *page) withCtrl(name string) {
	const ctrl = 2
	for _, kind := range []input.DispatchKeyEventType{input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp} {
		call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{
			Type: kind, Modifiers: ctrl, Key: name, Code: letter(name).code, WindowsVirtualKeyCode: int64(strings.ToUpper(name)[0]),
		})
	}
	p.awaitFrames()
}

func (p *page) setClipboard(text string) {
	eval[chromedp.Void](p, fmt.Sprintf("navigator.clipboard.writeText(%q)", text))
}

func (p *page) getClipboard() string { return eval[string](p, "navigator.clipboard.readText()") }
