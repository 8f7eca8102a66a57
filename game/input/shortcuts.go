package input

import "github.com/hajimehoshi/ebiten/v2"

var shortcutKeys = []ebiten.Key{ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight}

// shortcuts go by the letter that is printed on a key, not by its place.
var shortcuts = []struct {
	letter           string
	control, shifted Control
}{
	{"Z", Undo, Redo},
	{"Y", Redo, Redo},
	{"S", Save, Save},
}

func shortcut(letter string, shift bool) Control {
	for _, s := range shortcuts {
		if s.letter == letter && shift {
			return s.shifted
		}
		if s.letter == letter {
			return s.control
		}
	}
	return 0
}

func shortcutNames(controls Control) (names []string) {
	for _, s := range shortcuts {
		if controls.Has(s.control) {
			names = append(names, "Ctrl+"+s.letter)
		}
	}
	return names
}
