package ui

import (
	"slices"

	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
)

func (u *UI) drawGallery(window paint.Rect, m *Menu) {
	const width, height, titleHeight, footHeight = 178, 166, 46, 26
	cards := m.cards()
	banners := len(m.Items) - len(cards)
	m.columns = max((len(cards)+1)/2, 2)
	if window.H > window.W {
		m.columns = 2
	}
	rows := (len(cards) + m.columns - 1) / m.columns
	u.dialog(window, float64(m.columns*width), float64(titleHeight+rows*height+banners*bannerHeight+footHeight), func(area paint.Rect) {
		u.drawDialogTitle(area.Top(titleHeight), m.Title, paint.Center)
		foot := area.Bottom(footHeight).Shift(0, 8)
		if m.Selected < len(cards) {
			u.drawMedalKey(foot, cards[m.Selected].Level)
		}
		if banners > 0 {
			u.drawBanner(area.Bottom(bannerHeight).Inset(5, 0).Shift(0, 2.5), m, len(cards))
		}
		for i, item := range cards {
			card := paint.Rect{X: area.X + float64(i%m.columns*width), Y: area.Y + float64(i/m.columns*height), W: width, H: height}.Inset(5, 5)
			u.c.Round(card, 10, paint.Card)
			if u.itemSpot(card, m, i) {
				u.c.Shape(card, 10, paint.Outline(2.5), paint.Ink)
			}
			u.drawLevelCard(card.Inset(9, 9), item)
		}
	})
}

func (u *UI) drawLevelCard(card paint.Rect, item Item) {
	const labelHeight, aboutHeight, valueHeight = 27, 32, 17
	value := card.Bottom(valueHeight)
	for _, medal := range slices.Backward(item.Level.Medals) {
		u.medal(value.Right(21).Center(), 9, medal, slices.Contains(item.Earned(), medal))
	}
	u.c.Text(item.Value(), value, paint.Left, small)
	if item.About != "" {
		about := card.Bottom(aboutHeight).Shift(0, -3)
		u.paragraph(&about, item.About, paint.Left, small.In(paint.Ink))
	}
	u.c.Text(item.Label, card.Bottom(labelHeight), paint.Left, strong)
	render.Thumbnail(u.c, card, item.Level)
}

// cards returns the items of a gallery that are levels. After them there may be one banner.
func (m *Menu) cards() []Item {
	last := len(m.Items) - 1
	if m.Items[0].Level != nil && m.Items[last].isBanner() {
		return m.Items[:last]
	}
	return m.Items
}

// stepped returns the item that is some steps from the selected one. A gallery's banner is a row to itself.
func (m *Menu) stepped(across, down int) int {
	columns, cards := max(m.columns, 1), len(m.cards())
	next := m.Selected + down*columns + across*min(columns-1, 1)
	switch {
	case down == 0 || cards == len(m.Items):
		return (next + 2*len(m.Items)) % len(m.Items)
	case m.Selected == cards && down > 0:
		return 0
	case m.Selected == cards:
		return (cards - 1) / columns * columns
	case next < 0 || next >= cards:
		return cards
	}
	return next
}
