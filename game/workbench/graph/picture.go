package graph

import (
	"maps"
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/paint"
)

// ground stands for no state: the empty ground, and the parent of the outermost states.
const ground fsm.StateID = -2

// A picture is a brain as laid out. It is made once for each edit.
type picture struct {
	Brain
	mode    fsm.Mode
	measure func(string, diagram.Font) float64
	room    geom.Vec
	folded  map[string]bool // by key

	// kept holds the places of states that the document does not pin, so that an
	// edit does not make them jump.
	kept   map[string]geom.Vec
	edited bool // since the states were last arranged

	layout    diagram.Layout
	tentative tentative
	nodes     []*diagram.Node // by state; nil for one that is hidden
	notes     []note
	stops     []stop
	bounds    paint.Rect
	problems  map[brain.Subject]problem.List
}

func newPicture(canvas *paint.Canvas) picture {
	measure := func(text string, font diagram.Font) float64 {
		const large = 8 // so that the canvas's rounding of sizes does not change the layout
		return canvas.Width(text, paint.Style{Size: large * font.Size, Bold: font.Bold}) / large
	}
	return picture{measure: measure, folded: map[string]bool{}}
}

// key returns the name by which a state is pinned and folded.
func (p *picture) key(state fsm.StateID) string { return problem.Fold(p.name(state)) }

// name returns a state's name, and "" for the ground.
func (p *picture) name(state fsm.StateID) string {
	if state == ground {
		return ""
	}
	return p.Table.NameOf(state)
}

func (p *picture) parent(state fsm.StateID) fsm.StateID {
	path := p.Table.Path(state)
	if len(path) < 2 {
		return ground
	}
	return path[len(path)-2]
}

// change takes a new brain, and reports whether its states had to be arranged afresh.
func (p *picture) change(b Brain, mode fsm.Mode) (afresh bool) {
	old := p.Brain
	p.Brain, p.mode, p.edited = b, mode, p.edited || b.Doc != old.Doc
	p.problems = map[brain.Subject]problem.List{}
	for _, fault := range b.Problems {
		subject := b.Doc.SubjectOf(fault)
		p.problems[subject] = append(p.problems[subject], fault)
	}
	if old.Table == nil || !p.follow(old.Table) {
		p.open()
		return true
	}
	p.lay()
	return false
}

// follow carries places and folds over to a state that was renamed. It reports
// false if the brain is mostly a new one.
func (p *picture) follow(old *fsm.Table) bool {
	var lost []fsm.StateID
	for i, state := range old.States {
		if _, ok := p.Table.Lookup(state.Name); !ok {
			lost = append(lost, fsm.StateID(i))
		}
	}
	if len(lost) == 1 && len(old.States) == len(p.Table.States) {
		was, now := problem.Fold(old.NameOf(lost[0])), p.key(lost[0])
		if _, ok := old.Lookup(now); !ok {
			p.folded[now] = p.folded[was]
			if place, ok := p.kept[was]; ok {
				p.kept[now] = place
			}
		}
		return true
	}
	return 2*(len(old.States)-len(lost)) >= len(p.Table.States)
}

// open arranges a brain that is new. One that would be too small to read starts folded.
func (p *picture) open() {
	const mostUnfolded = 30 // states
	clear(p.folded)
	for i := range p.Table.States {
		state := fsm.StateID(i)
		large := len(p.Table.States) > mostUnfolded && len(p.Table.Children(state)) < mostUnfolded/2
		p.folded[p.key(state)] = large && p.Table.Children(state) != nil && p.parent(state) == ground
	}
	p.arrange()
}

// arrange forgets the places that the document does not pin.
func (p *picture) arrange() {
	p.kept, p.edited = map[string]geom.Vec{}, false
	p.lay()
}

// resize arranges the states for another room.
func (p *picture) resize(room geom.Vec) {
	p.room = geom.V(max(room.X, 1), max(room.Y, 1))
	if p.Table != nil {
		p.arrange()
	}
}

func (p *picture) lay() {
	p.nodes = make([]*diagram.Node, len(p.Table.States))
	if p.room.X == 0 { // it has no place on screen yet
		return
	}
	pinned := p.file().Layout
	pins := maps.Clone(p.kept)
	maps.Copy(pins, pinned)
	p.layout = diagram.Whole(p.Table, p.mode).Layout(diagram.Options{
		Size: p.room.Sub(geom.V(0, p.notesHeight())), Measure: p.measure, Pins: pins,
		Folded: func(state fsm.StateID) bool { return p.folded[p.key(state)] },
	})
	for key, place := range p.layout.Pins() {
		if _, ok := pinned[key]; !ok {
			p.kept[key] = place
		}
	}
	for i, n := range p.layout.Nodes {
		p.nodes[n.State] = &p.layout.Nodes[i]
	}
	p.bounds = paint.Rect(p.layout.Bounds)
	p.layNotes()
	p.layTentative()
}

// shown returns the node of a state, or of the folded box that hides it.
func (p *picture) shown(state fsm.StateID) *diagram.Node {
	for _, outer := range slices.Backward(p.Table.Path(state)) {
		if p.nodes[outer] != nil {
			return p.nodes[outer]
		}
	}
	return nil
}

// unfoldTo opens the boxes that hide a state.
func (p *picture) unfoldTo(state fsm.StateID) {
	if p.nodes[state] != nil {
		return
	}
	for outer := p.parent(state); outer != ground; outer = p.parent(outer) {
		delete(p.folded, p.key(outer))
	}
	p.refold()
}

// refold lays the picture out after a fold. States that the user has not placed make room.
func (p *picture) refold() {
	if len(p.file().Layout) == 0 {
		p.arrange()
	} else {
		p.lay()
	}
}

// has reports whether the brain has a subject.
func (p *picture) has(s brain.Subject) bool {
	file := p.file()
	if file == nil {
		return false
	}
	counts := map[brain.SubjectKind]int{
		brain.WholeBrain: 1, brain.StateSubject: len(file.States), brain.RuleSubject: len(file.Rules),
		brain.VarSubject: len(file.Vars), brain.GroupSubject: len(file.Groups),
	}
	return s.Index < counts[s.Kind]
}

// rectOf returns the place of a state, or of a rule's label.
func (p *picture) rectOf(s brain.Subject) (paint.Rect, bool) {
	for _, stop := range p.stops {
		if stop.subject == s {
			return stop.rect, true
		}
	}
	return paint.Rect{}, false
}
