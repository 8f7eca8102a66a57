package main

import (
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/game"
	"github.com/cudgel/cudgel/game/replay"
)

// framesApart gives 10 pictures a second.
const framesApart = 6

// director is the [ebiten.Game] that gives the frames to the real one. It counts
// frames and never reads a clock, so a slow computer makes the same film.
type director struct {
	frames []frame // that are still to be played
	camera *camera
	game   *game.Game
	filmed int // frames
}

func (d *director) Update() error {
	if len(d.frames) == 0 {
		return ebiten.Termination
	}
	f := d.frames[0]
	d.frames = d.frames[1:]
	if f.begins != nil {
		if err := d.begin(f.begins); err != nil {
			return err
		}
	}
	d.game.LayoutF(width, gameHeight)
	d.game.Advance(f.Frame)
	if !f.cut {
		d.filmed++
	}
	due := !f.cut && d.filmed%framesApart == 0
	// Drawing is slow. Between pictures it is needed only because it finds where the buttons are.
	if due || f.begins != nil || f.Any || f.Pointer.Released {
		d.game.Draw(d.camera.screen)
	}
	if !due {
		return nil
	}
	return d.camera.shoot(f)
}

func (d *director) begin(s *scene) error {
	var empty replay.Recording
	tape, err := empty.Load(replay.Setup{Level: s.Level, Seed: &s.Seed}, os.ReadFile)
	if err != nil {
		return err
	}
	// With less motion, more of each picture is as before, and the file is smaller.
	d.game, err = game.New(game.Options{Host: game.Nowhere(), Tape: tape, Mute: true, ReducedMotion: true})
	return err
}

func (d *director) Draw(*ebiten.Image)         {}
func (d *director) Layout(int, int) (int, int) { return 1, 1 }
