package widget

import (
	"cmp"
	"slices"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/textedit"
)

// Field is a line of text, which a press lets one type.
type Field struct {
	Name  string
	Title string // of the dialog in which a finger types it, if that is not its Name
	Text  string
	Hint  string      // shows while it is empty
	Ink   paint.Color // of the text, if it is not the usual

	// Set takes what was typed, if that differs. Its error is shown, and the typing goes on.
	Set func(text string) error
}

// Width returns the width that it would like.
func (f Field) Width(k *Kit) float64 {
	const least = 64
	return max(k.Canvas.Width(cmp.Or(f.Text, f.Hint), Plain)+2*padding, least)
}

// Draw draws it.
func (f Field) Draw(k *Kit, r paint.Rect) {
	hovered := k.addEntry(r, f.Name, entry{text: f.Text, title: f.Title, commit: f.Set}, nil)
	if !k.inSight(r) || k.typingInLast() {
		return
	}
	face, rim, style := k.face(r), faintLine, Plain.In(cmp.Or(f.Ink, paint.Ink))
	if hovered {
		rim = paint.Muted
	}
	if f.Text == "" {
		style = Quiet.In(paint.Muted.Fade(0.7))
	}
	k.Canvas.Outlined(face, 6, wellGround, 1, rim)
	k.Canvas.Text(cmp.Or(f.Text, f.Hint), face.Inset(8, 0), paint.Left, style)
}

// An entry is a text that can be typed over.
type entry struct {
	text   string
	title  string // optional
	commit func(text string) error
}

// typing is an entry while it is typed.
type typing struct {
	entry
	on      id
	field   *textedit.Field
	box     paint.Rect // empty until it has been drawn
	mistake error
	entered func(byTab bool) // follows a commit by a key
}

func (k *Kit) addEntry(r paint.Rect, name string, e entry, nudge func(float64)) (hovered bool) {
	var on id
	hovered = k.add(r, name, spot{nudge: nudge, press: func() {
		if k.Touch() && k.popup == nil { // a phone's keyboard could hide the control
			k.Ask(Question{Title: cmp.Or(e.title, name), Typed: true, Start: e.text, Answers: []Answer{{"OK", e.commit}}})
		} else {
			k.startTyping(on, e)
		}
	}})
	on = k.last().id
	if k.typingInLast() {
		k.typing.box = k.face(r)
	}
	return hovered
}

func (k *Kit) typingInLast() bool { return k.typing != nil && k.typing.on == k.last().id }

func (k *Kit) startTyping(on id, e entry) {
	k.typing = &typing{entry: e, on: on, field: textedit.NewField(k.devices, e.text)}
}

// steerTyping gives a frame to the field. It reports whether the typing goes on.
func (k *Kit) steerTyping(f input.Frame) bool {
	t := k.typing
	switch t.field.Update(f) {
	case textedit.Editing:
		return true
	case textedit.Cancelled:
		k.Close()
		return false
	}
	text, byKey := t.field.Text(), !f.Pointer.Pressed
	k.typing, t.mistake = nil, nil
	if text != t.text {
		k.typed, t.mistake = true, t.commit(text)
	}
	switch {
	case t.mistake != nil && byKey:
		k.typing, t.field = t, textedit.NewField(k.devices, text)
	case t.entered != nil && byKey:
		t.entered(slices.ContainsFunc(f.Strokes, func(s input.Stroke) bool { return s.Key == input.Tab }))
	}
	return k.typing != nil
}

// drawTyping draws the field over its control. It is wider than a short control, to leave room to type.
func (k *Kit) drawTyping() {
	const room, edge = 40, 8
	t := k.typing
	if t.box.W == 0 { // its control has gone
		k.typing = nil
		return
	}
	box := t.box
	t.box = paint.Rect{}
	box.W = max(box.W, k.Canvas.Width(t.field.Text(), paint.Style{Size: Plain.Size, Mono: true})+room)
	box = keepInside(box, k.window.Inset(edge, 0))
	if t.mistake != nil {
		k.drawMistake(t.mistake.Error(), box)
	}
	t.field.Draw(k.Canvas, box, k.window)
}

// drawMistake puts a message over a box.
func (k *Kit) drawMistake(text string, over paint.Rect) {
	const widest, lineHeight = 380, 18
	c, room := k.Canvas, k.window.Inset(8, 8)
	width := min(c.Width(text, Small)+1, widest, room.W-2*padding)
	lines := c.Wrap(text, width, Small)
	height := float64(len(lines))*lineHeight + 2*Gap
	bubble := keepInside(paint.Rect{X: over.X, Y: over.Y - height - Gap, W: width + 2*padding, H: height}, room)
	c.Flush()
	c.Round(bubble, 7, paint.Heart.Shade(0.42))
	bubble = bubble.Inset(padding, Gap)
	c.Lines(lines, &bubble, lineHeight, paint.Left, Small.In(paint.White))
}

// keepInside moves a box, and shrinks it if need be, so that it lies in a room.
func keepInside(box, room paint.Rect) paint.Rect {
	box.W, box.H = min(box.W, room.W), min(box.H, room.H)
	box.X = min(max(box.X, room.X), room.X+room.W-box.W)
	box.Y = min(max(box.Y, room.Y), room.Y+room.H-box.H)
	return box
}
