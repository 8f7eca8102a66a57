package workbench

import "github.com/cudgel/cudgel/game/paint"

// places is how the window is shared out. A part that does not show is empty.
type places struct {
	window         paint.Rect
	title, tools   paint.Rect // one row or two
	graph, hint    paint.Rect
	text, editor   paint.Rect
	game, tabs     paint.Rect
	lesson, banner paint.Rect // only in a lesson
	top, divide    float64    // the lines under the toolbar, and left of the graph
	roomy          bool       // the game and the editor both show
}

// A tab is the one of several parts that a small window shows.
type tab uint8

const (
	gameTab tab = iota
	editTab
	lessonTab
)

// layToolbar returns places for the title and the tools, and takes those off the window.
func (w *Workbench) layToolbar(window *paint.Rect) places {
	row := w.Kit.RowHeight()
	p := places{window: *window, roomy: window.W >= 1000 && window.H >= 560}
	p.title = window.Top(row + 10)
	p.tools = p.title
	if window.W < 700 {
		p.tools = window.Top(row+4).Shift(0, -4)
	}
	p.top = window.Y
	return p
}

func (w *Workbench) layRoomy(p *places, rest paint.Rect) {
	const gameWidth, editorHeight = 296, 186
	if w.text.shown { // the game moves under the graph, since the text needs the height
		p.text = rest.Left(rest.W * 0.46)
		p.game = rest.Bottom(editorHeight)
	} else {
		p.game = rest.Left(gameWidth)
	}
	if !w.text.shown && !w.editor.hidden {
		p.editor = rest.Bottom(max(editorHeight, 0.275*rest.H))
	}
	p.hint = rest.Bottom(w.Kit.RowHeight())
	p.graph, p.divide = rest, rest.X
}

// laySmall gives the tabs a share of the height of a phone that is upright.
func (w *Workbench) laySmall(p *places, rest paint.Rect, share float64) {
	if w.text.shown {
		p.text = rest
		return
	}
	var side paint.Rect
	switch {
	case w.editor.hidden:
	case rest.H > rest.W:
		enough := max(share*rest.H, 270) // on a tall phone, the rest goes to the graph
		side = rest.Bottom(min(0.44*rest.H, enough))
	default:
		side = rest.Right(min(0.44*rest.W, 340))
	}
	p.hint = rest.Bottom(w.Kit.RowHeight())
	p.graph = rest
	if w.editor.hidden {
		return
	}
	p.tabs = side.Top(w.Kit.RowHeight() + 4)
	switch w.tab {
	case gameTab:
		p.game = side
	case editTab:
		p.editor = side
	case lessonTab:
		p.lesson = side
	}
}
