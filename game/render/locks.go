package render

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// locks says what opens what in a level.
type locks struct {
	openers []opener // the level's switches, in order, and then the keys that only its brain asks for
	gates   []lock
}

// An opener is a lever, a plate or a key, with the gates that it opens by itself or through the level's brain.
type opener struct {
	level.Switch
	emblems []emblem // of those gates, each once
}

// A lock is a gate with all that opens it.
type lock struct {
	emblem
	look    int // the number of its emblem
	gate    int
	openers []int
	doors   []door
	wires   []wire
}

// A door is a stretch of a gate. Gates that share a name are one gate with several doors.
type door struct {
	cells  []nav.Cell
	middle geom.Vec
}

// findLocks reads the links in the map, and those in the level's brain, which may be nil.
func findLocks(l *level.Level, script *fsm.Table) (found locks) {
	found.openers = findOpeners(l, script)
	looks := 0
	for gate := range l.Gates {
		its := lock{gate: gate}
		for i, o := range found.openers {
			if o.Opens.Has(gate) {
				its.openers = append(its.openers, i)
			}
		}
		if its.openers == nil {
			continue
		}
		its.doors = doorsOf(l.Gates[gate])
		twin := slices.IndexFunc(found.gates, func(other lock) bool { return slices.Equal(other.openers, its.openers) })
		if twin >= 0 {
			its.emblem, its.look = found.gates[twin].emblem, found.gates[twin].look
		} else {
			its.emblem, its.look = found.share(nthEmblem(looks), its.openers), looks
			looks++
		}
		found.gates = append(found.gates, its)
	}
	layWires(l, &found)
	return found
}

// share gives an emblem to some openers. It takes on the colour that a key among them is named for.
func (s *locks) share(e emblem, openers []int) emblem {
	for _, i := range openers {
		color, named := colorInName(s.openers[i].Name)
		if named && s.openers[i].Kind == level.Key {
			e.color = color.Mix(paint.White, 0.22) // or a blue one would be lost against the night
		}
	}
	for _, i := range openers {
		s.openers[i].emblems = append(s.openers[i].emblems, e)
	}
	return e
}

func findOpeners(l *level.Level, script *fsm.Table) (openers []opener) {
	for _, s := range l.Switches {
		if s.Kind != level.Key { // a key that has its own gates fits no other lock
			s.Opens |= openedThrough(script, l, s)
		}
		openers = append(openers, opener{Switch: s})
	}
	if l.Switches == nil && l.Picks == 0 { // in such a level, a key is loot like any other
		return nil
	}
	for i, loot := range l.Loot {
		if len(openers) == level.MaxSwitches || !strings.Contains(strings.ToLower(loot.Name), "key") || keyIndex(openers, i) >= 0 {
			continue
		}
		key := level.Switch{Kind: level.Key, Region: loot, Loot: i}
		key.Opens = openedThrough(script, l, key)
		if key.Opens != 0 {
			openers = append(openers, opener{Switch: key})
		}
	}
	return openers
}

// keyIndex finds the opener that some loot is, or returns -1.
func keyIndex(openers []opener, loot int) int {
	return slices.IndexFunc(openers, func(o opener) bool { return o.Kind == level.Key && o.Loot == loot })
}

// openedThrough returns the gates that a level's brain opens by a rule that wants a switch to be on.
func openedThrough(script *fsm.Table, l *level.Level, s level.Switch) (gates level.Gates) {
	if script == nil {
		return 0
	}
	sense := [...]string{level.Lever: "pulled", level.Plate: "pressed", level.Key: "has"}[s.Kind]
	wantsIt := func(t fsm.Term) bool { return t.Sense == sense && !t.Negated && strings.EqualFold(t.Arg, s.Name) }
	for i := range script.Rules {
		rule := &script.Rules[i]
		if !slices.ContainsFunc(rule.Terms, wantsIt) {
			continue
		}
		for _, target := range rule.Targets {
			if target.State != fsm.Previous {
				gates |= openedIn(script, target.State, l)
			}
		}
	}
	return gates
}

// openedIn returns the gates that a state opens, or its parents, or any state inside it.
func openedIn(script *fsm.Table, state fsm.StateID, l *level.Level) (gates level.Gates) {
	for i := range script.States {
		if other := fsm.StateID(i); !script.Contains(state, other) && !script.Contains(other, state) {
			continue
		}
		for _, call := range script.States[i].Do {
			if strings.EqualFold(call.Action, "open") {
				gates |= 1 << problem.Find(call.Arg, l.GateNames())
			}
		}
	}
	return gates
}

// doorsOf splits a gate into the groups of its cells that touch.
func doorsOf(gate level.Gate) (doors []door) {
	left := map[nav.Cell]bool{}
	for _, cell := range gate.Cells {
		left[cell] = true
	}
	for _, first := range gate.Cells {
		if !left[first] {
			continue
		}
		delete(left, first)
		cells, sum := []nav.Cell{first}, geom.Vec{}
		for i := 0; i < len(cells); i++ {
			sum = sum.Add(cells[i].Center())
			for way := range fourWays {
				if next := beside(cells[i], way); left[next] {
					delete(left, next)
					cells = append(cells, next)
				}
			}
		}
		doors = append(doors, door{cells, sum.Scale(1 / float64(len(cells)))})
	}
	return doors
}

// on returns the openers that are on. A key that only the brain asks for is, once its gate has opened.
func (s *locks) on(w *world.World) level.Switches {
	on := w.On
	for i := len(w.Level.Switches); i < len(s.openers); i++ {
		if key := &s.openers[i]; w.Taken(key.Loot) && w.Open&key.Opens != 0 {
			on |= 1 << i
		}
	}
	return on
}
