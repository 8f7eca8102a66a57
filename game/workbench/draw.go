package workbench

import (
	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/textedit"
	"github.com/cudgel/cudgel/game/widget"
)

// Draw fills the window, and returns the part of it in which a notice may go.
func (w *Workbench) Draw(window paint.Rect) (noticeRoom paint.Rect) {
	w.canvas.Fill(window, paint.Panel)
	if w.variant.gone() {
		return window
	}
	w.follow()
	resized := window != w.places.window
	w.places = w.variant.lay(window)
	w.Kit.Begin(window)
	w.drawGraph(resized)
	w.drawEditor()
	w.text.draw(w)
	w.variant.draw()
	w.drawHintRow()
	w.drawDividers(window)
	w.variant.drawOver()
	w.Kit.End()
	w.Graph.DrawName(window)
	if w.places.roomy && w.limits != nil && w.places.game.W > 0 { // a lesson's graph has no room to spare
		return w.places.game
	}
	if w.places.roomy {
		return w.places.graph
	}
	window.Top(w.places.tools.Y + w.places.tools.H)
	return window
}

func (w *Workbench) drawGraph(resized bool) {
	area := w.places.graph
	if area.W == 0 {
		return
	}
	w.Graph.Place(area)
	if resized {
		w.Graph.Reflow()
	}
	w.Graph.Draw(w.live())
	w.Kit.Group(graphGroup)
	w.Kit.Stop(area.Inset(6, 6), widget.Stop{Name: graphGroup})
	if w.Graph.Locked {
		w.drawWhyLocked(area)
	}
}

func (w *Workbench) drawWhyLocked(area paint.Rect) {
	const lineHeight = 19
	width := min(area.W-60, 420)
	why := "It has no states."
	if problems := w.brain.Problems(); len(problems) > 0 {
		why = textedit.Describe(problems[0])
	}
	lines := w.canvas.Wrap(why, width, widget.Plain)
	lines = append(lines, w.canvas.Wrap("Mend the text, or undo. Until then the graph cannot be edited.", width, widget.Plain)...)
	r := paint.Around(area.Center(), width, float64(len(lines)+1)*lineHeight+6)
	if !w.text.shown {
		r.H += w.Kit.RowHeight()
	}
	w.Kit.Card(r.Inset(-16, -14))
	w.canvas.Text("The text cannot be read", r.Top(lineHeight), paint.Left, widget.Title.In(paint.Heart))
	r.Top(6)
	w.canvas.Lines(lines, &r, lineHeight, paint.Left, widget.Plain)
	if !w.text.shown {
		w.Kit.Group(textGroup)
		w.Kit.Left(new(r.Shift(0, 6)), widget.Button{Label: "Show the text", Look: widget.Primary, Press: func() { w.text.show(true) }})
	}
}

// drawDividers draws the lines between the parts.
func (w *Workbench) drawDividers(window paint.Rect) {
	p := &w.places
	top := p.top
	w.canvas.Fill(paint.Rect{X: window.X, Y: top - 1, W: window.W, H: 1}, paint.Rule)
	if p.roomy {
		w.canvas.Fill(paint.Rect{X: p.divide - 1, Y: top, W: 1, H: window.H - top}, paint.Rule)
	}
}

// tabButton is a button that shows one part of a small window.
func (w *Workbench) tabButton(t tab, name, label string) widget.Button {
	return widget.Button{Label: label, Name: name, Look: lit(w.tab == t), Press: func() { w.tab = t }}
}

func (w *Workbench) editorLabel() string {
	what := [...]string{brain.WholeBrain: "Brain", brain.StateSubject: "State", brain.RuleSubject: "Rule", brain.VarSubject: "Variable", brain.GroupSubject: "Group"}
	return what[w.Graph.Selected.Kind]
}

func lit(on bool) widget.Look {
	if on {
		return widget.Lit
	}
	return widget.Usual
}
