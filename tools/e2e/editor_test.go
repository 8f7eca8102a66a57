//go:build e2e && !js

package e2e

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func (p *page) awaitFocus(selector string) {
	p.t.Helper()
	p.awaitTrue(gameDocument + ".activeElement === " + find(selector))
}

func (p *page) draft() string { return eval[string](p, find("#text")+".value") }

// retype replaces the whole of the editor's text.
func (p *page) retype(text string) {
	p.t.Helper()
	eval[chromedp.Void](p, "(text => { text.focus(); text.select(); })("+find("#text")+")")
	call(p, input.InsertText, input.InsertTextParams{Text: text})
}

func (p *page) backToGame() {
	p.t.Helper()
	tap(p, keyEscape)
	p.awaitFocus("canvas")
}

func (p *page) openEditor() {
	p.t.Helper()
	tap(p, keyEditor)
	p.awaitFocus("#text")
}

func TestAnEditRunsAndABrokenOneIsExplainedWhileTheGameGoesOn(t *testing.T) {
	p := openPage(t, "?level=yard&mode=randomized")
	walkRight(t, p)
	p.openEditor()
	awaitText(t, p.draft, "name: Soldier")

	p.retype(napper("Doze"))
	p.awaitText("#scene", "is in Doze")
	p.awaitText("#verdict", "Your brain is running")

	broken := strings.Replace(napper("Wake"), "stand", "stnad", 1)
	p.retype(broken)
	p.awaitText("#problems", "line 4", `did you mean "stand"`)
	p.awaitText("#verdict", "old brain runs on")
	p.awaitText("#rows .error", "stnad")
	p.click("#problems li")
	caret, want := eval[int](p, find("#text")+".selectionStart"), strings.Index(broken, "stnad")
	if caret != want {
		t.Errorf("a click on the problem put the caret at %d, want %d", caret, want)
	}

	// This run, edit and all, is also verified by the desktop's build.
	p.backToGame()
	r := awaitTicks(t, p)
	if r.last["Otto"].State != "Doze" || len(r.Edits) != 1 {
		t.Errorf("got %v with %d edits, want the one good brain running", r, len(r.Edits))
	}
}

func TestADraftSurvivesAReloadUntilItIsReset(t *testing.T) {
	p := openPage(t, "?level=yard")
	p.openEditor()
	original := p.draft()
	p.retype(napper("Дрёма"))
	p.reload()
	p.awaitText("#scene", "is in Дрёма")
	p.awaitVisible("#editor", true)
	if got := p.draft(); got != napper("Дрёма") {
		t.Errorf("the draft is now %q", got)
	}

	p.click("#reset")
	p.awaitText("#scene", "is in Walk")
	p.awaitText("#reset", "Undo")
	p.click("#reset")
	p.awaitText("#scene", "is in Дрёма")
	p.reload()
	p.awaitText("#scene", "is in Дрёма")

	p.click("#reset")
	p.awaitText("#scene", "is in Walk")
	p.reload()
	p.awaitText("#scene", "is in Walk")
	p.openEditor()
	got := p.draft()
	if got != original {
		t.Errorf("after a reset the draft is %q", got)
	}
	p.click("#close")
	p.awaitVisible("#editor", false)
	p.awaitFocus("canvas")
}

func TestACopiedLinkGivesAFriendTheSameGame(t *testing.T) {
	brain := napper("Doze") + "# 100% of a&b=c+d\n"
	p := openPage(t, "?level=yard&mode=randomized")
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		callBrowser(p, browser.SetPermission, browser.SetPermissionParams{
			Permission: &browser.PermissionDescriptor{Name: name}, Setting: browser.PermissionSettingGranted,
		})
	}
	seed := *keep(t, p).Setup.Seed
	p.openEditor()
	p.retype(brain)
	p.click("#link")
	p.awaitText("#toast", "Link copied")
	link := eval[string](p, "navigator.clipboard.readText()")
	p.quit()

	parsed, err := url.Parse(link)
	check(t, err)
	if got := parsed.Query().Get("seed"); got != fmt.Sprint(seed) {
		t.Errorf("the seed in %s is not %d", link, seed)
	}
	friend := startChromium(t)
	friend.play(link)
	awaitText(t, friend.title, "The Yard", "Randomized")
	friend.awaitText("#scene", "is in Doze")
	got := *keep(t, friend).Setup.Seed
	if got != seed || friend.draft() != brain {
		t.Errorf("he got seed %d and %q, want %d and %q", got, friend.draft(), seed, brain)
	}
}

// If they did not, the numbers would stand beside the wrong lines.
func TestTheEditorsLineNumbersWrapAsItsTextDoes(t *testing.T) {
	p := openPage(t, "?level=yard")
	p.openEditor()
	for _, s := range []screen{{640, 400, 1, false}, {900, 300, 1.25, false}, {360, 640, 2, true}} {
		p.emulate(s)
		p.awaitTrue(fmt.Sprintf("innerWidth === %d && Math.abs(%s.scrollHeight - %s.offsetHeight) <= 1", s.width, find("#text"), find("#rows")))
	}
}
