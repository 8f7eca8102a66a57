package workbench

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// preview is the game, small, beside the graph.
type preview struct {
	game  Game
	bench *Workbench
	area  paint.Rect // of the map

	steering bool // the map has the keys, and follows the player
	walking  bool // a press on the map leads the player
	pointer  geom.Vec
	first    *firstPress

	pausesInDanger bool // the user has not asked for time to pass, so it stops at any danger
	stopped        bool // it has stopped for that
	wasPaused      bool // before the workbench opened
}

// A firstPress is the one that turns the view to the player. The map then slides under
// the pointer, so he goes to the place that was pressed, until the pointer is moved.
type firstPress struct {
	onScreen, onMap geom.Vec
}

func (p *preview) control(w *levelBench, frame input.Frame, pointerTaken bool) {
	p.point(w, frame.Pointer, pointerTaken)
	pressed := frame.Pressed
	switch {
	case p.steering && pressed.Has(input.Editor):
		w.close()
	case p.steering && pressed.Has(input.Menu|input.Inspector):
		p.steering = false
	case p.steering && pressed.Has(input.Move|input.Acts):
		p.takeOver()
	case pressed.Has(input.Pause):
		p.togglePause()
	case pressed.Has(input.Restart):
		p.restart()
	default:
		p.game.ControlRun(pressed)
	}
}

// point picks the soldier who is pressed, or else leads the player toward the pointer.
func (p *preview) point(w *levelBench, pointer input.Pointer, taken bool) {
	const fingertip, tremble = 14, 24 // points
	p.pointer = w.canvas.Point(pointer.At)
	p.walking = p.walking && pointer.Down
	if p.first != nil && !p.pointer.Within(tremble, p.first.onScreen) {
		p.first = nil
	}
	if !pointer.Pressed {
		return
	}
	p.steering = p.steering && w.places.game.Contains(p.pointer)
	if taken || !p.area.Contains(p.pointer) {
		return
	}
	camera := &p.game.View().Camera
	who, ok := p.game.Session().SoldierAt(camera.OnMap(p.pointer), fingertip/camera.Tile())
	if ok && who != p.bench.who {
		p.game.Session().Pick(who)
		w.watch(who)
		return
	}
	if !p.steering {
		p.first = &firstPress{p.pointer, camera.OnMap(p.pointer)}
	} else if !pointer.Double { // a double click means one place
		p.first = nil
	}
	p.steering, p.walking = true, true
	p.takeOver()
}

func (p *preview) takeOver() {
	if s := p.game.Session(); s.Playback || s.Paused {
		s.TakeOver()
	}
	p.pausesInDanger, p.stopped = false, false
}

func (p *preview) togglePause() {
	s := p.game.Session()
	s.Paused, p.pausesInDanger, p.stopped = !s.Paused, false, false
}

func (p *preview) restart() {
	p.game.Restart()
	p.pausesInDanger, p.stopped, p.steering = true, false, false
}

// rewind goes back a little, and pauses there.
func (p *preview) rewind() {
	const ticks = 2 * fsm.TickRate
	s := p.game.Session()
	s.Seek(s.World().Tick - ticks)
}

// held returns the controls for the run. It also stops time before the player comes to harm unawares.
func (p *preview) held(frame input.Frame) input.Control {
	s := p.game.Session()
	s.Futures = nil
	if p.pausesInDanger && !s.Paused && !s.Playback && inDanger(s.World()) {
		s.Paused, p.stopped = true, true
	}
	switch {
	case p.walking:
		return frame.Held&(input.Run|input.Acts) | p.toGoal()
	case p.steering:
		return frame.Held
	}
	return frame.Held & input.Rewind
}

func inDanger(w *world.World) bool {
	_, counting := w.Countdown()
	for who := range world.Actor(w.Squad.Len()) {
		if state := w.State(who); state != nil && state.Alert {
			return w.Outcome == world.Playing
		}
	}
	return w.Outcome == world.Playing && (counting || w.Player.Safe > 0)
}

// goal returns the place on the map to which the pointer leads the player.
func (p *preview) goal() geom.Vec {
	if p.first != nil {
		return p.first.onMap
	}
	return p.game.View().Camera.OnMap(p.pointer)
}

// toGoal walks the player toward his goal, runs if that is far, and strikes a soldier who is there and near.
func (p *preview) toGoal() input.Control {
	const near, far, reach = 0.3, 4.5, 1.2 // tiles
	s := p.game.Session()
	player, goal := s.World().Player.Pos, p.goal()
	way := goal.Sub(player)
	held := input.Steer(way, near)
	if held == 0 {
		return 0
	}
	if way.Len() > far {
		held |= input.Run
	}
	if who, ok := s.SoldierAt(goal, 0.7); ok && s.World().Squad.Guard(int(who)).Pos.Within(reach, player) {
		held |= input.Strike
	}
	return held
}

// center returns the place that the map shows: the one who is followed, and as much of the other as there is room for.
func (p *preview) center() geom.Vec {
	const farthest = 3 // tiles from the middle
	now := p.game.Session().World()
	lead := now.Player.Pos
	if p.bench.who < 0 {
		return lead
	}
	other := now.Squad.Guard(int(p.bench.who)).Pos
	if !p.steering {
		lead, other = other, lead
	}
	apart := lead.Dist(other)
	lean := max(min(apart/2, farthest, 4*farthest-apart), 0) // it dies away once the other is out of sight
	return lead.Lerp(other, lean/max(apart, 1))
}

func steeringHint(devices *input.Devices) string {
	if devices.Last == input.Touch {
		return "Hold a finger on the map to walk there."
	}
	name := devices.Name
	return "You play. " + name(input.Move) + ": move · " + name(input.Strike) + ": strike · " + name(input.Throw) + ": throw · " +
		name(input.Menu) + ": back to the graph"
}
