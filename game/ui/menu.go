package ui

import (
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
)

// Menu is a card with choices. One whose items have levels is a gallery.
type Menu struct {
	Title    string
	Text     string
	Stats    []Stat
	Medals   Medals
	Items    []Item
	Selected int
	Back     func()
	Dawn     bool // it is shown against the sunrise, and not the game

	columns int // as last drawn
}

// Stat is a figure on a results card.
type Stat struct{ Label, Value string }

// Item is one choice.
type Item struct {
	Label  string
	Value  func() string // optional
	Choose func()
	Adjust func(step int) // optional: for left and right
	Scale  bool           // the value has steps, and so buttons for less and more

	Level  *level.Level
	About  string               // that level, in a line. Optional. With no level, it makes the item a banner.
	Earned func() []level.Medal // on that level
}

// Steer works a menu's keys, and reports whether any did something.
func (m *Menu) Steer(pressed input.Control) bool {
	item, columns := m.Items[m.Selected], max(m.columns, 1)
	across := int(pressed.Play().Way().X * 1.5)
	down := int(pressed.Play().Way().Y * 1.5)
	switch {
	case pressed.Has(input.Menu | input.Back):
		m.Back()
	case pressed.Has(input.Confirm | input.Strike):
		item.Choose()
	case across != 0 && item.Adjust != nil:
		item.Adjust(across)
	case down != 0 || across != 0 && columns > 1:
		m.Selected = m.stepped(across, down)
	default:
		return false
	}
	return true
}

// itemSpot makes an item answer to the pointer, and reports whether it is the
// one selected.
func (u *UI) itemSpot(r paint.Rect, m *Menu, i int) bool {
	u.spot(r, spot{hover: func() { m.Selected = i }, press: func() {
		m.Selected = i
		u.pressed |= input.Confirm
	}})
	return m.Selected == i
}

// DrawMenu covers the window with a menu.
func (u *UI) DrawMenu(window paint.Rect, m *Menu) {
	u.cover(window)
	if m.Dawn {
		u.drawDawn(window)
	}
	if m.Items[0].Level != nil {
		u.drawGallery(window, m)
		return
	}
	const width, titleHeight, statsHeight, medalsHeight = 350, 46, 66, 94
	height := float64(titleHeight)
	for _, item := range m.Items {
		height += item.height()
	}
	if m.Text != "" {
		height += u.paragraphHeight(m.Text, width, plain) + 16
	}
	if m.Stats != nil {
		height += statsHeight
	}
	hasMedals := m.Medals.Of != nil && len(m.Medals.Of.Medals) > 0
	if hasMedals {
		height += medalsHeight
	}
	u.dialog(window, width, height, func(area paint.Rect) {
		u.c.Text(m.Title, area.Top(titleHeight).Shift(0, -8), paint.Center, large)
		if m.Text != "" {
			u.paragraph(&area, m.Text, paint.Center, plain.In(paint.Muted))
			area.Top(16)
		}
		if m.Stats != nil {
			row := area.Top(statsHeight)
			for _, stat := range m.Stats {
				cell := row.Left(width / float64(len(m.Stats)))
				u.c.Text(stat.Value, cell.Top(32), paint.Center, paint.Style{Size: 23, Bold: true, Color: paint.Ink})
				u.c.Text(stat.Label, cell.Top(16), paint.Center, small)
			}
		}
		if hasMedals {
			u.drawMedalRow(area.Top(medalsHeight), m.Medals)
		}
		for i, item := range m.Items {
			u.drawItem(area.Top(item.height()), item, m, i)
		}
	})
}

func (u *UI) drawItem(row paint.Rect, item Item, m *Menu, i int) {
	if item.isBanner() {
		u.drawBanner(row, m, i)
		return
	}
	ground, style, align := paint.Card, body, paint.Center
	if u.itemSpot(row, m, i) {
		ground, style = paint.Ink, paint.Style{Size: body.Size, Bold: true, Color: paint.Panel}
	}
	u.c.Round(row.Inset(0, 2.5), 10, ground)
	row = row.Inset(16, 0)
	if item.Value != nil {
		step := func(sign string, by int) {
			if item.Scale {
				r := row.Right(36)
				u.c.Text(sign, r, paint.Center, heading.In(style.Color))
				u.spot(r, spot{hover: func() { m.Selected = i }, press: func() { item.Adjust(by) }})
			}
		}
		step("+", 1)
		value := row.Right(u.c.Width(item.Value(), style) + 1)
		u.c.Text(item.Value(), value, paint.Right, style)
		step("−", -1)
		align = paint.Left
	}
	u.c.Text(item.Label, row, align, style)
}

// drawDialogTitle draws a title, and beside it the way out.
func (u *UI) drawDialogTitle(row paint.Rect, title string, align paint.Align) {
	row = row.Shift(0, -8)
	u.c.Text(title, row, align, large)
	back := Chip{Label: "back", Control: input.Menu}
	if u.devices.Last == input.Gamepad {
		back.Control = input.Back
	}
	u.chip(row.Right(u.chipWidth(back)), back, paint.Card)
}
