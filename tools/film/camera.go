package main

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// The sizes are in pixels. GitHub shows a README about this wide, so the text is not scaled.
const (
	width         = 830
	gameHeight    = 510
	captionHeight = 46
)

// camera writes pictures of the game, with a caption under it and the pointer over it.
type camera struct {
	screen  *ebiten.Image // that the game draws on
	picture *ebiten.Image
	canvas  *paint.Canvas
	folder  string
	taken   int
}

func newCamera(folder string) (*camera, error) {
	canvas, err := paint.NewCanvas()
	if err != nil {
		return nil, err
	}
	canvas.Scale = 1
	return &camera{
		screen:  ebiten.NewImage(width, gameHeight),
		picture: ebiten.NewImage(width, gameHeight+captionHeight),
		canvas:  canvas,
		folder:  folder,
	}, nil
}

func (c *camera) shoot(f frame) error {
	c.picture.DrawImage(c.screen, nil)
	c.canvas.Onto(c.picture)
	c.drawCaption(f.caption)
	if f.showsPointer {
		c.drawPointer(f.Pointer.At, f.Pointer.Down)
	}
	c.canvas.Flush()

	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&data, c.picture); err != nil {
		return err
	}
	c.taken++
	return os.WriteFile(filepath.Join(c.folder, fmt.Sprintf("%04d.png", c.taken)), data.Bytes(), 0o644)
}

func (c *camera) drawCaption(caption string) {
	bar := paint.Rect{Y: gameHeight, W: width, H: captionHeight}
	c.canvas.Fill(bar, paint.Gold)
	c.canvas.Text(caption, bar, paint.Center, paint.Style{Size: 19, Bold: true, Color: paint.Panel})
}

// drawPointer draws an arrow with a dark rim, and a ring round its tip while the button is down.
func (c *camera) drawPointer(tip geom.Vec, down bool) {
	if down {
		c.canvas.Ring(tip, 15, 3, paint.White)
	}
	left, right := tip.Add(geom.V(0, 24)), tip.Add(geom.V(17, 17))
	neck, tail := tip.Add(geom.V(7, 17)), tip.Add(geom.V(12, 29))
	for _, side := range [][2]geom.Vec{{tip, left}, {left, right}, {right, tip}} {
		c.canvas.Line(side[0], side[1], 4, paint.Black)
	}
	c.canvas.Line(neck, tail, 9, paint.Black)
	c.canvas.Triangle(left, right, tip, paint.White)
	c.canvas.Line(neck, tail, 5, paint.White)
}
