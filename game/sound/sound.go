// Package sound plays a world's events, and music that follows its mood.
package sound

import (
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/sound/synth"
	"github.com/cudgel/cudgel/game/world"
)

// Speaker is silent until it has been opened, and stays so if there is no device.
type Speaker struct {
	mixer   synth.Mixer
	player  atomic.Pointer[oto.Player]
	tension synth.Tension
	signals signals
}

// Open connects to the sound device, in the background: a browser allows that
// only at the first key or touch. It uses oto itself, because Ebitengine's audio
// package ends the game when there is no device.
func (s *Speaker) Open() { go s.open() }

func (s *Speaker) open() {
	const latency = 60 * time.Millisecond
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: synth.SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, ApplicationName: "Cudgel",
	})
	if err != nil {
		return
	}
	<-ready
	if device.Err() != nil {
		return
	}
	player := device.NewPlayer(&s.mixer)
	player.SetBufferSize(int(latency.Seconds()*synth.SampleRate) * 8)
	player.Play()
	s.player.Store(player)
}

// Set changes the volume, from 0 to 1, and whether music plays.
func (s *Speaker) Set(volume float64, music bool) {
	tension := synth.Silent
	if music {
		tension = max(s.tension, synth.Calm)
	}
	s.mixer.Set(volume*volume*1.6, tension) // squared, as the ear hears it
}

// Blip acknowledges a choice in a menu.
func (s *Speaker) Blip() { s.play(synth.Blip, 1, 0) }

// Cheer celebrates something that is no event of a world.
func (s *Speaker) Cheer() { s.play(synth.Win, 1, 0) }

func (s *Speaker) play(cue synth.Cue, gain, pan float64) {
	if s.player.Load() != nil {
		s.mixer.Play(cue, gain, pan)
	}
}

// earshot is the distance, in tiles, at which a sound has faded to nothing.
const earshot = 22

// Hear plays what happened in a tick, as heard from where the player stands.
func (s *Speaker) Hear(w *world.World, events []world.Event) {
	const moodTicks, stepTicks = 15, 17
	if s.player.Load() == nil {
		return
	}
	if w.Tick%moodTicks == 0 {
		s.tension = mood(w)
	}
	if w.Player.Gait == guard.Walking && w.Tick%stepTicks == 0 {
		s.play(synth.Step, 1, 0)
	}
	var played uint32 // a crowd doing one thing makes one sound
	for i := range events {
		e := &events[i]
		way := e.Pos.Sub(w.Player.Pos)
		gain := 1 - way.Len()/earshot
		if e.Who == world.TheLevel {
			gain = 1
		}
		if e.Kind == world.Sent { // which reaches everywhere
			gain = 0
			if s.signals.isNews(e.Text, w.Tick) {
				gain = 1
			}
		}
		if cue, ok := cueFor(w, e); ok && gain > 0 && played>>cue&1 == 0 {
			played |= 1 << cue
			s.play(cue, gain, min(max(way.X/12, -0.7), 0.7))
		}
	}
}

// mood returns how tense the music should be.
func mood(w *world.World) synth.Tension {
	tension := synth.Calm
	for i := range w.Squad.Len() {
		g := w.Squad.Guard(i)
		switch {
		case g.Dead || !g.Pos.Within(earshot, w.Player.Pos):
		case g.State().Alert:
			return synth.Hunted
		case g.Tracking():
			tension = synth.Wary
		}
	}
	return tension
}

var plainCues = map[world.EventKind]synth.Cue{
	world.Alarmed: synth.Sting, world.Swung: synth.Swish, world.Fired: synth.Shot, world.Shouted: synth.Shout,
	world.Hit: synth.Thud, world.Died: synth.Fall, world.Stepped: synth.Stomp, world.Threw: synth.Swish,
	world.Landed: synth.Clack, world.Taunted: synth.Jeer, world.Hopped: synth.Boing, world.Took: synth.Chime,
	world.Opened: synth.Gate, world.Shut: synth.Thud, world.Escaped: synth.Win, world.Judged: synth.Win,
	world.Sent: synth.Signal, world.Spawned: synth.Stomp, world.Lit: synth.Kindle, world.PutOut: synth.Snuff,
	world.Clanged: synth.Clang, world.Rewired: synth.WindUp,
}

// The sounds of switches, by their kind. A key is never turned back.
var (
	onCues  = map[level.SwitchKind]synth.Cue{level.Lever: synth.Lever, level.Plate: synth.PlateDown, level.Key: synth.Unlock}
	offCues = map[level.SwitchKind]synth.Cue{level.Lever: synth.Lever, level.Plate: synth.PlateUp}
)

// cueFor returns the sound of an event, if it has one.
func cueFor(w *world.World, e *world.Event) (cue synth.Cue, ok bool) {
	switch {
	case e.Kind == world.Decided && e.Decision.Missed:
		return synth.Dream, e.Decision.Rule.Chance.OnMiss != ""
	case e.Kind == world.Decided:
		return synth.Coin, e.Decision.Pick.Thrown()
	case e.Kind == world.Died && e.Who == world.ThePlayer, e.Kind == world.Judged && w.Outcome == world.Lost:
		return synth.Lose, true
	case e.Kind == world.SwitchedOn:
		return onCues[e.Switch], true
	case e.Kind == world.SwitchedOff:
		return offCues[e.Switch], true
	}
	cue, ok = plainCues[e.Kind]
	return cue, ok
}
