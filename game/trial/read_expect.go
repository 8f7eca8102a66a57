package trial

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
	"github.com/cudgel/cudgel/game/world"
)

const (
	defaultWithin = 60 * fsm.TickRate
	longestWithin = time.Hour
)

func (r *reader) readExpectation(v yamlread.Value, c *Case) Expectation {
	own := v.Fields(slices.Concat([]string{"outcome", "in_order", "never", "who", "from", "within", "share", "advice"}, verbs)...)
	e := Expectation{
		From: optional(own["from"], readTime, 0), Within: optional(own["within"], readTime, defaultWithin),
		Share: optional(own["share"], yamlread.Odds, 1), Advice: own["advice"].Text(),
	}
	for _, outcome := range own["outcome"].List() {
		e.Outcomes = append(e.Outcomes, yamlread.Read(outcome, readOutcome))
	}
	e.Who = readWho(own["who"], c)
	deeds := deedReader{c, e.Who}
	for _, deed := range deeds.under(own) {
		e.Sequences = append(e.Sequences, []Deed{deed})
	}
	sequence := deeds.list(own["in_order"])
	if sequence != nil {
		e.Sequences = append(e.Sequences, sequence)
	}
	e.Never = deeds.list(own["never"])

	switch {
	case r.problems.Fails():
	case e.Outcomes == nil && e.Sequences == nil && e.Never == nil:
		v.Errorf(`this expects nothing; add an "outcome", or one of %s, in_order and never`, strings.Join(verbs, ", "))
	case e.Share == 0:
		own["share"].Errorf("with a share of 0%%, no brain can fail")
	case e.From >= e.Within:
		v.Errorf(`"within" is %s, so it ends before the time that counts begins, at %s`, fsm.Seconds(e.Within), fsm.Seconds(e.From))
	}
	return e
}

func readTime(text string) (int32, error) {
	d, err := yamlread.Duration(text)
	if d > longestWithin {
		return 0, fmt.Errorf("%s is too long for a case: the limit is an hour", text)
	}
	return fsm.Ticks(d), err
}

func readOutcome(text string) (world.Outcome, error) {
	names := []string{world.Playing.String(), world.Won.String(), world.Lost.String()}
	i := problem.Find(text, names)
	if i < 0 {
		return 0, fmt.Errorf(`%s. It is the thief's: "lost" means that he is caught`, problem.Unknown("outcome", text, names))
	}
	return world.Outcome(i), nil
}

// readWho returns those of a name or, by default, all whose brain is under test.
func readWho(v yamlread.Value, c *Case) (who []world.Actor) {
	const player = "player"
	l := c.Stage.Level
	name := optional(v, oneOf("soldier", append(l.SoldierNames(), player)), "")
	for i, s := range l.Soldiers {
		if name == "" && c.Stage.Cast.Roles[s.Role].Pinned() || strings.EqualFold(s.Name, name) {
			who = append(who, world.Actor(i))
		}
	}
	if who == nil && name == player {
		return []world.Actor{world.ThePlayer}
	}
	return who
}

type deedReader struct {
	c   *Case
	who []world.Actor
}

// under reads the deeds among the keys of a map, as in {does: shout, reaches: [bell, gate]}.
func (r deedReader) under(own fields) (deeds []Deed) {
	for verb, key := range verbs {
		for _, name := range own[key].List() {
			deeds = append(deeds, yamlread.Read(name, func(text string) (Deed, error) { return r.deed(Verb(verb), text) }))
		}
	}
	return deeds
}

// list reads deeds that are written as "sends alarm", or as {sends: alarm}.
func (r deedReader) list(v yamlread.Value) (deeds []Deed) {
	for _, item := range v.List() {
		if !item.IsMap() {
			deeds = append(deeds, yamlread.Read(item, r.parse))
			continue
		}
		for _, pair := range item.Pairs() { // in the order written
			key := yamlread.Read(pair.Key, oneOf("key", verbs))
			deeds = append(deeds, r.under(fields{key: pair.Value})...)
		}
	}
	return deeds
}

func (r deedReader) parse(text string) (Deed, error) {
	key, name, _ := strings.Cut(text, " ")
	verb := problem.Find(key, verbs)
	if verb < 0 || name == "" {
		return Deed{}, fmt.Errorf(`%.80q is not a deed; write one of %s, and a name, as in "sends alarm"`, text, strings.Join(verbs, ", "))
	}
	return r.deed(Verb(verb), strings.TrimSpace(name))
}

func (r deedReader) deed(verb Verb, name string) (deed Deed, err error) {
	switch {
	case name == "":
		err = errors.New("a name is missing here")
	case verb == Reaches:
		name, err = oneOf("area", r.c.Stage.Level.AreaNames())(name)
	case slices.Contains(r.who, world.ThePlayer):
		err = errors.New(`of the player, only "reaches" can be expected`)
	case verb != Sends:
		name, err = oneOf("action", namesOf(guard.Vocabulary().Words().Actions))(name)
	}
	return Deed{verb, problem.Fold(name)}, err
}
