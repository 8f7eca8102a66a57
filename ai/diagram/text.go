package diagram

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/cudgel/cudgel/ai/fsm"
)

// The colours that do not belong to a state.
const (
	panelColor = "#121724"
	pillColor  = "#1b2234"
	textColor  = "#e9edf5"
	mutedColor = "#8d97b0"
)

var (
	plainName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]*$`)

	// keyword matches what means something to DOT or to Mermaid, which finds
	// "direction" even at the end of a longer word.
	keyword = regexp.MustCompile(`(?i)direction$|^(node|edge|(di|sub)?graph|strict|` +
		`state(diagram)?|note|end|as|class(def)?|style|scale|hide|default|click|href|acc(title|descr)|root(_start|_end)?|constructor)$`)
)

// ids names each state in Mermaid and DOT. No plain name begins like a
// generated id, so the two never clash.
func (g Graph) ids() []string {
	ids := make([]string, len(g.Table.States))
	for i, state := range g.Table.States {
		if ids[i] = state.Name; !plainName.MatchString(state.Name) || keyword.MatchString(state.Name) {
			ids[i] = fmt.Sprintf("_%d", i)
		}
	}
	return ids
}

func (g Graph) name(state fsm.StateID) string { return g.Table.States[state].Name }

func (g Graph) color(state fsm.StateID) string {
	c := g.Table.States[state].Color
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

// printable replaces the characters that no format can carry.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func oneLine(text string) string { return strings.Join(strings.Fields(printable(text)), " ") }

// ellipsize returns text on one line, cut to a width.
func ellipsize(text string, width float64, measure func(string) float64) string {
	const mostRunes = 200 // so that an absurd name is not measured once a letter
	runes := []rune(oneLine(text))
	text = string(runes)
	for n := min(len(runes)-1, mostRunes); n >= 0 && measure(text) > width; n-- {
		text = string(runes[:n]) + "…"
	}
	return text
}

// guessWidth returns a generous width, in ems, for text in an unknown
// sans-serif font.
func guessWidth(text string) (width float64) {
	for _, r := range text {
		switch {
		case strings.ContainsRune(" ijlftrI.,:;'!|()·", r):
			width += 0.36
		case strings.ContainsRune("mwMW%@…→жмшщюыфЖМШЩЮЫФ", r) || r >= '⺀':
			width++
		case unicode.IsUpper(r):
			width += 0.76
		default:
			width += 0.6
		}
	}
	return width
}
