//go:build e2e && !js

package e2e

import (
	"image"
	"path/filepath"
	"strings"
	"testing"

	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
)

// editBrainChip is in the inspector, in a window of 1280 by 720.
var editBrainChip = geom.V(1180, 701)

// makeCoward has Otto flee when he sees the enemy or is hurt, and come back when he has lost him.
func makeCoward(r *rehearsal) {
	r.Click("Play") // which pauses
	r.Drag(r.rim("Fight"), r.emptyGround())
	r.pick("he is hurt")
	r.Click("action") // which leaves the new state its name
	r.pick("runs away")
	r.Drag(r.rim("State1"), r.state("Turn").Center())
	r.pick("he has lost the enemy")
	r.Drag(r.rule("notice").Center(), r.rule("notice").Center())
	r.Drag(r.Graph.Head(), r.state("State1").Center())
}

// wantCoward fails unless a file is the brain that was rehearsed, and passes the checker.
func wantCoward(t *testing.T, r *rehearsal, path string) {
	t.Helper()
	text := readFile(t, path)
	if text != r.text() || !holds(text, "flee", "when: hurt, to: State1", "when: sees_enemy, to: State1") {
		t.Fatalf("the file holds\n%s\nwant\n%s", text, r.text())
	}
	checker := newHome(t).start(t, "cudgel", nil, "check", path)
	checker.awaitExit(0)
	if said := checker.output.String(); !strings.Contains(said, "ok, a brain (states: 6, rules: 11)") || strings.Contains(said, "warning") {
		t.Errorf("check says: %s", said)
	}
}

// towardOtto is a place on the small map. Held there, the pointer leads the player into his sight.
func towardOtto(r *rehearsal) geom.Vec { return r.Reach("map").Box.At(0.03, 0.5) }

func TestTheMouseAloneMakesACowardInTheWindow(t *testing.T) {
	r := rehearse(t, desktopStandIn{})
	makeCoward(r)
	r.Click("Save", "Save")

	m := startMouse(t, "--level", "sandbox")
	m.click(image.Pt(int(editBrainChip.X), int(editBrainChip.Y)))
	for _, p := range r.moves {
		m.MoveCursor(p.At.X, p.At.Y)
		switch {
		case p.Pressed:
			m.PressMouseButton(ebiten.MouseButtonLeft)
		case p.Released:
			m.ReleaseMouseButton(ebiten.MouseButtonLeft)
		}
		m.ticks(1)
		m.look()
		m.ticks(settleFrames)
		m.look()
	}
	wantCoward(t, r, m.home.path("my-soldier.yaml"))

	at := towardOtto(r)
	m.MoveCursor(at.X, at.Y)
	m.PressMouseButton(ebiten.MouseButtonLeft)
	m.ticks(fsm.TickRate)
	m.ReleaseMouseButton(ebiten.MouseButtonLeft)
	for range 20 {
		m.ticks(fsm.TickRate) // the run is recorded once a second
		if verify(t, m.home.path("last.yaml")).last["Otto"].State == "State1" {
			m.quit()
			return
		}
	}
	t.Errorf("Otto never fled: %v", m.finish())
}

func TestTheMouseAloneMakesACowardInThePage(t *testing.T) {
	r := rehearse(t, browserStandIn{})
	makeCoward(r)
	r.Click("Download", "Download as YAML")

	site := serveSite(t, nil)
	p := startChromium(t)
	p.resize(1280, 720)
	p.play(site + "?level=sandbox")
	p.awaitText("#scene", "Otto is in")
	p.point(input.Pointer{At: editBrainChip, Pressed: true})
	p.point(input.Pointer{At: editBrainChip, Released: true})
	p.awaitText("#scene", "Workbench")
	for _, move := range r.moves {
		p.point(move)
	}
	wantCoward(t, r, await(t, "the download", func() (string, bool) {
		found, err := filepath.Glob(filepath.Join(p.downloads, "*.yaml"))
		check(t, err)
		return strings.Join(found, ""), len(found) == 1
	}))

	p.point(input.Pointer{At: towardOtto(r), Pressed: true})
	p.awaitText("#scene", "Otto is in State1")
}

// point does with the page's mouse what a pointer did in one frame, and lets the view settle.
func (p *page) point(move input.Pointer) {
	event := cdpinput.DispatchMouseEventParams{Type: cdpinput.DispatchMouseEventTypeMouseMoved, X: move.At.X, Y: move.At.Y}
	switch {
	case move.Pressed:
		event.Type, event.Button = cdpinput.DispatchMouseEventTypeMousePressed, cdpinput.MouseButtonLeft
	case move.Released:
		event.Type, event.Button = cdpinput.DispatchMouseEventTypeMouseReleased, cdpinput.MouseButtonLeft
	}
	call(p, cdpinput.DispatchMouseEvent, event)
	p.awaitFrames()
	if move.Released {
		p.awaitFrames()
		p.awaitFrames()
	}
}
