package graph

import (
	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// A press lasts while the mouse button or a finger is down.
type press struct {
	on          target
	start, last geom.Vec // on screen
	double      bool
	strayed     bool // it is no click
}

// Update takes a frame's input. The pointer is taken if something else lies over it.
func (v *View) Update(frame input.Frame, pointerTaken bool) {
	switch {
	case v.Table == nil:
	case v.naming != nil:
		v.updateName(frame)
	case v.Busy() && frame.Pressed.Has(input.Back):
		v.Cancel()
	default:
		v.point(frame.Pointer, pointerTaken)
		if v.press == nil {
			v.steer(frame)
		}
	}
}

func (v *View) point(p input.Pointer, taken bool) {
	at := v.canvas.Point(p.At)
	over := !taken && v.camera.area.Contains(at)
	v.panAndZoom(p, over)
	if p.Moved || p.Pressed || p.Down || p.Released {
		v.pointer, v.byKeys = v.camera.inPicture(at), false
		v.hoverOver(p, over)
	}
	if p.Pressed && over && v.drag != nil { // the keys began it, and the pointer ends it
		v.drag.moveTo(v, v.pointer)
		v.drop()
	} else if p.Pressed && over {
		v.press = &press{on: v.hover, start: at, last: at, double: p.Double}
	}
	if v.press != nil {
		v.hold(at, p)
	}
}

func (v *View) hoverOver(p input.Pointer, over bool) {
	if p.Finger { // what it was over before must not count
		v.hover = target{}
	}
	if over && !v.Locked && v.drag == nil && (p.Pressed || !p.Finger) {
		v.hover = v.targetAt(v.pointer, p.Finger)
	} else {
		v.hover = target{}
	}
}

func (v *View) panAndZoom(p input.Pointer, over bool) {
	pinchAt := v.canvas.Point(p.PinchAt)
	switch {
	case p.Pinch > 0 && v.camera.area.Contains(pinchAt):
		v.Cancel()
		v.camera.pan(p.Pan.Scale(1 / v.canvas.Scale))
		v.camera.stretch(p.Pinch, pinchAt)
	case !over:
	case p.Wheel != 0:
		v.camera.zoomBy(p.Wheel, v.canvas.Point(p.At))
	case p.WheelX != 0:
		v.camera.pan(geom.V(p.WheelX*input.NotchPoints, 0))
	case p.Pan != geom.Vec{}:
		v.camera.pan(p.Pan.Scale(1 / v.canvas.Scale))
	}
}

// hold follows a press until it is let go.
func (v *View) hold(at geom.Vec, p input.Pointer) {
	slop := float64(mouseReach)
	if p.Finger {
		slop = fingerReach
	}
	press := v.press
	if !press.strayed && !at.Within(slop, press.start) {
		press.strayed = true
		v.drag = v.dragOf(press.on, v.camera.inPicture(press.start))
	}
	switch {
	case v.drag != nil:
		v.panAtEdge(at)
		v.drag.moveTo(v, v.camera.inPicture(at))
	case press.strayed:
		v.camera.pan(at.Sub(press.last))
		press.last = at
	}
	if p.Down {
		return
	}
	v.press = nil
	switch {
	case v.drag != nil && v.camera.area.Contains(at):
		v.drop()
	case press.strayed:
		v.drag = nil
	case !v.Locked:
		v.click(press)
	}
}

// panAtEdge pans while something is dragged to the edge of the view.
func (v *View) panAtEdge(at geom.Vec) {
	const edge, speed = 10, 0.5 // points; of the way past that, each frame
	past := v.camera.area.Inset(edge, edge).Clamp(at).Sub(v.camera.area.Clamp(at))
	if past != (geom.Vec{}) {
		v.camera.shift(past.Scale(speed))
	}
}

// dragOf returns the drag that starts on a target, or nil if that pans.
func (v *View) dragOf(t target, from geom.Vec) drag {
	if v.Wiring != nil {
		return v.knobDragOf(t)
	}
	switch t.part {
	case onGround, onRule:
		return nil
	case onRim:
		return &arrowDrag{fixed: t.state(), over: ground}
	case onHead, onTail:
		v.Selected = t.subject
		return endDrag(t.arrow, t.part == onTail)
	}
	seen, r := v.camera.seen(), paint.Rect(v.nodes[t.state()].Rect)
	if t.part == onFloor && (r.W > seen.W || r.H > seen.H) { // there may be no ground in sight to pan by
		return nil
	}
	v.Selected = t.subject
	return &stateDrag{state: t.state(), from: from}
}

func (v *View) drop() {
	d := v.drag
	v.drag = nil
	d.drop(v)
}

func (v *View) click(p *press) {
	t := p.on
	if v.Wiring != nil {
		v.tapWiring(t)
		return
	}
	v.Selected = t.subject
	switch {
	case t.part == onFold:
		v.Fold()
	case !p.double:
	case t.part == onGround, t.part == onFloor:
		v.addState(t.state(), v.pointer)
	case t.subject.Kind == brain.StateSubject:
		v.Rename()
	}
}
