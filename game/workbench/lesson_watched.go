package workbench

import (
	"fmt"
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/world"
)

// drawWatched writes on a map what a case's messages speak of: guards and variables.
func (l *lessonBench) drawWatched(now *world.World, camera *render.Camera, values []value) {
	const mostNamed = 8 // guards. More names would hide the map
	if guards := now.Squad.Len(); guards > 1 && guards <= mostNamed {
		for who := range world.Actor(guards) {
			if now.State(who) != nil {
				feet := camera.Figure(now.Squad.Guard(int(who)).Pos).At(0.5, 1)
				l.drawTag(now.Name(who), feet.Add(geom.V(0, tagHeight/2)), paint.Ink)
			}
		}
	}
	for _, v := range values {
		l.drawPill(v.words, v.box, paint.Gold)
	}
}

const tagHeight = 14

func (l *lessonBench) drawTag(name string, at geom.Vec, ink paint.Color) {
	if name == "" {
		return
	}
	style := paint.Style{Size: 10.5, Bold: true, Color: ink}
	l.canvas.Round(paint.Around(at, l.canvas.Width(name, style)+10, tagHeight), 5, paint.Panel.Fade(0.75))
	l.canvas.TextAt(name, at, style)
}

// A value is a variable of the watched soldier in words, and its place on the map.
type value struct {
	words string
	box   paint.Rect
}

// layValues puts the variables side by side, in rows that it takes off the top of an area.
func (l *lessonBench) layValues(now *world.World, area *paint.Rect) (values []value) {
	const rowHeight, spare = 22, 64 // points. The spare room is for the number, so that the rows stay as they are when it grows
	if l.who == world.ThePlayer || now.State(l.who) == nil {
		return nil
	}
	table, mind := now.Mind(l.who)
	least := area.H / 2 // is left for the map
	var row paint.Rect
	for i, v := range table.Vars {
		width := min(l.canvas.Width(v.Name+" = ", paint.Style{Size: 12, Bold: true})+spare, area.W)
		if width > row.W {
			if i > 0 && area.H-rowHeight < least {
				break
			}
			row = area.Top(rowHeight)
		}
		words := fmt.Sprintf("%s = %g", v.Name, math.Round(10*mind.Var(i))/10)
		values = append(values, value{words, row.Left(width)})
	}
	return values
}
