package graph

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// A note is the label of a rule that has no arrow: a reaction, or a rule that
// names a state which does not exist.
type note struct {
	diagram.Label
	badge bool // it is only the number, on the rim of a state
}

const (
	noteHeight = 19
	noteGap    = 5
)

var (
	numberFont = diagram.Font{Size: 11, Bold: true}
	wordsFont  = diagram.Font{Size: 11.5}
)

func isNote(rule *fsm.Transition) bool { return len(rule.Targets) == 0 || len(rule.Sources) == 0 }

// notesHeight guesses the room that the list will take, up to a third of all there is.
func (p *picture) notesHeight() float64 {
	const usualWidth = 300
	width := 0.0
	for i := range p.Table.Rules {
		if isNote(&p.Table.Rules[i]) {
			width += usualWidth
		}
	}
	return min(math.Ceil(width/p.room.X)*(noteHeight+2*noteGap), p.room.Y/3)
}

// layNotes lists such rules below the picture, and puts their numbers on their states.
func (p *picture) layNotes() {
	p.notes = nil
	picture := p.bounds
	width := max(picture.W, p.room.X)
	at := picture.At(0, 1).Add(geom.V(0, 16))
	badges := map[*diagram.Node]float64{} // the width that is taken
	for i := range p.Table.Rules {
		rule := &p.Table.Rules[i]
		if !isNote(rule) {
			continue
		}
		n := p.note(rule, p.noteWords(rule), at)
		if at.X > picture.X && at.X+n.Rect.W > picture.X+width {
			at = geom.V(picture.X, at.Y+noteHeight+noteGap)
			n = p.note(rule, p.noteWords(rule), at)
		}
		at.X += n.Rect.W + noteGap
		p.notes = append(p.notes, n)
		p.bounds.W, p.bounds.H = max(p.bounds.W, at.X-picture.X), at.Y+noteHeight-picture.Y
		p.addBadges(rule, badges)
	}
}

func (p *picture) addBadges(rule *fsm.Transition, taken map[*diagram.Node]float64) {
	if rule.FromAny {
		return
	}
	var done []*diagram.Node
	for _, source := range rule.Sources {
		node := p.shown(source)
		if node == nil || slices.Contains(done, node) {
			continue
		}
		done = append(done, node)
		corner := paint.Rect(node.Rect).At(0, 1)
		badge := p.note(rule, "", corner.Add(geom.V(8+taken[node], -noteHeight/2+3)))
		badge.badge = true
		taken[node] += badge.Rect.W + 2
		if taken[node] < node.Rect.W-8 {
			p.notes = append(p.notes, badge)
		}
	}
}

func (p *picture) note(rule *fsm.Transition, words string, corner geom.Vec) note {
	const padding = 6
	n := note{Label: diagram.Label{Rule: rule, Rect: diagram.Rect{X: corner.X, Y: corner.Y, W: padding, H: noteHeight}}}
	set := func(text string, font diagram.Font) diagram.Text {
		r := diagram.Rect{X: corner.X + n.Rect.W, Y: corner.Y, W: p.measure(text, font), H: noteHeight}
		n.Rect.W += r.W + padding
		return diagram.Text{Text: text, Font: font, Rect: r}
	}
	n.Number = set(strconv.Itoa(rule.Order), numberFont)
	if words != "" {
		n.Lines = []diagram.Text{set(words, wordsFont)}
	}
	return n
}

func (p *picture) noteWords(rule *fsm.Transition) string {
	const mostNamed = 3
	var names []string
	for _, source := range rule.Sources {
		names = append(names, p.name(source))
	}
	where := strings.Join(names, ", ")
	switch {
	case len(names) == 0:
		where = "no state"
	case rule.FromAny:
		where = "any state"
	case len(names) > mostNamed:
		where = fmt.Sprintf("%d states", len(names))
	}
	words := "in " + where + ": " + rule.Caption()
	if rule.Chance != nil {
		words += fmt.Sprintf(" · %.3g%%", 100*rule.Chance.Odds)
	}
	effects := rule.Effects()
	if len(rule.Say) > 0 {
		effects = append(effects, "says “"+opening(rule.Say[0])+"”")
	}
	if len(effects) > 0 {
		words += " / " + strings.Join(effects, ", ")
	}
	return words
}

// opening cuts a long line short, since a note has one row.
func opening(line string) string {
	const mostLetters = 32
	if letters := []rune(line); len(letters) > mostLetters {
		return strings.TrimSpace(string(letters[:mostLetters])) + "…"
	}
	return line
}
