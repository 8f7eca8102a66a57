// Package rewire is the screen on which the player changes one thing in a mind that he has
// crept up on: its graph, and a map that shows what would come of the change.
package rewire

import (
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/workbench/graph"
	"github.com/cudgel/cudgel/game/world"
)

// commitFrames is the time from a commit until the screen closes.
const commitFrames = 42

// Screen is made once, and opened for each mind.
type Screen struct {
	Kit   *widget.Kit
	Graph *graph.View
	// DrawMap draws the forecast, as its view has framed it.
	DrawMap func(*render.View, render.Marks)

	Calm bool // reduced motion

	canvas  *paint.Canvas
	devices *input.Devices
	preview preview
	taught  bool // the player has tried a change

	visit
}

// A visit is what belongs to one opening of the screen.
type visit struct {
	session *session.Session
	who     world.Actor
	plain   *world.World // as it was when the screen opened
	made    *world.World // with the change that is tried, or else plain
	permits []permit     // by rule

	wire      graph.Wire     // that is selected. It has no Rule if none is
	change    world.Rewiring // that is tried. It has no Rule if none is
	remark    string         // why the last thing that was asked for was not done
	scroll    widget.Scroll
	committed int // frames since the commit, from 1
	closed    bool
}

// New returns a screen that is not open.
func New(canvas *paint.Canvas, devices *input.Devices) *Screen {
	drawMap := func(view *render.View, marks render.Marks) { view.Draw(canvas, marks) }
	return &Screen{DrawMap: drawMap, canvas: canvas, devices: devices}
}

// Open shows a mind in the present world of a session.
func (s *Screen) Open(run *session.Session, who world.Actor) {
	plain := new(world.World)
	plain.CopyFrom(run.World())
	s.visit = visit{session: run, who: who, plain: plain, permits: permitsOf(plain, who)}
	s.Kit, s.Graph = widget.New(s.canvas, s.devices), graph.New(s.canvas, s.devices, nil)
	s.Graph.Wiring = &graph.Wiring{
		Loose: s.isLoose, Swappable: s.isSwappable, Rewired: s.isRewired, Accepts: s.accepts,
		TapWire: s.selectWire, TapState: s.leadTo, TapGround: s.deselect,
	}
	s.Graph.Show(graph.Brain{Table: s.table(), File: plain.Brain(who)}, plain.Mode())
	s.show(plain, world.Rewiring{})
	s.Kit.MoveCursor(graphGroup, "")
	s.Kit.ShowCursor()
	s.devices.Choose()
}

// Closed reports whether the player has finished.
func (s *Screen) Closed() bool { return s.closed }

// Session returns the one that it was opened on.
func (s *Screen) Session() *session.Session { return s.session }

// Update acts on a frame's input. The pointer is taken if something lies over the screen.
func (s *Screen) Update(frame input.Frame, pointerTaken bool) {
	frame.Pointer.Pressed = frame.Pointer.Pressed && !pointerTaken
	switch {
	case s.committed > 0:
		s.closed = s.closed || frame.Any // he need not wait for the end
	case s.Kit.Busy():
		s.Kit.Handle(&frame)
	case s.Graph.Busy():
		s.Graph.Update(frame, false)
	case frame.Pressed.Has(input.Back):
		s.back()
	case frame.Pressed.Has(input.Menu):
		s.leave()
	default:
		taken := s.Kit.Handle(&frame)
		frame.Pressed &= input.ZoomIn | input.ZoomOut
		s.Graph.Update(frame, taken)
	}
	s.Graph.Selected = brain.Subject{}
	if s.wire.Rule != nil {
		s.Graph.Selected = brain.Subject{Kind: brain.RuleSubject, Index: s.wire.Rule.Index}
	}
	if !s.closed {
		s.devices.Choose()
	}
}

// Advance lets a frame's time pass.
func (s *Screen) Advance() {
	wiring := s.Graph.Wiring
	wiring.Frames++
	wiring.Teach = !s.taught && s.wire.Rule == nil && s.plain.Picks() > 0
	s.Graph.Glide()
	s.preview.advance()
	if s.committed > 0 {
		wiring.Committing = float64(s.committed) / commitFrames
		s.closed = s.closed || s.committed == commitFrames
		s.committed++
	}
}

// Describe says what is shown, for those who cannot see it.
func (s *Screen) Describe() string {
	main, aside := s.words()
	parts := []string{"Rewiring.", session.Name(s.plain, s.who), "is in", s.plain.State(s.who).Name + ".", main, aside}
	if _, name, shown := s.Kit.Cursor(); shown && name != "" {
		parts = append(parts, "Cursor:", name)
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}
