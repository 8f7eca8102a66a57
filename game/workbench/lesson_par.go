package workbench

import (
	"fmt"
	"strings"

	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/widget"
)

// A tally is one count of the brain's parts.
type tally struct {
	thing     string
	have, par int // a par of 0 is none
}

func (t tally) over() int {
	if t.par == 0 {
		return 0
	}
	return max(t.have-t.par, 0)
}

// tallies leaves the arrows out while they would only repeat the rules.
func (l *lessonBench) tallies() []tally {
	size, par := l.lesson.Size(), l.lesson.Trial.Par
	all := []tally{{"state", size.States, par.States}, {"rule", size.Rules, par.Rules}}
	if par.Arrows > 0 || size.Arrows != size.Rules {
		all = append(all, tally{"arrow", size.Arrows, par.Arrows})
	}
	return all
}

// excess says what is over par, such as "1 state and 2 rules".
func (l *lessonBench) excess() string {
	var parts []string
	for _, t := range l.tallies() {
		if t.over() > 0 {
			parts = append(parts, count(t.over(), t.thing))
		}
	}
	return strings.Join(parts, " and ")
}

const countsHeight = 46

func (l *lessonBench) parHeight() float64 {
	if l.lesson.Trial.Par == (trial.Size{}) {
		return countsHeight
	}
	return countsHeight + 18
}

// drawPar sets each count of the brain over its par.
func (l *lessonBench) drawPar(area paint.Rect) {
	row := area.Top(countsHeight)
	width := row.W / 3
	for _, t := range l.tallies() {
		cell, style := row.Left(width).Inset(0, 6), paint.Style{Size: 13.5, Bold: true, Color: paint.Ink}
		par := fmt.Sprint("par ", t.par)
		if t.over() > 0 {
			style.Color, par = paint.Gold, fmt.Sprintf("%d over par %d", t.over(), t.par)
		}
		l.Kit.Text(count(t.have, t.thing), cell.Top(18), paint.Left, style)
		if t.par > 0 {
			l.Kit.Text(par, cell, paint.Left, widget.Small)
		}
	}
	if area.H > 0 {
		l.Kit.Text("Par is the size limit for the gold medal.", area.Shift(0, -3), paint.Left, widget.Small)
	}
}
