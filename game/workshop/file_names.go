package workshop

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"
)

// SuggestedName returns a name to offer for SaveAs. It is not the one that the brain has.
func (b *Brain) SuggestedName() string {
	stem := b.stem()
	if stem == StemOf(b.Name()) {
		stem = "my-" + strings.TrimPrefix(stem, "my-")
	}
	return stem + ".yaml"
}

// stem is what to call a copy of the brain: as its file or, if it has none, as it calls itself.
func (b *Brain) stem() string {
	if b.shown().builtin() {
		return plainName(strings.ToLower(b.ownName()))
	}
	return StemOf(b.Name())
}

// StemOf returns the name of a file without its folder and extension, made fit for another file.
func StemOf(ref string) string {
	name, _, _ := strings.Cut(path.Base(ref), ".")
	return plainName(name)
}

// plainName makes a name fit for a file. A stranger may have chosen it.
func plainName(name string) string {
	const mostLetters = 50
	name = fmt.Sprintf("%.*s", mostLetters, name)
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' })
	if len(words) == 0 {
		return "brain"
	}
	return strings.Join(words, "-")
}

func fileName(typed string) (string, error) {
	name := strings.TrimSpace(typed)
	if name == "" || name[0] == '.' || strings.ContainsAny(name, `/\:*?"<>|`) || strings.ContainsFunc(name, unicode.IsControl) {
		return "", fmt.Errorf("%q cannot be the name of a file; write a plain name, such as coward", typed)
	}
	if !slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(path.Ext(name))) {
		name += ".yaml"
	}
	return name, nil
}
