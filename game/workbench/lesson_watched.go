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
func (l *lessonBench) drawWatched(now *world.World, camera *render.Camera, area paint.Rect) {
	const mostNamed = 8 // guards. More names would hide the map
	if guards := now.Squad.Len(); guards > 1 && guards <= mostNamed {
		for who := range world.Actor(guards) {
			if now.State(who) != nil {
				feet := camera.Figure(now.Squad.Guard(int(who)).Pos).At(0.5, 1)
				l.drawTag(now.Name(who), feet.Add(geom.V(0, tagHeight/2)), paint.Ink)
			}
		}
	}
	if l.who == world.ThePlayer || now.State(l.who) == nil {
		return
	}
	table, mind := now.Mind(l.who)
	area.Top(28) // under the case's name
	for i, v := range table.Vars {
		l.drawValue(fmt.Sprintf("%s = %g", v.Name, math.Round(10*mind.Var(i))/10), area.Top(22))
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

func (l *lessonBench) drawValue(words string, row paint.Rect) {
	const spare = 44 // round the words
	l.drawPill(words, row.Left(min(l.canvas.Width(words, paint.Style{Size: 12, Bold: true})+spare, row.W)), paint.Gold)
}
