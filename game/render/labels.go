package render

import (
	"slices"
	"sort"
	"strings"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// A label is a soldier's state in words, and the place that was found for it.
type label struct {
	soldier guard.Guard
	box     paint.Rect // with his meters, which are under the words
}

// toLabel returns the soldiers in an area who may have labels, the inspected
// one first. Of a crowd, it returns those nearest to the player.
func (v *View) toLabel(area paint.Rect, marks Marks) []guard.Guard {
	hidden := func(g guard.Guard) bool { return g.Dead || !area.Contains(v.Camera.OnScreen(g.Pos)) }
	soldiers := slices.DeleteFunc(slices.Clone(v.shown), func(g guard.Guard) bool { return hidden(g) || world.Actor(g.Index) == marks.Inspected })
	player := v.world.Player.Pos
	if len(soldiers) > mostTags {
		sort.Slice(soldiers, func(i, j int) bool { return soldiers[i].Pos.Dist(player) < soldiers[j].Pos.Dist(player) })
		soldiers = soldiers[:mostTags/2]
	}
	if g, ok := v.inspected(marks); ok && !hidden(g) && v.near() {
		soldiers = slices.Insert(soldiers, 0, g)
	}
	return soldiers
}

// placeLabels finds room for the labels. In a crowd, a label that cannot be
// right over its soldier is left out, unless he is the inspected one.
func (v *View) placeLabels(area paint.Rect, marks Marks, crowded bool) (labels []label) {
	for _, g := range v.toLabel(area, marks) {
		words, pips := v.labelOf(g)
		inspected, steps := world.Actor(g.Index) == marks.Inspected, sidesteps
		if crowded && !inspected {
			steps = steps[:1]
		}
		width, height := v.pillWidth(words, tagStyle)+float64(pips*pipWidth), tagHeight+float64(len(v.metersOf(g))*meterHeight)
		box, free := v.findRoom(v.overhead(v.tagHolder(g)), width, height, area, steps)
		if free || inspected || !crowded {
			v.tags = append(v.tags, box)
			labels = append(labels, label{g, box})
		}
	}
	return labels
}

// drawLeader ties a tag to whom it belongs, if it has been moved away from him.
func (v *View) drawLeader(tag paint.Rect, owner geom.Vec, color paint.Color) {
	if tag.Inset(0, -4).Contains(v.overhead(owner)) {
		return
	}
	at := v.Camera.OnScreen(owner)
	from := tag.Inset(tagHeight/2, tagHeight/2).Clamp(at)
	to := at.Add(from.Sub(at).Unit().Scale(0.6 * v.Camera.figureRadius()))
	v.canvas.Line(from, to, 4, outline.Fade(0.7*float64(color.A)))
	v.canvas.Line(from, to, 2, color)
	v.canvas.Disc(to, 2.5, color)
}

const pipWidth = 9 // points

// labelOf returns a label's words, and its pips of health. Those are in the
// label, since under his feet they would hide whom he fights.
func (v *View) labelOf(g guard.Guard) (words string, pips int) {
	const mostPips = 8
	state := g.State()
	words = strings.TrimSpace(state.Sign + " " + state.Name)
	if v.isNamed(g) {
		words = g.Name() + " · " + words
	}
	if g.Daydreaming() {
		words += " · missed you"
	}
	if state.Alert && g.Body().Health <= mostPips {
		pips = g.Body().Health
	}
	return words, pips
}

// isNamed reports whether a soldier's label has his name. Where minds are rewired, it matters who
// is who. Those who stand in a group go without, since longer labels would hide them.
func (v *View) isNamed(g guard.Guard) bool {
	const groupGap = 2.5 // tiles
	if v.world.Level.Picks == 0 {
		return false
	}
	alike := func(other guard.Guard) bool {
		return other.Index != g.Index && !other.Dead && other.Brain() == g.Brain() && other.Pos.Within(groupGap, g.Pos)
	}
	return !slices.ContainsFunc(v.shown, alike)
}

func (v *View) drawLabel(l label, outlined bool) {
	words, pips := v.labelOf(l.soldier)
	meters := l.box.Bottom(l.box.H - tagHeight)
	v.drawPill(l.box, words, float64(pips*pipWidth), tagStyle, stateColor(l.soldier))
	v.drawMeters(l.soldier, meters.Shift(0, 1))
	if outlined {
		v.canvas.Shape(l.box.Inset(-1.5, -1.5), tagHeight, paint.Outline(2), paint.White)
	}
	for i := range pips {
		at := l.box.At(1, 0.5).Sub(geom.V(float64((pips-i)*pipWidth)+1, 0))
		v.canvas.Ring(at, 2.8, 1.2, paint.Panel)
		if i < l.soldier.Health() {
			v.canvas.Disc(at, 3, paint.Panel)
		}
	}
}
