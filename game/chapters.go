package game

import (
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/ui"
)

const (
	chapterTwoTitle = "Chapter two: Rewire"
	chapterTwoAbout = "Creep up on a guard, and change his mind"
)

// waysOn returns the items with which the results of a level lead on. The first is the usual way.
func (m menus) waysOn(l *level.Level) (items []ui.Item) {
	one, two := level.Campaign(), level.ChapterTwo()
	switch {
	case l.Ref == one[len(one)-1]:
		items = append(items, ui.Item{Label: "Walk into the dawn", Choose: m.submenu(m.firstEnding)})
	case l.Ref == two[len(two)-1]:
		items = append(items, ui.Item{Label: "Walk into the dawn", Choose: m.submenu(m.secondEnding)})
	case l.Next != "":
		items = append(items, ui.Item{Label: "Next level", Choose: func() { m.loader.open(l.Next, m.loader.read) }})
	}
	if l.Ref == one[0] || l.Ref == one[len(one)-1] {
		items = append(items, m.chapterTwoItem())
	}
	return items
}

// chapterTwoItem plays the first of its levels that has not been won.
func (m menus) chapterTwoItem() ui.Item {
	play := func() { m.loader.open(m.progress.firstNotWon(level.ChapterTwo()), nil) }
	return ui.Item{Label: chapterTwoTitle, About: chapterTwoAbout, Choose: play}
}

func (m menus) firstEnding() *ui.Menu {
	menu := m.ending(m.chapterOneMenu(), len(level.Campaign()))
	menu.Title = "The End of Chapter One"
	menu.Text = "Behind you, the whole garrison sees nothing, loses the enemy and goes back to Walk. They were never more than a few states and a few rules. " +
		"Now that you can read them, try changing one."
	menu.Items = slices.Insert(menu.Items, 0, m.chapterTwoItem())
	return menu
}

func (m menus) secondEnding() *ui.Menu {
	menu := m.ending(m.chapterTwoMenu(), len(level.ChapterTwo()))
	menu.Title = "The End"
	menu.Text = "Behind you, every guard does exactly what his rules say, and none of them knows that the rules are yours. " +
		"You have read minds, and you have changed them. Now build one from nothing."
	menu.Items = slices.Insert(menu.Items, 0, ui.Item{Label: "School", About: "Build a guard whom no thief can pass", Choose: m.openSchool})
	return menu
}

// ending sums up the player's best on the page of a chapter.
func (m menus) ending(page *ui.Menu, levels int) *ui.Menu {
	var won, earned, offered int
	var ticks int32
	for _, item := range page.Items[:levels] {
		if best, ok := m.progress.Levels[item.Level.Ref]; ok {
			won, earned, ticks = won+1, earned+len(best.Medals), ticks+best.Ticks
		}
		offered += len(item.Level.Medals)
	}
	return &ui.Menu{
		Dawn: true,
		Stats: []ui.Stat{
			{Label: "levels won", Value: fmt.Sprintf("%d of %d", won, levels)},
			{Label: "medals", Value: fmt.Sprintf("%d of %d", earned, offered)},
			{Label: "best times", Value: ui.Clock(ticks)},
		},
		Items: []ui.Item{
			{Label: "Open the sandbox", Choose: func() { m.loader.open("sandbox", nil) }},
			{Label: "Face the horde", Choose: func() { m.loader.open("horde", nil) }},
			m.recipesItem(),
			m.levelsItem(),
		},
	}
}
