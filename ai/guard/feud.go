package guard

import "github.com/cudgel/cudgel/ai/perception"

// isEnemy reports whether somebody is of another side, or is the one whom he has turned on.
func (g Guard) isEnemy(other *perception.Actor) bool {
	return other.Side != g.archetype.side || g.feuding && other.ID == g.memory().grudge
}

// retaliate makes whoever hurt him last his enemy, until that one dies or he turns on another.
func (g Guard) retaliate(string) {
	m := g.memory()
	if _, _, alive := g.squad.find(g.attacker()); m.wounds == 0 || !alive {
		return
	}
	old, feuded := m.grudge, g.feuding
	m.grudge, g.feuding, g.mindful = g.attacker(), true, true
	if !g.sensed || g.contact().Who != m.grudge {
		g.attend(m.grudge, g.Pos.Add(g.blowFrom().Scale(feelRange)), g.squad.tick)
		g.sensed, g.near = false, false
	}
	if feuded && old >= 0 {
		m.contacts.Forget(old)
	}
}
