package input

import (
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// hands adds up what fingers do on a phone whose left half is the stick.
type hands struct {
	Devices
	down    int
	held    Control
	clicks  []geom.Vec
	stretch float64
}

func newHands() *hands {
	pad := Pad{
		Map: paint.Rect{W: 800, H: 300}, Zone: paint.Rect{W: 400, H: 400}, Reach: 50, Slop: 10,
		Buttons: []Button{{Strike, geom.V(750, 250), 40}},
	}
	return &hands{Devices: Devices{Pad: pad}, stretch: 1}
}

// hold keeps fingers at some places for some frames, and lifts the others.
func (h *hands) hold(frames int, places ...geom.Vec) {
	for range frames {
		var touches []touch
		for i, at := range places {
			touches = append(touches, touch{ebiten.TouchID(i), at, i >= h.down})
		}
		var f Frame
		h.down, h.pointer = len(places), Pointer{}
		h.sortTouches(&f, touches)
		h.held |= f.Held
		if h.pointer.Clicked {
			h.clicks = append(h.clicks, h.pointer.At)
		}
		if h.pointer.Pinch > 0 {
			h.stretch *= h.pointer.Pinch
		}
	}
}

func TestFingersTapWalkStrikeOrPinchAndNeverTwoByMistake(t *testing.T) {
	left, pushed, right, strike := geom.V(100, 100), geom.V(130, 100), geom.V(500, 100), geom.V(750, 250)
	type places = []geom.Vec
	for _, c := range []struct {
		name    string
		frames  int // at each step
		steps   []places
		held    Control
		clicks  int
		stretch float64
	}{
		{"a shaky tap on the left", 3, []places{{left}, {geom.V(104, 97)}}, 0, 1, 1},
		{"a tap under the map", 3, []places{{geom.V(100, 350)}}, 0, 0, 1},
		{"a push and back", 3, []places{{left}, {pushed}, {left}}, Right, 0, 1},
		{"a tap while walking", 20, []places{{left}, {pushed}, {pushed, right}, {pushed}}, Right, 1, 1},
		{"a blow while walking", 2, []places{{left}, {pushed}, {pushed, strike}}, Right | Strike, 0, 1},
		{"a pinch out from the stick's side", 3, []places{{left}, {left, geom.V(200, 100)}, {geom.V(50, 100), geom.V(250, 100)}}, 0, 0, 2},
		{"a pinch in with one finger still", 3, []places{{right, left}, {right, geom.V(300, 100)}, {right}}, 0, 0, 0.5},
	} {
		h := newHands()
		for _, step := range c.steps {
			h.hold(c.frames, step...)
		}
		h.hold(1)
		if h.held != c.held || len(h.clicks) != c.clicks || math.Abs(h.stretch-c.stretch) > 1e-9 {
			t.Errorf("%s held %v, clicked at %v and zoomed %v times", c.name, h.held.Play(), h.clicks, h.stretch)
		}
	}
}

func TestAFingerOnAChipLeavesTheStickToTheThumb(t *testing.T) {
	chip := geom.V(300, 280)
	h := newHands()
	h.hold(1, chip)
	h.TakeFinger()
	h.hold(3, geom.V(300, 200))
	h.hold(1)
	if h.held != 0 || len(h.clicks) > 0 {
		t.Errorf("it held %v, and clicked at %v", h.held.Play(), h.clicks)
	}

	h.hold(1, geom.V(100, 100))
	h.hold(20, geom.V(130, 100))
	h.hold(1, geom.V(130, 100), chip)
	h.TakeFinger()
	if !h.Pad.Pushed() {
		t.Error("the thumb has lost the stick")
	}
}

func TestAWheelsNotchIsAboutOneAndAPixelIsLittle(t *testing.T) {
	for _, c := range []struct {
		what, system       string
		wheel, least, most float64
	}{
		{"a notch", "linux", 1, 1, 1},
		{"a notch", "windows", -1, -1, -1},
		{"a notch", "js", 120, 0.8, 1.3},
		{"four pixels", "js", 4, 0.01, 0.1},
		{"four pixels", "darwin", 0.4, 0.01, 0.1},
	} {
		got := notches(c.wheel, c.system)
		if got < c.least || got > c.most {
			t.Errorf("on %s, %s makes %v notches", c.system, c.what, got)
		}
	}
}
