package input

import (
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

	Steering bool
	From, To geom.Vec
	thumb    ebiten.TouchID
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

func (d *Devices) readTouches(f *Frame) {
	pad := &d.Pad
	touches := ebiten.AppendTouchIDs(nil)
	for _, id := range inpututil.AppendJustPressedTouchIDs(nil) {
		at := geom.V(ebiten.TouchPositionF(id))
		d.Last, f.Any = Touch, true
		if _, onButton := pad.buttonAt(at); onButton {
			if id == d.finger { // its id has been used again
				d.finger = -1
			}
			continue
		}
		d.finger, d.pointer.At, d.pointer.Pressed = id, at, true
		if !pad.Steering && pad.Zone.Contains(at) {
			pad.Steering, pad.thumb, pad.From = true, id, at
		}
	}
	pad.Steering = pad.Steering && slices.Contains(touches, pad.thumb)
	for _, id := range touches {
		at := geom.V(ebiten.TouchPositionF(id))
		if id == d.finger {
			d.pointer.At, d.pointer.Down = at, true
		}
		if pad.Steering && id == pad.thumb {
			f.Held |= pad.push(at)
		} else if control, ok := pad.buttonAt(at); ok && id != d.finger {
			f.Held |= control
		}
	}
}

func (p *Pad) push(to geom.Vec) Control {
	const deadZone, leash = 0.2, 1.4 // of the reach
	way := to.Sub(p.From)
	if p.To = to; way.Len() > leash*p.Reach { // the stick follows a thumb that strays
		p.From = to.Sub(way.Unit().Scale(leash * p.Reach))
	}
	if way.Len() > p.Reach {
		return steer(way, 0) | Run
	}
	return steer(way, deadZone*p.Reach)
}
