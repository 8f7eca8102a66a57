package render

import (
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/perception"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// An effect is an event that is still to be seen. Its look follows from its age
// in ticks, so it pauses, slows and rewinds with the world.
type effect struct {
	world.Event
	tick int32
	way  geom.Vec // of a blow
}

const (
	effectTicks = 150 // the longest that any lasts
	mostEffects = 400
	ringTicks   = 34
	mostRings   = 6 // of soldiers' noises at once; more would be only a tangle
)

// Note takes in what has just happened. Call it after every tick, and with no
// events after a jump in time.
func (v *View) Note(events []world.Event) {
	w := v.world
	v.hero.follow(w)
	v.noteSignals(events)
	v.noteSwitches(len(events) > 0)
	v.effects = slices.DeleteFunc(v.effects, func(e effect) bool { return e.tick > w.Tick || v.age(e) > v.lifetime(e) })
	seen := v.Camera.seen().Inset(-guard.ShoutNoise, -guard.ShoutNoise)
	for i := range events {
		if !shows(&events[i]) {
			continue
		}
		e := effect{Event: events[i], tick: w.Tick}
		manyAtOnce := e.Who >= 0 || e.Kind == world.Lit || e.Kind == world.PutOut
		if manyAtOnce && (!v.near() || len(v.effects) >= mostEffects || !seen.Contains(e.Pos)) {
			continue
		}
		e.way = v.heading(e.Who)
		if e.Kind == world.Hit || e.Kind == world.Clanged {
			e.way = v.heading(e.By)
		}
		v.effects = append(v.effects, e)
	}
}

// shows reports whether an event has an effect. Of decisions, only a soldier's roll or remark has.
func shows(e *world.Event) bool {
	if e.Kind == world.Decided {
		return e.Who >= 0 && (e.Roll().Thrown() || len(e.Lines()) > 0)
	}
	return e.Kind != world.Sent
}

func (v *View) lifetime(e effect) float64 {
	if e.Kind == world.Decided || e.Kind == world.Taunted || e.Kind == world.PutOut {
		return effectTicks
	}
	return 50
}

func (v *View) heading(who world.Actor) geom.Vec {
	if who >= 0 {
		return v.world.Squad.Guard(int(who)).Heading
	}
	return v.world.Player.Heading
}

func (v *View) age(e effect) float64 { return v.since(e.tick) }

func (v *View) latest(kind world.EventKind, who world.Actor) (effect, bool) {
	for i := len(v.effects) - 1; i >= 0; i-- {
		e := &v.effects[i]
		if e.Kind == kind && e.Who == who {
			return *e, true
		}
	}
	return effect{}, false
}

func (v *View) drawEffects() {
	dust := v.scenery.theme.floor.Mix(paint.White, 0.45)
	rings := 0
	for _, e := range v.effects {
		if e.Noise > 0 && v.age(e) < ringTicks && (e.Who < 0 || rings < mostRings) {
			v.drawNoise(e)
			rings++
		}
		age := v.age(e)
		switch e.Kind {
		case world.Swung:
			v.drawSwoosh(e)
		case world.Hit:
			v.burst(e, e.Pos, 9, 1, 0.07, 18, paint.Hex(0xfff3c4))
			v.canvas.Haze(e.Pos, 1.3, paint.White.Glow(0.8*(1-age/8)))
		case world.Died, world.Opened, world.Shut:
			v.burst(e, e.Pos, 12, 1.1, 0.2, 40, dust.Fade(0.5))
		case world.Stepped, world.Landed, world.Hopped:
			v.burst(e, e.Pos, 5, 0.45, 0.12, 26, dust.Fade(0.45))
		case world.Fired:
			muzzle := e.Pos.Add(e.way)
			v.burst(e, muzzle, 7, 0.6, 0.2, 44, dust.Fade(0.5))
			v.canvas.Haze(muzzle, 1.6, paint.Gold.Glow(1-age/7))
		case world.Took, world.Escaped:
			v.burst(e, e.Pos, 14, 1.4, 0.08, 36, paint.Gold)
		case world.Spawned:
			v.burst(e, e.Pos, 12, 1.2, 0.22, 44, dust.Fade(0.6))
			v.canvas.Haze(e.Pos, 1.6, paint.Ink.Glow(0.5*(1-age/30)))
			v.canvas.Ring(e.Pos, mix(1.6, 0.6, ease(age/30)), v.inTiles(2.5), paint.Ink.Fade(1-age/45))
		case world.Lit:
			v.drawKindling(e)
		case world.PutOut:
			v.drawSmoke(e)
		case world.Clanged:
			v.drawClang(e)
		case world.Rewired:
			v.drawRewiring(e)
		case world.Judged:
			v.drawJudgement(e)
		case world.Alarmed:
			v.canvas.Ring(e.Pos, 0.5+ease(age/20), v.inTiles(3), paint.Hex(0xf5a623).Fade(1-age/20))
		}
	}
}

// drawJudgement marks a win or a loss that the level's brain has declared.
func (v *View) drawJudgement(e effect) {
	if v.world.Outcome == world.Won {
		v.burst(e, e.Pos, 22, 2.2, 0.1, 44, paint.Gold)
		return
	}
	t := v.age(e) / 45
	v.canvas.Ring(e.Pos, mix(3, 0.8, ease(t)), v.inTiles(3), paint.Heart.Fade(1-t*t))
}

// burst scatters specks that slow down and fade.
func (v *View) burst(e effect, at geom.Vec, specks int, reach, size, ticks float64, color paint.Color) {
	t := v.age(e) / ticks
	for i := 0; i < specks && t < 1; i++ {
		way := geom.Heading(360 * (float64(i) + noise(int(e.tick), i, 1)) / float64(specks))
		far := reach * (0.45 + 0.55*noise(int(e.tick), i, 2))
		v.canvas.Disc(at.Add(way.Scale(far*ease(t))), size*(1-0.6*t), color.Fade(1-t*t))
	}
}

func (v *View) drawSwoosh(e effect) {
	t := v.age(e) / 9
	if t < 1 {
		angle := e.way.Degrees()
		v.points = paint.Arc(v.points[:0], e.Pos, 0.98, angle+mix(65, -30, t), angle-65)
		v.canvas.Path(v.points, 0.2*(1-t), paint.White.Fade(0.75*(1-t)))
	}
}

// drawNoise spreads a ring to just where the noise is heard: dented by walls,
// behind which it carries less far.
func (v *View) drawNoise(e effect) {
	const rays = 60
	t, grid := v.age(e)/ringTicks, v.world.Squad.Grid()
	color := paint.Ink.Fade(0.5 * (1 - t*t*t))
	if e.Kind == world.Shouted {
		color = paint.Hex(0xff9ec4).Fade(1 - t*t*t)
	}
	radius := e.Noise * ease(t*1.5)
	v.points = v.points[:0]
	for i := range rays + 1 {
		way := geom.Heading(360 * float64(i) / rays)
		v.points = append(v.points, e.Pos.Add(way.Scale(min(radius, max(grid.Cast(e.Pos, way, e.Noise), e.Noise*perception.Muffling)))))
	}
	v.canvas.Path(v.points, v.inTiles(1.5), color.Fade(v.crowdOpacity()))
}
