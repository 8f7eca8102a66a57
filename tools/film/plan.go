package main

import (
	"cmp"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
)

// A frame is one sixtieth of a second of a script.
type frame struct {
	input.Frame

	begins       *scene // if it is a scene's first
	caption      string
	cut          bool
	showsPointer bool
}

// plan turns scenes into the frames that a keyboard and a mouse would give.
func plan(scenes []scene) []frame {
	var frames []frame
	for _, s := range scenes {
		first := len(frames)
		var last frame
		for _, step := range s.Steps {
			start := last.Pointer.At
			for i := range step.Frames {
				last = step.frame(i, start, last)
				frames = append(frames, last)
			}
		}
		if len(frames) > first {
			frames[first].begins = &s
		}
	}
	return frames
}

// frame returns frame i of a step, at whose beginning the pointer was at start.
func (s step) frame(i int, start geom.Vec, last frame) frame {
	f := frame{caption: cmp.Or(s.Caption, last.caption), cut: s.Cut, showsPointer: s.Point != nil}
	f.Held = input.Control(s.Keys)
	f.Pressed = f.Held &^ last.Held

	at := start
	if s.Point != nil {
		share := ease(float64(i+1) / float64(s.Frames))
		at = start.Lerp(geom.V(s.Point[0], s.Point[1]), share)
	}
	pressed := s.Press && !last.Pointer.Down
	f.Pointer = input.Pointer{
		At:       at,
		Moved:    at != last.Pointer.At,
		Down:     s.Press,
		Pressed:  pressed,
		Clicked:  pressed,
		Released: !s.Press && last.Pointer.Down,
	}
	f.Any = pressed || f.Pressed != 0
	return f
}

// ease makes a movement start and end slowly, as a hand's does.
func ease(t float64) float64 { return t * t * (3 - 2*t) }
