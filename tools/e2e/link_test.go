//go:build e2e && !js

package e2e

import (
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/cudgel/cudgel/game/replay"
)

// fidget rolls dice from its first tick, and starts in its second state.
const fidget = `start: Peer
states: {Rest: stand, Peer: look_around}
rules:
  - {from: Peer, after: 0.1s..0.4s, to: {Rest: 1, Peer: 1}}
  - {from: Rest, after: 0.1s..0.4s, to: Peer}
`

func (p *page) awaitFocus(selector string) {
	p.t.Helper()
	p.awaitTrue(gameDocument + ".activeElement === " + find(selector))
}

func (p *page) dropBrain(text string) {
	p.t.Helper()
	p.drop("canvas", writeFile(p.t, filepath.Join(p.t.TempDir(), "mine.yaml"), text))
}

// awaitDraft waits until the tab has a draft other than the one given, and returns its key.
func (p *page) awaitDraft(old string) string {
	p.t.Helper()
	return await(p.t, "a new draft", func() (string, bool) {
		key := eval[string](p, "history.state?.cudgel.draft ?? ''")
		return key, key != old
	})
}

// chooseInPause goes up the pause menu to an item.
func (p *page) chooseInPause(label string) {
	p.t.Helper()
	tap(p, keyEscape)
	p.awaitText("#scene", "Menu: Paused")
	await(p.t, label, func() (string, bool) {
		tap(p, keyUp)
		p.awaitFrames()
		scene := p.text("#scene")
		return scene, strings.Contains(scene, label)
	})
	tap(p, keyEnter)
}

func (p *page) copyLink() string {
	p.t.Helper()
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		callBrowser(p, browser.SetPermission, browser.SetPermissionParams{
			Permission: &browser.PermissionDescriptor{Name: name}, Setting: browser.PermissionSettingGranted,
		})
	}
	eval[chromedp.Void](p, find("#toast-words")+".textContent = ''")
	p.chooseInPause("Copy a link")
	p.awaitText("#toast", "Link copied")
	return eval[string](p, "navigator.clipboard.readText()")
}

// firstHashes returns those of the first two seconds of a run in which the player only waits.
func firstHashes(t *testing.T, g game) []replay.Check {
	t.Helper()
	const seconds = 2
	return awaitRun(t, g, "two seconds of play", func(r run) bool { return len(r.Hashes) > seconds }).Hashes[:seconds]
}

func TestALinkInAFreshBrowserAndAReloadHaveTheSendersHashes(t *testing.T) {
	p := openPage(t, "?level=yard&mode=randomized&seed=11")
	const sandbox = `<properties><property name="sandbox" type="bool" value="true"/>`
	level := moat(t)
	p.drop("canvas", writeFile(t, level, strings.Replace(readFile(t, level), "<properties>", sandbox, 1)))
	awaitText(t, p.title, "The Moat")
	p.dropBrain(fidget)
	p.awaitText("#scene", "is in Peer")
	tap(p, letter("k"))
	awaitRun(t, p, "new odds", func(r run) bool {
		return slices.ContainsFunc(r.Edits, func(e replay.Edit) bool { return strings.Contains(string(e.Files["mine.yaml"]), "Peer: 55") })
	})
	tap(p, key{"Tab", "Tab"}) // the slider has opened the inspector over the map
	p.awaitFrames()
	p.placeSoldier()
	tap(p, letter("r"))
	awaitRun(t, p, "the restart", func(r run) bool { return r.Edits[len(r.Edits)-1].Tick == 0 })
	want := firstHashes(t, p)
	link := p.copyLink()

	p.reload()
	if got := firstHashes(t, p); !slices.Equal(got, want) {
		t.Errorf("after a reload the hashes are %v, want %v", got, want)
	}
	p.quit()

	friend := startChromium(t)
	friend.play(link)
	for _, when := range []string{"from the link", "after his reload"} {
		if got := firstHashes(t, friend); !slices.Equal(got, want) {
			t.Errorf("%s, the friend's hashes are %v, want %v", when, got, want)
		}
		friend.reload()
	}
}

