package textedit

import (
	"strings"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// A grid is a keyboard on the screen, for a gamepad.
type grid struct {
	row, column int
	capitals    bool // for the next letter
}

const gridColumns = 10

// The keys that type no character of their own.
const (
	capitalsKey = "Aa"
	spaceKey    = "Space"
	eraseKey    = "Erase"
	doneKey     = "Done"
)

// gridKeys has a wide key once for each column that it covers.
var gridKeys = [...][]string{
	strings.Split("1234567890", ""),
	strings.Split("abcdefghij", ""),
	strings.Split("klmnopqrst", ""),
	strings.Split("uvwxyz_-.%", ""),
	strings.Split(`,!?'":;()#`, ""),
	{capitalsKey, capitalsKey, spaceKey, spaceKey, spaceKey, spaceKey, eraseKey, eraseKey, doneKey, doneKey},
}

// newGrid starts on the digits for a number, and on the letters for anything else.
func newGrid(text string) grid {
	if strings.IndexAny(text, "-0123456789") == 0 {
		return grid{}
	}
	return grid{row: 1}
}

func (g *grid) key() string { return gridKeys[g.row][g.column] }

// control moves over the grid, and returns what Confirm types.
func (g *grid) control(pressed input.Control) []input.Stroke {
	switch {
	case pressed.Has(input.Confirm):
		return g.press()
	case pressed.Has(input.Up):
		g.row = (g.row + len(gridKeys) - 1) % len(gridKeys)
	case pressed.Has(input.Down):
		g.row = (g.row + 1) % len(gridKeys)
	case pressed.Has(input.Left):
		g.leaveKey(gridColumns - 1)
	case pressed.Has(input.Right):
		g.leaveKey(1)
	}
	return nil
}

func (g *grid) leaveKey(step int) {
	key := g.key()
	for g.key() == key {
		g.column = (g.column + step) % gridColumns
	}
}

func (g *grid) press() []input.Stroke {
	switch g.key() {
	case capitalsKey:
		g.capitals = !g.capitals
		return nil
	case spaceKey:
		return []input.Stroke{{Text: " "}}
	case eraseKey:
		return []input.Stroke{{Key: input.EraseLeft}}
	case doneKey:
		return []input.Stroke{{Key: input.Enter}}
	}
	text := g.label(g.key())
	g.capitals = false
	return []input.Stroke{{Text: text}}
}

func (g *grid) label(key string) string {
	if g.capitals && len(key) == 1 {
		return strings.ToUpper(key)
	}
	return key
}

// draw puts the grid below the field, or else above it, or else beside it.
func (g *grid) draw(c *paint.Canvas, field, window paint.Rect, devices *input.Devices) {
	const keyWidth, keyHeight, margin, hintHeight = 33, 27, 8, 22
	panel := paint.Rect{X: field.X, Y: field.Y + field.H + margin, W: gridColumns*keyWidth + 2*margin, H: float64(len(gridKeys))*keyHeight + hintHeight + 2*margin}
	if panel.Y+panel.H > window.Y+window.H {
		panel.Y = field.Y - margin - panel.H
	}
	if panel.Y < window.Y {
		panel.X, panel.Y = field.X+field.W+margin, window.Y
		if field.Center().X > window.Center().X {
			panel.X = field.X - margin - panel.W
		}
	}
	panel.X = max(min(panel.X, window.X+window.W-panel.W), window.X)
	drawPanel(c, panel)

	room := panel.Inset(margin, margin)
	for row, keys := range gridKeys {
		line := room.Top(keyHeight)
		for len(keys) > 0 {
			span := 1
			for span < len(keys) && keys[span] == keys[0] {
				span++
			}
			g.drawKey(c, line.Left(float64(span)*keyWidth).Inset(1.5, 1.5), keys[0], row == g.row && keys[0] == g.key())
			keys = keys[span:]
		}
	}
	hint := devices.Name(input.Delete) + " erases · " + devices.Name(input.Menu) + " is done · " + devices.Name(input.Back) + " cancels"
	c.Text(hint, room.Shift(0, 3), paint.Center, words.In(paint.Muted))
}

func (g *grid) drawKey(c *paint.Canvas, box paint.Rect, key string, chosen bool) {
	fill, ink := paint.Rule, paint.Ink
	if chosen {
		fill, ink = paint.Gold, paint.Panel
	}
	c.Round(box, 5, fill)
	c.Text(g.label(key), box, paint.Center, paint.Style{Size: 14, Bold: chosen, Color: ink})
}
