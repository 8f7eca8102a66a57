//go:build e2e && !js

package e2e

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/world"
)

// press takes one tick.
func (g *guest) press(key ebiten.Key) {
	g.PressKey(key)
	g.ticks(1)
	g.ReleaseKey(key)
}

// winTheYard plays from its second tick to the very tick of the win.
func winTheYard(t *testing.T, g *guest) {
	t.Helper()
	keys := &keyboard{guest: g}
	for _, in := range verify(t, winningRecording("deterministic")).Inputs[1:] {
		keys.steer(in)
		g.ticks(1)
	}
	keys.steer(world.Wait)
}

func parseSave(t *testing.T, text string) (saved save.Contents) {
	t.Helper()
	check(t, json.Unmarshal([]byte(text), &saved))
	return saved
}

func TestAWinIsSavedThoughTheLevelIsLeftInItsTick(t *testing.T) {
	for _, key := range []ebiten.Key{ebiten.KeyR, ebiten.KeyEscape, ebiten.KeyP} {
		h := newHome(t)
		g := startGuest(t, h, "--level", "yard")
		g.ticks(1)
		winTheYard(t, g)
		g.press(key)
		g.quit()
		mustHoldAWin(t, readFile(t, h.save()))
	}
}

func TestMedalsComeBackWhenChangesAreUndone(t *testing.T) {
	const k, j, r, enter, down = ebiten.KeyK, ebiten.KeyJ, ebiten.KeyR, ebiten.KeyEnter, ebiten.KeyArrowDown
	for name, c := range map[string]struct {
		keys   []ebiten.Key
		medals int
	}{
		"left changed": {[]ebiten.Key{k, ebiten.Key1, r}, 0},
		"put back":     {[]ebiten.Key{k, j, ebiten.Key1, r}, 3},
		"by the menu":  {[]ebiten.Key{k, ebiten.Key1, ebiten.KeyEscape, down, down, enter}, 3},
	} {
		h := newHome(t)
		g := startGuest(t, h, "--level", "yard", "--mode", "randomized")
		for _, key := range c.keys {
			g.ticks(2)
			g.press(key)
		}
		winTheYard(t, g)
		g.quit()
		best, won := parseSave(t, readFile(t, h.save())).Levels["yard"]
		if !won || len(best.Medals) != c.medals {
			t.Errorf("%s: won is %v, with %+v", name, won, best)
		}
	}
}

func TestTheResultsWaitForAPlayerWhoKeepsStriking(t *testing.T) {
	g := startGuest(t, newHome(t), "--level", "yard")
	g.ticks(1)
	winTheYard(t, g)
	for range 12 {
		g.press(ebiten.KeySpace)
		g.ticks(fsm.TickRate / 4)
	}
	if _, shown := selectedItem(g.look()); !shown {
		t.Error("the results have gone")
	}
	g.ticks(fsm.TickRate)
	g.press(ebiten.KeySpace)
	g.ticks(1)
	_, shown := selectedItem(g.look())
	if shown {
		t.Error("a later press does not choose")
	}
	g.quit()
}

func TestALossIsPlainAndAPauseDoesNotHideIt(t *testing.T) {
	h := newHome(t)
	g := startGuest(t, h, "--input", writeFile(t, h.path("rash.yaml"), "inputs: [130 up, 600 wait]"))
	g.ticks(800)
	for _, key := range []ebiten.Key{ebiten.KeyEnter, ebiten.KeyP} { // takes over; pauses
		g.press(key)
		g.ticks(fsm.TickRate)
		const cardWidth = 300 // pixels
		frame := g.look()
		_, shown := findRun(frame, frame.Rect, paint.Heart, cardWidth)
		if !shown {
			t.Errorf("after %v there is no red card", key)
		}
	}
	g.quit()
}

func TestARecordedRunSurvivesAKill(t *testing.T) {
	h := newHome(t)
	w := openWindow(t, h, "--level", "yard", "--record", "last.yaml")
	played := len(walkRight(t, w).Inputs)
	await(t, "the run to be written", func() (int, bool) {
		if _, err := os.Stat(h.path("last.yaml")); err != nil {
			return 0, false
		}
		ticks := len(verify(t, writeFile(t, h.path("copy.yaml"), readFile(t, h.path("last.yaml")))).Inputs)
		return ticks, ticks >= played
	})
	check(t, w.cmd.Process.Kill())
	w.awaitExit(-1)
	r := verify(t, h.path("last.yaml"))
	if !slices.Contains(r.Inputs, world.Right) {
		t.Errorf("the file holds %v", r)
	}
}

func TestZoomIsKept(t *testing.T) {
	h := newHome(t)
	for _, want := range []float64{1.5, 2.25} {
		g := startGuest(t, h, "--level", "yard")
		g.ticks(1)
		g.look()
		g.press(ebiten.KeyEqual)
		g.ticks(2 * fsm.TickRate)
		g.quit()
		got := parseSave(t, readFile(t, h.save())).Settings.Zoom
		if got != want {
			t.Errorf("the zoom is %v, want %v", got, want)
		}
	}
}

// otherTab opens another tab of the same browser, in front.
func (p *page) otherTab() *page {
	ctx, cancel := chromedp.NewContext(p.ctx)
	p.t.Cleanup(cancel)
	check(p.t, chromedp.Do(ctx))
	other := &page{t: p.t, ctx: ctx, downloads: p.downloads}
	other.resize(640, 400)
	other.raise()
	return other
}

func (p *page) raise() {
	callBrowser(p, target.ActivateTarget, target.ActivateTargetParams{TargetID: chromedp.FromContext(p.ctx).Target.TargetID})
	p.awaitTrue("!document.hidden")
}

// choose moves down the menu on show to an item, and returns with it selected.
func (p *page) choose(label string) {
	p.t.Helper()
	await(p.t, label, func() (string, bool) {
		before := p.text("#scene")
		if holds(before, ". "+label) {
			return before, true
		}
		tap(p, letter("s"))
		await(p.t, "the next item", func() (string, bool) { return before, p.text("#scene") != before })
		return before, false
	})
}

func (p *page) openMenu(label string) {
	p.t.Helper()
	tap(p, keyEscape)
	p.awaitText("#scene", "Menu: Paused")
	p.choose(label)
	tap(p, keyEnter)
	p.awaitText("#scene", "Menu: "+label)
}

func TestTwoTabsShareOneSave(t *testing.T) {
	site := serveSite(t, nil)
	one := startChromium(t)
	one.play(site + "?level=yard")
	other := one.otherTab()
	other.play(site + "?level=yard")

	one.raise()
	one.openMenu("Settings")
	tap(one, letter("a"))
	one.awaitText("#scene", "Volume: 6 of 10")
	tap(one, keyEscape)
	one.awaitText("#scene", "Menu: Paused")
	one.choose("Levels")
	tap(one, keyEnter)
	one.awaitText("#scene", "The Yard: not yet won")

	other.raise()
	finishTheYard(t, other)
	saved := parseSave(t, eval[string](other, storedSave))
	if saved.Settings.Volume != 6 || saved.Levels["yard"].Ticks == 0 {
		t.Errorf("the save is %+v", saved)
	}
	one.raise()
	one.awaitText("#scene", "The Yard: best")
}

func TestTheSystemsReducedMotionIsFollowed(t *testing.T) {
	site := serveSite(t, nil)
	p := startChromium(t)
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}})
	p.play(site + "?level=yard")
	p.openMenu("Settings")
	p.choose("Reduced motion")
	p.awaitText("#scene", "Reduced motion: On")
	tap(p, keyEnter)
	p.awaitText("#scene", "Reduced motion: Off")
}
