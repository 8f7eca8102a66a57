package input

// A chord is a key with the modifiers that are down. Its name is a browser's,
// such as "ArrowLeft", or a capital letter.
type chord struct {
	name                   string
	shift, ctrl, alt, meta bool
}

// textKeys says what each key does alone, with the modifier for words (Ctrl, or
// Option on a Mac), and with Cmd.
var textKeys = map[string]struct{ alone, word, command Key }{
	"ArrowLeft":  {CharLeft, WordLeft, LineStart},
	"ArrowRight": {CharRight, WordRight, LineEnd},
	"ArrowUp":    {LineUp, LineUp, TextStart},
	"ArrowDown":  {LineDown, LineDown, TextEnd},
	"Home":       {LineStart, TextStart, TextStart},
	"End":        {LineEnd, TextEnd, TextEnd},
	"Backspace":  {EraseLeft, EraseWordLeft, EraseWordLeft},
	"Delete":     {EraseRight, EraseWordRight, EraseWordRight},
	"Enter":      {Enter, Enter, Enter},
}

// plainKeys belong to the system or the browser when a modifier other than Shift is down.
var plainKeys = map[string]Key{"Tab": Tab, "Escape": Escape, "PageUp": PageUp, "PageDown": PageDown}

var textShortcuts = map[string]Key{"A": SelectAll, "C": Copy, "Insert": Copy, "X": Cut, "V": Paste}

// isShortcut leaves out Ctrl with Alt, which is how Windows reports AltGr.
func (c chord) isShortcut() bool { return (c.ctrl || c.meta) && !c.alt }

// control returns Undo, Redo, Save or 0.
func (c chord) control() Control {
	if !c.isShortcut() {
		return 0
	}
	return shortcut(c.name, c.shift)
}

// stroke returns what the chord does to a text, unless it types a character or does nothing.
func (c chord) stroke() (s Stroke, ok bool) {
	s.Shift = c.shift
	keys, isTextKey := textKeys[c.name]
	switch {
	case c.shift && c.name == "Insert":
		s.Key = Paste
	case c.shift && c.name == "Delete" && !c.ctrl:
		s.Key = Cut
	case isTextKey && c.meta:
		s.Key = keys.command
	case isTextKey && (c.ctrl || c.alt):
		s.Key = keys.word
	case isTextKey:
		s.Key = keys.alone
	case c.isShortcut():
		s.Key = textShortcuts[c.name]
	case !c.alt:
		s.Key = plainKeys[c.name]
	}
	return s, s.Key != Insert
}

// composition is the text that an input method may still change.
type composition string

// update returns the stroke that puts a text in the composition's place.
func (c *composition) update(text string, finished bool) (s Stroke, changed bool) {
	s = Stroke{Key: Compose, Text: text, Replaces: string(*c)}
	*c = composition(text)
	if finished {
		s.Key, *c = Insert, ""
	}
	return s, s.Text != s.Replaces || finished && text != ""
}
