package replay

import (
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/yamlread"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

func (rec *Recording) readEdit(v yamlread.Value) {
	fields := v.Fields("tick", "role", "brain", "files", "rule", "chance", "weights", "route", "facing", "remove", "send", "rewire", "continues")
	e := Edit{Role: fields["role"].Text(), Brain: fields["brain"].Text(), Files: fields["files"].Files(), Rule: fields["rule"].Text(), Send: fields["send"].Text()}
	for key, field := range fields {
		switch key {
		case "tick":
			e.Tick = yamlread.Read(field, whole(0, MaxTicks))
		case "chance":
			e.Chance = yamlread.Read(field, yamlread.Odds)
		case "facing":
			e.Facing = yamlread.Read(field, yamlread.Number)
		case "continues":
			e.Continues = yamlread.Read(field, yamlread.Bool)
		case "rewire":
			e.Rewire = readRewiring(field)
		case "remove":
			e.Remove = int(yamlread.Read(field, whole(1, level.MaxSoldiers)))
		}
	}
	for _, weight := range fields["weights"].List() {
		e.Weights = append(e.Weights, yamlread.Read(weight, yamlread.Number))
	}
	for _, point := range fields["route"].List() {
		xy := point.List()
		if len(xy) == 2 {
			e.Route = append(e.Route, geom.V(yamlread.Read(xy[0], yamlread.Number), yamlread.Read(xy[1], yamlread.Number)))
		} else {
			point.Errorf("expected a point, such as [3, 4]")
		}
	}
	kinds := []bool{e.Brain != "", e.Rule != "", e.Route != nil, e.Remove != 0, e.Send != "", e.Rewire != nil}
	n := len(rec.Edits)
	switch {
	case len(slices.DeleteFunc(kinds, func(set bool) bool { return !set })) != 1:
		v.Errorf(`an edit needs exactly one of "brain", "rule", "route", "remove", "send" and "rewire"`)
	case e.Rule != "" && fields["chance"].IsEmpty() == (e.Weights == nil):
		v.Errorf(`an edit to a rule needs either "chance" or "weights"`)
	case n > 0 && e.Tick < rec.Edits[n-1].Tick:
		v.Errorf("the edits are out of order")
	case n == maxSteps, !e.Continues && rec.counted == MaxEdits:
		v.Errorf("too many edits: the limit is %d", MaxEdits)
	default:
		rec.Edits = append(rec.Edits, e)
		if !e.Continues {
			rec.counted++
		}
	}
}

func readRewiring(v yamlread.Value) *world.Rewiring {
	fields := v.Fields("soldier", "rule", "head", "to", "when")
	r := &world.Rewiring{Who: world.TheLevel, Rule: fields["rule"].Text(), Head: fields["head"].Text(), To: fields["to"].Text(), When: fields["when"].Text()}
	if soldier, ok := fields["soldier"]; ok {
		r.Who = world.Actor(yamlread.Read(soldier, whole(1, level.MaxSoldiers)) - 1)
	}
	return r
}
