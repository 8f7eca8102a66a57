package workbench

import (
	"fmt"
	"path"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/school"
	"github.com/cudgel/cudgel/game/widget"
)

func (l *lessonUse) lay(window paint.Rect) places {
	p := l.layToolbar(&window)
	switch {
	case p.roomy:
		l.layRoomyLesson(&p, window)
	case l.largeMap && !l.text.shown:
		p.game = window
	default:
		l.laySmall(&p, window, 0.44)
	}
	if height := l.bannerHeight(p.graph); height > 0 && p.graph.H > 2*height {
		p.banner = p.graph.Top(height)
	}
	return p
}

// layRoomyLesson puts the lesson at the left. Beside it is the graph, over the map and the editor.
func (l *lessonUse) layRoomyLesson(p *places, rest paint.Rect) {
	const leastEditor = 330
	p.lesson = rest.Left(min(max(0.245*rest.W, 280), 400))
	p.divide = rest.X
	if l.text.shown {
		p.text = rest.Left(rest.W / 2)
	} else if l.largeMap {
		p.game = rest.Left(rest.W - leastEditor)
		rest.Top(8)
		p.editor = rest
		return
	}
	var under paint.Rect
	if !l.editor.hidden || l.text.shown {
		under = rest.Bottom(0.47 * rest.H)
	}
	switch {
	case l.text.shown:
		p.game = under
	case l.lesson.Trial.Compare && !l.reasons && l.Graph.Selected.Kind == brain.WholeBrain:
		p.game = under
	case l.lesson.Trial.Compare:
		p.editor = under.Right(min(leastEditor, under.W))
		p.game = under
	default:
		p.game = under.Left(under.W / 2)
		p.editor = under
	}
	p.hint = rest.Bottom(l.Kit.RowHeight())
	p.graph = rest
}

func (l *lessonUse) draw() {
	l.drawTitle()
	l.Kit.Group(gameGroup)
	if l.places.tabs.W > 0 {
		row := l.places.tabs.Inset(10, 2)
		score := fmt.Sprintf("Task  %d/%d", l.lesson.Score(), len(l.lesson.Marks))
		editor := l.editorLabel()
		if l.Graph.Selected.Kind == brain.WholeBrain {
			editor = "Why"
		}
		l.Kit.Left(&row, l.tabButton(lessonTab, "Lesson", score), l.tabButton(gameTab, "Map", "Map"), l.tabButton(editTab, "Editor", editor))
	}
	l.drawViewing()
	l.drawLesson()
	l.drawBanner()
}

func (l *lessonUse) drawOver() {
	l.drawGhost()
	l.drawConfetti()
}

func (l *lessonUse) drawTitle() {
	l.Kit.Group(toolsGroup)
	tools := append(l.editTools(),
		tool{widget.Button{Label: "Start again", Press: when(l.lesson.Changed(), l.startAgain)}, 6},
		tool{widget.Button{Label: "Save", Press: l.save}, 1})
	if l.school.CanLink() {
		tools = append(tools, tool{widget.Button{Label: "Copy link", Press: l.copyLink}, 0})
	}
	room := l.drawToolbar(l.places.title.Inset(10, 5), tools, widget.Button{Label: "Lessons", Press: l.close})
	heading, style := school.Heading(l.lesson.Trial), widget.Title
	for style.Size > 12 && l.canvas.Width(heading, style) > room.W {
		style.Size -= 0.5
	}
	l.canvas.Text(heading, room, paint.Left, style)
}

func (l *lessonUse) startAgain() {
	l.lesson.StartAgain()
	l.school.Tell("This is the starting brain again. Undo brings yours back.")
}

func (l *lessonUse) save() {
	where, err := l.school.Keep(l.lesson.FileName(), l.lesson.Text())
	for _, parent := range l.lesson.Parents() {
		where += fmt.Sprintf(" It needs %s, which it extends.", path.Base(parent))
	}
	l.report(where, err)
}

func (l *lessonUse) copyLink() {
	link, err := l.lesson.Link()
	if err != nil {
		l.school.Refuse(fmt.Errorf("%w; send the files instead", err))
		return
	}
	l.school.CopyLink(link)
}
