package input

import (
	"testing"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
)

// hinted are controls whose keys differ between layouts.
const hinted = Move | ToggleMode | Rewind | Slower

func TestHintsCanBeReadInEveryLayout(t *testing.T) {
	for name, c := range map[string]struct{ rows, want string }{
		"Hebrew":     {"-= /'קראטוןםפ][ שדגכעיחלךף זסבהנמצתץ", "W A S D M Z ["},
		"Greek":      {"-= ;ςερτυθιοπ[] ασδφγηξκλ´ ζχψωβνμ,.", "W A S D M Z ["}, // where W and S would both be Σ
		"Vietnamese": {"-₫ qwertyuiopươ asdfghjkl; zxcvbnm,.", "W A S D M Z ["},
		"Turkish F":  {"/- fgğıodrnhpqw uieaütkmly jövcçzsb.", "G U I E S J Q"},
		"Czech":      {"=´ qwertzuiopú) asdfghjklů yxcvbnm,.", "W A S D M Y Ú"},
	} {
		told, typed := Devices{layout: layout{told: fromRows(c.rows)}}, Devices{}
		for key, text := range fromRows(c.rows) {
			typed.layout.learn(key, text)
		}
		if told.Name(hinted) != c.want || typed.Name(hinted) != c.want {
			t.Errorf("%s gives %q when told and %q when typed, want %q", name, told.Name(hinted), typed.Name(hinted), c.want)
		}
	}
}

func TestALayoutThatIsNotToldIsLearntFromTyping(t *testing.T) {
	const qwerty, azerty = "W A S D M Z [", "Z Q S D M W ^"
	var d Devices
	for _, step := range []struct {
		key         ebiten.Key
		typed, want string
	}{
		{ebiten.KeyD, "d", qwerty},
		{ebiten.KeyW, "z", azerty},
		{ebiten.KeyA, "Q", azerty},
		{ebiten.KeyBracketLeft, "Dead", azerty},
		{ebiten.KeyD, "ג", qwerty},
		{ebiten.KeyD, "e", ", A O E M ; /"},
		{ebiten.KeyD, "d", qwerty},
		{ebiten.KeyZ, "y", "W A S D M Y Ü"},
	} {
		d.layout.learn(step.key, step.typed)
		got := d.Name(hinted)
		if got != step.want {
			t.Errorf("after %v typed %q the hints are %q, want %q", step.key, step.typed, got, step.want)
		}
	}
}

func TestTheLanguageSuggestsALayoutUntilAKeyShowsOtherwise(t *testing.T) {
	d := Devices{layout: layout{language: "fr-FR"}}
	if got := d.Name(Rewind); got != "W" {
		t.Errorf("in French, rewind is %q, want W", got)
	}
	d.layout.learn(ebiten.KeyA, "a")
	got := d.Name(Rewind)
	if got != "Z" {
		t.Errorf("on a US keyboard, rewind is %q, want Z", got)
	}
}

func TestTheFontHasEveryNameThatAKeyCanGet(t *testing.T) {
	font, err := sfnt.Parse(gobold.TTF)
	if err != nil {
		t.Fatal(err)
	}
	for r := range unicode.MaxRune {
		if cannotBeDrawn(r) {
			continue
		}
		if glyph, err := font.GlyphIndex(nil, r); err != nil || glyph == 0 {
			t.Errorf("%q would be drawn as a box", r)
		}
	}
}
