package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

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

func (v *View) drawTags(area paint.Rect, marks Marks, detailed bool) {
	v.tags = v.tags[:0]
	w := v.world
	if detailed {
		// Nobody's label may hide the player.
		v.tags = append(v.tags, paint.Around(v.Camera.OnScreen(w.Player.Pos), v.Camera.Tile()*0.7, v.Camera.Tile()*0.7))
	}
	if !marks.Bare && w.Outcome == world.Playing {
		v.drawPointers(area)
	}
	labelled := slices.DeleteFunc(v.shown, func(g guard.Guard) bool { return g.Dead || !area.Contains(v.Camera.OnScreen(g.Pos)) })
	if len(labelled) > mostTags {
		slices.SortFunc(labelled, func(a, b guard.Guard) int { return cmp.Compare(a.Pos.Dist(w.Player.Pos), b.Pos.Dist(w.Player.Pos)) })
		labelled = labelled[:mostTags/2]
	}
	placed := make([]paint.Rect, 0, mostTags)
	for _, g := range labelled {
		placed = append(placed, v.drawLabel(g, area))
	}
	for _, g := range labelled { // nor may a remark or a caption hide a soldier
		v.tags = append(v.tags, paint.Around(v.Camera.OnScreen(g.Pos), v.Camera.Tile()*0.6, v.Camera.Tile()*0.6))
	}
	for i, g := range labelled {
		v.drawAside(g, placed[i], area)
		if at := v.Camera.OnScreen(g.Spot()); v.marksSpot(g, marks) && area.Contains(at) {
			v.caption(at.Add(geom.V(0, v.Camera.Tile()*0.32+10)), "last sensed", paint.Ink.Fade(0.85))
		}
	}
	if marks.Futures != nil {
		v.drawShares(marks.Futures, area)
	}
	v.drawHeroWords(area, marks)
}

// claim finds room for a tag above a point, clear of the others and on screen.
func (v *View) claim(above geom.Vec, width, height float64, area paint.Rect) paint.Rect {
	room := area.Inset(width/2+3, height/2+3)
	home := above.Sub(geom.V(0, height/2))
	r := paint.Around(room.Clamp(home), width, height)
	for _, step := range []geom.Vec{{}, {Y: -1}, {Y: -2}, {X: 1}, {X: -1}, {X: 1, Y: -1}, {X: -1, Y: -1}, {Y: -3}, {X: -1.6}, {X: 1.6}, {Y: 4}} {
		try := paint.Around(room.Clamp(home.Add(geom.V(step.X*(width+3), step.Y*(tagHeight+2)))), width, height)
		if !slices.ContainsFunc(v.tags, try.Overlaps) {
			r = try
			break
		}
	}
	v.tags = append(v.tags, r)
	return r
}

// pill draws words on a ground, and leaves some spare width after them.
func (v *View) pill(words string, spare float64, above geom.Vec, area paint.Rect, style paint.Style, ground paint.Color) paint.Rect {
	c := v.canvas
	r := v.claim(above, min(c.Width(words, style), widestTag)+18+spare, tagHeight, area)
	c.Shape(r.Shift(0, 2), tagHeight, paint.Blurred(6), paint.Black.Fade(0.6*float64(ground.A)))
	c.Round(r, tagHeight, ground)
	c.Text(words, r.Inset(8.5+spare/2, 0).Shift(-spare/2, 0), paint.Center, style)
	return r
}

// caption writes small words, unless something else is there.
func (v *View) caption(at geom.Vec, words string, color paint.Color) {
	if r := paint.Around(at, v.canvas.Width(words, smallStyle)+8, 16); !slices.ContainsFunc(v.tags, r.Overlaps) {
		v.tags = append(v.tags, r)
		v.canvas.Round(r, 5, night.Fade(0.6*float64(color.A)))
		v.canvas.TextAt(words, at, smallStyle.In(color))
	}
}

func (v *View) overhead(p geom.Vec) geom.Vec {
	return v.Camera.OnScreen(p).Sub(geom.V(0, v.Camera.Tile()*0.62+2))
}

func (v *View) drawLabel(g guard.Guard, area paint.Rect) paint.Rect {
	state := g.State()
	words := strings.TrimSpace(state.Sign + " " + state.Name)
	if g.Daydreaming() {
		words += " · missed you"
	}
	const mostPips, pipWidth = 8, 9
	pips := g.Body().Health
	if !state.Alert || pips > mostPips {
		pips = 0
	}
	// His health is in the label, since under his feet it would hide whom he fights.
	r := v.pill(words, float64(pips*pipWidth), v.overhead(g.Pos), area, tagStyle, stateColor(g))
	for i := range pips {
		at := r.At(1, 0.5).Sub(geom.V(float64((pips-i)*pipWidth)+1, 0))
		if v.canvas.Ring(at, 2.8, 1.2, paint.Panel); i < g.Health() {
			v.canvas.Disc(at, 3, paint.Panel)
		}
	}
	return r
}

