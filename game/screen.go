package game

import (
	"slices"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/ui"
)

// A screen is a page or a dialog. Only the one on top of the stack gets input.
type screen interface {
	// control acts on a frame's presses. The pointer is taken if it is over a button or a panel.
	control(frame input.Frame, pointerTaken bool)

	// describe says what is shown, for those who cannot see it.
	describe() string
}

// A page is a screen that fills the window, and hides the pages under it. To
// show another page in a part of itself, it calls that page's methods.
type page interface {
	screen

	// advance lets a frame's time pass. It is not called while a dialog is open.
	advance(frame input.Frame)

	// draw fills an area, and says where a notice may go. It is covered if a dialog is open.
	draw(area paint.Rect, covered bool) ui.NoticeRoom
}

// A dialog is a screen that is drawn over a page, and hides the dialogs under it.
type dialog interface {
	screen
	draw(window paint.Rect)
}

// stack holds the open screens: at least one page, and any dialogs above the pages.
type stack struct {
	pages    []page
	dialogs  []dialog
	quitting bool
}

func (s *stack) push(p page) {
	s.closeDialogs()
	s.pages = append(s.pages, p)
}

// remove closes a page, if it is open.
func (s *stack) remove(p page) {
	s.pages = slices.DeleteFunc(s.pages, func(open page) bool { return open == p })
}

func (s *stack) openDialog(d dialog) { s.dialogs = append(s.dialogs, d) }
func (s *stack) closeDialog()        { s.dialogs = s.dialogs[:len(s.dialogs)-1] }
func (s *stack) closeDialogs()       { s.dialogs = nil }
func (s *stack) quit()               { s.quitting = true }

// covered reports whether a dialog is open.
func (s *stack) covered() bool { return len(s.dialogs) > 0 }

// page returns the page that shows.
func (s *stack) page() page { return s.pages[len(s.pages)-1] }

func (s *stack) top() screen {
	if s.covered() {
		return s.dialogs[len(s.dialogs)-1]
	}
	return s.page()
}

func (s *stack) draw(window paint.Rect) ui.NoticeRoom {
	room := s.page().draw(window, s.covered())
	if top, ok := s.top().(dialog); ok {
		top.draw(window)
	}
	return room
}
