package widget

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// Picker is a list to choose from. With a keyboard, typing filters it.
type Picker struct {
	Title   string
	Choices func() []Choice // is called in each frame while it is open, so that values are live
}

// Choice is a line of a picker.
type Choice struct {
	Title   string
	Word    string // in small after the title, such as a file's word for it
	Meaning string // under the title
	Value   string // on the right
	Holds   bool   // the value is shown as true
	Section string // a heading, which choices that follow each other share
	Ink     paint.Color
	Depth   int  // how far it is indented
	Chosen  bool // it is the present one
	Pick    func()
}

// picking is a picker while it is open.
type picking struct {
	Picker
	anchor paint.Rect
	menu   bool // it is short and has no title, so it needs no head and no filter
	filter string
	at     int  // the choice that Confirm would pick
	moved  bool // at has to be scrolled into sight
	scroll Scroll

	wrapped map[wrapping][]string // the meanings, broken into lines
}

// page is about as many choices as show at once.
const page = 6

// Pick opens a picker beside a rectangle.
func (k *Kit) Pick(anchor paint.Rect, p Picker) {
	choices := p.Choices()
	chosen := slices.IndexFunc(choices, func(c Choice) bool { return c.Chosen })
	if chosen < 0 || chosen >= page { // it opens at its top, where "remove" and the like are
		chosen = 0
	}
	k.open(&picking{Picker: p, anchor: anchor, at: chosen, menu: p.Title == "" && len(choices) <= page, wrapped: map[wrapping][]string{}})
	k.anchor = anchor
	k.listen()
}

// PickNext opens a picker where the last one was, for a choice that has two steps.
func (k *Kit) PickNext(p Picker) { k.Pick(k.anchor, p) }

// listen asks for the next frame's typing. It does not bring up a phone's keyboard, which would hide the list.
func (k *Kit) listen() {
	if k.devices.Last == input.Keyboard {
		k.devices.Type(input.Caret{})
	}
}

// shown returns the choices that pass the filter: first those that do so by their title or word.
func (p *picking) shown() []Choice {
	words := strings.Fields(strings.ToLower(p.filter))
	matches := func(text string) bool {
		text = strings.ToLower(text)
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	}
	var best, others []Choice
	for _, c := range p.Choices() {
		if len(words) > 0 {
			c.Section, c.Depth = "", 0
		}
		if matches(c.Title + " " + c.Word) {
			best = append(best, c)
		} else if matches(c.Meaning) {
			others = append(others, c)
		}
	}
	return append(best, others...)
}

func (p *picking) steer(k *Kit, f input.Frame) {
	keys := []struct {
		control input.Control
		key     input.Key
	}{{input.Up, input.LineUp}, {input.Down, input.LineDown}, {input.Left, input.PageUp}, {input.Right, input.PageDown}, {input.Confirm, input.Enter}, {input.Back, input.Escape}}
	for _, button := range keys {
		if f.Pressed.Has(button.control) {
			p.applyStroke(k, input.Stroke{Key: button.key})
		}
	}
	for _, stroke := range f.Strokes {
		if k.popup == p {
			p.applyStroke(k, stroke)
		}
	}
	if k.popup == p {
		k.listen()
	}
}

func (p *picking) applyStroke(k *Kit, s input.Stroke) {
	const longestFilter = 40
	choices := p.shown()
	count := max(len(choices), 1)
	p.moved = true
	switch s.Key {
	case input.Insert:
		if p.menu {
			return
		}
		letters := []rune(p.filter + s.Text)
		p.filter, p.at = string(letters[:min(len(letters), longestFilter)]), 0
	case input.EraseLeft:
		letters := []rune(p.filter)
		p.filter, p.at = string(letters[:max(len(letters)-1, 0)]), 0
	case input.LineUp:
		p.at = (p.at + count - 1) % count
	case input.LineDown, input.Tab:
		p.at = (p.at + 1) % count
	case input.PageUp:
		p.at = max(p.at-page, 0)
	case input.PageDown:
		p.at = min(p.at+page, count-1)
	case input.Escape:
		k.Close()
	case input.Enter:
		if p.at < len(choices) {
			k.choose(choices[p.at].Pick)
		}
	}
}

// choose closes the popup first, so that what is chosen may open another.
func (k *Kit) choose(then func()) {
	k.Close()
	if then != nil {
		then()
	}
}
