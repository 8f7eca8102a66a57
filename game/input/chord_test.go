package input

import (
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
)

func TestChords(t *testing.T) {
	for _, c := range []struct {
		chord   chord
		key     Key // Insert leaves it to type its character
		control Control
	}{
		{chord{name: "A"}, Insert, 0},
		{chord{name: "A", meta: true}, SelectAll, 0},
		{chord{name: "Z", ctrl: true}, Insert, Undo},
		{chord{name: "Z", meta: true, shift: true}, Insert, Redo},
		{chord{name: "Z", ctrl: true, alt: true}, Insert, 0}, // ż on a Polish keyboard
		{chord{name: "V", ctrl: true, alt: true}, Insert, 0}, // @ on a Czech one
		{chord{name: "ArrowLeft", ctrl: true}, WordLeft, 0},
		{chord{name: "ArrowLeft", alt: true}, WordLeft, 0},
		{chord{name: "ArrowLeft", meta: true}, LineStart, 0},
		{chord{name: "Insert", shift: true}, Paste, 0},
		{chord{name: "Tab", shift: true}, Tab, 0},
		{chord{name: "Tab", ctrl: true}, Insert, 0},
	} {
		stroke, _ := c.chord.stroke()
		if stroke.Key != c.key || c.chord.control() != c.control {
			t.Errorf("%+v gave key %d and control %b", c.chord, stroke.Key, c.chord.control())
		}
	}
}

func TestAnAccentIsReplacedByItsLetter(t *testing.T) {
	var c composition
	var strokes []Stroke
	for i, text := range []string{"´", "´", "é", ""} {
		stroke, changed := c.update(text, i == 2)
		if changed {
			strokes = append(strokes, stroke)
		}
	}
	want := []Stroke{{Key: Compose, Text: "´"}, {Text: "é", Replaces: "´"}}
	if !slices.Equal(strokes, want) {
		t.Errorf("got %v, want %v", strokes, want)
	}
}

func TestOnlyASecondPressSoonAndNearIsADoubleClick(t *testing.T) {
	var d Devices
	for i, press := range []struct {
		frame  int
		x      float64
		double bool
	}{{1, 0, false}, {10, 3, true}, {20, 3, false}, {100, 3, false}, {110, 50, false}} {
		d.frames, d.pointer = press.frame, Pointer{At: geom.V(press.x, 0), Pressed: true}
		d.findClicks(false, 10)
		if d.pointer.Double != press.double || !d.pointer.Released {
			t.Errorf("press %d gave %+v", i, d.pointer)
		}
	}
}
