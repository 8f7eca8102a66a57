package workbench

import (
	"fmt"
	"path"

	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/school"
	"github.com/cudgel/cudgel/game/widget"
)

func (l *lessonBench) drawTitle() {
	l.Kit.Group(toolsGroup)
	tools := append(l.editTools(),
		tool{widget.Button{Label: "Start again", Press: when(l.lesson.Changed(), l.startAgain)}, 6},
		tool{widget.Button{Label: "Save", Press: l.save}, 1})
	if l.school.CanLink() {
		tools = append(tools, tool{widget.Button{Label: "Copy link", Press: l.copyLink}, 0})
	}
	room := l.drawToolbar(l.places.title.Inset(10, 5), tools, widget.Button{Label: "Lessons", Press: l.close})
	heading := school.Heading(l.lesson.Trial)
	style := l.canvas.Shrunk(widget.Title, 12, heading, room.W)
	l.canvas.Text(heading, room, paint.Left, style)
}

func (l *lessonBench) startAgain() {
	l.lesson.StartAgain()
	l.school.Tell("This is the starting brain again. Undo brings yours back.")
}

func (l *lessonBench) save() {
	where, err := l.school.Keep(l.lesson.FileName(), l.lesson.Text())
	for _, parent := range l.lesson.Parents() {
		where += fmt.Sprintf(" It needs %s, which it extends.", path.Base(parent))
	}
	l.report(where, err)
}

func (l *lessonBench) copyLink() {
	link, err := l.lesson.Link()
	if err != nil {
		l.school.Refuse(fmt.Errorf("%w; send the files instead", err))
		return
	}
	l.school.CopyLink(link)
}
