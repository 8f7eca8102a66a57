package workbench

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/world"
)

// drawWatched writes on a map what a case's messages speak of: places, guards and variables.
func (l *lessonUse) drawWatched(now *world.World, camera *render.Camera, area paint.Rect) {
	const mostNamed = 8 // guards. More names would hide the map
	for _, place := range now.Level.Areas {
		if l.lesson.Viewing.Expects(place.Name) && !l.isChalked(place) {
			l.drawPlace(place, camera)
		}
	}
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

// isChalked reports whether the map marks a place already, since the brain sends him there or asks about it.
func (l *lessonUse) isChalked(place level.Region) bool {
	if l.shown.Table == nil {
		return false
	}
	mentions := slices.Concat(l.shown.Table.Mentions("walk_to"), l.shown.Table.Mentions("run_to"), l.shown.Table.Mentions("in_area"))
	return slices.ContainsFunc(mentions, func(m fsm.Mention) bool { return strings.EqualFold(m.Name, place.Name) })
}

func (l *lessonUse) drawPlace(place level.Region, camera *render.Camera) {
	var outline []geom.Vec
	foot := camera.OnScreen(place.Center())
	for _, corner := range place.Points {
		at := camera.OnScreen(corner)
		outline, foot.Y = append(outline, at), max(foot.Y, at.Y)
	}
	l.canvas.Dashes(append(outline, outline[0]), 1.5, 4, paint.Gold.Fade(0.8))
	l.drawTag(place.Name, foot.Add(geom.V(0, tagHeight/2+2)), paint.Gold)
}

const tagHeight = 14

func (l *lessonUse) drawTag(name string, at geom.Vec, ink paint.Color) {
	if name == "" {
		return
	}
	style := paint.Style{Size: 10.5, Bold: true, Color: ink}
	l.canvas.Round(paint.Around(at, l.canvas.Width(name, style)+10, tagHeight), 5, paint.Panel.Fade(0.75))
	l.canvas.TextAt(name, at, style)
}

func (l *lessonUse) drawValue(words string, row paint.Rect) {
	const spare = 44 // round the words
	l.drawPill(words, row.Left(min(l.canvas.Width(words, paint.Style{Size: 12, Bold: true})+spare, row.W)), paint.Gold)
}
