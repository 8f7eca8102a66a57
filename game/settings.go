package game

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/ui"
)

func (m menus) settingsMenu() *ui.Menu {
	settings, camera := &m.progress.Settings, &m.runner.view.Camera
	music := func() bool { return settings.Music }
	setVolume := func(volume int) {
		m.progress.change(func(c *save.Contents) { c.Settings.Volume = min(max(volume, 0), save.MaxVolume) })
	}
	return &ui.Menu{Title: "Settings", Items: []ui.Item{
		{
			Label: "Volume", Value: func() string { return fmt.Sprintf("%d of %d", settings.Volume, save.MaxVolume) }, Scale: true,
			Choose: func() { setVolume((settings.Volume + 1) % (save.MaxVolume + 1)) },
			Adjust: func(step int) { setVolume(settings.Volume + step) },
		},
		m.setting("Music", music, func(s *save.Settings, on bool) { s.Music = on }),
		toggle("Fullscreen", ebiten.IsFullscreen, m.progress.toggleFullscreen),
		m.setting("Reduced motion", m.progress.reducesMotion, func(s *save.Settings, on bool) {
			s.ReducedMotion, s.FullMotion = on, !on && m.progress.systemReducesMotion
		}),
		{ // for those with neither keys nor a wheel
			Label: "Zoom", Value: func() string { return fmt.Sprintf("%.0f%%", 100*camera.Magnification()) }, Scale: true,
			Choose: func() { camera.Zoom(1) }, Adjust: camera.Zoom,
		},
		{Label: "Back", Choose: m.screens.closeDialog},
	}}
}

func (m menus) setting(label string, on func() bool, set func(*save.Settings, bool)) ui.Item {
	return toggle(label, on, func() {
		wanted := !on()
		m.progress.change(func(c *save.Contents) { set(&c.Settings, wanted) })
	})
}

func toggle(label string, on func() bool, flip func()) ui.Item {
	return ui.Item{Label: label, Choose: flip, Adjust: func(int) { flip() }, Value: func() string {
		if on() {
			return "On"
		}
		return "Off"
	}}
}
