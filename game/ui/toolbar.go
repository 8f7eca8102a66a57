package ui

import (
	"slices"

	"github.com/cudgel/cudgel/game/paint"
)

// A row of chips, in points.
const (
	chipRowHeight = 35
	chipGap       = 5
)

// tools returns the toolbar that suits a width.
func (u *UI) tools(scene Scene, width float64) []Chip {
	if scene.Compact != nil && len(u.breakRows(scene.Toolbar, width)) > 1 {
		return scene.Compact
	}
	return scene.Toolbar
}

func (u *UI) drawToolbar(area paint.Rect, scene Scene) {
	area.Bottom(toolbarMargin)
	u.chipRows(&area, u.tools(scene, area.W))
}

func (u *UI) rowWidth(chips []Chip) float64 {
	width := float64(chipGap)
	for _, chip := range chips {
		width += u.chipWidth(chip) + chipGap
	}
	return width
}

// breakRows breaks chips into rows no wider than width.
func (u *UI) breakRows(chips []Chip, width float64) (rows [][]Chip) {
	for len(chips) > 0 {
		count := 1
		for count < len(chips) && u.rowWidth(chips[:count+1]) <= width {
			count++
		}
		rows, chips = append(rows, chips[:count]), chips[count:]
	}
	return rows
}

func (u *UI) rowsHeight(chips []Chip, width float64) float64 {
	return chipRowHeight * float64(len(u.breakRows(chips, width)))
}

// chipRows centres chips in rows at the bottom of an area, and takes them off it.
func (u *UI) chipRows(area *paint.Rect, chips []Chip) {
	for _, chips := range slices.Backward(u.breakRows(chips, area.W)) {
		row := area.Bottom(chipRowHeight)
		row.Left((row.W - u.rowWidth(chips)) / 2)
		for _, chip := range chips {
			row.Left(chipGap)
			u.chip(row.Left(u.chipWidth(chip)), chip, paint.Card.Fade(0.94))
		}
	}
}
