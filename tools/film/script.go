package main

import (
	"fmt"
	"os"

	"go.yaml.in/yaml/v3"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/world"
)

// A scene is a new game on a level, and what the player does in it.
type scene struct {
	Level string
	Seed  uint64
	Steps []step
}

// A step is what the player does for some frames, of which there are 60 a second.
type step struct {
	Frames  int
	Caption string // it stays until the next one
	Cut     bool   // the step is played, and left out of the film

	Keys  keys        // held down
	Point *[2]float64 // the pixel to which the pointer moves. Without one, it is hidden
	Press bool        // the pointer's button is down
}

// keys are the words of an input script, or one of the game's own controls.
type keys input.Control

func (k *keys) UnmarshalText(text []byte) error {
	own := map[string]input.Control{"inspector": input.Inspector, "rewind": input.Rewind}
	if control, ok := own[string(text)]; ok {
		*k = keys(control)
		return nil
	}
	held, err := world.ParseInput(string(text))
	*k = keys(held)
	return err
}

func readScript(path string) ([]scene, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	decoder := yaml.NewDecoder(file)
	decoder.KnownFields(true)
	var scenes []scene
	if err := decoder.Decode(&scenes); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return scenes, nil
}
