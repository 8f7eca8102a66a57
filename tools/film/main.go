// Film plays the game by a script, and writes pictures of it into a folder.
// Make turns them into the README's animation.
package main

import (
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
)

func film(script, folder string) error {
	scenes, err := readScript(script)
	if err != nil {
		return err
	}
	c, err := newCamera(folder)
	if err != nil {
		return err
	}
	return ebiten.RunGame(&director{frames: plan(scenes), camera: c})
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: film SCRIPT FOLDER")
	}
	if err := film(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}
