//go:build e2e && !js

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/rewire"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/workbench/graph"
)

// findRewiring draws Otto's mind with no display, to learn where a rule's knob, a state and Commit will be.
func findRewiring(t *testing.T, path string, window paint.Rect, id, name string) (knob, state, commit geom.Vec) {
	t.Helper()
	stage, err := stages.Load(path, "", os.ReadFile)
	check(t, err)
	canvas, err := paint.NewCanvas()
	check(t, err)
	run := session.New(replay.NewRun(stage, fsm.Dice{}))
	s := rewire.New(canvas, &input.Devices{Last: input.Touch})
	s.DrawMap = func(*render.View, render.Marks) {}
	s.Open(run, 0)
	s.Draw(window)

	table, _ := run.World().Mind(0)
	rule := slices.IndexFunc(table.Rules, func(r fsm.Transition) bool { return r.Label == id })
	to, _ := table.Lookup(name)
	knobBox, _ := s.Graph.Knob(graph.Wire{Rule: &table.Rules[rule]})
	stateBox, _ := s.Graph.Where(brain.Subject{Kind: brain.StateSubject, Index: int(to)})
	button, _ := s.Kit.Find("Commit")
	return knobBox.Center(), stateBox.Center(), button.Box.Center()
}

// swipe puts a finger down at the first place, and lifts it at the last.
func (p *page) swipe(places ...geom.Vec) {
	kind := cdpinput.DispatchTouchEventTypeTouchStart
	for _, at := range places {
		p.touch(kind, [2]float64{at.X, at.Y})
		p.awaitFrames()
		kind = cdpinput.DispatchTouchEventTypeTouchMove
	}
	p.touch(cdpinput.DispatchTouchEventTypeTouchEnd)
	p.awaitFrames()
}

func TestOnAPhoneAFingerRewiresASoldier(t *testing.T) {
	window, useButton := paint.Rect{W: 844, H: 390}, geom.V(798, 102)
	path, err := filepath.Abs("testdata/post.tmx")
	check(t, err)
	knob, state, commit := findRewiring(t, path, window, "notice", "Turn")

	site := serveSite(t, nil)
	p := startChromium(t)
	p.emulate(screen{int(window.W), int(window.H), 1, true})
	p.play(site)
	p.swipe(window.Center())
	p.awaitText("#scene", "is in")
	p.drop("canvas", path)
	awaitText(t, p.title, "The Post")
	p.awaitFrames()
	act(p, chromedp.TapXY(useButton.X, useButton.Y)) // which may begin and end within one frame
	p.awaitText("#scene", "Rewiring. Otto is in", "Drag a gold knob")
	p.swipe(knob, knob.Lerp(state, 0.5), state)
	p.awaitText("#scene", "When he sees the enemy", "to Turn.", "only if you are seen")
	p.swipe(commit)
	p.awaitText("#scene", "Paused")
	edits := keep(t, p).Edits
	if len(edits) != 1 || edits[0].Rewire.String() != "notice to Turn" {
		t.Errorf("the edits are %+v", edits)
	}
}
