package ui

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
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

// Medals are those that a level offers, and those of them that were earned.
type Medals struct{ Offered, Earned []level.Medal }

// Item is one choice.
type Item struct {
	Label  string
	Value  func() string // optional
	Choose func()
	Adjust func(step int) // optional: for left and right
	Scale  bool           // the value has steps, and so buttons for less and more

	Level  *level.Level
	Medals Medals
}

// Steer works a menu's keys, and reports whether any did something.
func (m *Menu) Steer(pressed input.Control) bool {
	item, columns := m.Items[m.Selected], max(m.columns, 1)
	across := int(pressed.Play().Way().X * 1.5)
	switch down := int(pressed.Play().Way().Y * 1.5); {
	case pressed.Has(input.Menu | input.Back):
		m.Back()
	case pressed.Has(input.Confirm | input.Strike):
		item.Choose()
	case across != 0 && item.Adjust != nil:
		item.Adjust(across)
	case down != 0 || across != 0 && columns > 1:
		m.Selected = (m.Selected + down*columns + across*min(columns-1, 1) + 2*len(m.Items)) % len(m.Items)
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

func (u *UI) drawMenu(window paint.Rect, m *Menu) {
	if m.Dawn {
		u.drawDawn(window)
	}
	if m.Items[0].Level != nil {
		u.drawGallery(window, m)
		return
	}
	const width, rowHeight, titleHeight, statsHeight, medalsHeight = 350, 40, 46, 66, 78
	height := titleHeight + float64(len(m.Items))*rowHeight
	if m.Text != "" {
		height += u.paragraphHeight(m.Text, width, plain) + 16
	}
	if m.Stats != nil {
		height += statsHeight
	}
	if m.Medals.Offered != nil {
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
		if m.Medals.Offered != nil {
			u.drawMedalRow(area.Top(medalsHeight), m.Medals)
		}
		for i, item := range m.Items {
			u.drawItem(area.Top(rowHeight), item, m, i)
		}
	})
}

func (u *UI) drawItem(row paint.Rect, item Item, m *Menu, i int) {
	ground, style, align := paint.Card, body, paint.Center
	if u.itemSpot(row, m, i) {
		ground, style = paint.Ink, paint.Style{Size: body.Size, Bold: true, Color: paint.Panel}
	}
	u.c.Round(row.Inset(0, 2.5), 10, ground)
	if row = row.Inset(16, 0); item.Value != nil {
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

func (u *UI) drawMedalRow(row paint.Rect, medals Medals) {
	const width = 96
	row.Left((row.W - width*float64(len(medals.Offered))) / 2)
	for _, medal := range medals.Offered {
		cell, earned, style := row.Left(width), slices.Contains(medals.Earned, medal), small
		if u.medal(cell.Top(46).Center(), 19, medal, earned); earned {
			style = strong.In(paint.Gold)
		}
		u.c.Text(strings.ToUpper(string(medal[:1]))+string(medal[1:]), cell.Top(18), paint.Center, style)
	}
}

// medal is solid if it was earned, and an outline if not.
func (u *UI) medal(at geom.Vec, radius float64, medal level.Medal, earned bool) {
	c, ink, ground := u.c, paint.Muted.Shade(0.65), paint.Card
	if earned {
		ink, ground = paint.Hex(0x5c3d0c), paint.Gold
	}
	c.Disc(at, radius, ground)
	c.Ring(at, radius, radius/10, ink.Mix(ground, 0.35))
	p := func(x, y float64) geom.Vec { return at.Add(geom.V(x, y).Scale(radius)) }
	switch medal {
	case level.Unseen: // a shut eye
		c.Path(paint.Arc(nil, p(0, -0.5), radius*0.68, 35, 145), radius/7, ink)
		for _, x := range []float64{-0.36, 0, 0.36} {
			c.Line(p(x, 0.16-x*x*0.6), p(x*1.3, 0.42-x*x), radius/9, ink)
		}
	case level.Bloodless:
		c.Heart(at, radius*1.05, ink)
	case level.Quick: // a bolt
		c.Triangle(p(-0.36, 0.1), p(0.06, 0.1), p(0.16, -0.62), ink)
		c.Triangle(p(0.36, -0.1), p(-0.06, -0.1), p(-0.16, 0.62), ink)
	}
}

func (u *UI) drawGallery(window paint.Rect, m *Menu) {
	const width, height, titleHeight = 178, 166, 46
	if m.columns = 5; window.H > window.W {
		m.columns = 2
	}
	rows := (len(m.Items) + m.columns - 1) / m.columns
	u.dialog(window, float64(m.columns*width), float64(titleHeight+rows*height), func(area paint.Rect) {
		u.c.Text(m.Title, area.Top(titleHeight).Shift(0, -8), paint.Center, large)
		for i, item := range m.Items {
			card := paint.Rect{X: area.X + float64(i%m.columns*width), Y: area.Y + float64(i/m.columns*height), W: width, H: height}.Inset(5, 5)
			if u.c.Round(card, 10, paint.Card); u.itemSpot(card, m, i) {
				u.c.Shape(card, 10, paint.Outline(2.5), paint.Ink)
			}
			card = card.Inset(9, 9)
			render.Thumbnail(u.c, card.Top(94), item.Level)
			u.c.Text(item.Label, card.Top(27), paint.Left, strong)
			for _, medal := range slices.Backward(item.Medals.Offered) {
				u.medal(card.Right(21).Center(), 9, medal, slices.Contains(item.Medals.Earned, medal))
			}
			u.c.Text(item.Value(), card, paint.Left, small)
		}
	})
}
