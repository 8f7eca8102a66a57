package game

import (
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/ui"
)

// menus builds the game's menus, and opens them.
type menus struct{ *shared }

func (m menus) openPause()   { m.screens.openDialog(m.screenOf(m.pauseMenu())) }
func (m menus) openResults() { m.screens.openDialog(m.screenOf(m.resultsMenu())) }

func (m menus) openAfterWin() {
	m.screens.openDialog(&winScreen{*m.screenOf(m.resultsMenu()), strikePauseFrames})
	m.devices.Ignore(input.Move | input.Acts) // or the keys that won would work the menu
}

// submenu returns a function that opens a menu over the present one.
func (m menus) submenu(build func() *ui.Menu) func() {
	return func() { m.screens.openDialog(m.screenOf(build())) }
}

func (m menus) screenOf(menu *ui.Menu) *menuScreen {
	menu.Back = m.screens.closeDialog
	return &menuScreen{m.shared, menu}
}

func (m menus) pauseMenu() *ui.Menu {
	then := func(do func()) func() {
		return func() {
			m.screens.closeDialogs()
			do()
		}
	}
	toggleMode := func() { m.runner.switchMode(input.ToggleMode) }
	items := []ui.Item{
		{Label: "Resume", Choose: m.screens.closeDialogs},
		{Label: "Restart", Choose: then(m.runner.restart)},
		m.levelsItem(),
		m.recipesItem(),
		{Label: "Mode", Value: func() string { return ui.ModeName(m.runner.dice().Mode) }, Choose: toggleMode, Adjust: func(int) { toggleMode() }},
		{Label: "Settings", Choose: m.submenu(m.settingsMenu)},
		{Label: "How to play", Choose: then(m.openHelp)},
	}
	if m.runner.medalless() || m.workshop.Changed() {
		items = slices.Insert(items, 2, m.unalteredItem())
	}
	items = append(items, ui.Item{Label: "School", Choose: m.openSchool}, ui.Item{Label: "Edit the brains", Choose: then(m.openWorkbench)})
	if m.workshop.CanLink() {
		items = append(items, ui.Item{Label: "Copy a link to this game", Choose: then(m.copyLink)})
	} else {
		items = append(items, ui.Item{Label: "Quit", Choose: m.screens.quit})
	}
	return &ui.Menu{Title: "Paused", Items: items}
}

func (m menus) unalteredItem() ui.Item {
	label := "Undo my changes, and restart"
	if m.runner.medalless() {
		label += " for medals"
	}
	return ui.Item{Label: label, Choose: m.loader.restartUnaltered}
}

func (m menus) resultsMenu() *ui.Menu {
	w := m.runner.world()
	l := w.Level
	menu := &ui.Menu{Title: ui.Victory(w), Stats: []ui.Stat{
		{Label: "time", Value: ui.Clock(w.Ended)}, {Label: "times seen", Value: fmt.Sprint(w.Score.Sightings)}, {Label: "kills", Value: fmt.Sprint(w.Score.Kills)},
	}}
	if m.runner.medalless() {
		menu.Text = "The brains were changed, so there are no medals."
	} else {
		menu.Medals = ui.Medals{Of: l, Earned: w.Medals()}
	}
	menu.Items = m.waysOn(l)
	gallery := m.levelsItem()
	if level.IsRecipe(l.Ref) {
		gallery = m.recipesItem()
	}
	menu.Items = append(menu.Items,
		ui.Item{Label: "Play again", Choose: m.runner.restart},
		gallery,
		ui.Item{Label: "Save the run", Choose: m.runner.saveRecording})
	if m.runner.medalless() {
		menu.Items = append(menu.Items, m.unalteredItem())
	}
	return menu
}
