package rewire

import (
	"cmp"
	"slices"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/widget"
)

const (
	commitName = "Commit"
	riveted    = "That arrow is fixed. It cannot be changed."
)

// words returns the panel's sentence, and the smaller words under it.
func (s *Screen) words() (main, aside string) {
	rule := s.wire.Rule
	switch {
	case s.trying():
		main, aside = session.RewiringWords(s.made, s.change), s.preview.words
	case rule != nil && !s.isLoose(rule):
		main, aside = riveted, session.RuleWords(s.who, s.table(), rule)
	case rule != nil && s.plain.Picks() == 0:
		main, aside = session.RuleWords(s.who, s.table(), rule), session.NoPickLeft
	case rule != nil && rule.IsReaction():
		main = session.RuleWords(s.who, s.table(), rule)
	case rule != nil:
		main, aside = session.RuleWords(s.who, s.table(), rule), "Now choose where it should lead. It may lead back to its own state."
	case s.plain.Picks() == 0:
		main, aside = "You can only look.", session.NoPickLeft
	case !slices.ContainsFunc(s.permits, permit.any):
		main, aside = "Every arrow here is fixed.", "Try another mind."
	default:
		main, aside = s.invitation()
	}
	return main, cmp.Or(s.remark, aside)
}

// invitation says what can be done to this mind, before anything is chosen.
func (s *Screen) invitation() (main, aside string) {
	const drag = "Drag a gold knob to another state, or back to where its arrow starts"
	moves := slices.ContainsFunc(s.permits, func(p permit) bool { return p.move })
	swaps := slices.ContainsFunc(s.permits, func(p permit) bool { return p.swaps != nil })
	switch {
	case moves && swaps:
		main = drag + ". Or press a gold label to swap its condition."
	case moves:
		main = drag + "."
	default:
		main = "Press a gold label to swap its condition."
	}
	return main, "A pick makes one change. Trying is free. Grey arrows are fixed. " + s.otherWay()
}

func (s *Screen) otherWay() string {
	switch s.devices.Last {
	case input.Touch:
		return ""
	case input.Gamepad:
		return "Choose with the stick and " + s.devices.Name(input.Confirm) + "."
	}
	return "The arrow keys and Space work too."
}

func (s *Screen) drawPanel(area paint.Rect) {
	const wide = 700
	s.canvas.Fill(area, paint.Panel)
	s.Kit.Group(panelGroup)
	area = area.Inset(14, 5)
	style := paint.Style{Size: 14, Bold: true, Color: paint.Ink}
	if area.W > wide {
		style.Size, area = 18, area.Inset(6, 4)
	}
	s.Kit.Scroll(area, &s.scroll, func(content paint.Rect) float64 { return s.drawWords(content, style) })
}

func (s *Screen) drawButtons(area paint.Rect) {
	s.canvas.Fill(area, paint.Panel)
	if s.committed > 0 {
		return
	}
	back := widget.Button{Label: "Cancel", Press: s.back}
	if s.wire.Rule == nil {
		back.Label = "Leave"
	}
	back.Name = back.Label
	if key := s.devices.Name(input.Back); key != "" {
		back.Label += " (" + key + ")"
	}
	commit := widget.Button{Label: "Commit: use a pick", Name: commitName}
	if s.trying() {
		commit.Look, commit.Press = widget.Primary, s.commit
	}
	s.Kit.Right(new(paint.Around(area.Center(), area.W-28, s.Kit.RowHeight())), back, commit)
}

func (s *Screen) drawWords(area paint.Rect, style paint.Style) (height float64) {
	flow, small := s.Kit.Flow(area, 0), widget.Quiet
	main, aside := s.words()
	if s.trying() {
		style.Color, small.Color = paint.Gold, previewColor
	}
	if s.remark != "" {
		small.Color = paint.Heart
	}
	flow.Note(main, style)
	if aside != "" {
		flow.Note(aside, small)
	}
	if len(s.offers()) > 0 && s.committed == 0 {
		s.drawOffers(flow)
	}
	return flow.Height()
}

// drawOffers sets the other conditions in one row or, if they do not fit, in a list that drops down.
func (s *Screen) drawOffers(flow *widget.Flow) {
	const title = "Or swap its condition"
	var chips []widget.Control
	var choices []widget.Choice
	for _, offer := range s.offers() {
		chip := widget.Button{Label: offerWords(offer.When, s.table()), Press: func() { s.try(offer) }}
		if offer == s.change {
			chip.Look = widget.Lit
		}
		chips = append(chips, chip)
		choices = append(choices, widget.Choice{Title: chip.Label, Chosen: offer == s.change, Pick: chip.Press})
	}
	if s.canvas.Width(title+": ", widget.Quiet)+widget.Gap+s.Kit.Width(chips...) > flow.Width() {
		flow.Add(widget.Button{Label: title, Picker: &widget.Picker{Title: "When?", Choices: func() []widget.Choice { return choices }}})
		return
	}
	flow.Words(title+":", widget.Quiet)
	flow.Add(chips...)
}
