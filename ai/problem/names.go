package problem

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Find returns the index of name among known, in any letter case, or -1.
func Find(name string, known []string) int {
	return slices.IndexFunc(known, func(k string) bool { return strings.EqualFold(k, name) })
}

// Fold returns a name in the lower case that all its spellings share, as a key for a map.
func Fold(name string) string { return strings.ToLower(strings.ToUpper(name)) }

// Closest returns the known name that name is most likely a slip for.
func Closest(name string, known []string) (closest string, ok bool) {
	name = strings.ToLower(name)
	length := utf8.RuneCountInString(name)
	best := min(max((length+2)/4, 1), 3) + 1 // with more, "door" would be a slip for "loot"
	for _, k := range known {
		lower := strings.ToLower(k)
		if max(length-len(k), utf8.RuneCountInString(k)-length) >= best {
			continue
		}
		distance := levenshtein.ComputeDistance(name, lower)
		if distance == 2 && slices.Equal(slices.Sorted(slices.Values([]rune(name))), slices.Sorted(slices.Values([]rune(lower)))) {
			distance = 1 // two letters swapped are one slip
		}
		if distance < best {
			closest, ok, best = k, true, distance
		}
	}
	return closest, ok
}

// Unknown words the message for a name that is not among known, such as
// `unknown sense "see_enemy"; did you mean "sees_enemy"?`.
func Unknown(what, name string, known []string) string {
	message := fmt.Sprintf("unknown %s %.80q", what, name)
	if closest, ok := Closest(name, known); ok {
		return fmt.Sprintf("%s; did you mean %q?", message, closest)
	}
	const listed = 24
	switch {
	case len(known) == 0:
		return message + "; there are none"
	case len(known) > listed:
		return message + "; choose from " + strings.Join(known[:listed], ", ") + " and others"
	}
	return message + "; choose from " + strings.Join(known, ", ")
}
