//go:build e2e && !js

package e2e

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/world"
)

func winningRecording(mode string) string {
	path, _ := filepath.Abs(root + "/assets/recordings/yard-" + mode + ".yaml") // fails only with no working folder
	return path
}

func secondLevel() string { return level.Campaign()[1] }

func TestFromTheTitleThroughTheYardToTheSecondLevel(t *testing.T) {
	route := verify(t, winningRecording("deterministic")).Inputs
	for name, pickUp := range map[string]func(*guest) device{
		"keyboard": func(g *guest) device { return &keyboard{guest: g} },
		"gamepad":  func(g *guest) device { return gamepad{g} },
		"touch":    func(g *guest) device { return &thumb{guest: g} },
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			g := startGuest(t, h, "--record", "last.yaml")
			d := pickUp(g)
			g.ticks(1)
			_, menu := selectedItem(g.look())
			if menu {
				t.Fatal("the title has a menu")
			}
			d.choose(image.Pt(400, 200)) // which is also the level's first tick
			g.look()
			for _, in := range route[1:] {
				d.steer(in)
				g.ticks(1)
			}
			d.steer(world.Wait)
			g.ticks(2 * fsm.TickRate)
			next, ok := selectedItem(g.look())
			if !ok {
				t.Fatal("no results were shown")
			}
			d.choose(next)
			g.ticks(1)
			g.look()
			for range fsm.TickRate / 2 {
				d.steer(world.Right)
				g.ticks(1)
			}
			g.quit()

			last := verify(t, h.path("last.yaml"))
			if last.Setup.Level != secondLevel() || !slices.Contains(last.Inputs, world.Right) {
				t.Errorf("the last run was %v, want a walk in %s", last, secondLevel())
			}
			mustHoldAWin(t, readFile(t, h.save()))
			w := openWindow(t, h)
			got := leaveTitle(t, w)
			if got != secondLevel() {
				t.Errorf("after a restart the title leads to %s, want %s", got, secondLevel())
			}
		})
	}
}

func mustHoldAWin(t *testing.T, text string) {
	t.Helper()
	var saved save.Contents
	check(t, json.Unmarshal([]byte(text), &saved))
	if saved.Levels["yard"].Ticks == 0 {
		t.Errorf("the save has no time for the yard: %s", text)
	}
}

// leaveTitle returns the level that it leads to.
func leaveTitle(t *testing.T, g game) string {
	t.Helper()
	const title = "A stealth game"
	awaitText(t, g.title, title)
	tap(g, keyEnter)
	await(t, "a level", func() (string, bool) { return g.title(), !holds(g.title(), title) })
	return keep(t, g).Setup.Level
}

// finishTheYard wins by hand from a script that stops a step short of the exit,
// because keys sent in real time cannot follow a whole route.
func finishTheYard(t *testing.T, p *page) {
	t.Helper()
	const step = 20 // ticks
	route := verify(t, winningRecording("deterministic")).Inputs
	var script strings.Builder
	script.WriteString("level: yard\nmode: deterministic\ninputs:\n")
	for _, in := range route[:len(route)-step] {
		fmt.Fprintf(&script, "  - 1 %v\n", in)
	}
	p.drop("canvas", writeFile(t, filepath.Join(t.TempDir(), "nearly.yaml"), script.String()))
	p.awaitText("#scene", "is in")
	hurry(t, p)
	p.awaitText("#scene", "Paused")
	var held []key
	for in, k := range map[world.Input]key{world.Up: letter("w"), world.Left: letter("a"), world.Down: letter("s"), world.Right: keyRight} {
		if route[len(route)-step].Has(in) {
			p.hold(k)
			held = append(held, k)
		}
	}
	p.awaitText("#scene", "Menu", "Next level")
	for _, k := range held {
		p.release(k)
	}
}

const storedSave = "localStorage['cudgel.save']"

func TestProgressOutlastsTheBrowser(t *testing.T) {
	site, profile := serveSite(t, nil), chromedp.UserDataDir(t.TempDir())
	p := startChromium(t, profile)
	p.play(site)
	finishTheYard(t, p)
	tap(p, keyEnter)
	awaitText(t, p.address, "level="+secondLevel())
	mustHoldAWin(t, eval[string](p, storedSave))
	p.quit()

	p = startChromium(t, profile)
	p.play(site)
	got := leaveTitle(t, p)
	if got != secondLevel() {
		t.Errorf("the title leads to %s, want %s", got, secondLevel())
	}
}

