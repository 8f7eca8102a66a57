package main

import (
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
)

func TestADragIsOnePressAndOneRelease(t *testing.T) {
	frames := plan([]scene{{Steps: []step{
		{Frames: 1, Point: &[2]float64{10, 20}},
		{Frames: 2, Point: &[2]float64{10, 20}, Press: true},
		{Frames: 5, Point: &[2]float64{90, 40}, Press: true},
		{Frames: 2},
	}}})
	var presses, releases []geom.Vec
	for _, f := range frames {
		if f.Pointer.Pressed {
			presses = append(presses, f.Pointer.At)
		}
		if f.Pointer.Released {
			releases = append(releases, f.Pointer.At)
		}
	}
	if len(presses) != 1 || len(releases) != 1 || presses[0] != geom.V(10, 20) || releases[0] != geom.V(90, 40) {
		t.Errorf("pressed at %v, and released at %v", presses, releases)
	}
}

func TestTheReadmesScriptCanBeRead(t *testing.T) {
	if scenes, err := readScript("../../assets/demo.yaml"); err != nil || len(plan(scenes)) == 0 {
		t.Errorf("%d scenes: %v", len(scenes), err)
	}
}
