package game

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/ui"
)

// signWidth makes a chip with one sign on it wide enough for a finger, in points.
const signWidth = 34

// toolbar returns the level's tools, and the same in less room.
func (s *sandbox) toolbar() (full, compact []ui.Chip) {
	n := level.HordeSize(s.runner.level().Ref)
	switch {
	case n > 0:
		return s.hordeTools(n)
	case !s.hasTools():
		return nil, nil
	case s.route != nil:
		return s.routeTools()
	}
	return s.soldierTools()
}

func (s *sandbox) hordeTools(n int) (full, compact []ui.Chip) {
	cost := float64(s.runner.session.TickCost) / float64(time.Millisecond)
	full = []ui.Chip{
		{Label: fmt.Sprintf("%s soldiers: %.2f ms a tick", thousands(n), cost), Lit: true},
		{Label: "fewer", Control: input.Fewer}, {Label: "more", Control: input.More},
		{Label: "zoom out", Control: input.ZoomOut}, {Label: "zoom in", Control: input.ZoomIn},
	}
	compact = []ui.Chip{
		{Label: fmt.Sprintf("%s: %.1f ms a tick", thousands(n), cost), Lit: true},
		{Label: "fewer", Control: input.Fewer, Keyless: true}, {Label: "more", Control: input.More, Keyless: true},
		{Label: "−", Control: input.ZoomOut, Keyless: true, Width: signWidth}, {Label: "+", Control: input.ZoomIn, Keyless: true, Width: signWidth},
	}
	return full, compact
}

func (s *sandbox) routeTools() (full, compact []ui.Chip) {
	cancel := ui.Chip{Label: "cancel", Control: input.Menu}
	if s.aiming {
		return []ui.Chip{{Label: "Mark where he looks, or"}, cancel}, nil
	}
	compact = []ui.Chip{{Label: "place him", Control: input.Confirm, Lit: true}}
	if len(s.route) == 1 {
		compact = append(compact, ui.Chip{Label: "aim him", Press: func() { s.aiming = true }})
	}
	compact = append(compact, cancel)
	return append([]ui.Chip{{Label: "Add waypoints, or"}}, compact...), compact
}

// soldierTools has a chip for each brain or, in less room, one brain between arrows.
func (s *sandbox) soldierTools() (full, compact []ui.Chip) {
	const brainWidth = 96 // points, so that the arrows stay under the finger
	brains := s.brainNames()
	use := func(label string, t tool) ui.Chip {
		return ui.Chip{Label: label, Lit: s.tool == t, Press: func() { s.tool = t }}
	}
	pick := func(brain string) ui.Chip {
		return ui.Chip{Label: brain, Lit: s.tool == place && s.brain == brain, Swatch: s.coat(brain), Press: func() { s.tool, s.brain = place, brain }}
	}
	full = []ui.Chip{use("inspect", inspect), use("remove", remove)}
	for _, brain := range brains {
		full = append(full, pick(brain))
	}

	at := max(slices.Index(brains, s.brain), 0)
	arrow := func(sign string, step int) ui.Chip {
		return ui.Chip{Label: sign, Width: signWidth, Press: pick(brains[(at+step+len(brains))%len(brains)]).Press}
	}
	shown := pick(brains[at])
	shown.Width = brainWidth
	return full, []ui.Chip{full[0], full[1], arrow("◄", -1), shown, arrow("►", 1)}
}

func (s *sandbox) brainNames() []string {
	names := guard.Classics()
	for _, role := range s.runner.world().Cast.Roles {
		if !slices.Contains(names, role.Name) {
			names = append(names, role.Name)
		}
	}
	return names
}

// coat returns the colour of a built-in brain's soldiers, or none.
func (s *sandbox) coat(name string) paint.Color {
	if s.colors == nil {
		s.colors = map[string]paint.Color{}
		for _, name := range guard.Source(nil).Names() {
			if brain, err := guard.LoadBrain(name, guard.Vocabulary()); err == nil {
				s.colors[name] = paint.From(brain.Look.Coat).Shade(1.2)
			}
		}
	}
	return s.colors[name]
}

func thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%d,%03d", n/1000, n%1000)
}
