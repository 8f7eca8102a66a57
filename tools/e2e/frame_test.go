//go:build e2e && !js

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cudgel/cudgel/game/world"
)

// openBlog shows a long page that has a frame between two fields.
func openBlog(t *testing.T, frame string) *page {
	t.Helper()
	site := serveSite(t, map[string]http.HandlerFunc{"blog.html": func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!DOCTYPE html><body style="height: 3000px"><input id="before" autofocus><br>%s<br><input id="after">`, frame)
	}})
	p := startChromium(t)
	p.play(site + "blog.html")
	p.awaitVisible("#click", true)
	return p
}

const (
	plainFrame = `<iframe src="./?level=yard" width="600" height="340"></iframe>`

	// strictFrame allows no clipboard, no downloads and no dialogs.
	strictFrame = `<iframe src="./?level=yard" width="600" height="340" sandbox="allow-scripts allow-same-origin" allow="clipboard-write 'none'"></iframe>`
)

// clickInFrame clicks the middle of an element of the game's page.
func (p *page) clickInFrame(selector string) {
	p.t.Helper()
	p.awaitVisible(selector, true)
	at := eval[struct{ X, Y float64 }](p, fmt.Sprintf(`((frame, r) => ({X: frame.x + r.x + r.width/2, Y: frame.y + r.y + r.height/2}))
		(document.querySelector('iframe').getBoundingClientRect(), %s.getBoundingClientRect())`, find(selector)))
	act(p, chromedp.MouseClickXY(at.X, at.Y))
}

func (p *page) enterFrame() {
	p.t.Helper()
	p.clickInFrame("#click")
	p.awaitVisible("#click", false)
	p.awaitText("#scene", "is in")
}

// selectedText is what Ctrl+C would take from the field that is shown to be copied.
func (p *page) selectedText() string {
	p.t.Helper()
	p.awaitFocus("#copy-text")
	return eval[string](p, "(f => f.value.slice(f.selectionStart, f.selectionEnd))("+find("#copy-text")+")")
}

func TestInAFrameTheGameAsksForAClickAndPausesWithoutFocus(t *testing.T) {
	p := openBlog(t, plainFrame)
	p.awaitText("#click", "Click to play")
	p.awaitTrue("document.activeElement.tagName === 'INPUT'")
	p.awaitText("#scene", "Paused")

	p.enterFrame()
	walkRight(t, p)

	p.hold(keyRight)
	p.click("#before")
	p.release(keyRight)
	p.awaitText("#scene", "Paused")
	p.awaitVisible("#click", true)
	p.enterFrame()
	r := awaitTicks(t, p)
	if r.Inputs[len(r.Inputs)-1] != world.Wait {
		t.Error("the key is still held")
	}

	back := p.leave()
	back() // with no click
	p.awaitVisible("#click", false)

	p.click("#before")
	p.awaitVisible("#click", true)
	p.drop("#click", moat(t))
	awaitText(t, p.title, "The Moat")
}

func TestAGameThatIsScrolledAwayPausesAndLetsKeysScroll(t *testing.T) {
	p := openBlog(t, plainFrame)
	p.enterFrame()
	eval[chromedp.Void](p, "scrollTo(0, 1000)")
	p.awaitText("#scene", "Paused")
	act(p, chromedp.KeyEvent(kb.PageDown))
	p.awaitTrue("scrollY > 1300")

	eval[chromedp.Void](p, "scrollTo(0, 0)")
	p.awaitFrames()
	p.awaitText("#scene", "Paused")
	p.enterFrame()
	walkRight(t, p)
}

func TestTheKeyboardAloneEntersLeavesAndPassesAFrame(t *testing.T) {
	const shift = 8
	p := openBlog(t, plainFrame)
	shiftTab := func() {
		call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Code: "Tab", Key: "Tab", WindowsVirtualKeyCode: '\t', Modifiers: shift})
		p.release(key{"Tab", "Tab"})
	}
	p.awaitText("#click", "Shift+Tab leaves")
	p.awaitTrue("document.activeElement.id === 'before'")
	act(p, chromedp.KeyEvent(kb.Tab))
	p.awaitFocus("#click")
	act(p, chromedp.KeyEvent(kb.Enter))
	p.awaitFocus("canvas")

	p.hold(keyRight)
	shiftTab() // a running player opens the inspector
	p.release(keyRight)
	p.awaitFocus("canvas")

	shiftTab()
	p.awaitText("#scene", "Paused")
	act(p, chromedp.KeyEvent(kb.Tab))
	p.awaitTrue("document.activeElement.id === 'after'")
	shiftTab()
	p.awaitFocus("#click")
	shiftTab()
	p.awaitTrue("document.activeElement.id === 'before'")
}

func TestWithoutTheClipboardTheWholeLinkIsShown(t *testing.T) {
	brain := napper("Doze") + strings.Repeat("# a long comment\n", 300)
	p := openBlog(t, strictFrame)
	p.enterFrame()
	p.dropBrain(brain)
	p.awaitText("#scene", "is in Doze")
	p.chooseInPause("Copy a link")
	link := p.selectedText()
	p.awaitText("#scene", "Paused")
	p.clickInFrame("#copy-close")
	p.awaitText("#scene", "is in Doze")

	p.play(link)
	got := string(awaitOtto(t, p, "Doze").Edits[0].Files["mine.yaml"])
	if got != brain {
		t.Errorf("the link holds %d bytes of the brain's %d", len(got), len(brain))
	}
}

func TestWithoutDownloadsTheRunIsShownAsText(t *testing.T) {
	p := openBlog(t, strictFrame)
	p.enterFrame()
	p.awaitFrames()
	tap(p, keyKeep)
	p.clickInFrame("#toast-offer")
	p.awaitText("#copy", "cudgel-yard.yaml")
	r := verify(t, writeFile(t, filepath.Join(t.TempDir(), "copied.yaml"), p.selectedText()))
	if len(r.Inputs) == 0 {
		t.Errorf("the text is not the run: %v", r)
	}
	files, _ := os.ReadDir(p.keptIn())
	if len(files) > 0 {
		t.Errorf("the frame did not stop the download of %v", files)
	}
	p.clickInFrame("#copy-close")
	p.awaitText("#scene", "is in")
	tap(p, keyTwo)
	awaitText(t, p.title, "Randomized")
}

func TestTheManualsFrameCanSaveARun(t *testing.T) {
	frame := regexp.MustCompile(`(?s)<iframe.*</iframe>`).FindString(readFile(t, root+"/docs/browser.md"))
	p := openBlog(t, strings.NewReplacer("https://example.org/cudgel/", "./", `"960"`, `"600"`, `"600"`, `"340"`).Replace(frame))
	p.enterFrame()
	walkRight(t, p)
}
