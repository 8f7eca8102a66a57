//go:build !js

package main

import (
	"github.com/cudgel/cudgel/game"
	"github.com/cudgel/cudgel/game/desktop"
)

type playCommand struct {
	setupFlags
	Record string `placeholder:"F" help:"Write the last run to this file, as a recording."`
	Mute   bool   `help:"Never open the sound device."`
}

func (c *playCommand) Run() error {
	tape, err := c.tape()
	if err != nil {
		return err
	}
	return desktop.Play(game.Options{Tape: tape, Title: c.Level+c.Input == "", Mute: c.Mute}, c.Record)
}
