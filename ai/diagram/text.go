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
	panelColor  = "#121724"
	pillColor   = "#1b2234"
	textColor   = "#e9edf5"
	mutedColor  = "#8d97b0"
	ruleColor   = "#2c3552"
	numberColor = "#ffd166"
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
type ids []string

// target names the end of an edge. Each state has its own stand-in for the previous one.
func (id ids) target(e edge) string {
	if e.to == fsm.Previous {
		return fmt.Sprint("_previous", e.from)
	}
	return id[e.to]
}

func (g Graph) ids() ids {
	ids := make(ids, len(g.Table.States))
	for i, state := range g.Table.States {
		if ids[i] = state.Name; !plainName.MatchString(state.Name) || keyword.MatchString(state.Name) {
			ids[i] = fmt.Sprintf("_%d", i)
		}
	}
	return ids
}

func (g Graph) color(state fsm.StateID) string {
	c := g.Table.States[state].Color
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

// arrowColor is a dim form of the colour of the state that an arrow leads to, which
// tells lines apart where they cross.
func (g Graph) arrowColor(to fsm.StateID) string {
	if to == fsm.Previous {
		return mutedColor
	}
	c := g.Table.States[to].Color
	return fmt.Sprintf("#%02x%02x%02x", c.R/2+40, c.G/2+45, c.B/2+60)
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

// guessWidth returns a width that is enough for text in the usual sans-serif fonts.
func guessWidth(text string, font Font) float64 {
	ems := 0.0
	for _, r := range text {
		switch {
		case strings.ContainsRune(" ijlftrI.,:;'!|()·/", r):
			ems += 0.31
		case strings.ContainsRune("mwMW%@…→жмшщюыфЖМШЩЮЫФ", r):
			ems += 0.9
		case r >= '⺀':
			ems++
		case unicode.IsUpper(r):
			ems += 0.72
		default:
			ems += 0.56
		}
	}
	if font.Bold {
		ems *= 1.1
	}
	return ems * font.Size
}
