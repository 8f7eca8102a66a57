package rewire

import (
	"cmp"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
)

const (
	commitName = "Commit"
	noPicks    = "You have no pick left. Rewind to before you used one, and you get it back."
)

// words returns the panel's sentence, and the smaller words under it.
func (s *Screen) words() (main, aside string) {
	rule := s.wire.Rule
	switch {
	case s.trying() && (rule.Label == s.change.Rule || s.sealed > 0):
		main, aside = Sentence(s.made, s.change), s.ghost.verdict()
	case rule != nil && !s.isLoose(rule):
		main, aside = "That arrow is riveted. It cannot be changed.", ruleWords(s.who, s.table(), rule)
	case rule != nil && s.plain.Picks() == 0:
		main, aside = ruleWords(s.who, s.table(), rule), noPicks
	case rule != nil && rule.IsReaction():
		main = ruleWords(s.who, s.table(), rule)
	case rule != nil:
		main, aside = ruleWords(s.who, s.table(), rule), "Now choose the state that it should lead to."
	case s.plain.Picks() == 0:
		main, aside = "You can only look.", noPicks
	case len(s.choices) == 0:
		main, aside = "Every arrow here is riveted.", "Try another mind."
	default:
		main, aside = "Drag a gold knob to another state.", s.otherWay()
	}
	return main, cmp.Or(s.remark, aside)
}

func (s *Screen) otherWay() string {
	const free = " Trying costs nothing."
	switch s.devices.Last {
	case input.Touch:
		return "Or tap an arrow, and then a state." + free
	case input.Gamepad:
		return "Or choose an arrow with the stick, and press " + s.devices.Name(input.Confirm) + "." + free
	}
	return "Or choose an arrow with the keys that walk, and press Space." + free
}

// withKey adds the key that goes back to a button's label, if it would now do the same.
func (s *Screen) withKey(label string, same bool) string {
	key := s.devices.Name(input.Back)
	if key == "" || !same {
		return label
	}
	return label + " (" + key + ")"
}

func (s *Screen) drawPanel(area paint.Rect) {
	const wide = 700
	k := s.Kit
	k.Canvas.Fill(area, paint.Panel)
	k.Canvas.Fill(area.Top(1), paint.Rule)
	k.Group(panelGroup)
	area = area.Inset(14, 6)
	style := paint.Style{Size: 14, Bold: true, Color: paint.Ink}
	var buttons paint.Rect
	if area.W > wide {
		style.Size, buttons = 18, area.Right(280)
		area.Top(4)
	} else if s.trying() {
		buttons = area.Bottom(k.RowHeight())
	}
	k.Scroll(area, &s.scroll, func(content paint.Rect) float64 { return s.drawWords(content, style) })
	if s.trying() && s.sealed == 0 {
		k.Right(new(paint.Around(buttons.Center(), buttons.W, k.RowHeight())),
			widget.Button{Label: s.withKey("Cancel", true), Name: "Cancel", Press: s.cancel},
			widget.Button{Label: "Commit: use a pick", Name: commitName, Look: widget.Primary, Press: s.commit})
	}
}

func (s *Screen) drawWords(area paint.Rect, style paint.Style) (height float64) {
	flow, small := s.Kit.Flow(area, 0), widget.Quiet
	main, aside := s.words()
	if s.trying() && s.wire.Rule.Label == s.change.Rule {
		style.Color, small.Color = paint.Gold, ghostColor
	}
	if s.remark != "" {
		small.Color = paint.Heart
	}
	flow.Note(main, style)
	if aside != "" {
		flow.Note(aside, small)
	}
	offers := s.offers()
	if len(offers) == 0 || s.sealed > 0 {
		return flow.Height()
	}
	flow.Words("Or change when:", widget.Quiet)
	for _, offer := range offers {
		button := widget.Button{Label: offerWords(offer.When, s.table()), Press: func() { s.try(offer) }}
		if offer == s.change {
			button.Look = widget.Lit
		}
		flow.Add(button)
	}
	return flow.Height()
}
