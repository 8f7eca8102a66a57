package ui

import (
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// Layout is how a window is shared out, in points.
type Layout struct {
	Window, Top, Map, Bottom, Panel paint.Rect
	Pad                             paint.Rect // for the thumbs, over the map or under it
	Medalless                       paint.Rect // over the top of the map

	Words paint.Rect // the part of the map that no button covers
	Clear paint.Rect // where the player can be seen between the thumbs
}

// Zoom returns the size of a point in a window of this size, which grows with
// the window so that a large screen is not all margins.
func Zoom(width, height float64) float64 {
	const least, phone = 0.85, 500
	if min(width, height) < phone { // whose layout is made to fit, and whose buttons must stay large
		return 1
	}
	return max(min(width/1280, height/720), least)
}

// Wide reports whether a window has room for the inspector beside the game.
func Wide(window paint.Rect) bool { return window.W >= 1100 && window.H >= 560 }

const (
	panelWidth = 356
	leastMap   = 260 // beside the inspector, which else takes the whole window
	roomyMap   = 480 // enough for a notice
	barHeight  = 46
)

// Lay shares out a window.
func (u *UI) Lay(window paint.Rect, scene Scene) Layout {
	l := Layout{Window: window, Map: window, Clear: window}
	if scene.Title {
		return l
	}
	upright := window.H > window.W
	switch width := min(panelWidth, window.W-leastMap); {
	case !scene.Inspector:
	case upright:
		l.Panel = l.Map.Bottom(window.H * 0.5)
	case width < leastMap:
		l.Panel = window
	default:
		l.Panel = l.Map.Right(width)
	}
	oneRow := 660.0 // any narrower, and the objective has a row of its own
	if u.devices.Last == input.Keyboard {
		oneRow = 860
	}
	if l.Top = l.Map.Top(barHeight); l.Top.W < oneRow {
		l.Top.H += l.Map.Top(22).H
	}
	l.Bottom = l.Map.Bottom(barHeight)
	thumbs := u.devices.Last == input.Touch
	if l.Pad = l.Map; thumbs && upright && !scene.Inspector {
		l.Pad, thumbs = l.Map.Bottom(min(padHeight+10, l.Map.H/3)), false
	}
	l.Map.W, l.Map.H = max(l.Map.W, 1), max(l.Map.H, 1)
	l.Words = l.Map
	if scene.Medalless != nil {
		l.Medalless = l.Words.Top(30)
	}
	l.Clear = l.Words
	if size := l.padSize(); thumbs && l.cramped() {
		l.Words.Bottom(crampedPadHeight * size)
	} else if thumbs {
		l.Words.Right(buttonsWidth * size)
		l.Clear = l.Words
		l.Clear.Left(stickWidth * size)
		l.Clear = l.Clear.Inset(min(30, l.Clear.W/2), 0)
	}
	return l
}

// cramped reports whether the inspector has taken room that the game needs.
func (l Layout) cramped() bool { return l.Panel.W > 0 && !Wide(l.Window) }

// padSize shrinks the touch controls to fit a low screen.
func (l Layout) padSize() float64 { return min(max(l.Pad.H/padHeight, 0.5), 1) }
