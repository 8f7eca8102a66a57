package workbench

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/school"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/world"
)

// School is what the workbench needs of the program round it, in a lesson.
type School interface {
	Shell

	// DrawView draws a world as a view has framed it.
	DrawView(view *render.View, marks render.Marks)
	Hear(w *world.World, events []world.Event)
	Cheer()

	// NextLesson opens the built-in lesson that follows.
	NextLesson()

	// Keep gives the player a file, and says in a sentence where it went.
	Keep(name string, data []byte) (where string, err error)
	CanLink() bool
	CopyLink(school.Link)
}

// lessonBench is the workbench in a lesson.
type lessonBench struct {
	*Workbench
	school School
	lesson *school.Lesson

	views    []*render.View   // one for each run that is watched
	viewed   *session.Session // the first of the runs that they show
	maps     []paint.Rect     // where they were drawn
	largeMap bool             // the map has the graph's room too
	reasons  bool             // where two maps need the room, the panel shows even with nothing selected

	scroll widget.Scroll // of the lesson's panel
	hints  int           // how many are shown
	won    bool          // the banner says so
	frames int           // since it opened, or since the banner came
}

// NewLesson opens a lesson.
func NewLesson(around School, lesson *school.Lesson, canvas *paint.Canvas, devices *input.Devices) *Workbench {
	l := &lessonBench{Workbench: newWorkbench(around, lesson, canvas, devices), school: around, lesson: lesson}
	l.variant, l.limits, l.tab = l, &lesson.Trial.Allow, lessonTab
	l.Workbench.follow()
	return l.Workbench
}

func (l *lessonBench) gone() bool                 { return false }
func (l *lessonBench) words(brain.Kind) fsm.Words { return l.lesson.Words() }
func (l *lessonBench) session() *session.Session  { return l.lesson.Viewing.Session() }
func (l *lessonBench) runsWhatIsShown() bool      { return l.lesson.IsCurrent() }
func (l *lessonBench) steering() bool             { return false } // the thief has his script
func (l *lessonBench) warning() string            { return "" }
func (l *lessonBench) close()                     { l.school.Close() }

func (l *lessonBench) follow() Brain {
	l.followRuns()
	if !l.isTested(l.who) {
		l.who = world.ThePlayer
		for who := world.Actor(l.world().Squad.Len() - 1); who >= 0; who-- {
			if l.isTested(who) {
				l.who = who
			}
		}
	}
	return l.lesson
}

// isTested reports whether somebody is a soldier who has the brain under test.
func (l *lessonBench) isTested(who world.Actor) bool {
	now := l.world()
	return who >= 0 && int(who) < now.Squad.Len() && now.Role(int(who)).Pinned()
}

func (l *lessonBench) control(frame input.Frame, pointerTaken bool) {
	if frame.Pointer.Pressed && !pointerTaken {
		l.pointAtMap(l.canvas.Point(frame.Pointer.At))
	}
	v := &l.lesson.Viewing
	switch pressed := frame.Pressed; {
	case pressed.Has(input.Pause):
		v.TogglePause()
	case pressed.Has(input.Restart):
		v.Replay()
	case pressed.Has(input.StepOn):
		l.step(1)
	case pressed.Has(input.StepBack):
		l.step(-1)
	case pressed.Has(input.Slower):
		v.Clock().ChangeSpeed(-1)
	case pressed.Has(input.Faster):
		v.Clock().ChangeSpeed(1)
	}
}

// advance does what goes on by itself, from frame to frame.
func (l *lessonBench) advance(frame input.Frame) {
	marking := l.lesson.IsMarking()
	l.lesson.Frame()
	l.Workbench.follow()
	l.lesson.Viewing.Frame(frame.Held.Has(input.Rewind))
	l.frames++
	l.followWin()
	moving := marking || l.lesson.Viewing.Clock().Busy() || l.isAnimated()
	for _, view := range l.views {
		view.Calm = l.school.Calm()
		gliding := view.Camera.Glide()
		moving = moving || gliding
	}
	if moving {
		l.school.Redraw()
	}
}

func (l *lessonBench) describe() string {
	words := []string{school.Heading(l.lesson.Trial) + ".", l.lesson.Trial.Text, l.scoreInWords() + "."}
	if i, failed := l.lesson.Failure(); failed && !l.lesson.IsMarking() {
		m := l.lesson.Marks[i]
		words = append(words, fmt.Sprintf("Fails: %s (%s).", l.lesson.Trial.Cases[i].Name, m.Summary), sentence(m.Advice), sentence(m.Why))
	}
	words = append(words, l.shownHints()...)
	words = append(words, l.caption())
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func (l *lessonBench) scoreInWords() string {
	switch {
	case !l.lesson.Running():
		return "Mend the brain to test it"
	case l.lesson.IsMarking():
		return "Testing"
	case l.lesson.Standing() >= school.Passed:
		return "You have " + l.lesson.Standing().String()
	}
	return fmt.Sprintf("Cases passed: %d of %d", l.lesson.Score(), len(l.lesson.Marks))
}

// sentence gives a message a capital and a full stop, if it has none.
func sentence(text string) string {
	if text == "" {
		return ""
	}
	letters := []rune(text)
	letters[0] = unicode.ToUpper(letters[0])
	if !strings.ContainsRune(".!?", letters[len(letters)-1]) {
		letters = append(letters, '.')
	}
	return string(letters)
}
