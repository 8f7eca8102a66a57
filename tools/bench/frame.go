//go:build !js

package main

import (
	"image/color"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/game"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
)

const windowWidth, windowHeight = 1280, 720

// sprites is the peer: one DrawImage for each soldier, and nothing else.
type sprites struct{ sprite *ebiten.Image }

func (sprites) Update() error              { return nil }
func (sprites) Layout(w, h int) (int, int) { return w, h }

func (s sprites) Draw(screen *ebiten.Image) {
	var options ebiten.DrawImageOptions
	for i := range 10_000 {
		options.GeoM.Reset()
		options.GeoM.Translate(float64(i%125*10), float64(i/125*9))
		screen.DrawImage(s.sprite, &options)
	}
}

// A showing is a game that is timed after some frames have passed.
type showing struct {
	ebiten.Game
	skip   int
	frames []float64 // milliseconds
}

const timedFrames = 120

// A gallery gives each of its games a frame in turn.
type gallery struct {
	showings []*showing
	turn     int
}

func (*gallery) Layout(w, h int) (int, int) { return w, h }

func (g *gallery) Update() error {
	if g.turn == timedFrames*len(g.showings) {
		return ebiten.Termination
	}
	return nil
}

func (g *gallery) Draw(screen *ebiten.Image) {
	s := g.showings[g.turn%len(g.showings)]
	g.turn++
	if ours, ok := s.Game.(*game.Game); ok {
		ours.LayoutF(windowWidth, windowHeight)
	}
	for ; s.skip > 0; s.skip-- {
		check(s.Update())
	}
	s.frames = append(s.frames, nanoseconds(1e6, func() {
		check(s.Update())
		s.Draw(screen)
	}))
}

func show(script []byte, skip int) *showing {
	tape := must(replay.Open("script", replay.Setup{}, files.Set{"script": script}.Read, nil))
	return &showing{Game: must(game.New(game.Options{Host: game.Nowhere(), Tape: tape, Mute: true})), skip: skip}
}

func timeFrames() {
	sprite := ebiten.NewImage(4, 4)
	sprite.Fill(color.White)
	g := &gallery{showings: []*showing{
		{Game: sprites{sprite}},
		show([]byte("level: horde"), 60),
		show([]byte("{level: horde, inputs: [240 right run, 3600 wait]}"), 720),
	}}
	for _, name := range level.Story() {
		g.showings = append(g.showings, show(must(os.ReadFile("../../assets/recordings/"+name+"-randomized.yaml")), 600))
	}
	ebiten.SetWindowSize(windowWidth, windowHeight)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	check(ebiten.RunGame(g))

	peer := median(g.showings[0].frames)
	row("`Update` and `Draw`, 10,000 on screen, on patrol", "ms", median(g.showings[1].frames), "one `DrawImage` each", peer, 2)
	row("The same, with the alarm at its height", "ms", median(g.showings[2].frames), "one `DrawImage` each", peer, 2)
	slowest, cost := "", 0.0
	for i, name := range level.Story() {
		if ms := median(g.showings[3+i].frames); ms > cost {
			slowest, cost = name, ms
		}
	}
	row("`Update` and `Draw` of the slowest level, "+slowest, "ms", cost, "a frame at 60 Hz", 1000.0/60, 0)
}
