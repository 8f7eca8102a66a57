package world

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
)

// Pin keeps a role's body and side as they are, whatever brain it is given. So a
// trial tests the mind alone.
type Pin struct {
	Role   string
	Except []string // the figures that a brain may change
}

// WithPin returns the cast with a role pinned to the body that it has now.
func (c Cast) WithPin(pin Pin) (Cast, error) {
	names := c.RoleNames()
	i := slices.Index(names, pin.Role)
	if i < 0 {
		return c, errors.New("no soldier of the level has that brain: " + problem.Unknown("role", pin.Role, names))
	}
	c.Pin, c.Roles = &pin, slices.Clone(c.Roles)
	role := &c.Roles[i]
	role.pinned = &pinned{role.File, pin.Except}
	var err error
	*role, err = role.Given(role.File)
	return c, err
}

// RoleNames returns the names of the roles, in order.
func (c Cast) RoleNames() (names []string) {
	for _, role := range c.Roles {
		names = append(names, role.Name)
	}
	return names
}

// Pinned reports whether the role keeps its body when it is given another brain.
func (r Role) Pinned() bool { return r.pinned != nil }

// Given returns the role with another brain.
func (r Role) Given(file *brain.File) (Role, error) {
	if !r.Pinned() {
		return NewRole(r.Name, file)
	}
	// What will be left out must still be sound, or the same file would fail elsewhere.
	whole, err := NewRole(r.Name, file)
	if err != nil {
		return whole, err
	}
	role, err := NewRole(r.Name, r.pinned.withOwnBody(file))
	role.pinned, role.meaning = r.pinned, whole.meaning
	return role, err
}

// pinned is the brain whose body a role keeps, but for some figures.
type pinned struct {
	own    *brain.File
	except []string
}

func (p *pinned) allows(figure string) bool { return problem.Find(figure, p.except) >= 0 }

// withOwnBody gives a state the figures of the role's own state of that name.
func (p *pinned) withOwnBody(file *brain.File) *brain.File {
	merge := func(own, given []brain.Setting) []brain.Setting {
		return slices.Concat(own, slices.DeleteFunc(slices.Clone(given), func(s brain.Setting) bool { return !p.allows(s.Name) }))
	}
	whole := *file
	whole.Side, whole.Body, whole.Look = p.own.Side, merge(p.own.Body, file.Body), slices.Concat(p.own.Look, file.Look)
	whole.StateBodies = map[string][]brain.Setting{}
	for _, state := range file.States {
		name := problem.Fold(state.Name)
		if settings := merge(p.own.StateBodies[name], file.StateBodies[name]); settings != nil {
			whole.StateBodies[name] = settings
		}
	}
	return &whole
}

// gives reports whether a setting is one that the brain under test may make, and has made.
func (p *pinned) gives(s brain.Setting) bool {
	return p != nil && p.allows(s.Name) && !slices.Contains(p.own.Lineage, s.At.File)
}

// LeftOut warns of the first figure, and of a side, that a given file states and that the pin leaves out.
func (r Role) LeftOut(given *brain.File) (warnings problem.List) {
	var ignored []brain.Setting
	compare := func(stated, inForce []brain.Setting, body guard.Body) {
		_ = brain.Apply(inForce, body.Set) // all were tried as the brain was compiled
		for _, s := range stated {
			wanted := body
			_ = wanted.Set(s.Name, s.Value)
			if wanted != body && !r.pinned.allows(s.Name) && s.At.File == given.Lineage[0] {
				ignored = append(ignored, s)
			}
		}
	}
	compare(given.Body, nil, r.Brain.Body)
	for _, state := range given.States {
		name := problem.Fold(state.Name)
		compare(given.StateBodies[name], r.File.StateBodies[name], r.Brain.Body)
	}
	if ignored != nil {
		warnings.Add(ignored[0].At.Warnf("%s: %s is left out, since the trial gives him his body", ignored[0].Name, ignored[0].Value))
	}
	if given.Side != "" && !strings.EqualFold(given.Side, cmp.Or(r.Brain.Side, guard.DefaultSide)) {
		warnings.Add(given.Places.Of("side", "").Warnf("side: %s is left out, since the trial gives him his side", given.Side))
	}
	return warnings
}
