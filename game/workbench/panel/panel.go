// Package panel edits whatever is selected in the workbench: a rule, a state, a
// variable or the brain itself. All of a brain's language can be written with it,
// by choosing plain words.
package panel

import (
	"strconv"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
)

// Group is the group of the panel's controls, for the kit's cursor.
const Group = "panel"

// Panel is what the editor remembers from frame to frame. The zero Panel is ready to use.
type Panel struct {
	shown  Selection
	tab    string
	scroll widget.Scroll
	drags  int // of sliders, that have ended
}

// An editor is the panel for one frame. Its controls edit the document that was drawn.
type editor struct {
	Subject
	panel *Panel
	k     *widget.Kit
	file  *brain.File
	flow  *widget.Flow
}

// Draw draws the panel in an area, which scrolls if it is too small. It returns
// the height at which nothing would scroll.
func (p *Panel) Draw(k *widget.Kit, area paint.Rect, s Subject) (wanted float64) {
	const side, edge, gutter = 18, 5, 52
	if *s.Selection != p.shown {
		p.shown, p.tab, p.scroll = *s.Selection, "", widget.Scroll{}
	}
	e := newEditor(k, s)
	e.panel = p
	page := e.page()

	k.Group(Group)
	k.Card(area)
	inside := area.Inset(side, edge)
	rest := e.drawHead(inside.Top(k.RowHeight()), page)
	k.Scroll(inside, &p.scroll, func(content paint.Rect) float64 {
		e.flow = k.Flow(content, gutter)
		e.wide(func() {
			e.flow.Add(rest.controls...)
			e.flow.Remark(rest.remark, widget.Small)
		})
		e.openTab(page).draw()
		e.wide(func() { e.flow.Note(rest.live, page.liveStyle()) }) // last, so that no control moves as it changes
		wanted = e.flow.Height()
		return wanted
	})
	return wanted + area.H - inside.H
}

func newEditor(k *widget.Kit, s Subject) *editor {
	return &editor{Subject: s, k: k, file: s.Document.File()}
}

func (e *editor) page() page {
	if e.file == nil || e.Table == nil {
		return page{title: "This text is not a brain yet", ink: paint.Heart, tabs: []tab{{draw: e.drawUnreadable}}}
	}
	switch s := *e.Selection; s.Kind {
	case brain.RuleSubject:
		if s.Rule >= 0 && s.Rule < len(e.Table.Rules) {
			return e.rulePage(s.Rule)
		}
	case brain.StateSubject:
		if id, ok := e.Table.Lookup(s.Name); ok {
			return e.statePage(id)
		}
	case brain.VarSubject:
		if index, ok := e.Table.LookupVar(s.Name); ok {
			return e.variablePage(index)
		}
	}
	if e.inLesson() {
		return e.reasonsPage()
	}
	return e.brainPage()
}

// wide draws with no gutter.
func (e *editor) wide(draw func()) { e.indented(0, draw) }

// indented draws with another gutter.
func (e *editor) indented(gutter float64, draw func()) {
	outer := e.flow
	e.flow = e.k.Flow(outer.Strip(0), gutter)
	draw()
	outer.Space(e.flow.Height())
	e.flow = outer
}

func (e *editor) apply(d *brain.Document, err error) { e.Apply(d, err, "") }

// try is apply for what is typed, where an error is shown beside the text.
func (e *editor) try(d *brain.Document, err error) error {
	if err == nil {
		e.apply(d, nil)
	}
	return err
}

// tryAndSelect is try for an edit after which something else is selected.
func (e *editor) tryAndSelect(s Selection, d *brain.Document, err error) error {
	if err == nil {
		*e.Selection = s
	}
	return e.try(d, err)
}

// applyAndSelect is the same for apply.
func (e *editor) applyAndSelect(s Selection, d *brain.Document, err error) {
	if err == nil {
		*e.Selection = s
	}
	e.apply(d, err)
}

// slide is apply for a slider.
func (e *editor) slide(d *brain.Document, err error, done bool) {
	e.Apply(d, err, "slider "+strconv.Itoa(e.panel.drags))
	if done {
		e.panel.drags++
	}
}

// isNarrow reports whether the panel is as on a phone, where each part of a sentence has its own row.
func (e *editor) isNarrow() bool { return e.flow.Width() < 480 }

func (e *editor) isLevel() bool { return e.file.Kind == brain.Level }

// either chooses between the words for a soldier and those for a level.
func (e *editor) either(soldier, level string) string {
	if e.isLevel() {
		return level
	}
	return soldier
}
