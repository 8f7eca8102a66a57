package yamledit

import (
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
)

// spelling returns a scalar as it is to be written, between brackets or not.
func (n *Node) spelling(inFlow bool) string {
	switch {
	case n.asIs:
		return n.raw
	case n.quote == '\'' && !strings.ContainsFunc(n.Text, needsEscape):
		return "'" + strings.ReplaceAll(n.Text, "'", "''") + "'"
	case n.quote == 0 && canBePlain(n.Text, inFlow) && (n.isFigure || readsAsText(n.Text)):
		return n.Text
	}
	var quoted strings.Builder
	for _, r := range n.Text {
		if r == '"' || r == '\\' || needsEscape(r) {
			escape := strconv.QuoteToASCII(string(r)) // YAML has all of Go's escapes
			quoted.WriteString(escape[1 : len(escape)-1])
		} else {
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}

func needsEscape(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && (r == '\ufeff' || unicode.In(r, unicode.Zl, unicode.Zp, unicode.Noncharacter_Code_Point))
}

// canBePlain reports whether text is one whole value without quotes.
func canBePlain(text string, inFlow bool) bool {
	switch {
	case text == "" || text != strings.TrimSpace(text) || strings.ContainsFunc(text, needsEscape):
	case strings.ContainsAny(text[:1], "?:,[]{}#&*!|>'\"%@`"):
	case text == "-" || strings.HasPrefix(text, "- ") || strings.HasPrefix(text, "---") || strings.HasPrefix(text, "..."):
	case strings.Contains(text, ": ") || strings.Contains(text, " #") || strings.HasSuffix(text, ":"):
	case inFlow && strings.ContainsAny(text, ",[]{}?"):
	default:
		return true
	}
	return false
}

func readsAsText(text string) bool {
	return text != "<<" && (&yaml.Node{Kind: yaml.ScalarNode, Value: text}).ShortTag() == "!!str"
}

// chosenQuote returns the quotation mark of a scalar that has one without need, or else 0.
func (n *Node) chosenQuote() byte {
	if !n.asIs {
		return n.quote
	}
	if strings.IndexAny(n.raw, `"'`) == 0 && canBePlain(n.Text, true) && readsAsText(n.Text) {
		return n.raw[0]
	}
	return 0
}
