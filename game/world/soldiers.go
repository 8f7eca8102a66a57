package world

import (
	"math"

	"github.com/cudgel/cudgel/ai/guard"
)

// PlayersSide is the side of soldiers who fight for the player.
const PlayersSide = "player"

const playersID = 1 // as the squad's target

func (w *World) target() guard.Target {
	target := guard.Target{ID: playersID, Pos: w.Player.Pos, Dead: w.Outcome != Playing, TopSpeed: RunSpeed, Side: PlayersSide}
	if w.Hidden {
		target.Pos.X = math.Inf(1)
	}
	return target
}

func (w *World) stepSoldiers() {
	events := w.Squad.Step(w.target(), w.noises...)
	w.noises = w.noises[:0]
	w.countSighting()
	for i := range events {
		e := &events[i]
		event := Event{Who: Actor(e.Soldier), Pos: e.Pos}
		switch e.Kind {
		case guard.Decided:
			event.Place, event.Decision = e.Message.Place, e.Decision
			event.Table, _ = w.Mind(event.Who)
			w.decided(event)
			continue
		case guard.Hit:
			w.hurtPlayer(event.Who, int32(e.Strength))
			continue
		case guard.Wounded, guard.Felled:
			w.hurtSoldier(Actor(e.Victim), event.Who, e.Kind == guard.Felled)
			continue
		case guard.Sent:
			event.Kind, event.Text, event.Reveals, event.Place = Sent, e.Signal, true, e.Message.Place
		case guard.LitLamp, guard.PutOutLamp:
			event = w.lampEvent(event.Who, e.Victim, e.Kind == guard.LitLamp)
		case guard.Swung:
			event.Kind, event.Noise = Swung, guard.BlowNoise
		case guard.Fired:
			event.Kind, event.Noise = Fired, guard.ShotNoise
		case guard.Shouted:
			event.Kind, event.Noise = Shouted, guard.ShoutNoise
		}
		w.events = append(w.events, event)
	}
}

func (w *World) hurtSoldier(victim, by Actor, felled bool) {
	event := Event{Kind: Hit, Who: victim, By: by, Pos: w.Squad.Guard(int(victim)).Pos}
	w.events = append(w.events, event)
	if felled {
		event.Kind = Died
		w.events = append(w.events, event)
	}
}

// hunters counts the soldiers who are alert.
func (w *World) hunters() (n int) {
	for i := range w.Squad.Len() {
		if g := w.Squad.Guard(i); !g.Dead && g.State().Alert {
			n++
		}
	}
	return n
}

func (w *World) soldiersIn(area string) (n int) {
	for i := range w.Squad.Len() {
		if g := w.Squad.Guard(i); !g.Dead && w.Squad.InArea(area, g.Pos) {
			n++
		}
	}
	return n
}
