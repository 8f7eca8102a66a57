package ui

import (
	"fmt"

	"github.com/cudgel/cudgel/game/paint"
)

// Notice is a message from the game itself: a file saved, or one refused.
type Notice struct {
	Lines   []string
	Bad     bool
	Dismiss func()
}

// NoticeRoom is where a notice may go: at the top of Area or, if it would hide
// Avoid there, at the bottom.
type NoticeRoom struct {
	Area, Avoid paint.Rect
	Taken       bool // by a list or a dialog, so the notice must wait
}

// NoticeRoom is the map if that is large enough, and else the window.
func (l *Layout) NoticeRoom(scene Scene, covered bool) NoticeRoom {
	room := NoticeRoom{Area: l.Map}
	if l.Map.W < roomyMap && (covered || !l.upright()) {
		room.Area = l.Window
	}
	if !covered {
		if l.Medalless.H > 0 {
			room.Area.Top(l.Medalless.Y + l.Medalless.H - room.Area.Y)
		}
		room.Avoid = scene.Player
	}
	return room
}

// DrawNotice ends a frame, with a notice on top if that has any lines.
func (u *UI) DrawNotice(room NoticeRoom, notice Notice) {
	u.c.Flush()
	defer u.c.Flush()
	const most = 5
	area := room.Area
	lines := notice.Lines
	if len(lines) == 0 || room.Taken {
		return
	} else if len(lines) > most {
		lines = append(lines[:most-1:most-1], fmt.Sprintf("…and %d more. cudgel check lists them all.", len(lines)-most+1))
	}
	width, height := 0.0, 0.0
	for _, line := range lines {
		width = min(max(width, u.c.Width(line, plain)+1), area.W-80, 760)
	}
	for _, line := range lines {
		height += u.paragraphHeight(line, width, plain)
	}
	area.Top(10)
	const markWidth = 20
	r := paint.Around(area.Top(height+20).Center(), markWidth+width, height)
	if r.Inset(-18, -10).Overlaps(room.Avoid) {
		r.Y = area.Bottom(height + 20).Y
	}
	color, sign := paint.Good, "i"
	if notice.Bad {
		color, sign = paint.Heart, "!"
	}
	u.card(r.Inset(-18, -10), 10)
	u.c.Shape(r.Inset(-18, -10), 10, paint.Outline(1.5), color)
	u.spot(r.Inset(-18, -10), spot{press: notice.Dismiss})
	gutter := r.Left(markWidth)
	u.c.Text(sign, gutter.Top(18), paint.Left, heading.In(color))
	for _, line := range lines {
		u.paragraph(&r, line, paint.Left, plain)
	}
}
