package input

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// Pad is the controls on a touch screen, in pixels. The interface lays it out.
type Pad struct {
	Buttons []Button

	// A finger put down in Zone is a stick: it walks, and past Reach it runs.
	Zone  paint.Rect
	Reach float64

	// Taps and pinches begin on the Map. A finger that strays past Slop is not a tap.
	Map  paint.Rect
	Slop float64

	Steering bool
	From, To geom.Vec
	thumb    ebiten.TouchID
	fingers  []finger // that did not come down on a button, the oldest first
}

// A touch is where a finger is in one frame.
type touch struct {
	id  ebiten.TouchID
	at  geom.Vec
	new bool
}

type finger struct {
	id        ebiten.TouchID
	start, at geom.Vec
	frames    int
	onMap     bool // when it came down
	dragged   bool
	pinching  bool
}

// Button is a round button of a pad.
type Button struct {
	Control Control
	At      geom.Vec
	Radius  float64
}

func (p *Pad) buttonAt(at geom.Vec) (Control, bool) {
	const fatFinger = 1.15
	for _, b := range p.Buttons {
		if at.Within(b.Radius*fatFinger, b.At) {
			return b.Control, true
		}
	}
	return 0, false
}

// PutAway leaves nothing to touch, until the interface lays it out again.
func (p *Pad) PutAway() { p.Buttons, p.Zone, p.Map = p.Buttons[:0], paint.Rect{}, paint.Rect{} }

// TakeFinger gives the finger that has just landed to a button or a panel. It
// is then no stick, tap or pinch, and the other fingers go on as they were.
func (d *Devices) TakeFinger() {
	pad := &d.Pad
	finger := pad.finger(d.finger)
	if finger != nil {
		finger.onMap = false
		pad.Steering = pad.Steering && pad.thumb != finger.id
	}
}

// Pushed reports whether the thumb on the stick has moved, and so is not a tap.
func (p *Pad) Pushed() bool {
	thumb := p.finger(p.thumb)
	return p.Steering && thumb != nil && thumb.dragged
}

func (p *Pad) finger(id ebiten.TouchID) *finger {
	i := slices.IndexFunc(p.fingers, func(f finger) bool { return f.id == id })
	if i >= 0 {
		return &p.fingers[i]
	}
	return nil
}

func (d *Devices) readTouches(f *Frame) {
	var touches []touch
	landed := inpututil.AppendJustPressedTouchIDs(nil)
	for _, id := range ebiten.AppendTouchIDs(nil) {
		touches = append(touches, touch{id, geom.V(ebiten.TouchPositionF(id)), slices.Contains(landed, id)})
	}
	if d.mode != playMode && len(touches) > 0 {
		d.Pad.PutAway()
		d.Pad.Map, d.Pad.Slop = paint.Rect{W: math.Inf(1), H: math.Inf(1)}, slop()
	}
	d.sortTouches(f, touches)
}

// sortTouches tells the buttons, the stick, a tap and a pinch apart.
func (d *Devices) sortTouches(f *Frame, touches []touch) {
	pad := &d.Pad
	d.forgetLifted(touches)
	middle, apart := pad.pinch()
	for _, t := range touches {
		if t.new {
			d.Last, f.Any = Touch, true
			d.addFinger(t)
		}
	}
	for _, t := range touches {
		finger := pad.finger(t.id)
		if finger == nil {
			control, _ := pad.buttonAt(t.at)
			f.Held |= control
			continue
		}
		finger.at, finger.dragged = t.at, finger.dragged || !t.at.Within(pad.Slop, finger.start)
		finger.frames++
		if t.id == d.finger {
			d.pointer.At, d.pointer.Down = t.at, true
		}
		if t.id == pad.thumb && pad.Pushed() {
			f.Held |= pad.push(t.at)
		}
	}
	if apart > 0 {
		now, spread := pad.pinch()
		d.pointer.Pinch, d.pointer.PinchAt, d.pointer.Pan = spread/apart, now, now.Sub(middle)
	}
}

// forgetLifted forgets the fingers that have left. A new finger may have an old one's id.
func (d *Devices) forgetLifted(touches []touch) {
	pad := &d.Pad
	pad.fingers = slices.DeleteFunc(pad.fingers, func(f finger) bool {
		if slices.ContainsFunc(touches, func(t touch) bool { return t.id == f.id && !t.new }) {
			return false
		}
		if f.id == d.finger && f.onMap && !f.dragged && !f.pinching {
			d.pointer.At, d.pointer.Clicked = f.at, true
		}
		return true
	})
	pad.Steering = pad.Steering && pad.finger(pad.thumb) != nil
}

func (d *Devices) addFinger(t touch) {
	pad := &d.Pad
	_, onButton := pad.buttonAt(t.at)
	if onButton {
		return
	}
	landed := finger{id: t.id, start: t.at, at: t.at, onMap: pad.Map.Contains(t.at)}
	other := pad.partner()
	switch {
	case landed.onMap && other != nil:
		landed.pinching, other.pinching = true, true
		pad.Steering = pad.Steering && other.id != pad.thumb
	case !pad.Steering && pad.Zone.Contains(t.at):
		pad.Steering, pad.thumb, pad.From = true, t.id, t.at
	}
	if !landed.pinching {
		d.finger, d.pointer.At, d.pointer.Pressed, d.pointer.Finger = t.id, t.at, true, true
	}
	pad.fingers = append(pad.fingers, landed)
}

// partner returns the finger with which one more would pinch. A thumb that has
// been walking for a while goes on walking.
func (p *Pad) partner() *finger {
	const together = 12 // frames between two fingers that are meant to land at once
	_, apart := p.pinch()
	for i, f := range p.fingers {
		walking := f.id == p.thumb && p.Pushed() && f.frames > together
		if f.onMap && !walking && apart == 0 {
			return &p.fingers[i]
		}
	}
	return nil
}

// pinch returns the middle of a pinch and how far apart its fingers are, or 0 without one.
func (p *Pad) pinch() (middle geom.Vec, apart float64) {
	var ends []geom.Vec
	for _, f := range p.fingers {
		if f.pinching {
			ends = append(ends, f.at)
		}
	}
	if len(ends) < 2 {
		return geom.Vec{}, 0
	}
	return ends[0].Lerp(ends[1], 0.5), max(ends[0].Dist(ends[1]), 1)
}

func (p *Pad) push(to geom.Vec) Control {
	const deadZone, farthest = 0.2, 1.4 // of the reach
	way := to.Sub(p.From)
	p.To = to
	if way.Len() > farthest*p.Reach { // the stick follows a thumb that strays
		p.From = to.Sub(way.Unit().Scale(farthest * p.Reach))
	}
	if way.Len() > p.Reach {
		return Steer(way, 0) | Run
	}
	return Steer(way, deadZone*p.Reach)
}
