package game

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/world"
)

// progress is the player's save: the levels won, and the settings.
type progress struct {
	*save.Save
	notices *notices

	systemReducesMotion bool
	storedZoom          float64
}

// change is [save.Save.Change] with a notice if it fails.
func (p *progress) change(change func(*save.Contents)) {
	if err := p.Change(change); err != nil {
		p.notices.refuse(err)
	}
}

// nextLevel returns where play goes on. Chapter two can be begun early, and one who has done so goes on with it.
func (p *progress) nextLevel() string {
	two := level.ChapterTwo()
	if next := p.firstNotWon(two); slices.ContainsFunc(two, p.hasWon) && !p.hasWon(next) {
		return next
	}
	return p.firstNotWon(level.Story())
}

func (p *progress) hasWon(name string) bool {
	_, won := p.Levels[name]
	return won
}

// firstNotWon returns the first of some levels that has not been won, or else the first of them all.
func (p *progress) firstNotWon(names []string) string {
	for _, name := range names {
		if !p.hasWon(name) {
			return name
		}
	}
	return names[0]
}

// countWin saves a win in its own tick, so that nothing done after it can lose it.
func (p *progress) countWin(s *session.Session) {
	w := s.World()
	if w.Outcome != world.Won || w.Tick != w.Ended || s.Playback || !s.Touched {
		return
	}
	if !slices.Contains(level.Story(), w.Level.Ref) && !level.IsRecipe(w.Level.Ref) {
		return
	}
	result := save.Result{}
	if !s.Run.Altered() {
		result = save.Result{Ticks: w.Ended, Medals: w.Medals()}
	}
	p.change(func(c *save.Contents) { c.Win(w.Level.Ref, result) })
}

func (p *progress) reducesMotion() bool { return p.Settings.ReducesMotion(p.systemReducesMotion) }

// applyZoom gives the camera the saved zoom, if that has changed.
func (p *progress) applyZoom(camera *render.Camera) {
	if p.Settings.Zoom != p.storedZoom {
		camera.SetMagnification(p.Settings.Zoom)
		p.storedZoom = camera.Magnification()
	}
}

// storeZoom saves the camera's zoom, if that has changed.
func (p *progress) storeZoom(camera *render.Camera) {
	zoom := camera.Magnification()
	if zoom != p.storedZoom {
		p.storedZoom = zoom
		p.change(func(c *save.Contents) { c.Settings.Zoom = zoom })
	}
}

func (p *progress) toggleFullscreen() {
	on := !ebiten.IsFullscreen()
	ebiten.SetFullscreen(on)
	p.change(func(c *save.Contents) { c.Settings.Fullscreen = on })
}
