package replay

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

// A change is an edit with the cast that it results in.
type change struct {
	Edit
	cast     world.Cast
	recorded bool // it came with a recording, not from the player
}

func (e Edit) prepare(l *level.Level, cast world.Cast) (c change, err error) {
	c = change{Edit: e, cast: cast}
	c.cast.Roles = slices.Clone(cast.Roles)
	role := c.role()
	if e.Route != nil && role < 0 {
		role, c.cast.Roles = len(cast.Roles), append(c.cast.Roles, world.Role{Name: e.Role})
		c.cast.Roles[role].File, err = guard.Source(nil).Load(e.Role)
		if err != nil {
			return c, err
		}
		return c, c.compile(l, c.cast.Roles[role].File)
	}
	file := cast.Script.File
	if role >= 0 {
		file = cast.Roles[role].File
	} else if e.Role != TheLevel && e.Role != "" {
		return c, fmt.Errorf("no soldier here has the brain %q", e.Role)
	}
	switch {
	case e.Brain != "":
		file, err = level.Brains(e.Files.Read).Load(e.Brain)
	case e.Rule != "":
		file, err = e.withOdds(file)
	default:
		return c, nil
	}
	if err != nil {
		return c, err
	}
	return c, c.compile(l, file)
}

func (c *change) role() int {
	return slices.IndexFunc(c.cast.Roles, func(r world.Role) bool { return r.Name == c.Role })
}

func (c *change) compile(l *level.Level, file *brain.File) (err error) {
	if c.Role == TheLevel {
		c.cast.Script, err = world.NewScript(file, l)
		return err
	}
	if len(c.cast.Roles) == 0 {
		_, err = world.NewRole("", file)
	}
	for i, role := range c.cast.Roles {
		if err == nil && (c.Role == "" || c.Role == role.Name) {
			c.cast.Roles[i], err = role.Given(file)
		}
	}
	return err
}

func (e Edit) withOdds(old *brain.File) (*brain.File, error) {
	missing := fmt.Errorf("the brain %q has no rule %q with such odds", e.Role, e.Rule)
	if old == nil || e.Role == "" {
		return nil, missing
	}
	file := *old
	file.Rules = slices.Clone(old.Rules)
	for i, label := range fsm.Labels(file.Rules) {
		rule := &file.Rules[i]
		switch {
		case label != e.Rule:
		case e.Weights == nil && rule.Chance != nil:
			rule.Chance = &fsm.Chance{Odds: e.Chance, Retry: rule.Chance.Retry, OnMiss: rule.Chance.OnMiss}
			return &file, nil
		case len(e.Weights) == len(rule.To):
			rule.To = slices.Clone(rule.To)
			for j, weight := range e.Weights {
				rule.To[j].Weight = weight
			}
			return &file, nil
		}
	}
	return nil, missing
}

// fits says why the change cannot be made to a world as it now is, if so.
func (c *change) fits(w *world.World) error {
	width, height := w.Squad.Grid().Size()
	off := func(p geom.Vec) bool { return p.X < 0 || p.Y < 0 || p.X > float64(width) || p.Y > float64(height) }
	switch {
	case c.Rewire != nil:
		var copied world.World
		copied.CopyFrom(w)
		return copied.Rewire(*c.Rewire)
	case c.Remove > w.Squad.Len():
		return errors.New("there is no such soldier")
	case c.Route == nil:
	case slices.ContainsFunc(c.Route, off) || !w.Squad.Grid().Walkable(nav.CellAt(c.Route[0])):
		return errors.New("a soldier must stand on the floor")
	case w.Squad.Len() >= level.MaxSoldiers:
		return fmt.Errorf("too many soldiers: the limit is %d", level.MaxSoldiers)
	}
	return nil
}

func (r *Run) apply(c *change) {
	w := r.World
	if c.Send != "" {
		w.Send(c.Send)
		return
	}
	if c.Rewire != nil {
		if err := w.Rewire(*c.Rewire); err != nil {
			r.Warnings.Add(problem.Place{}.Warnf("the rewiring at tick %d is not made: %v", c.Tick, err))
		}
		return
	}
	if c.Route != nil || c.Remove > 0 {
		w.Cast.Roles = c.cast.Roles // there may be one more, and all else is the same
	} else {
		w.Recast(c.cast)
	}
	switch {
	case c.fits(w) != nil: // only in a recording that was tampered with, which its hashes will show
	case c.Route != nil:
		role := c.cast.Roles[c.role()]
		name := fmt.Sprintf("%s %d", role.Brain.Name, w.Squad.Len()+1)
		const placed = 1 << 31 // keeps his dice apart from those of the map's objects
		w.Squad.Add(guard.Recruit{Name: name, Brain: role.Brain, Route: guard.Route{Points: c.Route, Facing: c.Facing}, Luck: placed + uint32(w.Squad.Len())})
	case c.Remove > 0:
		w.Squad.Dismiss(c.Remove - 1)
	}
}
