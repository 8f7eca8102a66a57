package world

import (
	"errors"
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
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
	role, err := NewRole(r.Name, r.pinned.embody(file))
	role.pinned, role.meaning = r.pinned, whole.meaning
	return role, err
}

// pinned is the brain whose body a role keeps, but for some figures.
type pinned struct {
	own    *brain.File
	except []string
}

func (p *pinned) embody(file *brain.File) *brain.File {
	free := func(settings []brain.Setting) []brain.Setting {
		return slices.DeleteFunc(slices.Clone(settings), func(s brain.Setting) bool { return problem.Find(s.Name, p.except) < 0 })
	}
	whole := *file
	whole.Side, whole.StateBodies = p.own.Side, map[string][]brain.Setting{}
	whole.Body, whole.Look = slices.Concat(p.own.Body, free(file.Body)), slices.Concat(p.own.Look, file.Look)
	for state, settings := range file.StateBodies {
		whole.StateBodies[state] = free(settings)
	}
	return &whole
}
