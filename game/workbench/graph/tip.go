package graph

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// drawTip says what a drop would do, or what is wrong with the thing under the pointer.
func (v *View) drawTip() {
	const width, lineHeight, padX, padY = 340, 17, 9, 5
	var about []paint.Rect
	var words string
	rim := paint.Rule
	faults := v.problemsOf(v.hover.subject)
	if v.drag != nil {
		about, words = v.drag.hint(v)
	} else if len(faults) > 0 && v.hover.part != onFloor {
		about, words, rim = v.hovered(), faults[0].Message, ProblemColor(faults)
	}
	if words == "" {
		return
	}
	c, style := v.canvas, paint.Style{Size: 12.5, Color: paint.Ink}
	lines := c.Wrap(words, min(width, v.camera.area.W-40), style)
	var size geom.Vec
	for _, line := range lines {
		size = geom.V(max(size.X, c.Width(line, style)+1), size.Y+lineHeight)
	}
	size = size.Add(geom.V(2*padX, 2*padY))
	tip, ok := v.roomForTip(size.X, size.Y, about)
	if !ok { // a box fills the view
		tip, ok = v.roomForTip(size.X, size.Y, titleBars(about))
	}
	if !ok {
		return
	}
	c.Outlined(tip, 8, paint.Panel, 1, rim)
	c.Lines(lines, new(tip.Inset(padX, padY)), lineHeight, paint.Left, style)
}

// roomForTip finds a place on screen that is beside some parts of the picture, and covers none of them.
func (v *View) roomForTip(width, height float64, about []paint.Rect) (paint.Rect, bool) {
	const reach, gap = 11, 2 // points. A handle, a grip or a "!" reaches so far out
	var parts []paint.Rect
	for _, r := range about {
		parts = append(parts, v.camera.rectOnScreen(r).Inset(-reach, -reach))
	}
	sides := []geom.Vec{{Y: 1}, {Y: -1}, {X: 1}, {X: -1}}
	if v.Wiring != nil { // a finger would hide what is below
		sides[0], sides[1] = sides[1], sides[0]
	}
	within := v.camera.area.Inset(width/2+3, height/2+3)
	for _, side := range sides {
		for _, r := range parts {
			away := geom.V(side.X*((r.W+width)/2+gap), side.Y*((r.H+height)/2+gap))
			tip := paint.Around(within.Clamp(r.Center().Add(away)), width, height)
			if !slices.ContainsFunc(parts, tip.Overlaps) {
				return tip, true
			}
		}
	}
	return paint.Rect{}, false
}

// hovered returns the parts of what is under the pointer: a state, or a rule's label and grips.
func (v *View) hovered() []paint.Rect {
	whole, shown := v.rectOf(v.hover.subject)
	if !shown {
		return nil
	}
	if state := v.hover.state(); state != ground {
		whole = paint.Rect(v.nodes[state].Rect)
	}
	parts := []paint.Rect{whole, paint.Around(v.pointer, 0, 0)}
	for i := range v.layout.Arrows {
		if a := &v.layout.Arrows[i]; ruleSubject(a.Rule) == v.hover.subject {
			tail, head := v.grips(a)
			parts = append(parts, paint.Around(tail, 0, 0), paint.Around(head, 0, 0))
		}
	}
	return parts
}

// withTarget returns what is carried, and the state that it is over, if any.
func (v *View) withTarget(carried paint.Rect, over fsm.StateID) []paint.Rect {
	if over == ground {
		return []paint.Rect{carried}
	}
	return []paint.Rect{carried, paint.Rect(v.nodes[over].Rect)}
}

// titleBars cuts each box among some parts down to its top.
func titleBars(parts []paint.Rect) (cut []paint.Rect) {
	for _, r := range parts {
		if r.H > 2*newHeight {
			r.H = newHeight
		}
		cut = append(cut, r)
	}
	return cut
}
