package ui

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// Notice is a message from the game itself: a file saved, or one refused.
type Notice struct {
	Lines   []string
	Bad     bool
	Dismiss func()
}

func (u *UI) drawMedalless(strip paint.Rect, chip *Chip) {
	if chip != nil {
		r := paint.Around(strip.At(0.5, 0.55), min(u.chipWidth(*chip), strip.W), 24)
		u.chip(r, *chip, paint.Card.Fade(0.94))
		u.c.Shape(r, 12, paint.Outline(1), paint.Gold.Fade(0.6))
	}
}

func (u *UI) drawOverMap(area paint.Rect, scene Scene) {
	area = area.Inset(8, 4)
	u.chipRows(&area, scene.Toolbar)
	if words, chips := u.status(scene); words != "" {
		u.drawStatus(area, scene.Player, words, chips)
		return
	}
	const lineTicks, fadeTicks = 8 * fsm.TickRate, 20
	w := scene.Session.World()
	if age := float64(w.Tick - w.LineAt); w.Line != "" && age < lineTicks {
		fade := min(age+1, lineTicks-age, fadeTicks) / fadeTicks
		line := u.withKeys(w.Line)
		style := u.shrunk(body, plain.Size, line, area.W-33)
		width := min(u.c.Width(line, style)+1, area.W-32, 720)
		height := u.paragraphHeight(line, width, style)
		r := paint.Around(clearOf(scene.Player, area, width, height+18).Center(), width, height)
		u.c.Round(r.Inset(-14, -6), 14, paint.Panel.Fade(0.9*fade))
		u.paragraph(&r, line, paint.Center, style.In(paint.Ink.Fade(fade)))
	}
}

// clearOf returns a strip at the bottom of an area or, if words of some width
// would hide the player there, at the top.
func clearOf(player geom.Vec, area paint.Rect, width, height float64) paint.Rect {
	const margin = 34
	top, bottom := area, area
	low := bottom.Bottom(height)
	if paint.Around(low.Center(), width, height).Inset(-margin, -margin).Contains(player) && player.Y > area.Center().Y {
		return top.Top(height)
	}
	return low
}

var (
	keyMention = regexp.MustCompile(`\s*\{[a-z-]+\}`)
	mentioned  = map[string]input.Control{
		"move": input.Move, "run": input.Run, "strike": input.Strike, "throw": input.Throw, "taunt": input.Taunt,
		"hop-left": input.HopLeft, "hop-right": input.HopRight, "mode": input.ToggleMode, "rewind": input.Rewind,
		"inspector": input.Inspector, "futures": input.Futures,
	}
)

// withKeys turns "{throw}" in a level's line into the key for it, in brackets.
func (u *UI) withKeys(line string) string {
	return keyMention.ReplaceAllStringFunc(line, func(mention string) string {
		control, ok := mentioned[strings.Trim(mention, " {}")]
		if !ok {
			return mention
		} else if name := u.devices.Name(control); name != "" {
			return " [" + name + "]"
		}
		return ""
	})
}

func (u *UI) drawStatus(area paint.Rect, player geom.Vec, words string, chips []Chip) {
	style := heading
	style.Size = 15
	width, height := u.c.Width(words, style)+37, 48.0
	for _, chip := range chips {
		width += u.chipWidth(chip) + 4
	}
	if width > area.W { // the chips have a row of their own
		height += 35
	}
	strip := clearOf(player, area, width, height)
	if width > area.W {
		u.chipRows(&strip, chips)
		chips, style = nil, u.shrunk(strong, 10, words, area.W-14)
		width = min(u.c.Width(words, style)+37, area.W)
	}
	r := paint.Around(strip.Bottom(48).Center(), width, 42)
	u.card(r, 21)
	r = r.Inset(6, 0)
	for _, chip := range slices.Backward(chips) {
		u.chip(r.Right(u.chipWidth(chip)), chip, paint.Card)
		r.Right(4)
	}
	u.c.Text(words, r, paint.Center, style)
}

func (u *UI) drawNotice(area paint.Rect, notice Notice) {
	const most = 5
	lines := notice.Lines
	if len(lines) == 0 {
		return
	} else if len(lines) > most {
		lines = append(lines[:most-1:most-1], fmt.Sprintf("…and %d more. cudgel check lists them all.", len(lines)-most+1))
	}
	width, height := 0.0, 0.0
	for _, line := range lines {
		width = min(max(width, u.c.Width(line, plain)+1), area.W-80, 760)
	}
	for _, line := range lines {
		height += u.paragraphHeight(line, width, plain)
	}
	area.Top(10)
	const markWidth = 20
	r := paint.Around(area.Top(height+20).Center(), markWidth+width, height)
	color, sign := paint.Good, "i"
	if notice.Bad {
		color, sign = paint.Heart, "!"
	}
	u.card(r.Inset(-18, -10), 10)
	u.c.Shape(r.Inset(-18, -10), 10, paint.Outline(1.5), color)
	u.spot(r.Inset(-18, -10), spot{press: notice.Dismiss})
	gutter := r.Left(markWidth)
	u.c.Text(sign, gutter.Top(18), paint.Left, heading.In(color))
	for _, line := range lines {
		u.paragraph(&r, line, paint.Left, plain)
	}
}