var badSaves = map[string]string{
	"damaged": `{"version": 1, "levels": {"ya`,
	"newer":   fmt.Sprintf(`{"version": %d, "levels": {"yard": {}}}`, save.Version+1),
}

// changeASetting is the quickest way to make the game save.
func changeASetting(t *testing.T, g game) {
	t.Helper()
	tap(g, key{"F11", "F11"})
	awaitTicks(t, g)
}

func TestTheWindowKeepsASaveThatItCannotUse(t *testing.T) {
	play := func(t *testing.T, h home) *window {
		w := openWindow(t, h)
		got := leaveTitle(t, w)
		if got != "yard" {
			t.Errorf("the title leads to %s", got)
		}
		changeASetting(t, w)
		w.close()
		return w
	}
	t.Run("none", func(t *testing.T) { // shows that the others would have been overwritten
		h := newHome(t)
		play(t, h)
		if _, err := os.Stat(h.save()); err != nil {
			t.Error(err)
		}
	})
	for why, text := range badSaves {
		t.Run(why, func(t *testing.T) {
			h := newHome(t)
			writeFile(t, h.save(), text)
			said := play(t, h).output.String()
			if !holds(strings.ReplaceAll(said, h.save(), "FILE"), "FILE", why) {
				t.Errorf("it said %q", said)
			}
			kept := h.save()
			if why == "damaged" {
				kept = h.path("config/cudgel/damaged-save-1.json")
				check(t, json.Unmarshal([]byte(readFile(t, h.save())), new(save.Contents)))
			}
			got := readFile(t, kept)
			if got != text {
				t.Errorf("the save became %q", got)
			}
		})
	}
	t.Run("denied", func(t *testing.T) {
		h := newHome(t)
		writeFile(t, h.path("config"), "a file where the folder should be, which stops even root")
		said := play(t, h).output.String()
		if !holds(said, "progress will not be saved") {
			t.Errorf("it said %q", said)
		}
	})
}

func TestThePageKeepsASaveThatItCannotUse(t *testing.T) {
	site := serveSite(t, nil)
	p := startChromium(t)
	p.play(site)
	for why, text := range badSaves {
		eval[chromedp.Void](p, fmt.Sprintf("%s = %q", storedSave, text))
		p.play(site)
		p.awaitText("#notices", why)
		if got := leaveTitle(t, p); got != "yard" {
			t.Errorf("with a %s save the title leads to %s", why, got)
		}
		changeASetting(t, p)
		kept := storedSave
		if why == "damaged" {
			kept = "localStorage['cudgel.save.damaged-1']"
			check(t, json.Unmarshal([]byte(eval[string](p, storedSave)), new(save.Contents)))
		}
		got := eval[string](p, kept)
		if got != text {
			t.Errorf("the %s save became %q", why, got)
		}
	}
}

func TestThePagePlaysWhereStorageIsDenied(t *testing.T) {
	site, profile := serveSite(t, nil), t.TempDir()
	writeFile(t, filepath.Join(profile, "Default", "Preferences"), `{"profile": {"default_content_setting_values": {"cookies": 2}}}`)
	p := startChromium(t, chromedp.UserDataDir(profile))
	p.play(site)
	p.awaitText("#notices", "progress will not be saved")
	finishTheYard(t, p)
	tap(p, keyEnter)
	awaitText(t, p.address, "level="+secondLevel())
	p.dropBrain(napper("Doze"))
	p.awaitText("#notices", "cannot be kept as a draft")
	p.awaitText("#scene", "is in Doze")
}

func TestTheRightStickMovesADie(t *testing.T) {
	h := newHome(t)
	g := startGuest(t, h, "--level", "yard", "--mode", "randomized", "--record", "last.yaml")
	for _, push := range []float64{0, 1, 0} {
		g.UpdateGamepads([]vmhost.GamepadState{{
			Name:            "Test pad",
			StandardAxes:    map[ebiten.StandardGamepadAxis]float64{ebiten.StandardGamepadAxisRightStickHorizontal: push},
			StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{},
		}})
		g.ticks(3)
	}
	g.quit()
	edits := verify(t, h.path("last.yaml")).Edits
	if len(edits) != 1 || !holds(string(edits[0].Files["soldier.draft"]), "chance: 85%") {
		t.Errorf("the edits are %+v", edits)
	}
}
