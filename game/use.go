package game

import (
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/world"
)

// Times of the use control, in frames.
const (
	patienceFrames = 15 // for which a press that came too early waits for its thing
	promptFrames   = 24 // for which a prompt outlasts its thing, so that it does not flicker
	refusalFrames  = 110
	promptFade     = 8
)

const armoured = "He has armour"

// useControl is the control that pulls levers, switches lamps and opens minds, with its prompt.
type useControl struct {
	*shared

	waiting  int  // frames for which a press may still act
	acts     bool // the world is to get it in this frame
	answered bool // the button is still down from a press that did something

	thing   world.Usable // that the prompt is about
	refusal string
	left    int // frames of the prompt
	opacity float64
}

func (u *useControl) control(frame input.Frame) {
	s := u.runner.session
	u.answered = u.answered && frame.Held.Has(input.Use)
	u.waiting = max(u.waiting-1, 0)
	if s.Playback || u.screens.top() != u.play {
		u.waiting = 0
		return
	}
	pressed := frame.Pressed.Has(input.Use)
	if pressed {
		u.waiting = patienceFrames
	}
	thing, ok := s.World().Usable()
	switch {
	case u.waiting > 0 && ok:
		u.waiting, u.answered, u.refusal = 0, true, ""
		u.act(thing)
	case pressed:
		u.refuse()
	}
}

func (u *useControl) act(thing world.Usable) {
	if thing.Kind == world.UseMind {
		u.play.openRewiring(thing.Who)
	} else {
		u.acts = true
	}
}

// refuse says why nothing was used, if that is likely to be a mind.
func (u *useControl) refuse() {
	s := u.runner.session
	thing, why := s.WhyNotRewire()
	switch {
	case s.OutOfPicks():
		u.notices.tellAtLength(session.NoPickLeft)
	case why != "":
		u.say(thing, why)
		u.answered = true
	}
}

// hear says why a blow did nothing, in the place of the prompt.
func (u *useControl) hear(events []world.Event) {
	for _, e := range events {
		if e.Kind == world.Clanged {
			u.say(world.Usable{Kind: world.UseMind, Who: e.Who}, armoured)
		}
	}
}

func (u *useControl) say(thing world.Usable, refusal string) {
	u.thing, u.refusal, u.left = thing, refusal, refusalFrames
}

// filter returns the controls that the world gets. One button of a gamepad both uses and
// taunts, and it taunts only where there is nothing to use.
func (u *useControl) filter(held input.Control) input.Control {
	held &^= input.Use
	if u.answered {
		held &^= input.Taunt
	}
	if u.acts {
		held |= input.Use
	}
	u.acts = false
	return held
}

// follow keeps the prompt on whatever can be used.
func (u *useControl) follow() {
	s, was := u.runner.session, u.opacity
	u.left = max(u.left-1, 0)
	thing, ok := s.World().Usable()
	switch {
	case s.Playback || s.Rewinding || s.UntilInput && u.refusal == "":
		u.left, u.opacity = 0, 0
	case u.refusal == armoured && u.left > 0: // it is true even where he can be rewired
	case ok:
		u.thing, u.refusal, u.left = thing, "", promptFrames
	}
	u.opacity = min(u.opacity+1.0/promptFade, float64(u.left)/promptFade, 1)
	if u.opacity != was {
		u.redraw.request()
	}
}

func (u *useControl) prompt(camera *render.Camera) ui.Prompt {
	w, at := u.runner.world(), u.thing.Pos
	if u.opacity == 0 {
		return ui.Prompt{}
	}
	if u.thing.Kind == world.UseMind && u.thing.Who >= 0 && int(u.thing.Who) < w.Squad.Len() {
		at = w.Squad.Guard(int(u.thing.Who)).Pos
	}
	onlyLooks := u.thing.Kind == world.UseMind && w.Picks() == 0
	return ui.Prompt{Verb: verb(w, u.thing), Quiet: onlyLooks, Refusal: u.refusal, Thing: camera.Figure(at), Opacity: u.opacity}
}

func verb(w *world.World, thing world.Usable) string {
	switch {
	case thing.Kind == world.UseLever:
		return "Pull"
	case thing.Kind == world.UseLamp && w.Squad.Light().Burns(thing.Index):
		return "Put out"
	case thing.Kind == world.UseLamp:
		return "Light"
	case w.Picks() == 0:
		return "Look"
	}
	return "Rewire"
}
