package render

import (
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// Tags are the words on the map. They are drawn in points, not tiles, so they
// stay legible at any zoom.

var (
	tagStyle   = paint.Style{Size: 13, Bold: true, Color: paint.Panel}
	smallStyle = paint.Style{Size: 12, Color: paint.Ink}
)

const (
	tagHeight = 21
	widestTag = 260
	mostTags  = 24 // soldiers labelled, the nearest to the player
)

func (v *View) drawTags(marks Marks, crowded bool) {
	area := v.Camera.stage()
	// No tag may hide the player or the inspected soldier.
	v.tags = append(v.tags[:0], v.Camera.Figure(v.world.Player.Pos))
	if g, ok := v.inspected(marks); ok {
		v.tags = append(v.tags, v.Camera.Figure(g.Pos))
	}
	if !marks.Bare && v.world.Outcome == world.Playing {
		v.drawPointers(area, marks)
	}
	words, fade := v.heroWords(marks, crowded)
	var hero paint.Rect
	if fade > 0 {
		hero = v.placeTag(v.overhead(v.world.Player.Pos), v.pillWidth(words, tagStyle), tagHeight, area)
	}
	labels := v.placeLabels(area, marks, crowded)
	for _, l := range labels {
		v.drawLeader(l.box, v.tagHolder(l.soldier), stateColor(l.soldier))
	}
	if fade > 0 {
		v.drawLeader(hero, v.world.Player.Pos, scarfColor.Fade(fade))
		v.drawPill(hero, words, 0, tagStyle.In(paint.Panel.Fade(fade)), scarfColor.Mix(paint.White, 0.45).Fade(fade))
	}
	for _, l := range labels {
		v.drawLabel(l, crowded && world.Actor(l.soldier.Index) == marks.Inspected)
		// Nor may a remark or a caption hide a soldier.
		v.tags = append(v.tags, paint.Around(v.Camera.OnScreen(l.soldier.Pos), v.Camera.Tile()*0.6, v.Camera.Tile()*0.6))
	}
	for _, l := range labels {
		g := l.soldier
		if crowded && world.Actor(g.Index) != marks.Inspected {
			continue
		}
		v.drawAside(g, l.box, area)
		at := v.Camera.OnScreen(g.Spot())
		if len(v.shown) > 0 && v.marksSpot(g, marks) && area.Contains(at) {
			v.caption(at.Add(geom.V(0, v.Camera.Tile()*0.32+10)), "last sensed", paint.Ink.Fade(0.85))
		}
	}
	v.drawSignalNames(area)
	if marks.Futures != nil {
		v.drawShares(marks.Futures, area)
	}
}

// sidesteps are the places that a tag tries, in its own widths and in rows.
var sidesteps = []geom.Vec{{}, {Y: -1}, {Y: -2}, {X: 1}, {X: -1}, {X: 1, Y: -1}, {X: -1, Y: -1}, {Y: -3}, {X: -1.6}, {X: 1.6}, {Y: 4}}

// findRoom looks above a point for a place on screen that is clear of the other tags.
func (v *View) findRoom(above geom.Vec, width, height float64, area paint.Rect, steps []geom.Vec) (r paint.Rect, free bool) {
	room := area.Inset(width/2+3, height/2+3)
	home := above.Sub(geom.V(0, height/2))
	for _, step := range steps {
		try := paint.Around(room.Clamp(home.Add(geom.V(step.X*(width+3), step.Y*(tagHeight+2)))), width, height)
		if !slices.ContainsFunc(v.tags, try.Overlaps) {
			return try, true
		}
	}
	return paint.Around(room.Clamp(home), width, height), false
}

// placeTag takes room for a tag above a point, whether or not any is free.
func (v *View) placeTag(above geom.Vec, width, height float64, area paint.Rect) paint.Rect {
	r, _ := v.findRoom(above, width, height, area, sidesteps)
	v.tags = append(v.tags, r)
	return r
}

func (v *View) pillWidth(words string, style paint.Style) float64 {
	return min(v.canvas.Width(words, style), widestTag) + 18
}

// pill claims room for words on a ground, and draws them.
func (v *View) pill(words string, above geom.Vec, area paint.Rect, style paint.Style, ground paint.Color) {
	v.drawPill(v.placeTag(above, v.pillWidth(words, style), tagHeight, area), words, 0, style, ground)
}

// drawPill leaves some spare width after the words.
func (v *View) drawPill(r paint.Rect, words string, spare float64, style paint.Style, ground paint.Color) {
	c := v.canvas
	c.Shape(r.Shift(0, 2), tagHeight, paint.Blurred(6), paint.Black.Fade(0.6*float64(ground.A)))
	c.Round(r, tagHeight, ground)
	c.Text(words, r.Inset(8.5+spare/2, 0).Shift(-spare/2, 0), paint.Center, style)
}

// caption writes small words, unless something else is there.
func (v *View) caption(at geom.Vec, words string, color paint.Color) {
	r := paint.Around(at, v.canvas.Width(words, smallStyle)+8, 16)
	if !slices.ContainsFunc(v.tags, r.Overlaps) {
		v.tags = append(v.tags, r)
		v.canvas.Round(r, 5, night.Fade(0.6*float64(color.A)))
		v.canvas.TextAt(words, at, smallStyle.In(color))
	}
}

func (v *View) overhead(p geom.Vec) geom.Vec {
	return v.Camera.OnScreen(p).Sub(geom.V(0, v.Camera.figureRadius()+2))
}

// drawAside shows, over a soldier's label, his daydream or else his latest roll
// and remark.
func (v *View) drawAside(g guard.Guard, label, area paint.Rect) {
	above := label.At(0.5, 0).Sub(geom.V(0, 3))
	e, ok := v.latest(world.Decided, world.Actor(g.Index))
	fade := ease(v.age(e)/8) * min(1, (effectTicks-v.age(e))/15)
	d, lines := e.Decision, []string(nil)
	if ok {
		lines = e.Lines()
	}
	switch {
	case g.Daydreaming():
		v.drawDaydream(g, above, area)
	case !ok:
	case d.Pick.Thrown():
		v.drawToss(e, above, area, fade)
	case len(lines) > 0 && float64(g.Index%8) < 8*v.crowdOpacity()*v.crowdOpacity():
		line := lines[int(noise(int(e.tick), int(g.Index), 3)*float64(len(lines)))]
		v.pill(line, above, area, smallStyle.In(paint.Panel.Fade(fade)), paint.Ink.Fade(fade))
	}
	if ok && d.Chance.Thrown() && v.age(e) < 80 {
		face := world.ChanceFace(d)
		words := fmt.Sprintf("rolled %d ≤ %d", face.Pips, face.High)
		if d.Missed {
			words = fmt.Sprintf("rolled %d > %d", face.Pips, face.Low-1)
		}
		v.caption(v.Camera.OnScreen(g.Pos).Add(geom.V(0, v.Camera.Tile()*0.66+9)), words, paint.Ink.Fade(min(1, (80-v.age(e))/15)))
	}
}

func (v *View) drawShares(f *replay.Futures, area paint.Rect) {
	for _, track := range f.Tracks {
		share := 100 * float64(track.Count) / float64(f.Done)
		if track.Count < f.Done && share >= 2 {
			end := track.Steps[len(track.Steps)-1]
			state := &v.world.Squad.Guard(track.Soldier).Brain().States[end.State]
			v.pill(fmt.Sprintf("%s %.0f%%", state.Name, share), v.Camera.OnScreen(end.Pos).Sub(geom.V(0, 10)), area, tagStyle.In(paint.Legible(state.Color)), paint.Panel)
		}
	}
}

var jeers = []string{"Nyah nyah!", "Sleeping on the job?", "Nice hat.", "Kiss my cudgel!", "Call that a state machine?"}

// UrgentTicks is the time left from which a countdown calls for attention.
const UrgentTicks = 5 * fsm.TickRate

// heroWords returns what to write over the player, and its opacity.
func (v *View) heroWords(marks Marks, crowded bool) (words string, fade float64) {
	w := v.world
	ticksLeft, counting := w.Countdown()
	switch {
	case counting && ticksLeft <= UrgentTicks && !marks.Bare:
		return fmt.Sprint((ticksLeft + fsm.TickRate - 1) / fsm.TickRate), 1
	case w.Player.Move == world.Taunting:
		return jeers[int(w.Tick-w.Player.MoveTicks)%len(jeers)], 1
	case w.Player.Move == world.HoppingLeft:
		return fmt.Sprintf("Left leg! ×%d", max(w.Score.LeftHops, 1)), 1
	case w.Player.Move == world.HoppingRight:
		return fmt.Sprintf("Right leg! ×%d", max(w.Score.RightHops, 1)), 1
	case w.Outcome != world.Playing || marks.Bare:
		return "", 0
	case crowded && v.near():
		return "You", 1
	default:
		return "You", min(1, float64(effectTicks-w.Tick)/20)
	}
}

// drawPointers shows the way to the goals and the inspected soldier, when they are off screen.
func (v *View) drawPointers(area paint.Rect, marks Marks) {
	point := func(goal geom.Vec, color, badge paint.Color) {
		at := v.Camera.OnScreen(goal)
		if !area.Contains(at) {
			tip := area.Inset(10, 10).Clamp(at)
			way := at.Sub(tip).Unit()
			v.canvas.Pointer(tip.Add(way.Scale(3)), way, 17, outline)
			v.canvas.Pointer(tip, way, 12, color)
			if badge.A > 0 { // an exit has only the arrow
				v.canvas.Disc(tip.Sub(way.Scale(19)), 7, outline)
				v.canvas.Disc(tip.Sub(way.Scale(19)), 5, badge)
			}
			v.tags = append(v.tags, paint.Around(tip.Sub(way.Scale(10)), 24, 24))
		}
	}
	if g, ok := v.inspected(marks); ok {
		point(g.Pos, paint.White, stateColor(g))
	}
	const mostPointers = 12
	for i, loot := range v.world.Level.Loot {
		if !v.world.Taken(i) && len(v.world.Level.Loot)-int(v.world.Score.Loot) <= mostPointers {
			point(loot.Center(), paint.Gold, lookOf(loot).color)
		}
	}
	for _, exit := range v.world.Level.Exits {
		if v.canLeave(exit) {
			point(exit.Center(), paint.Hex(0x9dffcf), paint.Color{})
		}
	}
}
