package diagram

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/enum"
)

// Options say how to lay a graph out. Lengths are in points, at the fonts' own
// sizes: to zoom, scale the finished layout.
type Options struct {
	// Size is the room that the picture should fill, with its top left corner at
	// (0, 0). A picture that needs more keeps roughly this shape. See [Layout.Fit].
	Size geom.Vec

	// Measure returns the width of a line of text. If it is nil, widths are guessed.
	Measure func(text string, font Font) float64

	// Brief is for little room: a state has only its name, and an arrow only its
	// rule's number and odds.
	Brief bool

	// Folded reports whether a parent is to be drawn like a single state. Arrows
	// within it vanish, and those from outside end at it. It may be nil.
	Folded func(parent fsm.StateID) bool

	// Pins fixes states, by their names in lower case, as in a brain file's "layout".
	//
	// A pin is the centre of a state. All pins are measured from the same (0, 0), with
	// y downwards, however deep the state is nested, and so a state stays where it is
	// when it gets another parent. A box has no place of its own: it grows round its
	// children or, folded, lies in the middle of their pins. Its own pin counts only
	// while no state inside it has one.
	//
	// States without a pin are put in free room. A pin that is more than a million
	// points away is ignored.
	Pins map[string]geom.Vec
}

// Layout is a picture of a graph. Paint its boxes, then the arrows, and then the
// other nodes, the marks and the labels.
type Layout struct {
	Bounds Rect   // holds all that is drawn
	Nodes  []Node // each parent comes before its children
	Starts []Start
	Arrows []Arrow // one for each rule, source and target
	Labels []Label
	Marks  []Mark

	table *fsm.Table
	pins  map[string]geom.Vec
}

// Node is a state, drawn as a rectangle with round corners.
type Node struct {
	State    fsm.StateID
	Rect     Rect
	Radius   float64
	Open     bool // it is a box, with other nodes inside
	Folded   bool // it is a parent whose children are hidden
	Inactive bool // it cannot be reached in the graph's mode

	Bar   Rect // an open box's title bar
	Fold  Rect // room beside a parent's name, for a sign that it folds
	Name  Text
	Doing Text // what he does there; it may be empty
}

// Text is one line, to be set in the middle of a rectangle that is as wide as it is.
type Text struct {
	Text string
	Font Font
	Rect Rect
}

// Font is how a text is set.
type Font struct {
	Size float64
	Bold bool
}

// Arrow is one way from a state to another. The arrows of a rule run together
// through its label, and so do those of rules that have the same ends.
type Arrow struct {
	Line
	Rule       *fsm.Transition
	From, To   fsm.StateID // as the rule names them; To may be fsm.Previous
	Tail, Head fsm.StateID // the same or, for a hidden state, the folded box that holds it
	Label      Rect        // that of its rule
	Inactive   bool        // it cannot be taken in the graph's mode
}

// Start is a short arrow, from a dot at its first point to a state that is entered first.
type Start struct {
	Line
	State   fsm.StateID
	Machine bool // the machine starts there, and not just a box
}

// Label is words on an arrow. It hides the line, so fill its rectangle first.
type Label struct {
	Rule     *fsm.Transition
	Rect     Rect
	Number   Text   // the rule's Order; empty on a branch
	Lines    []Text // the condition, the odds and the effects; on a branch, its share
	Branch   bool   // it comes after a die, on the way to To
	To       fsm.StateID
	Inactive bool // so are all the arrows through it
}

// Mark is a small shape on the arrows of a rule, that is no state.
type Mark struct {
	Kind     MarkKind
	Rule     *fsm.Transition
	Rect     Rect
	Lines    []Text
	Inactive bool
}

// MarkKind says what a mark stands for.
type MarkKind uint8

// The kinds of mark.
const (
	Die      MarkKind = iota // where a rule forks to several targets
	Previous                 // the end of an arrow to fsm.Previous
	Many                     // the start of a rule that has too many sources to join by lines
)

func (k MarkKind) String() string { return enum.Name(k, "die", "previous", "many") }

// Layout draws the graph. The same graph and options always give the same
// picture, and the states keep their order when the mode or the odds change.
//
// Labels and states keep clear of each other, and arrows go round states. Where
// pins leave no room for that, or there are many hundreds of arrows, some go straight.
func (g Graph) Layout(o Options) Layout {
	s := newScene(g, o, percent)
	if !s.placePinned() {
		s.space(g.arrange(o))
	}
	return s.picture(s.route())
}

// Fit returns the scale, at most 1, at which the picture fits in a room.
func (l Layout) Fit(room geom.Vec) float64 { return l.Bounds.fit(room) }

func (r Rect) fit(room geom.Vec) float64 { return min(1, room.X/r.W, room.Y/r.H) }
