//go:build e2e && !js

package e2e

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// phone is a guest of 800 by 400 that is played by touch.
type phone struct{ mouse }

func startPhone(t *testing.T, args ...string) phone {
	t.Helper()
	h := newHome(t)
	p := phone{mouse{startGuest(t, h, append(args, "--record", "last.yaml")...), h}}
	p.ticks(30) // the curtain is up
	p.look()
	p.touch(image.Pt(400, 10)) // the first touch brings out the touch controls
	return p
}

func (p phone) frame() {
	p.ticks(1)
	p.look()
}

// touch puts a finger down at the first point, and lifts it at the last.
func (p phone) touch(points ...image.Point) {
	const id = 1
	p.PressTouch(id, float64(points[0].X), float64(points[0].Y))
	for _, at := range points {
		p.MoveTouch(id, float64(at.X), float64(at.Y))
		p.frame()
	}
	p.ReleaseTouch(id)
	p.frame()
}

func TestWithABrainPickedAThumbWalksTapsAndAims(t *testing.T) {
	p := startPhone(t, "--level", "sandbox")
	toolbar := image.Rect(0, 316, 800, 354)
	lit := func() image.Point { return p.find(toolbar, paint.Ink).Add(image.Pt(0, 12)) }
	inspect := lit()
	remove, brain := inspect.Add(image.Pt(60, 0)), inspect.Add(image.Pt(180, 0))
	post := image.Pt(350, 150)

	p.touch(brain)
	p.touch(image.Pt(80, 270), image.Pt(110, 270), image.Pt(110, 270))
	p.touch(post)
	p.touch(lit().Add(image.Pt(80, 0))) // "aim him" follows "place him"
	p.touch(post.Add(image.Pt(0, 90)))
	p.touch(remove)
	p.touch(post)

	r := p.finish()
	if !slices.Contains(r.Inputs, world.Right) {
		t.Error("the stick did not walk")
	}
	e := r.Edits
	if len(e) != 2 || len(e[0].Route) != 1 || math.Abs(e[0].Facing-90) > 10 || e[1].Remove != 2 {
		t.Errorf("the edits are %+v, want a post who looks down, and then his removal", e)
	}
}

// scarfSize measures the map's zoom by the player's scarf, in pixels across.
func scarfSize(picture image.Image) float64 {
	area, bounds := 0.0, picture.Bounds()
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			r, g, b, _ := picture.At(x, y).RGBA()
			if r < 0x5000 && g > 0xc000 && b > 0xe000 {
				area++
			}
		}
	}
	return math.Sqrt(area)
}

func TestAPinchZoomsAndDoesNothingElse(t *testing.T) {
	p := startPhone(t, "--level", "sandbox")
	before := scarfSize(p.look())
	for i, x := range []float64{300, 400} {
		p.PressTouch(ebiten.TouchID(i), x, 150)
	}
	p.frame()
	for i, x := range []float64{250, 450} {
		p.MoveTouch(ebiten.TouchID(i), x, 150)
	}
	p.frame()
	times := scarfSize(p.look()) / before
	if !(times > 1.7 && times < 2.8) {
		t.Errorf("he is %.2f times as large, want about 2", times)
	}
	p.tap(ebiten.KeyT) // an idle run is not worth keeping
	if slices.ContainsFunc(p.finish().Inputs, func(in world.Input) bool { return in.Has(world.Left | world.Right) }) {
		t.Error("he walked")
	}
}

func TestOnThePageATrackpadZoomsALittleAndANotchOneStep(t *testing.T) {
	p := openPage(t, "?level=sandbox")
	call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseMoved, X: 320, Y: 120})
	sizeAfter := func(pixels ...float64) float64 {
		for _, delta := range pixels {
			const sideways = 1 // the client leaves out a zero, which Chromium then misses
			call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseWheel, X: 320, Y: 120, DeltaX: sideways, DeltaY: delta})
			p.awaitFrames()
		}
		picture, err := png.Decode(bytes.NewReader(act(p, chromedp.CaptureScreenshot())))
		check(t, err)
		return scarfSize(picture)
	}
	start := sizeAfter(-25, -25) // large enough to measure
	if times := sizeAfter(-1, -1, -1, -1) / start; !(times > 0.85 && times < 1.2) {
		t.Errorf("four pixels made him %.2f times as large", times)
	}
	times := sizeAfter(-100) / start
	if !(times > 1.3 && times < 2) {
		t.Errorf("a notch made him %.2f times as large", times)
	}
}
