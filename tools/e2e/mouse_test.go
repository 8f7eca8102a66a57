//go:build e2e && !js

package e2e

import (
	"image"
	"math"
	"regexp"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
)

// Parts of a window of 1280 by 720, in pixels.
var (
	toolbarArea  = image.Rect(0, 632, 924, 672)
	panelArea    = image.Rect(925, 0, 1280, 720)
	timelineArea = image.Rect(70, 690, 450, 704)
)

// mouse is a guest with room for the inspector, which records its run.
type mouse struct {
	*guest
	home home
}

func startMouse(t *testing.T, args ...string) mouse {
	t.Helper()
	h := newHome(t)
	m := mouse{startGuest(t, h, append(args, "--record", "last.yaml")...), h}
	m.screen = ebiten.NewImage(1280, 720)
	check(t, m.SetOutsideScreen(m.screen))
	m.ticks(1)
	m.look()
	return m
}

// drag presses a button at the first point, and lets go at the last.
func (m mouse) drag(button ebiten.MouseButton, points ...image.Point) {
	for i, p := range points {
		m.MoveCursor(float64(p.X), float64(p.Y))
		if i == 0 {
			m.PressMouseButton(button)
		}
		m.ticks(1)
		m.look()
	}
	m.ReleaseMouseButton(button)
	m.ticks(1)
	m.look()
}

func (m mouse) click(points ...image.Point) {
	for _, p := range points {
		m.drag(ebiten.MouseButtonLeft, p)
	}
}

func (m mouse) tap(key ebiten.Key) {
	m.PressKey(key)
	m.ticks(1)
	m.ReleaseKey(key)
	m.ticks(1)
}

// find returns a point on the first bar of a colour in an area.
func (m mouse) find(area image.Rectangle, color paint.Color) image.Point {
	m.t.Helper()
	const longerThanALetter = 20 // pixels
	at, ok := findRun(m.look(), area, color, longerThanALetter)
	if !ok {
		m.t.Fatalf("nothing in %v is %v", area, color)
	}
	return at
}

func (m mouse) finish() run {
	m.t.Helper()
	m.quit()
	return verify(m.t, m.home.path("last.yaml"))
}

func TestTheMousePlacesAndRemovesSoldiers(t *testing.T) {
	m := startMouse(t, "--level", "sandbox")
	m.tap(ebiten.KeyP)                        // so that they stay where they are put
	inspect := m.find(toolbarArea, paint.Ink) // the tool in use is lit, and the others follow it
	remove, firstBrain := inspect.Add(image.Pt(60, 10)), inspect.Add(image.Pt(130, 10))
	a, b, c := image.Pt(560, 200), image.Pt(560, 300), image.Pt(660, 300)
	post, otherPost, pond := image.Pt(500, 460), image.Pt(840, 400), image.Pt(680, 230)

	m.click(firstBrain, a, b, pond, c, a)
	m.click(post, post)
	m.click(otherPost)
	m.drag(ebiten.MouseButtonRight, otherPost) // finishes a route
	m.click(b, c)
	m.tap(ebiten.KeyEscape) // abandons one
	m.drag(ebiten.MouseButtonRight, otherPost)
	m.click(remove, post)
	m.tap(ebiten.KeyP)
	m.ticks(fsm.TickRate)

	edits := m.finish().Edits
	want := []struct{ points, removed int }{{points: 3}, {points: 1}, {points: 1}, {removed: 4}, {removed: 3}}
	if len(edits) != len(want) {
		t.Fatalf("the edits are %+v, want %+v", edits, want)
	}
	for i, edit := range edits {
		if len(edit.Route) != want[i].points || edit.Remove != want[i].removed {
			t.Errorf("edit %d is %+v, want %+v", i, edit, want[i])
		}
	}
}

func TestDraggingASliderMakesOneChangeOfOdds(t *testing.T) {
	m := startMouse(t, "--level", "yard", "--mode", "randomized")
	m.tap(ebiten.KeyI) // which gilds the slider for a miss
	knob := m.find(panelArea, paint.Gold)
	middle := image.Pt((panelArea.Min.X+panelArea.Max.X)/2, knob.Y)
	m.drag(ebiten.MouseButtonLeft, knob, middle.Add(image.Pt(100, 0)), middle.Add(image.Pt(0, -80)))
	m.ticks(1)

	edits := m.finish().Edits
	if len(edits) != 1 || !regexp.MustCompile(`chance: (48|49|5[012])%`).Match(edits[0].Files["soldier.draft"]) {
		t.Errorf("the edits are %+v, want only that notice has a chance of a half", edits)
	}
}

func TestDraggingTheTimelineGoesBackToWhereItIsLetGo(t *testing.T) {
	const played, width = 10 * fsm.TickRate, 4 // ticks, and pixels of the marker
	m := startMouse(t, "--level", "yard")
	marker := func() image.Point {
		at, _ := findRun(m.look(), timelineArea, paint.Ink, 1)
		return at
	}
	start := marker()
	m.ticks(played)
	end := marker()
	half := start.Add(end).Div(2)
	m.drag(ebiten.MouseButtonLeft, end, start, half)
	m.ticks(fsm.TickRate)
	if at := marker(); at.X < half.X-width || at.X > half.X+width {
		t.Errorf("the marker is at %v, and the pointer at %v", at, half)
	}
	m.tap(ebiten.KeyP)
	m.tap(ebiten.KeyT) // a new move, since a run that is only cut short does not replace the whole
	ticks := len(m.finish().Inputs)
	if math.Abs(float64(ticks)-played/2) > 15 {
		t.Errorf("the run has %d ticks, want about %d", ticks, played/2)
	}
}

func TestResultsThatWereClickedAwayComeBack(t *testing.T) {
	path := winningRecording("deterministic")
	m := startMouse(t, "--input", path)
	m.ticks(len(verify(t, path).Inputs) + fsm.TickRate)
	m.tap(ebiten.KeyEnter) // takes over
	m.ticks(fsm.TickRate)
	wantResults := func(when string, want bool) {
		_, shown := selectedItem(m.look())
		if shown != want {
			t.Fatalf("%s, that the results show is %v", when, shown)
		}
	}
	wantResults("after the win", true)
	m.click(image.Pt(100, 300))
	wantResults("after a click beside them", false)
	m.tap(ebiten.KeyEnter)
	wantResults("after Enter", true)
	m.quit()
}
