package ui

import (
	"regexp"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

func (u *UI) drawMedalless(strip paint.Rect, chip *Chip) {
	if chip != nil {
		r := paint.Around(strip.At(0.5, 0.55), min(u.chipWidth(*chip), strip.W), 24)
		u.chip(r, *chip, paint.Card.Fade(0.94))
		u.c.Shape(r, 12, paint.Outline(1), paint.Gold.Fade(0.6))
	}
}

func (u *UI) drawOverMap(area paint.Rect, scene Scene) {
	area = area.Inset(8, 2)
	s := scene.Session
	if s.World().Outcome == world.Lost && !s.Rewinding && !s.Playback {
		u.drawLoss(area, scene)
		return
	}
	words, chips := u.status(scene)
	if words != "" {
		u.drawStatus(&area, scene, words, chips)
	}
	if words == "" || s.Paused && !s.Rewinding && s.Futures == nil {
		u.drawLine(area, scene)
	}
}

func (u *UI) drawLine(area paint.Rect, scene Scene) {
	const padX, padY = 14, 6
	line, fade := lineOf(scene.Session)
	if line == "" || fade <= 0 {
		return
	}
	if scene.Session.Paused {
		fade = 1
	}
	line = u.withKeys(line)
	style := u.c.Shrunk(body, plain.Size, line, area.W-33)
	width := min(u.c.Width(line, style)+1, area.W-32, 720)
	height := u.paragraphHeight(line, width, style)
	strip := clearOf(scene, area, width+2*padX, height+2*padY+6)
	r := paint.Around(strip.Center(), width, height)
	if r.Inset(-padX, -padY).Overlaps(scene.Player) { // on a very small map, he matters more
		return
	}
	u.c.Round(r.Inset(-padX, -padY), 14, paint.Panel.Fade(0.9*fade))
	u.paragraph(&r, line, paint.Center, style.In(paint.Ink.Fade(fade)))
}

// clearOf returns a strip at the bottom of an area or, if words of some width
// would hide the player there, at the top.
func clearOf(scene Scene, area paint.Rect, width, height float64) paint.Rect {
	const margin = 12
	top, bottom := area, area
	low := bottom.Bottom(height)
	if paint.Around(low.Center(), width, height).Inset(-margin, -margin).Overlaps(scene.Player) && scene.Player.Center().Y > area.Center().Y {
		return top.Top(height)
	}
	return low
}

var (
	keyMention = regexp.MustCompile(`\s*\{[a-z-]+\}`)
	mentioned  = map[string]input.Control{
		"move": input.Move, "run": input.Run, "strike": input.Strike, "throw": input.Throw, "taunt": input.Taunt,
		"hop-left": input.HopLeft, "hop-right": input.HopRight, "mode": input.ToggleMode, "rewind": input.Rewind,
		"inspector": input.Inspector, "futures": input.Futures, "use": input.Use, "rewire": input.Use,
	}
)

// withKeys turns "{throw}" in a level's line into the key for it, in brackets.
func (u *UI) withKeys(line string) string {
	return keyMention.ReplaceAllStringFunc(line, func(mention string) string {
		control, ok := mentioned[strings.Trim(mention, " {}")]
		if !ok {
			return mention
		}
		name := u.devices.Name(control)
		if name != "" {
			return " [" + name + "]"
		}
		return ""
	})
}

// drawStatus takes its room off the area.
func (u *UI) drawStatus(area *paint.Rect, scene Scene, words string, chips []Chip) {
	style := heading
	style.Size = 15
	width, height := u.c.Width(words, style)+37, 48.0
	for _, chip := range chips {
		width += u.chipWidth(chip) + 4
	}
	if width > area.W { // the chips have rows of their own
		height += u.rowsHeight(chips, area.W)
	}
	strip := clearOf(scene, *area, width, height)
	if strip.Y > area.Y {
		area.Bottom(height)
	} else {
		area.Top(height)
	}
	if width > area.W {
		u.chipRows(&strip, chips)
		chips, style = nil, u.c.Shrunk(strong, 10, words, area.W-14)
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
