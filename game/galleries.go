package game

import (
	"cmp"
	"slices"

	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/ui"
)

// A galleryCard is a level as a menu offers it.
type galleryCard struct {
	ref     string
	picture string // the level that is drawn
	about   string
	note    string // in place of the player's best
}

func (m menus) levelsItem() ui.Item { return ui.Item{Label: "Levels", Choose: m.submenu(m.levelMenu)} }
func (m menus) recipesItem() ui.Item {
	return ui.Item{Label: "Recipes", Choose: m.submenu(m.recipeMenu)}
}

// levelMenu returns the page of the chapter that is being played.
func (m menus) levelMenu() *ui.Menu {
	if slices.Contains(level.ChapterTwo(), m.runner.level().Ref) {
		return m.chapterTwoMenu()
	}
	return m.chapterOneMenu()
}

// turnTo returns a function that puts another page in the place of the present one.
func (m menus) turnTo(page func() *ui.Menu) func() {
	return func() {
		m.screens.closeDialog()
		m.submenu(page)()
	}
}

func (m menus) chapterOneMenu() *ui.Menu {
	menu := &ui.Menu{Title: "Levels"}
	for _, name := range level.Campaign() {
		m.addCard(menu, galleryCard{ref: name, picture: name})
	}
	m.addCard(menu, galleryCard{ref: "sandbox", picture: "sandbox", note: "place your own soldiers"})
	m.addCard(menu, galleryCard{ref: "horde", picture: level.HordeRef(200), note: "10,000 real brains"})
	menu.Items = append(menu.Items, ui.Item{Label: chapterTwoTitle, About: chapterTwoAbout, Choose: m.turnTo(m.chapterTwoMenu)})
	return menu
}

func (m menus) chapterTwoMenu() *ui.Menu {
	menu := &ui.Menu{Title: "Chapter two"}
	for _, name := range level.ChapterTwo() {
		m.addCard(menu, galleryCard{ref: name, picture: name})
	}
	menu.Items = append(menu.Items, ui.Item{Label: "Chapter one", About: "Read a guard’s mind, and slip past him", Choose: m.turnTo(m.chapterOneMenu)})
	return menu
}

func (m menus) recipeMenu() *ui.Menu {
	menu := &ui.Menu{Title: "Recipes"}
	for _, recipe := range level.Recipes() {
		m.addCard(menu, galleryCard{ref: recipe.Level, picture: recipe.Level, about: recipe.About})
	}
	return menu
}

func (m menus) addCard(menu *ui.Menu, card galleryCard) {
	l, err := level.Load(card.picture, nil)
	if err != nil {
		m.notices.refuse(err)
		return
	}
	if card.ref == m.runner.level().Ref {
		menu.Selected = len(menu.Items)
	}
	menu.Items = append(menu.Items, ui.Item{
		Label: heading(l), Level: l, About: card.about, Choose: func() { m.loader.open(card.ref, nil) },
		// These read the save each time, since another window may win meanwhile.
		Earned: func() []level.Medal { return m.progress.Levels[card.ref].Medals },
		Value: func() string {
			best, won := m.progress.Levels[card.ref]
			return cmp.Or(card.note, bestInWords(best, won))
		},
	})
}

// bestInWords says in a few words how far the player has got with a level.
func bestInWords(best save.Result, won bool) string {
	switch {
	case best.Ticks > 0:
		return "best " + ui.Clock(best.Ticks)
	case won:
		return "won"
	}
	return "not yet won"
}
