package ui

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// Layout is how a window is shared out, in points. A part that is not in use is empty.
type Layout struct {
	Window, Top, Map, Bottom, Panel paint.Rect

	Pad          paint.Rect // a strip of their own for the touch controls
	Stick, Moves paint.Rect // where those rest, on the strip or over the map

	Medalless, Toolbar paint.Rect // over the top and the bottom of the map
	Clear              paint.Rect // the part of the map that no control covers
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

	toolbarMargin = 3
)

// Lay shares out a window.
func (u *UI) Lay(window paint.Rect, scene Scene) Layout {
	l := Layout{Window: window, Map: window, Clear: window}
	thumbs := u.devices.Last == input.Touch
	if scene.Inspector {
		l.layPanel(thumbs)
	}
	oneRow := 660.0 // any narrower, and the objective has a row of its own
	if u.devices.Last == input.Keyboard {
		oneRow = 860
	}
	l.Top = l.Map.Top(barHeight)
	if l.Top.W < oneRow {
		l.Top.H += l.Map.Top(22).H
	}
	l.Bottom = l.Map.Bottom(barHeight)
	if thumbs && l.upright() && !scene.Inspector {
		l.Pad = l.Map.Bottom(min(fanHeight+10, l.Map.H/3))
		l.layThumbs(l.Pad)
	}
	l.Map.W, l.Map.H = max(l.Map.W, 1), max(l.Map.H, 1)
	u.layOverMap(&l, scene, thumbs && !l.upright())
	return l
}

// layPanel makes room for the inspector. Where that leaves the map small, the
// moves go in a row under the inspector, which is where the right thumb is.
func (l *Layout) layPanel(thumbs bool) {
	width := min(panelWidth, l.Window.W-leastMap)
	switch {
	case l.upright() && thumbs:
		l.Pad = l.Map.Bottom(uprightRowHeight)
		l.Panel = l.Map.Bottom(l.Map.H * 0.45)
		l.Moves = l.Pad
		l.Stick = paint.Around(l.Moves.Left(l.Pad.H+8).At(0.54, 0.5), l.Pad.H-14, l.Pad.H-14)
	case l.upright():
		l.Panel = l.Map.Bottom(l.Map.H * 0.5)
	case width < leastMap:
		l.Panel = l.Window
	default:
		l.Panel = l.Map.Right(width)
		if thumbs && l.cramped() {
			l.Pad = l.Panel.Bottom(rowHeight)
			l.Moves = l.Pad
		}
	}
}

// layThumbs puts the stick and the fan of moves in the bottom corners of an
// area, and returns what is left between them.
func (l *Layout) layThumbs(area paint.Rect) paint.Rect {
	size := min(max(area.H/fanHeight, 0.5), 1)
	if l.movesInRow() {
		size *= 0.8
	} else {
		column := area.Right(fanWidth * size)
		l.Moves = column.Bottom(fanHeight * size)
	}
	column := area.Left(stickWidth * size)
	l.Stick = paint.Around(column.At(0, 1).Add(geom.V(76, -80).Scale(size)), 104*size, 104*size)
	return area
}

func (u *UI) layOverMap(l *Layout, scene Scene, thumbs bool) {
	l.Clear = l.Map
	if scene.Medalless != nil {
		l.Medalless = l.Clear.Top(30)
	}
	free := l.Clear
	if thumbs {
		l.Clear = l.layThumbs(free)
	}
	chips := u.tools(scene, l.Clear.W)
	switch {
	case len(chips) == 0:
	case !thumbs || len(u.breakRows(chips, l.Clear.W)) == 1:
		l.Toolbar = l.Clear.Bottom(u.rowsHeight(chips, l.Clear.W) + toolbarMargin)
	default: // too wide to go between the thumbs, so they go above it
		l.Toolbar = free.Bottom(u.rowsHeight(chips, free.W) + toolbarMargin)
		l.Clear = l.layThumbs(free)
	}
}

func (l *Layout) upright() bool { return l.Window.H > l.Window.W }

// cramped reports whether the inspector has taken room that the game needs.
func (l *Layout) cramped() bool { return l.Panel.W > 0 && !Wide(l.Window) }

func (l *Layout) movesInRow() bool { return l.Panel.W > 0 && l.Pad.W > 0 }
