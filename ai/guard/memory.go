package guard

import (
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/scene"
	"github.com/cudgel/cudgel/ai/perception"
)

const lingerTicks = 36 // at the spot, before the enemy counts as lost

// contact returns what he knows of the enemy whom he attends to.
func (g Guard) contact() *scene.Contact { return &g.memory().contacts[0] }

// Spot returns where he last sensed the enemy, or a sign of him. At first it is
// the start of his route.
func (g Guard) Spot() geom.Vec { return g.contact().Spot }

// TargetID returns the target whom his Spot is about. It reports false if that is
// a soldier, or somebody whom he does not know, as after a noise.
func (g Guard) TargetID() (id int, ok bool) {
	who := g.contact().Who
	if who >= 0 || who == perception.Nobody {
		return 0, false
	}
	return int(-who), true
}

// SetSpot gives him news of the enemy, as a clue does. While he senses the enemy himself,
// that counts for more. It panics if the place is not finite.
func (g Guard) SetSpot(place geom.Vec) {
	g.takeLead(perception.Nobody, mustBeFinite(place), g.squad.tick)
}

func mustBeFinite(place geom.Vec) geom.Vec {
	if !place.Finite() {
		panic(fmt.Sprintf("guard: the place %v is not finite", place))
	}
	return place
}

// forgotten reports whether a contact is no longer worth going by.
func (g Guard) forgotten(c *scene.Contact) bool {
	return g.squad.tick-c.At >= g.archetype.memoryTicks || c.Lingered >= lingerTicks
}

// nextContact returns another living enemy whom he still remembers, or nil.
func (g Guard) nextContact() *scene.Contact {
	others := g.memory().contacts[1:]
	for i := 0; i < len(others) && others[i].Who != perception.Nobody; i++ {
		if _, _, alive := g.squad.find(others[i].Who); alive && !g.forgotten(&others[i]) {
			return &others[i]
		}
	}
	return nil
}

// attend makes a place the one that he goes by.
func (g Guard) attend(who perception.ID, spot geom.Vec, news int32) {
	g.memory().contacts.Attend(scene.Contact{Who: who, Spot: spot, At: g.squad.tick, News: news})
}

// remember takes the facts that he went by in the end, so that a sighting which
// he has missed leaves no trace.
func (g Guard) remember(facts fsm.Facts) {
	if facts&hearsNoise != 0 {
		g.rememberSound()
	}
	followed := g.sensed
	g.sensed, g.near = false, false
	if g.percept != 0 {
		g.rememberPercept(facts, followed)
	}
	if g.struck == feelTicks { // before the targets change
		g.memory().blow.by = g.attacker()
	}
	g.struck = max(g.struck, 1) - 1
	next := g.nextContact()
	if next != nil && !g.sensed && (g.enemyIsDead() || g.forgotten(g.contact())) {
		contacts := &g.memory().contacts
		contacts[0] = *next
		contacts.Forget(contacts[0].Who)
	}
	if g.feuding {
		_, _, g.feuding = g.squad.find(g.memory().grudge)
	}
	g.mindful = g.sensed || g.struck > 0 || g.feuding || next != nil
}

func (g Guard) rememberPercept(facts fsm.Facts, followed bool) {
	q, m := g.squad, g.memory()
	p := &q.percepts[g.percept]
	in := &p.awake
	if facts&seesEnemy == 0 {
		in = &p.daydreaming
	}
	switch enemy := in.enemy; {
	case enemy != nil && followed && enemy.ID == g.contact().Who:
		g.contact().Follow(enemy.Pos, q.tick)
	case enemy != nil:
		g.attend(enemy.ID, enemy.Pos, q.tick)
	case in.facts&touched != 0 && g.struck == feelTicks: // from afar, so he knows only the side that it came from
		g.attend(g.attacker(), g.Pos.Add(g.blowFrom().Scale(feelRange)), q.tick)
	}
	if in.other != nil {
		m.contacts.Note(scene.Contact{Who: in.other.ID, Spot: in.other.Pos, At: q.tick, News: q.tick})
	}
	g.sensed = in.enemy != nil
	g.near = g.sensed && facts&inReach != 0
	q.sensedTarget = q.sensedTarget || g.sensed && in.enemy.ID < 0 || in.other != nil && in.other.ID < 0
}

// heed makes the clue that a rule has fired on his new lead, and returns it if it
// was a message. A clue that no rule cares for leaves him as he was, which is how
// a brain can be deaf.
func (g Guard) heed(d *fsm.Decision) (message perception.Message) {
	q, states := g.squad, g.archetype.States
	in := &q.percepts[g.percept].awake
	if q.light.Dark() {
		g.heedLamp(d.Rule)
	}
	switch {
	case d.Rule.Wants&seesCorpse != 0:
		if key, place, found := g.examined(in.corpse); !found {
			q.examined = slices.Insert(q.examined, place, key)
		}
		g.takeLead(perception.Nobody, in.corpse.Pos, q.tick)
	case d.Rule.Wants&seesAlarm != 0:
		message = *in.alarm
	case d.Rule.Wants&(hearsNoise|hearsShout) != 0:
		message = g.memory().heard
	default:
		message = g.toldBy(d.Rule)
		if message.News == 0 && !states[d.From].Alert && states[d.To].Alert && g.contact().News == 0 {
			g.contact().News = q.tick // whatever has roused him, his comrades can see it
		}
	}
	if message.News != 0 {
		g.takeLead(message.About, message.Place, message.News)
	}
	if from := message.Sender; g.archetype.seeksComrades && from.Side == g.archetype.side && from.ID != perception.ID(g.Index) {
		g.noteComrade(from)
	}
	return message
}

// takeLead follows a clue, unless he senses the enemy himself.
func (g Guard) takeLead(who perception.ID, place geom.Vec, news int32) {
	if !g.sensed {
		g.attend(who, place, news)
	}
}
