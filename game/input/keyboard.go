package input

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// A binding's keys are places on the keyboard, whatever is printed on them.
type binding struct {
	control Control
	name    string // of the first key, on a US keyboard
	keys    []ebiten.Key
}

func bind(control Control, name string, keys ...ebiten.Key) binding {
	return binding{control, name, keys}
}

var playBindings = []binding{
	bind(Up, "W", ebiten.KeyW, ebiten.KeyArrowUp),
	bind(Left, "A", ebiten.KeyA, ebiten.KeyArrowLeft),
	bind(Down, "S", ebiten.KeyS, ebiten.KeyArrowDown),
	bind(Right, "D", ebiten.KeyD, ebiten.KeyArrowRight),
	bind(Run, "Shift", ebiten.KeyShiftLeft, ebiten.KeyShiftRight),
	bind(Strike, "Space", ebiten.KeySpace),
	bind(Throw, "C", ebiten.KeyC),
	bind(Use, "X", ebiten.KeyX),
	bind(Taunt, "T", ebiten.KeyT),
	bind(HopLeft, "Q", ebiten.KeyQ),
	bind(HopRight, "E", ebiten.KeyE),
	bind(Deterministic, "1", ebiten.KeyDigit1, ebiten.KeyNumpad1),
	bind(Randomized, "2", ebiten.KeyDigit2, ebiten.KeyNumpad2),
	bind(ToggleMode, "M", ebiten.KeyM),
	bind(Rewind, "Z", ebiten.KeyZ),
	bind(Pause, "P", ebiten.KeyP),
	bind(StepOn, ".", ebiten.KeyPeriod),
	bind(StepBack, ",", ebiten.KeyComma),
	bind(Slower, "[", ebiten.KeyBracketLeft),
	bind(Faster, "]", ebiten.KeyBracketRight),
	bind(Futures, "F", ebiten.KeyF),
	bind(Inspector, "Tab", ebiten.KeyTab),
	bind(NextMind, "N", ebiten.KeyN),
	bind(NextDie, "I", ebiten.KeyI),
	bind(LowerOdds, "J", ebiten.KeyJ),
	bind(RaiseOdds, "K", ebiten.KeyK),
	bind(ScrollUp, "PgUp", ebiten.KeyPageUp),
	bind(ScrollDown, "PgDn", ebiten.KeyPageDown),
	bind(Editor, "B", ebiten.KeyB),
	bind(Record, "V", ebiten.KeyV),
	bind(Restart, "R", ebiten.KeyR),
	bind(Help, "H", ebiten.KeyH, ebiten.KeyF1),
	bind(Menu, "Esc", ebiten.KeyEscape),
	bind(Confirm, "Enter", ebiten.KeyEnter, ebiten.KeyNumpadEnter),
	bind(ZoomOut, "-", ebiten.KeyMinus, ebiten.KeyNumpadSubtract),
	bind(ZoomIn, "=", ebiten.KeyEqual, ebiten.KeyNumpadAdd),
	bind(Fewer, "9", ebiten.KeyDigit9),
	bind(More, "0", ebiten.KeyDigit0),
	bind(Fullscreen, "F11", ebiten.KeyF11),
}

// editBindings take the place of the keys that move the player.
var editBindings = append([]binding{
	bind(Up, "Up", ebiten.KeyArrowUp),
	bind(Left, "Left", ebiten.KeyArrowLeft),
	bind(Down, "Down", ebiten.KeyArrowDown),
	bind(Right, "Right", ebiten.KeyArrowRight),
	bind(Confirm, "Enter", ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace),
	bind(Back, "Esc", ebiten.KeyEscape),
	bind(Delete, "Del", ebiten.KeyDelete, ebiten.KeyBackspace),
	bind(Next, "Tab", ebiten.KeyTab),
}, bindingsOf(^(playing | Confirm | Menu | Inspector))...)

var chooseBindings = append(bindingsOf(Move), editBindings...)

// typeBindings leave every other key to the text.
var typeBindings = bindingsOf(Fullscreen)

func bindingsOf(controls Control) []binding {
	return slices.DeleteFunc(slices.Clone(playBindings), func(b binding) bool { return !controls.Has(b.control) })
}

func (m mode) bindings() []binding {
	return [...][]binding{playMode: playBindings, chooseMode: chooseBindings, editMode: editBindings, typeMode: typeBindings}[m]
}

func (d *Devices) readKeys(f *Frame) {
	alt := isDown(ebiten.KeyAltLeft) || isDown(ebiten.KeyAltRight)
	f.Shift = isDown(ebiten.KeyShiftLeft) || isDown(ebiten.KeyShiftRight)
	f.Shortcut = !alt && slices.ContainsFunc(shortcutKeys, isDown) // Windows reports AltGr as Ctrl and Alt
	if f.Shortcut || alt {                                         // these are the typist's, the system's or the browser's
		return
	}
	if inpututil.IsKeyJustPressed(ebiten.KeyTab) {
		d.shiftTab = f.Shift
	}
	for _, b := range d.mode.bindings() {
		control := b.control
		if control == Next && d.shiftTab {
			control = Previous
		}
		for _, key := range b.keys {
			f.readKey(key, control)
		}
	}
	if d.azertyM() && d.mode != typeMode {
		f.readKey(ebiten.KeySemicolon, ToggleMode)
	}
	var room [4]ebiten.Key
	if len(inpututil.AppendJustPressedKeys(room[:0])) > 0 {
		d.Last, f.Any = Keyboard, true
	}
}

// isDown counts a key that was pressed and let go within the frame.
func isDown(key ebiten.Key) bool { return ebiten.IsKeyPressed(key) || inpututil.IsKeyJustPressed(key) }

func (f *Frame) readKey(key ebiten.Key, control Control) {
	if isDown(key) {
		f.Held |= control
	}
	if inpututil.IsKeyJustPressed(key) {
		f.Pressed |= control
	}
}

func (d *Devices) keyNames(controls Control) (names []string) {
	for _, b := range d.mode.bindings() {
		if controls.Has(b.control) {
			names = append(names, d.keyName(b))
		}
	}
	return append(names, shortcutNames(controls)...)
}

// keyName returns what is printed on a key in the user's layout. Every layout
// has the digits on its top row, even where they need Shift.
func (d *Devices) keyName(b binding) string {
	isWord, isDigit := len(b.name) > 1, b.name >= "0" && b.name <= "9"
	if isWord || isDigit || b.control == ToggleMode && d.azertyM() {
		return b.name
	}
	return cmp.Or(d.layout.name(b.keys[0]), b.name)
}

// azertyM reports whether the letter M is on the key beside L, which is then a
// second key for the mode.
func (d *Devices) azertyM() bool { return d.layout.name(ebiten.KeySemicolon) == "M" }
