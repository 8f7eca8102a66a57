package guard

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

// Muffling is the share of its radius that a noise carries through a wall.
const Muffling = 0.5

// A soldier keeps track of this many of the latest corpses.
const corpsesRemembered = 64

// A rumour is word of the enemy: a noise, or the sight of an alerted comrade.
// A soldier heeds only news fresher than his own, so an alarm cannot go round a
// squad for ever.
type rumour struct {
	from   geom.Vec
	radius float64 // of a noise
	spot   geom.Vec
	news   int32
	shout  bool
}

// rumours are those of one tick, sorted by place.
type rumours struct {
	all     []rumour
	buckets buckets
}

// Many soldiers ask about few rumours, so spare buckets pay.
const bucketsPerRumour = 4

func (r *rumours) reserve(n int) {
	r.all = grown(r.all, n)
	r.buckets.reset(bucketsPerRumour*n, 1)
}

func (r *rumours) sort(reach float64) {
	r.buckets.reset(bucketsPerRumour*len(r.all), reach)
	for _, one := range r.all {
		r.buckets.add(one.from)
	}
}

// listen takes in a tick's stimuli.
func (q *Squad) listen(target Target, noises []Noise) {
	if q.target = target.limited(); q.clues {
		q.stir = stir{}
	}
	q.sounds.all, q.alarms.all = q.sounds.all[:0], q.alarms.all[:0]
	if q.asks&(hearsNoise|hearsShout) != 0 {
		q.gatherSounds(noises)
	}
	if q.asks&seesAlarm != 0 {
		q.gatherAlarms()
	}
	q.clues = len(q.sounds.all)+len(q.alarms.all) > 0
	if q.asks&seesCorpse != 0 {
		for _, fallen := range q.corpses[max(len(q.corpses)-corpsesRemembered, 0):] {
			q.stir.add(q.soldiers[fallen].Pos, q.sight)
			q.clues = true
		}
	}
}

func (q *Squad) stirs(p geom.Vec) bool { return q.clues && q.stir.at(p) }

func (q *Squad) gatherSounds(noises []Noise) {
	for _, noise := range noises {
		if noise.Radius > 0 && noise.Pos.Finite() {
			q.sounds.all = append(q.sounds.all, rumour{from: noise.Pos, radius: noise.Radius, spot: noise.Pos, news: q.tick})
		}
	}
	if !q.target.Dead {
		q.sounds.all = append(q.sounds.all, q.cries...)
	}
	reach := 1.0
	for _, sound := range q.sounds.all {
		reach = max(reach, sound.radius)
		q.stir.add(sound.from, sound.radius)
	}
	q.sounds.sort(reach)
}

func (q *Squad) gatherAlarms() {
	for i := range q.soldiers {
		if g := q.Guard(i); !g.Dead && g.State().Alert && !q.target.Dead {
			q.alarms.all = append(q.alarms.all, rumour{from: g.Pos, spot: g.Spot(), news: g.recall().news})
			q.stir.add(g.Pos, q.sight)
		}
	}
	q.alarms.sort(max(q.sight, 1))
}

func (g Guard) senseClues() (facts fsm.Facts) {
	needs := g.kit.Needs(&g.Mind)
	if needs&(hearsNoise|hearsShout) != 0 && g.sound(false) != nil {
		if facts = hearsNoise; needs&hearsShout != 0 && g.sound(true) != nil {
			facts |= hearsShout
		}
	}
	if needs&seesAlarm != 0 && g.alarm() != nil {
		facts |= seesAlarm
	}
	if needs&seesCorpse != 0 && g.corpse() >= 0 {
		facts |= seesCorpse
	}
	return facts
}

// freshest returns the latest rumour that reaches him and is news to him.
func (g Guard) freshest(r *rumours, reaches func(*rumour) bool) (best *rumour) {
	news := g.recall().news
	for i := range r.buckets.near(g.Pos) {
		if one := &r.all[i]; one.news > news && reaches(one) {
			best, news = one, one.news
		}
	}
	return best
}

func (g Guard) sound(onlyShouts bool) *rumour {
	return g.freshest(&g.squad.sounds, func(r *rumour) bool {
		return (r.shout || !onlyShouts) && g.Pos.Within(r.radius, r.from) &&
			(g.Pos.Within(r.radius*Muffling, r.from) || g.squad.grid.Sees(r.from, g.Pos))
	})
}

func (g Guard) alarm() *rumour {
	return g.freshest(&g.squad.alarms, func(r *rumour) bool {
		return g.Cone().Contains(r.from) && g.squad.grid.Sees(g.Pos, r.from)
	})
}

// corpse returns the place among the fallen of one that he sees for the first
// time, or -1.
func (g Guard) corpse() int {
	q := g.squad
	for n := max(len(q.corpses)-corpsesRemembered, 0); n < len(q.corpses); n++ {
		if g.recall().examined&corpseBit(n) == 0 && g.Sees(q.soldiers[q.corpses[n]].Pos) {
			return n
		}
	}
	return -1
}

func corpseBit(n int) uint64 { return 1 << (n % corpsesRemembered) }

// heed makes the clue that a rule has fired on his new lead. A clue that no
// rule cares for leaves him as he was, which is how a brain can be deaf.
func (g Guard) heed(rule *fsm.Transition, wasAlert bool) {
	q := g.squad
	var lead *rumour
	switch {
	case rule.Requires(seesCorpse):
		n := g.corpse()
		g.note().examined |= corpseBit(n)
		lead = &rumour{spot: q.soldiers[q.corpses[n]].Pos, news: q.tick}
	case rule.Requires(seesAlarm):
		lead = g.alarm()
	case rule.Requires(hearsNoise | hearsShout):
		lead = &rumour{spot: g.recall().heard, news: g.recall().heardNews}
	case !wasAlert && g.State().Alert && g.recall().news == 0:
		g.note().news = q.tick // whatever has roused him, his comrades can see it
	}
	if lead != nil && !g.sensed {
		g.mark(lead.spot, lead.news)
	}
}

// cry makes a noise that tells those who hear it where he thinks the enemy is.
func (g Guard) cry(radius float64, shout bool) {
	g.squad.cries = append(g.squad.cries, rumour{g.Pos, radius, g.Spot(), g.recall().news, shout})
}
