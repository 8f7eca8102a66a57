package rewire

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/world"
)

// verdict says what comes of a change, once the forecast is done.
func (f *forecast) verdict() string {
	var sentences []string
	if doing := f.targetWords(); doing != "" && (f.who == world.TheLevel || !f.changed.fired) {
		sentences = append(sentences, doing)
	}
	if !f.changed.fired {
		sentences = append(sentences, f.waitWords())
	}
	switch said := f.consequences(); {
	case f.differs && len(said) > 0:
		opening := [...]string{hides: "Then ", throws: "It matters only after a noise: ", isSeen: "It matters only if you are seen: "}[f.supposed]
		sentences = append(sentences, opening+session.List(said, "and")+".")
	case !f.changed.fired:
	case f.differs:
		sentences = append(sentences, "Only the timing changes.")
	default:
		sentences = append(sentences, fmt.Sprintf("Nothing else changes in these %d s.", forecastTicks/fsm.TickRate))
	}
	return strings.Join(sentences, " ")
}

// targetWords says what is done in the state that the arrow now leads to.
func (f *forecast) targetWords() string {
	table, _ := f.made.Mind(f.who)
	to, moved := table.Lookup(f.change.To)
	if !moved {
		return ""
	}
	var doing []string
	for _, state := range table.Path(table.StartOf(to)) {
		doing = append(doing, table.Doing(state)...)
	}
	if len(doing) == 0 {
		return f.change.To + " does nothing."
	}
	return "What " + f.change.To + " does: " + session.List(doing, "and") + "."
}

// waitWords says why the changed rule has not fired.
func (f *forecast) waitWords() string {
	table, _ := f.made.Mind(f.who)
	rule := &table.Rules[slices.IndexFunc(table.Rules, func(r fsm.Transition) bool { return r.Label == f.change.Rule })]
	return fmt.Sprintf("The arrow is not taken in these %d s: it waits until %s.", forecastTicks/fsm.TickRate, session.WaitWords(f.who, table, rule))
}

// consequences returns the most that can be said in a line or two of what happens only with the change.
func (f *forecast) consequences() []string {
	const mostSaid = 4
	said := []string{f.ownWay()}
	for _, h := range headlines {
		said = append(said, f.tell(h))
	}
	said = slices.Insert(said, 3, f.othersWays()...) // after blows and deaths
	said = slices.DeleteFunc(said, func(words string) bool { return words == "" })
	said = said[:min(len(said), mostSaid)]
	if ending := f.ending(); ending != "" {
		said = append(said, ending)
	}
	return said
}

// ending says how the run ends, or that the change spares the player.
func (f *forecast) ending() string {
	hit := func(n news) bool { return n.kind == world.Hit }
	switch with, without := f.changed.world.Outcome, f.unchanged.world.Outcome; {
	case with == world.Won:
		return "you win"
	case with == world.Lost && without == world.Lost:
		return "you still lose"
	case with == world.Lost:
		return "you lose"
	case slices.ContainsFunc(f.unchanged.news, hit) && !slices.ContainsFunc(f.changed.news, hit):
		return "nobody strikes you"
	}
	return ""
}

// ownWay says where the mind goes from the moment at which the changed rule fires.
func (f *forecast) ownWay() string {
	table, _ := f.made.Mind(f.who)
	var names []string
	for _, state := range f.changed.since {
		names = append(names, table.NameOf(state))
	}
	switch he := session.Pronoun(f.who); len(names) {
	case 0:
		return ""
	case 1:
		return he + " stays in " + names[0]
	default:
		return he + " goes through " + strings.Join(names, " › ")
	}
}

// othersWays says what the other soldiers do that they would not have done, with like ones together.
func (f *forecast) othersWays() (said []string) {
	type deed struct{ one, many string }
	var deeds []deed
	doers := map[deed][]world.Actor{}
	for i, track := range f.changed.tracks {
		who, was := world.Actor(track.Soldier), f.unchanged.tracks[i]
		if who == f.who || f.changed.world.State(who) == nil {
			continue
		}
		var d deed
		switch state, fresh := newState(track, was); {
		case fresh:
			name := f.changed.world.Squad.Guard(track.Soldier).Brain().NameOf(state)
			d = deed{"goes to " + name, "go to " + name}
			if stays(was) && !stays(track) {
				d = deed{"leaves his place (" + name + ")", "leave their places (" + name + ")"}
			}
		case stays(track) && !stays(was):
			d = deed{"stays in his place", "stay in their places"}
		default:
			continue
		}
		if doers[d] == nil {
			deeds = append(deeds, d)
		}
		doers[d] = append(doers[d], who)
	}
	slices.SortStableFunc(deeds, func(a, b deed) int { return len(doers[b]) - len(doers[a]) })
	for _, d := range deeds[:min(len(deeds), 2)] {
		said = append(said, f.sayOf(doers[d], d.one, d.many))
	}
	return said
}

// newState returns the state, of those that only the first track has, in which it is for longest.
func newState(track, was replay.Track) (longest fsm.StateID, found bool) {
	steps := map[fsm.StateID]int{}
	for _, step := range track.Steps {
		if slices.ContainsFunc(was.Steps, func(s replay.TrackStep) bool { return s.State == step.State }) {
			continue
		}
		steps[step.State]++
		if steps[step.State] > steps[longest] || !found {
			longest, found = step.State, true
		}
	}
	return longest, found
}

func stays(t replay.Track) bool {
	return !slices.ContainsFunc(t.Steps, func(s replay.TrackStep) bool { return !s.Pos.Within(2*guard.Radius, t.Steps[0].Pos) })
}