// placeSoldier picks the brain in the toolbar, and posts him on the near bank of the moat.
func (p *page) placeSoldier() {
	p.t.Helper()
	for _, at := range [][2]float64{{385, 333}, {250, 190}} {
		act(p, chromedp.MouseClickXY(at[0], at[1]))
		p.awaitFrames()
	}
	tap(p, keyEnter)
	awaitRun(p.t, p, "a placed soldier", func(r run) bool {
		return slices.ContainsFunc(r.Edits, func(e replay.Edit) bool { return e.Route != nil })
	})
}

func TestAReloadKeepsTheSeedAndTheDraftUntilItIsUndone(t *testing.T) {
	p := openPage(t, "?level=yard&mode=randomized")
	seed := *keep(t, p).Setup.Seed
	p.dropBrain(napper("Дрёма"))
	draft := p.awaitDraft("")
	p.reload()
	r := awaitOtto(t, p, "Дрёма")
	if *r.Setup.Seed != seed || r.Edits[0].Tick != 0 {
		t.Errorf("the seed is %d, want %d; the brain came at tick %d", *r.Setup.Seed, seed, r.Edits[0].Tick)
	}
	p.chooseInPause("Undo my changes")
	p.awaitDraft(draft)
	p.reload()
	if edits := awaitTicks(t, p).Edits; edits != nil {
		t.Errorf("the edits are %+v", edits)
	}
}

func TestLinksInOneTabFollowEachOtherAndLeaveTheDraftAlone(t *testing.T) {
	site := serveSite(t, nil)
	p := startChromium(t)
	p.play(site + "?level=yard&seed=3")
	plain := p.copyLink()
	p.dropBrain(napper("Doze"))
	p.awaitText("#scene", "is in Doze")
	dozing := p.copyLink()
	p.dropBrain(napper("Mine"))
	p.awaitText("#scene", "is in Mine")
	p.awaitFrames()

	for _, c := range [][2]string{{dozing, "Doze"}, {plain, "Walk"}, {site + "?level=yard", "Mine"}} {
		eval[chromedp.Void](p, fmt.Sprintf("window.old = true; setTimeout(() => { location.href = %q; })", c[0]))
		await(t, "another page", func() (bool, bool) {
			isNew, _ := chromedp.Run(p.ctx, chromedp.Evaluate[bool]("!window.old && document.readyState === 'complete'")) // it fails in between
			return isNew, isNew
		})
		p.awaitText("#scene", "is in "+c[1])
	}
}

func TestLinksAndDraftsOfTheFirstReleaseOpen(t *testing.T) {
	site := serveSite(t, nil)
	p := startChromium(t)
	p.play(site)
	eval[chromedp.Void](p, fmt.Sprintf("localStorage.setItem('cudgel.draft.soldier', %q)", napper("Mine")))

	brain := napper("Doze") + "# 100% of a&b=c+d\n"
	p.play(site + "?level=yard&mode=randomized&seed=5#" + url.Values{"soldier": {brain}}.Encode())
	r := awaitOtto(t, p, "Doze")
	if got := string(r.Edits[0].Files["soldier.draft"]); got != brain || r.Edits[0].Tick != 0 || *r.Setup.Seed != 5 {
		t.Errorf("it runs %q from tick %d, with seed %d", got, r.Edits[0].Tick, *r.Setup.Seed)
	}
	p.play(site + "?level=yard")
	p.awaitText("#scene", "is in Mine")
}

func TestALinkThatIsCutShortSaysSoAndStillGivesAGame(t *testing.T) {
	p := openPage(t, "?level=yard&seed=1#work-2.q1YqSy0q")
	p.awaitText("#notices", "cut short")
	p.awaitText("#scene", "is in Walk")
}
