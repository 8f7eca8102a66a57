package workbench

import (
	"fmt"
	"math"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/school"
)

// advice returns what the coach shows next.
func (l *lessonBench) advice() school.Advice {
	if l.Graph.Locked || l.won {
		return school.Advice{}
	}
	return l.lesson.Coach(l.shown.Table)
}

// caption says in words what the demo shows, for the device that is in use.
func (l *lessonBench) caption() string {
	a := l.advice()
	switch {
	case a.Move == school.NoMove:
		return ""
	case l.Graph.Asking():
		return "Now pick the condition: when should he take this arrow?"
	case a.Move == school.Review && l.lesson.IsMarking():
		return "Testing…"
	case a.Move == school.Review:
		return "Not yet. Read why a case fails. To change an arrow's condition, select its label."
	case a.Move == school.AddState && l.byKeys():
		return fmt.Sprintf("He needs a new state. Press %s to reach the toolbar, and choose + State.", l.devices.Name(input.Next))
	case a.Move == school.AddState:
		return "He needs a new state. Press + State, and pick what he does in it."
	}
	from, to := l.shown.Table.NameOf(a.From), l.shown.Table.NameOf(a.To)
	switch a.Move {
	case school.UndoLoop:
		return "An arrow leads from " + from + " back to " + from + ". Press Undo, or select its label and press Delete."
	case school.MendCondition:
		return "The arrow to " + to + " has the wrong condition. Press Undo, or select its label and pick another."
	}
	opening := map[school.Move]string{school.DrawArrow: "Draw an arrow. ", school.DrawBack: "Now the arrow back. ", school.DrawToNew: "Now an arrow to it. "}[a.Move]
	switch confirm := l.devices.Name(input.Confirm); {
	case l.byKeys():
		return opening + fmt.Sprintf("Go to %s, press %s, and choose Draw an arrow. Go to %s, and press %[2]s.", from, confirm, to)
	case l.mustTapFirst():
		return opening + "First tap " + from + "."
	case l.Kit.Touch():
		return opening + "Drag the gold handle of " + from + " to " + to + "."
	}
	return opening + "Drag from the edge of " + from + " to " + to + "."
}

func (l *lessonBench) byKeys() bool {
	_, _, cursorShows := l.Kit.Cursor()
	return cursorShows || l.devices.Last == input.Gamepad
}

// mustTapFirst reports whether a finger has no handle to drag yet.
func (l *lessonBench) mustTapFirst() bool {
	return l.Kit.Touch() && l.Graph.Selected != stateSubject(l.advice().From)
}

func stateSubject(state fsm.StateID) brain.Subject {
	return brain.Subject{Kind: brain.StateSubject, Index: int(state)}
}

func (l *lessonBench) drawCaption(card paint.Rect) {
	const line = 17
	c, style := l.canvas, paint.Style{Size: 14.5, Bold: true, Color: paint.Gold}
	if isNarrow(card) {
		style.Size = 13
	}
	c.Outlined(card, 13, paint.Card, 1.5, paint.Gold.Fade(0.6))
	lines := c.Wrap(l.caption(), card.W-24, style)
	card = paint.Around(card.Center(), card.W-20, line*float64(len(lines)))
	c.Lines(lines, &card, line, paint.Center, style)
}

// hasDemo reports whether a moving hand shows the gesture. It keeps out of the way of the learner's own.
func (l *lessonBench) hasDemo() bool {
	return l.advice().Move.IsGesture() && l.places.graph.W > 0 && !l.Graph.Busy() && !l.Kit.Busy()
}

func (l *lessonBench) isAnimated() bool { return l.hasConfetti() || l.hasDemo() && !l.school.Calm() }

// demoFrames is the length of the demo, which plays again and again.
const demoFrames = 150

func (l *lessonBench) drawDemo() {
	if !l.hasDemo() {
		return
	}
	l.canvas.Flush()
	share := float64(l.frames%demoFrames) / demoFrames
	if l.school.Calm() {
		share = 0.75 // a still picture of the gesture's end
	}
	if l.advice().Move == school.AddState {
		if button, ok := l.Kit.Find("+ State"); ok {
			l.drawDemoTap(l.canvas.Point(button.Box.At(0.75, 0.3)), share)
		}
		return
	}
	from, _ := l.Graph.Where(stateSubject(l.advice().From))
	to, _ := l.Graph.Where(stateSubject(l.advice().To))
	l.canvas.Within(l.places.graph, func() {
		if l.mustTapFirst() {
			l.drawDemoTap(from.At(0.75, 0.7), share)
		} else {
			l.drawDemoDrag(l.Graph.Handle(l.advice().From), to.At(0.5, 0.85), share)
		}
	})
}

func (l *lessonBench) drawDemoTap(at geom.Vec, share float64) {
	ripple := math.Mod(2*share, 1)
	l.canvas.Ring(at, 8+22*ripple, 3, paint.Gold.Fade(1-ripple))
	l.drawHand(at, 1)
}

// drawDemoDrag presses for the first fifth of its time, then drags, rests, and fades.
func (l *lessonBench) drawDemoDrag(from, to geom.Vec, share float64) {
	c := l.canvas
	way := min(max((share-0.2)/0.5, 0), 1)
	at, opacity := from.Lerp(to, way*way*(3-2*way)), min(10*share, 1, 8-8*share)
	ink := paint.Gold.Fade(opacity)
	c.Disc(from, 6, ink)
	if way == 0 {
		c.Ring(from, 6+90*share, 3, paint.Gold.Fade(1-5*share))
	} else {
		c.Dashes([]geom.Vec{from, at}, 2.5, 7, ink)
		c.Pointer(at, to.Sub(from).Unit(), 13, ink)
	}
	l.drawHand(at, opacity)
}

// drawHand draws a hand whose finger points at a place.
func (l *lessonBench) drawHand(tip geom.Vec, opacity float64) {
	p := func(x, y float64) geom.Vec { return tip.Add(geom.V(x, y)) }
	hand := func(rim float64, color paint.Color) {
		c := l.canvas
		c.Line(p(0, 4), p(0, 24), 8+rim, color)     // the finger
		c.Line(p(-10, 22), p(-1, 33), 7+rim, color) // the thumb
		for knuckle := 1.0; knuckle <= 3; knuckle++ {
			c.Line(p(6.5*knuckle, 15+2*knuckle), p(6*knuckle, 28), 7+rim, color)
		}
		c.Round(paint.Around(p(9, 31), 26+rim, 18+rim), 9, color)
	}
	hand(4, paint.Panel.Fade(opacity))
	hand(0, paint.White.Mix(paint.Panel, 1-opacity).Fade(min(2*opacity, 1)))
}
