package game

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/ui"
)

// This is what outlasts the game: the save, and recordings.

func (g *Game) changeSave(change func(*save.Contents)) {
	if err := g.save.Change(change); err != nil {
		g.Refuse(err)
	}
}

// keepUp stores, once a second, what changes too often to store each time. It
// also takes in what other windows have saved.
func (g *Game) keepUp() {
	g.frames++
	if g.frames%fsm.TickRate != 0 {
		return
	}
	g.keep()
	g.save.Refresh()
	g.applyZoom()
	if g.scene.Menu != nil { // which may show something new
		g.wake()
	}
}

func (g *Game) applyZoom() {
	if zoom := g.save.Settings.Zoom; zoom != g.zoom {
		g.view.Camera.SetMagnification(zoom)
		g.zoom = g.view.Camera.Magnification()
	}
}

// keep stores the zoom and the run as they are now.
func (g *Game) keep() {
	if zoom := g.view.Camera.Magnification(); zoom != g.zoom {
		g.zoom = zoom
		g.changeSave(func(c *save.Contents) { c.Settings.Zoom = zoom })
	}
	if g.session == nil || g.scene.Title {
		return
	}
	if err := g.host.Record(g.session.Run); err != nil {
		g.Refuse(err)
	}
}

func (g *Game) toggleFullscreen() {
	on := !ebiten.IsFullscreen()
	ebiten.SetFullscreen(on)
	g.changeSave(func(c *save.Contents) { c.Settings.Fullscreen = on })
}

// keepRun gives the player the run so far, as a file.
func (g *Game) keepRun() {
	run, name := g.session.Run, "level"
	if level.IsBuiltin(g.level().Ref) {
		name = g.level().Ref
	}
	data, err := run.Recording().Marshal()
	where := ""
	if err == nil {
		where, err = g.host.Keep("cudgel-"+name+".yaml", data)
	}
	if err != nil {
		g.Refuse(err)
		return
	}
	if run.Ahead() {
		where += " It ends here, at " + ui.Clock(run.World.Tick) + " of " + ui.Clock(run.Len()) + "."
	}
	g.tell("%s Drop it here to play it back.", where)
}
