package input

// Stroke is one thing that is done to a text.
type Stroke struct {
	Key   Key
	Text  string // of Insert, Compose and Paste
	Shift bool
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
	Compose     // shows what an input method has so far, in place of what it had before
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
