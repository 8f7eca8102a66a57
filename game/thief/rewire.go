package thief

import (
	"errors"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

// levelName stands for the level's own brain, in the place of a soldier's name.
const levelName = "level"

func parseRewire(words []string) (Step, error) {
	i := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, "to") || strings.EqualFold(word, "when") })
	if i < 2 || i+1 == len(words) {
		return Step{}, errors.New(`"rewire" needs a soldier, a rule and a change, as in "rewire Otto set_off to Turn" or "rewire Otto arrive when tired"`)
	}
	step, change := Step{Verb: Rewire, About: strings.Join(words[:i], " ")}, strings.Join(words[i+1:], " ")
	if strings.EqualFold(words[i], "to") {
		step.To = change
	} else {
		step.When = change
	}
	return step, nil
}

// rewiring returns the change that the step means, given the tables of the minds.
func (s Step) rewiring(l *level.Level, tableOf func(world.Actor) *fsm.Table) (world.Rewiring, error) {
	r := world.Rewiring{To: s.To, When: s.When}
	soldiers, rule := soldiersNamed(l, s.About)
	name, rest, _ := strings.Cut(s.About, " ")
	switch {
	case len(soldiers) > 1:
		return r, errors.New("several soldiers have that name; give him one of his own")
	case soldiers != nil:
		r.Who, r.Rule = world.Actor(soldiers[0]), rule
	case strings.EqualFold(name, levelName) && l.Altars != nil && l.Script.Ref != "":
		r.Who, r.Rule = world.TheLevel, rest
	case strings.EqualFold(name, levelName):
		return r, errors.New("the level has no brain to rewire, or no altar")
	default:
		return r, unknownSoldier(l, s.About)
	}
	table := tableOf(r.Who)
	if !slices.ContainsFunc(table.Rules, func(rule fsm.Transition) bool { return strings.EqualFold(rule.Label, r.Rule) }) {
		r.Rule, r.Head, _ = strings.Cut(r.Rule, " ")
	}
	return r.Permit(table, world.WiringOf(l, r.Who))
}

func (s Step) checkRewire(l *level.Level, cast world.Cast) error {
	if l.Picks == 0 {
		return errors.New(`nobody can be rewired here: the map has no "picks"`)
	}
	_, err := s.rewiring(l, func(who world.Actor) *fsm.Table {
		if who == world.TheLevel {
			return cast.Script.Machine.Table
		}
		return cast.Roles[l.Soldiers[who].Role].Brain.Table
	})
	return err
}

// rewire creeps up on a mind and changes it. If he cannot get there unseen, he leaves it.
func (t *thief) rewire(step Step) {
	w := t.world
	r, err := step.rewiring(w.Level, func(who world.Actor) *fsm.Table {
		table, _ := w.Mind(who)
		return table
	})
	switch {
	case err != nil:
		t.giveUp(err.Error())
		return
	case w.Picks() == 0 || w.CanRewire(r.Who) == nil:
	case r.Who == world.TheLevel:
		t.sneak(nav.CellAt(w.Level.Altars[0].Center()))
	default:
		t.follow(func() []world.Input { return t.planBehind(int(r.Who)) })
	}
	if err := w.CanRewire(r.Who); err != nil {
		t.giveUp(err.Error())
	} else if t.canMove() {
		t.act(Act{Rewire: &r})
	}
}

// planBehind returns the inputs that bring the player close behind a soldier unseen.
func (t *thief) planBehind(soldier int) []world.Input {
	w := t.world
	const reach = world.MindReach - 0.4 // so that a step too early or too late will still do
	in, length := t.windowFor([]nav.Cell{nav.CellAt(w.Squad.Guard(soldier).Pos)})
	f := t.forecast(in)
	var behind []*tiles // by slot
	f.onSlot = func(then *world.World) {
		g := then.Squad.Guard(soldier)
		behind = append(behind, f.where(around(nav.CellAt(g.Pos), world.MindReach), func(c nav.Cell) bool { return then.CanCreepUp(g, c.Center(), reach) }))
	}
	return t.plan(f, []goal{func(slot int) *tiles { return behind[slot] }}, length)
}
