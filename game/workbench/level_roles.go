package workbench

import (
	"cmp"

	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/world"
)

// watch turns to a soldier or the level, and to the brain that he has.
func (l *levelBench) watch(who world.Actor) {
	l.who = who
	l.open(cmp.Or(l.roleOf(who), l.workshop.Roles()[0]))
}

// roleOf returns "" for somebody who has no brain, or is not there.
func (l *levelBench) roleOf(who world.Actor) string {
	switch now := l.world(); {
	case who == world.TheLevel && now.Cast.Script.File != nil:
		return replay.TheLevel
	case who >= 0 && int(who) < now.Squad.Len():
		return now.Role(int(who)).Name
	}
	return ""
}

// firstOf returns somebody who has a role, or the player if nobody does.
func (l *levelBench) firstOf(role string) world.Actor {
	if role == replay.TheLevel {
		return world.TheLevel
	}
	first := world.ThePlayer
	for who := range world.Actor(l.world().Squad.Len()) {
		switch {
		case l.roleOf(who) != role:
		case l.world().State(who) != nil:
			return who
		case first == world.ThePlayer: // he is dead, but there may be nobody else
			first = who
		}
	}
	return first
}

func (l *levelBench) title() string { return l.nameOf(l.role) }

func (l *levelBench) nameOf(role string) string {
	if role == replay.TheLevel {
		return "The level’s brain"
	}
	return replay.BrainOf(l.world().Cast, role).Name + "’s brain"
}

func (l *levelBench) brainChoices() (choices []widget.Choice) {
	for _, role := range l.workshop.Roles() {
		choice := widget.Choice{Title: l.nameOf(role), Chosen: role == l.role, Pick: func() { l.open(role) }}
		if l.workshop.Brain(role).Changed() {
			choice.Value = "changed"
		}
		choices = append(choices, choice)
	}
	return choices
}

func (l *levelBench) open(role string) {
	l.role = role
	l.Workbench.follow()
}

func (l *levelBench) follow() Brain {
	if l.workshop.Brain(l.role) == nil {
		l.role = l.workshop.Roles()[0]
	}
	if l.roleOf(l.who) != l.role {
		l.who = l.firstOf(l.role)
	}
	l.own = l.workshop.Brain(l.role)
	return l.own
}
