package ui

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// Notice is a message from the game itself: a file saved, or one refused.
type Notice struct {
	Lines   []string
	Bad     bool
	Dismiss func()
}

func (u *UI) drawOverMap(area paint.Rect, scene Scene) {
	area = area.Inset(8, 4)
	u.chipRows(&area, scene.Toolbar)
	if words, chips := status(scene); words != "" {
		u.drawStatus(&area, words, chips)
		return
	}
	const lineTicks, fadeTicks = 8 * fsm.TickRate, 20
	w := scene.Session.World()
	if age := float64(w.Tick - w.LineAt); w.Line != "" && age < lineTicks {
		fade := min(age+1, lineTicks-age, fadeTicks) / fadeTicks
		line := u.withKeys(w.Line)
		width := min(u.c.Width(line, body)+1, area.W-32, 720)
		height := u.paragraphHeight(line, width, body)
		strip := area.Bottom
		if thumbs := u.devices.Last == input.Touch && area.W > area.H; thumbs || scene.Player.Y > area.Y+area.H-height-45 {
			strip = area.Top
		}
		r := paint.Around(strip(height+18).Center(), width, height)
		u.c.Round(r.Inset(-14, -6), 14, paint.Panel.Fade(0.9*fade))
		u.paragraph(&r, line, paint.Center, body.In(paint.Ink.Fade(fade)))
	}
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

func (u *UI) drawStatus(area *paint.Rect, words string, chips []Chip) {
	style := heading
	style.Size = 15
	text, buttons := u.c.Width(words, style)+1, 0.0
	for _, chip := range chips {
		buttons += u.chipWidth(chip) + 4
	}
	if text+buttons+40 > area.W {
		u.chipRows(area, chips)
		chips, buttons, style = nil, 0, strong
		text = u.c.Width(words, style) + 1
	}
	r := paint.Around(area.Bottom(48).Center(), min(text+buttons+36, area.W), 42)
	u.card(r, 21)
	r = r.Inset(6, 0)
	for i := len(chips) - 1; i >= 0; i-- {
		u.chip(r.Right(u.chipWidth(chips[i])), chips[i], paint.Card)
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
		width = min(max(width, u.c.Width(line, plain)+1), area.W-60, 760)
	}
	for _, line := range lines {
		height += u.paragraphHeight(line, width, plain)
	}
	area.Top(10)
	r := paint.Around(area.Top(height+20).Center(), width, height)
	color := paint.Good
	if notice.Bad {
		color = paint.Heart
	}
	u.card(r.Inset(-18, -10), 10)
	u.c.Shape(r.Inset(-18, -10), 10, paint.Outline(1.5), color)
	u.spot(r.Inset(-18, -10), spot{press: notice.Dismiss})
	for _, line := range lines {
		u.paragraph(&r, line, paint.Left, plain)
	}
}
