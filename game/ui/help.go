package ui

import (
	"strings"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

type helpLine struct {
	controls input.Control
	text     string
}

type helpColumn struct {
	title string
	lines []helpLine
}

var helpColumns = []helpColumn{
	{"PLAY", []helpLine{
		{input.Move, "Move (or the arrows)"},
		{input.Run, "Run, which is noisy"},
		{input.Strike, "Strike"},
		{input.Throw, "Throw a pebble"},
		{input.Use, "Use: rewire, pull, put out"},
		{input.Taunt, "Taunt"},
		{input.HopLeft | input.HopRight, "Hop: left leg, right leg"},
		{input.ZoomIn | input.ZoomOut, "Zoom"},
		{input.Restart, "Restart"},
		{input.Menu, "Menu, levels and settings"},
	}},
	{"MINDS", []helpLine{
		{input.Deterministic | input.Randomized, "Deterministic, randomized"},
		{input.ToggleMode, "Switch the mode"},
		{input.Inspector, "Open or shut the inspector"},
		{input.NextMind, "Next mind (or click a soldier)"},
		{input.NextDie, "Pick a die"},
		{input.LowerOdds | input.RaiseOdds, "Change its odds"},
		{input.Futures, "See 200 futures"},
		{input.Editor, "Edit the brain in the workbench"},
	}},
	{"TIME", []helpLine{
		{input.Rewind, "Hold to rewind"},
		{input.Pause, "Pause"},
		{input.StepBack | input.StepOn, "One tick on, one back"},
		{input.Slower | input.Faster, "Slower, faster"},
		{input.Record, "Save the run as a recording"},
		{input.Confirm, "Take over from a recording"},
	}},
}

var helpText = []string{
	"Every soldier is a state machine. His label is his state, and his cone is all that he sees. Tall grass hides you unless he is close. One blow fells him before he is alert; after that it takes several.",
	"Deterministic: no die is thrown, so the same moves always end the same way. Randomized: he misses one sighting in ten and daydreams, and when he loses you a coin decides whether he searches.",
}

const touchHelp = "Put a thumb down on the left and push to walk; push further to run. Tap a soldier to read his mind, the mode to switch it, and drag the timeline to go back."

var helpFooters = [...]string{
	input.Keyboard: "Drop a Tiled map, a brain or a recording here to play it.",
	input.Gamepad:  "The keyboard and the mouse can do more.",
	input.Touch:    "Pinch to zoom.",
}

// DrawHelp covers the window with the list of controls.
func (u *UI) DrawHelp(window paint.Rect) {
	u.cover(window)
	const columnWidth, rowHeight, titleHeight = 290, 26, 44
	var columns []helpColumn
	for _, column := range helpColumns {
		var lines []helpLine
		for _, line := range column.lines {
			if u.devices.Name(line.controls) != "" {
				lines = append(lines, line)
			}
		}
		if lines != nil {
			columns = append(columns, helpColumn{column.title, lines})
		}
	}
	paragraphs, width := helpText, 3.0*columnWidth
	if columns == nil {
		paragraphs, width = append([]string{touchHelp}, helpText...), 560
	}
	stacked := window.H > window.W
	if stacked {
		width = 350
	}
	height, keysHeight := titleHeight+24.0, 0.0
	for _, text := range paragraphs {
		height += u.paragraphHeight(text, width, body) + 10
	}
	for _, column := range columns {
		own := float64(len(column.lines)*rowHeight + sectionHeight + 8)
		if stacked {
			keysHeight += own
		} else {
			keysHeight = max(keysHeight, own)
		}
	}
	u.dialog(window, width, height+keysHeight, func(area paint.Rect) {
		u.spot(area, spot{press: u.presser(input.Back)})
		u.drawDialogTitle(area.Top(titleHeight), "How to play", paint.Left)
		for _, text := range paragraphs {
			u.paragraph(&area, text, paint.Left, body.In(paint.Muted.Mix(paint.Ink, 0.5)))
			area.Top(10)
		}
		u.c.Text(helpFooters[u.devices.Last], area.Bottom(18), paint.Left, small)
		for _, column := range columns {
			r := &area
			if !stacked {
				r = new(area.Left(columnWidth))
			}
			r.Top(8)
			u.section(r, column.title)
			capsWidth := 60.0
			if column.title == "PLAY" || stacked {
				capsWidth = 104
			}
			for _, line := range column.lines {
				row := r.Top(rowHeight)
				caps := row.Left(capsWidth)
				for name := range strings.FieldsSeq(u.devices.Name(line.controls)) {
					u.keyCap(&caps, name, paint.Ink)
				}
				u.c.Text(line.text, row, paint.Left, plain)
			}
		}
	})
}
