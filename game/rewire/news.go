package rewire

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/world"
)

// news is an event that matters to the player's plan, without its time.
type news struct {
	kind  world.EventKind
	who   world.Actor // if it is about a soldier
	place geom.Vec    // if it is about a thing
}

// A headline is how news of one kind is said, of one and of several.
type headline struct {
	kind      world.EventKind
	thing     string // empty for a soldier
	one, many string
}

// headlines has what matters most first.
var headlines = []headline{
	{world.Hit, "", "strikes you", "strike you"},
	{world.Died, "", "is felled", "are felled"},
	{world.Opened, "gate", "opens", "open"},
	{world.Shut, "gate", "shuts", "shut"},
	{world.Spawned, "", "comes in", "come in"},
	{world.SwitchedOn, "plate", "is pressed", "are pressed"},
	{world.PutOut, "lamp", "goes out", "go out"},
	{world.Lit, "lamp", "is lit", "are lit"},
	{world.Shouted, "", "shouts", "shout"},
}

func newsOf(e world.Event) (n news, matters bool) {
	i := slices.IndexFunc(headlines, func(h headline) bool { return h.kind == e.Kind })
	switch {
	case i < 0:
		return n, false
	case e.Kind == world.Hit:
		return news{kind: e.Kind, who: e.By}, e.Who == world.ThePlayer && e.By >= 0
	case headlines[i].thing == "":
		return news{kind: e.Kind, who: e.Who}, e.Who >= 0
	}
	return news{kind: e.Kind, place: e.Pos}, e.Kind != world.SwitchedOn || e.Switch == level.Plate
}

// tell says all the news of a kind that the changed future has, if some of it is not in the other.
func (f *forecast) tell(h headline) string {
	var whom []world.Actor
	fresh := false
	for _, n := range f.changed.news {
		if n.kind == h.kind {
			whom = append(whom, n.who)
			fresh = fresh || !slices.Contains(f.unchanged.news, n)
		}
	}
	switch open := bits.OnesCount64(uint64(f.changed.world.Open)); {
	case !fresh:
		return ""
	case h.kind == world.Opened && open > len(whom): // some were open already
		return fmt.Sprintf("%d gates are open at the end", open)
	case h.thing == "":
		return f.sayOf(whom, h.one, h.many)
	case len(whom) == 1:
		return "a " + h.thing + " " + h.one
	}
	return fmt.Sprintf("%d %ss %s", len(whom), h.thing, h.many)
}

// sayOf names or counts some soldiers, and says what they do.
func (f *forecast) sayOf(whom []world.Actor, one, many string) string {
	const mostNamed = 2
	var names []string
	for _, who := range whom {
		names = append(names, f.changed.world.Name(who))
	}
	switch {
	case len(whom) == 1 && whom[0] == f.who:
		return "he " + one
	case len(whom) == 1:
		return names[0] + " " + one
	case len(whom) <= mostNamed:
		return session.List(names, "and") + " " + many
	case slices.Contains(whom, f.who):
		return fmt.Sprintf("he and %d others %s", len(whom)-1, many)
	}
	return fmt.Sprintf("%d others %s", len(whom), many)
}
