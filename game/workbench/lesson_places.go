package workbench

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/game/paint"
)

func (l *lessonBench) lay(window paint.Rect) places {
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
func (l *lessonBench) layRoomyLesson(p *places, rest paint.Rect) {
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

func (l *lessonBench) draw() {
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

func (l *lessonBench) drawOver() {
	l.drawDemo()
	l.drawConfetti()
}