// drawAside shows, over a soldier's label, his daydream or else his latest roll
// and remark.
func (v *View) drawAside(g guard.Guard, label, area paint.Rect) {
	above := label.At(0.5, 0).Sub(geom.V(0, 3))
	e, ok := v.latest(world.Decided, world.Actor(g.Index))
	fade := ease(v.age(e)/8) * min(1, (effectTicks-v.age(e))/15)
	d, lines := e.Decision, []string(nil)
	if ok {
		lines = e.Table.Lines(d)
	}
	switch {
	case g.Daydreaming():
		v.drawDaydream(g, above, area)
	case !ok:
	case d.Pick.Thrown():
		v.drawToss(e, above, area, fade)
	case len(lines) > 0 && float64(g.Index%8) < 8*v.crowding()*v.crowding(): // a crowd cannot all be heard
		line := lines[int(noise(int(e.tick), int(g.Index), 3)*float64(len(lines)))]
		v.pill(line, 0, above, area, smallStyle.In(paint.Panel.Fade(fade)), paint.Ink.Fade(fade))
	}
	if ok && d.Chance.Thrown() && v.age(e) < 80 {
		words := fmt.Sprintf("rolled %d ≤ %.3g", d.Chance.Pips(), 100*d.Rule.Chance.Odds)
		if d.Missed {
			words = strings.Replace(words, "≤", ">", 1)
		}
		v.caption(v.Camera.OnScreen(g.Pos).Add(geom.V(0, v.Camera.Tile()*0.66+9)), words, paint.Ink.Fade(min(1, (80-v.age(e))/15)))
	}
}

func (v *View) drawShares(f *replay.Futures, area paint.Rect) {
	for _, track := range f.Tracks {
		if share := 100 * float64(track.Count) / float64(f.Done); track.Count < f.Done && share >= 2 {
			end := track.Steps[len(track.Steps)-1]
			state := &v.world.Squad.Guard(track.Soldier).Brain().States[end.State]
			v.pill(fmt.Sprintf("%s %.0f%%", state.Name, share), 0, v.Camera.OnScreen(end.Pos).Sub(geom.V(0, 10)), area, tagStyle.In(paint.Legible(state.Color)), paint.Panel)
		}
	}
}

var jeers = []string{"Nyah nyah!", "Sleeping on the job?", "Nice hat.", "Kiss my cudgel!", "Call that a state machine?"}

func (v *View) drawHeroWords(area paint.Rect, marks Marks) {
	w := v.world
	words := ""
	switch w.Player.Move {
	case world.Taunting:
		words = jeers[int(w.Tick-w.Player.Beat)%len(jeers)]
	case world.HoppingLeft:
		words = fmt.Sprintf("Left leg! ×%d", max(w.Score.LeftHops, 1))
	case world.HoppingRight:
		words = fmt.Sprintf("Right leg! ×%d", max(w.Score.RightHops, 1))
	}
	if words != "" {
		v.pill(words, 0, v.overhead(w.Player.Pos).Sub(geom.V(0, 8)), area, tagStyle, tunic)
	} else if w.Tick < effectTicks && w.Outcome == world.Playing && !marks.Bare {
		fade := min(1, float64(effectTicks-w.Tick)/20)
		v.pill("You", 0, v.overhead(w.Player.Pos).Sub(geom.V(0, 2+2*math.Sin(v.sway()/8))), area, tagStyle.In(paint.Panel.Fade(fade)), tunic.Fade(fade))
	}
}

// drawPointers shows the way to goals that are off screen.
func (v *View) drawPointers(area paint.Rect) {
	point := func(goal geom.Vec, color paint.Color) {
		if at := v.Camera.OnScreen(goal); !area.Contains(at) {
			tip := area.Inset(10, 10).Clamp(at)
			way := at.Sub(tip).Unit()
			v.canvas.Pointer(tip.Add(way.Scale(3)), way, 17, outline)
			v.canvas.Pointer(tip, way, 12, color)
			if color == paint.Gold { // a purse, where an exit has only the arrow
				v.canvas.Disc(tip.Sub(way.Scale(19)), 7, outline)
				v.canvas.Disc(tip.Sub(way.Scale(19)), 5, color)
			}
			v.tags = append(v.tags, paint.Around(tip.Sub(way.Scale(10)), 24, 24))
		}
	}
	const mostPointers = 12
	for i, loot := range v.world.Level.Loot {
		if !v.world.Taken(i) && len(v.world.Level.Loot)-int(v.world.Score.Loot) <= mostPointers {
			point(loot.Center(), paint.Gold)
		}
	}
	for _, exit := range v.world.Level.Exits {
		if v.canLeave(exit) {
			point(exit.Center(), paint.Hex(0x9dffcf))
		}
	}
}
