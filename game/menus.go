package game

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/ui"
)

func (g *Game) closeMenu() { g.scene.Menu = nil }

// submenu opens a menu that leads back to the present one.
func (g *Game) submenu(build func() *ui.Menu) func() {
	return func() {
		from, menu := g.scene.Menu, build()
		menu.Back = func() { g.scene.Menu = from }
		g.scene.Menu = menu
	}
}

func (g *Game) pauseMenu() *ui.Menu {
	then := func(do func()) func() {
		return func() {
			g.closeMenu()
			do()
		}
	}
	toggleMode := func() { g.switchMode(input.ToggleMode) }
	items := []ui.Item{
		{Label: "Resume", Choose: g.closeMenu},
		{Label: "Restart", Choose: then(g.restart)},
		{Label: "Levels", Choose: g.submenu(g.levelMenu)},
		{Label: "Mode", Value: func() string { return ui.ModeName(g.mode()) }, Choose: toggleMode, Adjust: func(int) { toggleMode() }},
		{Label: "Settings", Choose: g.submenu(g.settingsMenu)},
		{Label: "How to play", Choose: then(func() { g.scene.Help = true })},
	}
	if g.medalless() {
		items = slices.Insert(items, 2, g.unalteredItem())
	}
	if editor, ok := g.host.(Editor); ok {
		items = append(items, ui.Item{Label: "Edit the brains", Choose: then(editor.ToggleEditor)}, ui.Item{Label: "Copy a link to this game", Choose: then(editor.CopyLink)})
	} else {
		items = append(items, ui.Item{Label: "Quit", Choose: g.Quit})
	}
	return &ui.Menu{Title: "Paused", Items: items, Back: g.closeMenu}
}

func (g *Game) unalteredItem() ui.Item {
	return ui.Item{Label: "Undo my changes, and restart for medals", Choose: g.restartUnaltered}
}

// progress says in a few words how far the player has got with a level.
func progress(best save.Result, won bool) string {
	switch {
	case best.Ticks > 0:
		return "best " + ui.Clock(best.Ticks)
	case won:
		return "won"
	}
	return "not yet won"
}

func (g *Game) levelMenu() *ui.Menu {
	menu := &ui.Menu{Title: "Levels"}
	add := func(ref, picture, note string) {
		l, err := level.Load(picture, nil)
		if err != nil {
			g.Refuse(err)
			return
		}
		if ref == g.level().Ref {
			menu.Selected = len(menu.Items)
		}
		menu.Items = append(menu.Items, ui.Item{
			Label: heading(l), Level: l, Choose: func() { g.open(ref, nil) },
			// These read the save each time, since another window may win meanwhile.
			Earned: func() []level.Medal { return g.save.Levels[ref].Medals },
			Value: func() string {
				best, won := g.save.Levels[ref]
				return cmp.Or(note, progress(best, won))
			},
		})
	}
	for _, name := range level.Campaign() {
		add(name, name, "")
	}
	add("sandbox", "sandbox", "place your own soldiers")
	add("horde", level.HordeRef(200), "10,000 real brains")
	return menu
}

func (g *Game) resultsMenu() *ui.Menu {
	w := g.session.World()
	l := w.Level
	menu := &ui.Menu{Title: "You got away", Back: g.closeMenu, Stats: []ui.Stat{
		{Label: "time", Value: ui.Clock(w.Ended)}, {Label: "times seen", Value: fmt.Sprint(w.Score.Sightings)}, {Label: "kills", Value: fmt.Sprint(w.Score.Kills)},
	}}
	if g.medalless() {
		menu.Text = "The brains were changed, so there are no medals."
	} else {
		menu.Medals = ui.Medals{Of: l, Earned: w.Medals()}
	}
	if campaign := level.Campaign(); l.Ref == campaign[len(campaign)-1] {
		menu.Items = append(menu.Items, ui.Item{Label: "Walk into the dawn", Choose: g.submenu(g.endingMenu)})
	} else if l.Next != "" {
		menu.Items = append(menu.Items, ui.Item{Label: "Next level", Choose: func() { g.open(l.Next, g.read) }})
	}
	menu.Items = append(menu.Items,
		ui.Item{Label: "Play again", Choose: g.restart},
		ui.Item{Label: "Levels", Choose: g.submenu(g.levelMenu)},
		ui.Item{Label: "Save the run", Choose: g.keepRun})
	if g.medalless() {
		menu.Items = append(menu.Items, g.unalteredItem())
	}
	return menu
}

func (g *Game) endingMenu() *ui.Menu {
	var won, earned, offered int
	var ticks int32
	for _, item := range g.levelMenu().Items {
		if best, ok := g.save.Levels[item.Level.Ref]; ok {
			won, earned, ticks = won+1, earned+len(best.Medals), ticks+best.Ticks
		}
		offered += len(item.Level.Medals)
	}
	return &ui.Menu{
		Title: "The End", Dawn: true,
		Text: "Behind you, the whole garrison sees nothing, loses the enemy and goes back to Walk. They were never more than a few states and a few rules. " +
			"Now that you can read them, try writing one.",
		Stats: []ui.Stat{
			{Label: "levels won", Value: fmt.Sprintf("%d of %d", won, len(level.Campaign()))},
			{Label: "medals", Value: fmt.Sprintf("%d of %d", earned, offered)},
			{Label: "best times", Value: ui.Clock(ticks)},
		},
		Items: []ui.Item{
			{Label: "Open the sandbox", Choose: func() { g.open("sandbox", nil) }},
			{Label: "Face the horde", Choose: func() { g.open("horde", nil) }},
			{Label: "Levels", Choose: g.submenu(g.levelMenu)},
		},
	}
}
