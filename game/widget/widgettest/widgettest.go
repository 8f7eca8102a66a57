// Package widgettest works a kit's controls as a user would, with no display.
package widgettest

import (
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/widget"
)

// User presses controls, which he finds by name.
type User struct {
	T   testing.TB
	Kit *widget.Kit

	// Frame gives the screen a frame's input, and then draws it.
	Frame func(input.Frame)

	at geom.Vec // the pointer
}

func (u *User) do(f input.Frame) {
	f.Pointer.At = u.at
	u.Frame(f)
	u.Frame(input.Frame{Pointer: input.Pointer{At: u.at, Down: f.Pointer.Down}}) // in which a scroll settles
}

func (u *User) find(name string) widget.Place {
	u.T.Helper()
	place, ok := u.Kit.Find(name)
	if !ok {
		var names []string
		for _, p := range u.Kit.Places() {
			names = append(names, p.Name)
		}
		u.T.Fatalf("there is no control %q among %q", name, names)
	}
	return place
}

// Reach turns the wheel until a control is in sight, and returns its place.
func (u *User) Reach(name string) widget.Place {
	u.T.Helper()
	for range 500 {
		place := u.find(name)
		if place.Window.Contains(place.Box.Center()) {
			return place
		}
		u.at = place.Window.Center()
		notches := -0.4
		if place.Box.Y < u.at.Y {
			notches = 0.4
		}
		u.do(input.Frame{Pointer: input.Pointer{Wheel: notches}})
	}
	u.T.Fatalf("%q does not scroll into sight", name)
	return widget.Place{}
}

// Click clicks controls, one after another.
func (u *User) Click(names ...string) {
	u.T.Helper()
	for _, name := range names {
		middle := u.Reach(name).Box.Center()
		u.Drag(middle, middle)
	}
}

// Slide drags a slider from its middle to a share of its length.
func (u *User) Slide(name string, share float64) {
	u.T.Helper()
	box := u.Reach(name).Box
	u.Drag(box.Center(), box.At(share, 0.5))
}

// Drag presses at one pixel, and lets go at another.
func (u *User) Drag(from, to geom.Vec) {
	u.at = from
	u.do(input.Frame{Pointer: input.Pointer{Pressed: true, Clicked: true, Down: true, Moved: true}, Any: true})
	if to != from {
		u.at = to
		u.do(input.Frame{Pointer: input.Pointer{Down: true, Moved: true}})
	}
	u.do(input.Frame{Pointer: input.Pointer{Released: true}})
}

// Press gives each control a frame of its own.
func (u *User) Press(controls ...input.Control) {
	for _, control := range controls {
		u.do(input.Frame{Pressed: control, Any: true})
	}
}

// Enter types a text, and presses Enter.
func (u *User) Enter(text string) {
	u.do(input.Typed(text))
	u.do(input.Struck(input.Enter))
}
