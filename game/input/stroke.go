package input

// Stroke is one thing that is done to a text.
type Stroke struct {
	Key   Key
	Text  string // of Insert, Compose, Paste and Failed
	Shift bool

	// Replaces is what the last Compose put before the caret.
	Replaces string
}

// Typed returns a frame in which a text is typed.
func Typed(text string) Frame { return Frame{Strokes: []Stroke{{Text: text}}} }

// Struck returns a frame in which keys are pressed.
func Struck(keys ...Key) (f Frame) {
	for _, key := range keys {
		f.Strokes = append(f.Strokes, Stroke{Key: key})
	}
	return f
}

// Key is what a stroke does, whichever keys the user's system has for that.
type Key uint8

// The keys. With Shift, those from CharLeft to TextEnd select.
const (
	Insert  Key = iota
	Compose     // inserts what an input method has so far, such as an accent that waits for its letter
	Failed      // the system refused something, and Text says why
	Paste
	Cut
	Copy
	SelectAll
	Enter
	Tab
	Escape
	EraseLeft
	EraseRight
	EraseWordLeft
	EraseWordRight
	CharLeft
	CharRight
	WordLeft
	WordRight
	LineStart
	LineEnd
	LineUp
	LineDown
	PageUp
	PageDown
	TextStart
	TextEnd
)
