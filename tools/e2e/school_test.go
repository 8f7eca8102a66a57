//go:build e2e && !js

package e2e

import (
	"path/filepath"
	"testing"

	cdpinput "github.com/chromedp/cdproto/input"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

func TestTheMousePassesTheFirstLessonAndAReloadKeepsIt(t *testing.T) {
	r := rehearseLesson(t, input.Keyboard, paint.Rect{W: 1280, H: 720})
	r.Drag(r.rim("Walk"), r.state("Turn").Center())
	r.Click("he is at his waypoint")
	r.Drag(r.rim("Turn"), r.state("Walk").Center())
	r.Click("he faces his waypoint")

	site := serveSite(t, nil)
	p := startChromium(t)
	p.resize(1280, 720)
	p.play(site + "?lesson=1")
	p.awaitText("#scene", "Lesson 1", "Cases passed: 0")
	for _, move := range r.moves {
		p.point(move)
	}
	p.awaitText("#scene", "You have passed at par")
	p.reload()
	p.awaitText("#scene", "You have passed at par")
	tap(p, keyEscape)
	p.awaitText("#scene", "School. 1 of")
}

func TestAFingerGoesFromTheTitleThroughTheFirstLesson(t *testing.T) {
	r := rehearseLesson(t, input.Touch, paint.Rect{W: 390, H: 844})
	r.Drag(r.state("Walk").Center(), r.state("Turn").Center())
	r.Click("he is at his waypoint")
	r.Drag(r.state("Turn").Center(), r.state("Walk").Center())
	r.Click("he faces his waypoint")

	site := serveSite(t, nil)
	p := startChromium(t)
	p.emulate(screen{390, 844, 1, true})
	p.play(site)
	p.awaitFrames()
	p.tapSlowly(195, 530) // the button under "Tap to play"
	p.awaitText("#scene", "School. 0 of")
	p.awaitFrames()
	p.tapSlowly(195, 205)
	p.awaitText("#scene", "Lesson 1", "First tap Walk")
	for _, move := range r.moves {
		p.awaitFrames()
		switch at := [2]float64{move.At.X, move.At.Y}; {
		case move.Pressed:
			p.touch(cdpinput.DispatchTouchEventTypeTouchStart, at)
		case move.Released:
			p.touch(cdpinput.DispatchTouchEventTypeTouchEnd)
			p.awaitFrames()
		default:
			p.touch(cdpinput.DispatchTouchEventTypeTouchMove, at)
		}
	}
	p.awaitText("#scene", "You have passed at par")
}

// tapSlowly taps for some frames, since on a busy machine an instant tap can fall between two.
func (p *page) tapSlowly(x, y float64) {
	p.touch(cdpinput.DispatchTouchEventTypeTouchStart, [2]float64{x, y})
	p.awaitFrames()
	p.touch(cdpinput.DispatchTouchEventTypeTouchEnd)
}

func TestADroppedTrialOutlastsAReloadWithItsBrain(t *testing.T) {
	const homework = "kind: trial\nname: Homework\nlevel: yard\ncases: [{expect: {does: pursue, within: 1s}}]\n"
	p := openPage(t, "")
	p.drop("canvas", writeFile(t, filepath.Join(t.TempDir(), "homework.yaml"), homework))
	p.awaitText("#scene", "Homework", "Cases passed: 0 of 1")
	p.dropBrain("states: {Chase: pursue}\n")
	p.awaitText("#scene", "You have passed")
	p.reload()
	p.awaitText("#scene", "Homework", "You have passed")
}
