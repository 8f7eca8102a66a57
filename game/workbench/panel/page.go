package panel

import (
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
)

// A page is the panel of one selection.
type page struct {
	title   string
	ink     paint.Color
	name    widget.Control // follows the title. Optional
	remark  string
	live    string // how things stand now
	holds   bool   // it is shown as true
	actions []widget.Control
	tabs    []tab // the first shows at first. A single one has no button
}

type tab struct {
	label string
	draw  func()
}

func (p page) liveStyle() paint.Style {
	if p.holds {
		return widget.Small.In(paint.Good)
	}
	return widget.Small
}

// overflow is what does not fit in the panel's first row, and so goes in the part that scrolls.
type overflow struct {
	controls     []widget.Control
	remark, live string
}

// drawHead draws the panel's first row.
func (e *editor) drawHead(row paint.Rect, p page) (rest overflow) {
	const liveWidth = 260
	k := e.k
	buttons, tabs := row.Right(k.Width(p.actions...)), e.tabButtons(p)
	row.Right(widget.Gap)
	if p.title != "" {
		row.Left(k.Canvas.Text(p.title, row, paint.Left, widget.Title.In(p.ink)) + 2*widget.Gap)
	}
	if p.name != nil && (p.title == "" || p.name.Width(k) <= row.W) {
		k.Left(&row, p.name)
	} else if p.name != nil {
		rest.controls = append(rest.controls, p.name)
	}
	if k.Width(tabs...) <= row.W {
		k.Left(&row, tabs...)
	} else {
		rest.controls = append(rest.controls, tabs...)
	}
	row = row.Inset(widget.Gap/2, 0)
	if k.Canvas.Width(p.remark, widget.Small) <= row.W {
		row.Left(k.Canvas.Text(p.remark, row, paint.Left, widget.Small) + 2*widget.Gap)
	} else {
		rest.remark = p.remark
	}
	if row.W >= liveWidth {
		k.Canvas.Text(p.live, row.Inset(widget.Gap, 0), paint.Right, p.liveStyle())
	} else {
		rest.live = p.live
	}
	k.Left(&buttons, p.actions...)
	return rest
}

func (e *editor) openTab(p page) tab {
	for _, t := range p.tabs {
		if t.label == e.panel.tab {
			return t
		}
	}
	return p.tabs[0]
}

func (e *editor) tabButtons(p page) (buttons []widget.Control) {
	if len(p.tabs) == 1 {
		return nil
	}
	for _, t := range p.tabs {
		button := widget.Button{Label: t.label, Press: func() { e.panel.tab, e.panel.scroll = t.label, widget.Scroll{} }}
		if t.label == e.openTab(p).label {
			button.Look = widget.Lit
		}
		buttons = append(buttons, button)
	}
	return buttons
}
