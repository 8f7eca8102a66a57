// Film plays a recording, and writes ten pictures for each second of it into
// a folder. Make turns them into the README's animation.
package main

import (
	"fmt"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/game"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/replay"
)

const (
	width, height = 1120, 630
	framesApart   = 6
	leadIn        = 150 // frames, which are left out
)

type camera struct {
	game         *game.Game
	picture      *ebiten.Image
	folder       string
	frame, until int32
}

func (c *camera) Update() error {
	c.game.LayoutF(width, height)
	for range framesApart {
		c.game.Advance(input.Frame{})
		c.frame++
	}
	c.game.Draw(c.picture)
	if c.frame >= c.until {
		return ebiten.Termination
	} else if c.frame < leadIn {
		return nil
	}
	file, err := os.Create(filepath.Join(c.folder, fmt.Sprintf("%05d.png", c.frame)))
	if err != nil {
		return err
	}
	defer file.Close()
	return png.Encode(file, c.picture)
}

func (c *camera) Draw(screen *ebiten.Image)  { screen.DrawImage(c.picture, nil) }
func (c *camera) Layout(int, int) (int, int) { return width, height }

func film(recording, folder string) error {
	tape, err := replay.Open(recording, replay.Setup{}, os.ReadFile, os.ReadFile)
	if err != nil {
		return err
	}
	g, err := game.New(game.Options{Host: game.Nowhere(), Tape: tape, Mute: true})
	if err != nil {
		return err
	}
	return ebiten.RunGame(&camera{game: g, picture: ebiten.NewImage(width, height), folder: folder, until: tape.Play(tape.Dice.Seed).Len()})
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: film RECORDING FOLDER")
	}
	if err := film(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}
