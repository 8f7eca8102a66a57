package diagram

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

const mostWrapped = 6 // lines

// A plate is what an arrow passes through or ends at: a stack of labels, or a mark.
// Its parts are measured from its own top left corner.
type plate struct {
	size   geom.Vec
	cells  image.Point // the room that it takes on the grid
	labels []Label
	mark   *Mark
}

func (s *scene) addPlates(b *bundle) {
	w := b.ways[0]
	var labels []Label
	for i, w := range b.ways {
		number, caption := strconv.Itoa(w.rule.Order), s.caption(w)
		if s.Brief && caption == "" && i+1 < len(b.ways) {
			number += "," // or 1 and 2 would read as 12
		}
		labels = append(labels, s.label(w.rule, number, caption))
	}
	b.label = s.stack(labels...)
	if len(b.sources) >= mostLines && b.targets[0] != nil {
		if s.appliesEverywhere(w) {
			b.many = s.tag(Many, w.rule, anyText)
		} else if len(b.sources) > mostLines {
			b.many = s.tag(Many, w.rule, s.summary(b))
		}
	}
	if slices.Contains(b.targets, nil) {
		b.back = s.tag(Previous, w.rule, s.previous)
	}
	if len(b.targets) == 1 {
		return
	}
	size := geom.V(s.die, s.die)
	b.die = &plate{size: size, cells: image.Pt(2, 2), mark: &Mark{Kind: Die, Rule: w.rule, Rect: Rect{W: size.X, H: size.Y}}}
	for _, target := range w.rule.Targets {
		share := s.label(w.rule, "", s.odds(target.Share)+s.history(w.rule, target.State))
		share.Branch, share.To = true, target.State
		b.shares = append(b.shares, s.stack(share))
	}
}

// label sets a text beside a number. Each paragraph of the text is wrapped by itself.
func (s *scene) label(r *fsm.Transition, number, text string) Label {
	pad := s.labelPadding
	l := Label{Rule: r, Number: s.measure.text(number, s.number, s.longestLine).at(pad.X, pad.Y+s.lineHeight/2)}
	left, right := l.Number.Rect.right(), l.Number.Rect.right()
	if number != "" {
		left += s.words.Size / 2
	}
	for paragraph := range strings.Lines(text) {
		width := s.longestLine
		if s.measure(strings.TrimSpace(paragraph), s.words) > 2*width { // or the label would be tall
			width *= 1.4
		}
		for _, line := range s.measure.wrap(strings.TrimSpace(paragraph), s.words, width, mostWrapped) {
			l.Lines = append(l.Lines, line.at(left, pad.Y+(float64(len(l.Lines))+0.5)*s.lineHeight))
			right = max(right, left+line.Rect.W)
		}
	}
	l.Rect = Rect{W: right + pad.X, H: float64(max(len(l.Lines), 1))*s.lineHeight + 2*pad.Y}
	return l
}

// stack puts labels below each other or, if they are brief, side by side.
func (s *scene) stack(labels ...Label) *plate {
	var size geom.Vec
	for i, l := range labels {
		if s.Brief {
			labels[i] = l.moved(geom.V(size.X, 0))
			size = geom.V(size.X+l.Rect.W, l.Rect.H)
			continue
		}
		labels[i] = l.moved(geom.V(0, size.Y))
		size = geom.V(max(size.X, l.Rect.W), size.Y+l.Rect.H)
	}
	for i := 0; i < len(labels) && !s.Brief; i++ {
		labels[i].Rect.W = size.X
	}
	cells := image.Pt(max(s.cells(size.X+s.labelGap), 2), s.cells(size.Y+s.labelGap))
	return &plate{size: size, cells: cells, labels: labels}
}

func (s *scene) tag(kind MarkKind, r *fsm.Transition, words string) *plate {
	lines := s.measure.wrap(words, s.words, s.longestLine, mostWrapped)
	size := geom.V(0, s.points(s.cells(float64(len(lines))*s.lineHeight+2*s.labelPadding.Y)))
	for _, line := range lines {
		size.X = max(size.X, s.points(s.cells(line.Rect.W+3*s.labelPadding.X)))
	}
	for i, line := range lines {
		lines[i] = line.centered(geom.V(size.X/2, size.Y/2+(float64(i)-float64(len(lines)-1)/2)*s.lineHeight))
	}
	mark := &Mark{Kind: kind, Rule: r, Rect: Rect{W: size.X, H: size.Y}, Lines: lines}
	return &plate{size: size, cells: image.Pt(s.cells(size.X)+2, s.cells(size.Y)+2), mark: mark}
}

func (l Label) moved(by geom.Vec) Label {
	l.Rect, l.Number, l.Lines = l.Rect.moved(by), l.Number.moved(by), moved(l.Lines, by)
	return l
}

func moved(lines []Text, by geom.Vec) (there []Text) {
	for _, line := range lines {
		there = append(there, line.moved(by))
	}
	return there
}

// branch returns the plates between the die, if there is one, and a target.
func (b *bundle) branch(target int) (plates []*plate) {
	if b.die != nil {
		plates = append(plates, b.shares[target])
	}
	if b.targets[target] == nil {
		plates = append(plates, b.back)
	}
	return plates
}

// trunk returns the plates on the way from a source to the first target.
func (b *bundle) trunk() []*plate {
	plates := slices.DeleteFunc([]*plate{b.many, b.label, b.die}, func(p *plate) bool { return p == nil })
	return append(plates, b.branch(0)...)
}

// length returns the cells that the trunk needs if it is horizontal, and if it is vertical.
func (b *bundle) length() (cells image.Point) {
	for _, p := range b.trunk() {
		cells = cells.Add(p.cells).Add(image.Pt(2, 2))
	}
	return cells
}
