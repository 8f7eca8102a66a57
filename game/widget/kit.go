// Package widget is small controls that work alike by mouse, by touch, and by
// keyboard or gamepad alone.
//
// A control is a plain value that is drawn anew each frame, between
// [Kit.Begin] and [Kit.End]. Drawing notes where it is, and [Kit.Handle] compares
// the next input with those places and calls the controls' functions. So
// drawing changes nothing.
package widget

import (
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// Kit draws controls, and remembers the cursor and what is open.
type Kit struct {
	Canvas  *paint.Canvas
	devices *input.Devices

	// These hold for the frame that is being drawn.
	window paint.Rect
	clip   paint.Rect // in pixels
	group  string
	scroll *Scroll
	spots  []spot
	names  map[id]int // how many spots have each name

	pointer input.Pointer
	grip    *grip
	cursor  cursor
	typing  *typing
	popup   popup
	anchor  paint.Rect // of the last picker
	typed   bool       // a text has been committed since the controls were drawn
	below   cursor     // where the cursor was when the popup opened
}

// A popup lies over all else, and takes all input.
type popup interface {
	draw(k *Kit)
	steer(k *Kit, f input.Frame)
}

// An id tells a control from the others, from one frame to the next.
type id struct {
	group, name string
	nth         int
}

// A spot is a place that answers to the pointer, or to the cursor, or to both.
type spot struct {
	id     id
	box    paint.Rect // in pixels
	clip   paint.Rect
	scroll *Scroll // the area that it moves with

	noPointer, noCursor bool
	card                bool // the cursor rings all of it

	press  func()
	arrive func()                          // the cursor has come to it
	hover  func()                          // the mouse has moved over it
	nudge  func(steps float64)             // Left or Right was pressed on it
	drag   func(across float64, done bool) // from 0 at its left to 1 at its right
	pull   func(down float64)              // from 0 at its top to 1 at its bottom
}

// New returns a kit that draws on a canvas.
func New(c *paint.Canvas, devices *input.Devices) *Kit {
	return &Kit{Canvas: c, devices: devices, names: map[id]int{}}
}

// Begin starts a frame, with no controls.
func (k *Kit) Begin(window paint.Rect) {
	k.window, k.clip, k.group, k.spots = window, k.Canvas.Pixels(window), "", nil
	k.typed = false
	clear(k.names)
}

// End draws the list or the question that is open. Call it after all else is drawn.
func (k *Kit) End() {
	if k.popup != nil {
		k.Canvas.Flush()
		k.spots, k.group = nil, popupGroup
		k.add(k.window, "", spot{press: k.Close, noCursor: true})
		k.popup.draw(k)
	}
	if k.typing != nil {
		k.drawTyping()
	}
	k.keepCursor()
}

const popupGroup = "popup"

// Group puts the controls that are drawn from now on in a group. Tab, or a
// gamepad's shoulder button, takes the cursor to the next group.
func (k *Kit) Group(name string) { k.group = name }

// Handle acts on a frame's input, and takes from it the presses that it used. It
// reports whether the pointer is busy with a control. The screen must call
// [input.Devices.Edit] in every frame.
func (k *Kit) Handle(f *input.Frame) (pointerTaken bool) {
	busy := k.Busy()
	switch {
	case k.typing != nil:
		pointerTaken = k.steerTyping(*f)
	case k.popup != nil:
		k.popup.steer(k, *f)
	default:
		f.Pressed &^= k.steer(*f)
	}
	pointerTaken = pointerTaken || k.point(f.Pointer) || k.popup != nil
	if busy {
		*f = input.Frame{Pointer: f.Pointer, Any: f.Any}
	}
	return pointerTaken
}

// AwaitDrawing holds back a click until the controls have been drawn again. It is for
// a caller who has taken a text of his own, of which their functions do not know yet.
func (k *Kit) AwaitDrawing() { k.typed = true }

// Busy reports whether a list, a question or a text field has the keyboard.
func (k *Kit) Busy() bool { return k.popup != nil || k.typing != nil }

// Typing reports whether a text field has it.
func (k *Kit) Typing() bool { return k.typing != nil }

func (k *Kit) open(p popup) {
	if k.popup == nil {
		k.below = k.cursor
	}
	k.popup, k.spots, k.cursor = p, nil, cursor{shown: k.cursor.shown}
}

// Close shuts the list or the question that is open, and drops what was being typed.
func (k *Kit) Close() {
	k.typing = nil
	if k.popup != nil {
		k.below.shown = k.cursor.shown
		k.popup, k.spots, k.cursor = nil, nil, k.below
	}
}

// Block keeps the pointer from what lies under a rectangle, such as a panel.
func (k *Kit) Block(r paint.Rect) { k.add(r, "", spot{noCursor: true}) }

// Area makes a button of something that the caller draws. It reports whether the mouse is over it.
func (k *Kit) Area(r paint.Rect, name string, press func()) (hovered bool) {
	return k.add(r, name, spot{press: press, card: true})
}

// add notes a spot, and rings it if it has the cursor. It reports whether the mouse is over it.
func (k *Kit) add(r paint.Rect, name string, s spot) (hovered bool) {
	s.id = id{group: k.group, name: name}
	k.names[s.id]++
	s.id.nth = k.names[s.id]
	s.box, s.clip, s.scroll = k.Canvas.Pixels(r), k.clip, k.scroll
	k.spots = append(k.spots, s)
	if k.cursor.shown && k.cursor.on == s.id && k.typing == nil && !s.noCursor && k.inSight(r) {
		k.ring(r, s.noPointer || s.card)
	}
	covered := k.popup != nil && k.group != popupGroup
	return !k.Touch() && !k.cursor.shown && !covered && s.under(k.pointer.At)
}

func (k *Kit) last() *spot { return &k.spots[len(k.spots)-1] }

func (k *Kit) inSight(r paint.Rect) bool { return k.clip.Overlaps(k.Canvas.Pixels(r)) }

// Text sets a line, unless it is scrolled out of sight.
func (k *Kit) Text(text string, r paint.Rect, align paint.Align, style paint.Style) {
	if k.inSight(r) {
		k.Canvas.Text(text, r, align, style)
	}
}
