// Example puts a guard from the library into an Ebitengine game of its own.
// The mouse is the thief.
package main

import (
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
)

const tile, width, height = 32, 20, 15 // pixels; tiles

type game struct{ squad *guard.Squad }

func (g game) Update() error {
	x, y := ebiten.CursorPosition()
	g.squad.Step(guard.Target{Pos: geom.V(float64(x)/tile, float64(y)/tile)})
	return nil
}

func (g game) Draw(screen *ebiten.Image) {
	vector.FillRect(screen, 8*tile, 6*tile, 4*tile, 3*tile, color.Gray{Y: 90}, false)
	otto := g.squad.Guard(0)
	at, gaze := otto.Pos.Scale(tile), otto.Pos.Add(otto.Heading).Scale(tile)
	vector.StrokeLine(screen, float32(at.X), float32(at.Y), float32(gaze.X), float32(gaze.Y), 2, color.White, true)
	vector.FillCircle(screen, float32(at.X), float32(at.Y), guard.Radius*tile, otto.State().Color, true)
	ebitenutil.DebugPrint(screen, otto.State().Name)
}

func (game) Layout(int, int) (int, int) { return width * tile, height * tile }

func main() {
	grid := nav.NewGrid(width, height, func(c nav.Cell) nav.Terrain {
		if c.X >= 8 && c.X < 12 && c.Y >= 6 && c.Y < 9 {
			return nav.Wall
		}
		return nav.Floor
	})
	brain, err := guard.LoadBrain("soldier", guard.Vocabulary())
	if err != nil {
		log.Fatal(err)
	}
	squad := guard.NewSquad(grid, fsm.Dice{Mode: fsm.Randomized, Seed: 1})
	squad.Add(guard.Recruit{Brain: brain, Route: guard.Loop(geom.V(5, 4), geom.V(15, 4), geom.V(15, 11), geom.V(5, 11))})
	if err := ebiten.RunGame(game{squad}); err != nil {
		log.Fatal(err)
	}
}
