package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// keycaps are what some keys type without Shift.
type keycaps map[ebiten.Key]string

// layout is what is known of the user's keyboard. Firefox, Safari and a frame on
// another site do not tell, so there it is worked out from what is typed.
type layout struct {
	told     keycaps // by the system
	typed    keycaps
	language string // the user's, such as "fr-BE"
}

// mainKeys are the keys that layouts move about, row by row.
var mainKeys = []ebiten.Key{
	ebiten.KeyMinus, ebiten.KeyEqual,
	ebiten.KeyQ, ebiten.KeyW, ebiten.KeyE, ebiten.KeyR, ebiten.KeyT, ebiten.KeyY, ebiten.KeyU, ebiten.KeyI, ebiten.KeyO, ebiten.KeyP,
	ebiten.KeyBracketLeft, ebiten.KeyBracketRight,
	ebiten.KeyA, ebiten.KeyS, ebiten.KeyD, ebiten.KeyF, ebiten.KeyG, ebiten.KeyH, ebiten.KeyJ, ebiten.KeyK, ebiten.KeyL, ebiten.KeySemicolon,
	ebiten.KeyZ, ebiten.KeyX, ebiten.KeyC, ebiten.KeyV, ebiten.KeyB, ebiten.KeyN, ebiten.KeyM, ebiten.KeyComma, ebiten.KeyPeriod,
}

type commonLayout struct {
	caps      keycaps
	languages []string // in which it is the usual one
}

var commonLayouts = []commonLayout{
	{caps: fromRows("-= qwertyuiop[] asdfghjkl; zxcvbnm,.")},
	{fromRows(")= azertyuiop^$ qsdfghjklm wxcvbn,;:"), []string{"fr", "fr-FR", "fr-BE", "nl-BE"}},
	{fromRows("ß´ qwertzuiopü+ asdfghjklö yxcvbnm,."), []string{"de", "de-DE", "de-AT"}},
	{caps: fromRows("[] ',.pyfgcrl/= aoeuidhtns ;qjkxbmwv")}, // Dvorak
	{caps: fromRows("-= qwfpgjluy;[] arstdhneio zxcvbkm,.")}, // Colemak
}

func fromRows(rows string) keycaps {
	caps := keycaps{}
	for i, r := range []rune(strings.ReplaceAll(rows, " ", "")) {
		caps[mainKeys[i]] = string(r)
	}
	return caps
}

func (l *layout) ask() {
	l.told = keycaps{}
	for _, key := range mainKeys {
		name := ebiten.KeyName(key)
		if name != "" {
			l.told[key] = name
		}
	}
}

// learn notes what a key has typed.
func (l *layout) learn(key ebiten.Key, text string) {
	if !slices.Contains(mainKeys, key) || utf8.RuneCountInString(text) != 1 {
		return
	}
	text = strings.ToLower(text) // for Caps Lock
	before, known := l.typed[key]
	if l.typed == nil || known && before != text { // the user has switched layouts
		l.typed = keycaps{}
	}
	l.typed[key] = text
}

// name returns what is printed on a key, or "" if its US name is the best.
func (l *layout) name(key ebiten.Key) string {
	known := l.told
	if len(known) == 0 {
		known = l.typed
	}
	if !known.areLatin() { // keyboards for other scripts have the US letters on them too
		return ""
	}
	text, ok := known[key]
	if !ok && len(l.told) == 0 {
		text = l.likeliest()[key]
	}
	name := strings.ToUpper(text)
	if strings.ContainsFunc(name, cannotBeDrawn) {
		return ""
	}
	return name
}

// likeliest returns the common layout that best fits what has been typed. The
// user's language breaks a tie.
func (l *layout) likeliest() keycaps {
	fit := func(common commonLayout) (points int) {
		for key, text := range l.typed {
			if common.caps[key] == text {
				points += 2
			}
		}
		if slices.Contains(common.languages, l.language) {
			points++
		}
		return points
	}
	return slices.MaxFunc(commonLayouts, func(a, b commonLayout) int { return fit(a) - fit(b) }).caps
}

func (caps keycaps) areLatin() bool {
	for _, text := range caps {
		if strings.ContainsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.Latin, unicode.Common, unicode.Inherited) }) {
			return false
		}
	}
	return true
}

func cannotBeDrawn(r rune) bool {
	const lastLatin = 'ſ' // the game's font has every letter up to this one
	return r > lastLatin || r == ' ' || !unicode.IsPrint(r)
}
