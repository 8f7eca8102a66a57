package workshop

import (
	"bytes"
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/world"
)

// Brain is the text of one role's brain, or of the level's. Whenever the text
// has no errors, it is what runs.
type Brain struct {
	shop    *Workshop
	role    string
	history History[version]

	present reading         // of the history's present version
	parsed  *brain.Document // the last that could be parsed
	good    reading         // the last that had no errors
	first   *reading        // the level's own, once it is needed

	sent    world.Meaning // what the run was last given
	refusal problem.List  // why it would not take the good version

	misfits   problem.List // warnings about how the text fits the level
	misfitsAt int          // the revision at which they were found

	seen *brain.File // what the run had when it was last looked at
	past *reading    // is shown while the run is rewound to before an edit

	onDisk map[string][]byte // by path: what a file held when it was last read or saved
}

func newBrain(w *Workshop, role string) *Brain {
	b := &Brain{shop: w, role: role, onDisk: map[string][]byte{}}
	first := b.original()
	b.history = NewHistory(first.version)
	b.onDisk[first.ref] = first.text
	b.accept(*first)
	b.sent = first.meaning
	return b
}

func (b *Brain) shown() *reading {
	if b.past != nil {
		return b.past
	}
	return &b.present
}

// Role returns whose brain it is.
func (b *Brain) Role() string { return b.role }

// Name returns the built-in brain or the file that the text belongs to.
func (b *Brain) Name() string { return b.shown().ref }

// Text returns the text, which the caller must not change.
func (b *Brain) Text() []byte { return b.shown().text }

// Document returns the last text that could be parsed, and whether that is the
// present one. To make an edit, give the text of the new document to Set.
func (b *Brain) Document() (document *brain.Document, present bool) {
	if b.past != nil {
		return b.past.document, true
	}
	return b.parsed, b.parsed == b.present.document
}

// Running reports whether the text is what runs. If not, an older one runs on.
func (b *Brain) Running() bool { return b.shown().good() && b.refusal == nil }

// Rewound reports whether the text is an older one, because the run is rewound
// to before an edit. The newer one comes back when the player plays on.
func (b *Brain) Rewound() bool { return b.past != nil }

// Changed reports whether the text is other than the level's own.
func (b *Brain) Changed() bool { return !b.present.equal(b.original().version) }

// Set changes the text. A change of only comments or layout leaves the run alone.
func (b *Brain) Set(text []byte, gesture Gesture) {
	if bytes.Equal(text, b.Text()) {
		return
	}
	next := b.shop.read(b.role, b.shown().with(slices.Clone(text)))
	if b.past != nil && next.meaning == b.past.meaning { // a comment or a layout is no reason to lose the newer brain
		b.past = &next
		b.shop.revision++
		return
	}
	if b.past != nil {
		b.good = *b.past // it runs on, if the new text has errors
		b.shop.Tell("You edited an older text, since the run was rewound. Undo brings back the newer one.")
	}
	continues := b.history.continues(gesture)
	b.history.Push(next.version, gesture)
	b.accept(next)
	b.send(continues)
}

// CanUndo reports whether there is an earlier text.
func (b *Brain) CanUndo() bool { return b.history.CanMove(-1) }

// CanRedo reports whether a text has been undone.
func (b *Brain) CanRedo() bool { return b.history.CanMove(1) }

// Undo goes back one step, if it can.
func (b *Brain) Undo() {
	if !b.CanUndo() {
		return
	}
	left := b.history.Present().source
	b.move(-1)
	b.explainUndo(left)
}

// Redo takes back an Undo, if it can.
func (b *Brain) Redo() { b.move(1) }

func (b *Brain) move(steps int) {
	moved := b.history.Move(steps)
	if moved {
		b.accept(b.shop.read(b.role, b.history.Present()))
		b.send(false)
	}
}

// Reset goes back to the level's own brain. It can be undone.
func (b *Brain) Reset() {
	v := b.original().version
	if v.ref != "" {
		b.replace(b.afresh(v))
	}
}

// replace makes a change that is no edit of the old text, which so keeps its own draft.
func (b *Brain) replace(v version) {
	if !v.equal(b.present.version) {
		b.shop.beginNewDraft()
	}
	b.load(v)
	b.send(false)
}

// load makes a version the present one, and leaves the run alone.
func (b *Brain) load(v version) {
	if !v.equal(b.history.Present()) && b.present.ref != "" {
		b.history.Push(v, 0)
	}
	b.history.versions[b.history.at] = v
	b.accept(b.shop.read(b.role, v))
}

// accept takes a reading as the present one, and leaves the run alone.
func (b *Brain) accept(r reading) {
	b.present, b.past = r, nil
	if r.document.Err() == nil || b.parsed == nil {
		b.parsed = r.document
	}
	if r.good() {
		b.good = r
	}
	b.shop.revision++
}

// send gives the run the last good version, if that means something new.
func (b *Brain) send(continues bool) {
	b.shop.noteWork()
	b.seen, b.refusal = nil, nil
	if b.good.meaning != b.sent {
		edit := b.good.edit
		edit.Continues = continues
		b.refusal = problem.From(b.shop.session().Edit(edit), problem.Place{})
	}
	if b.refusal == nil {
		b.sent = b.good.meaning
	}
	b.follow()
}
