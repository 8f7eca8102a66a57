package game

import (
	"maps"
	"path"
	"slices"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/school"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/workbench"
	"github.com/cudgel/cudgel/game/world"
)

// LessonLinker is a host that has links to lessons.
type LessonLinker interface {
	// CopyLessonLink gives the player a link to this page, and says so.
	CopyLessonLink(school.Link)
}

// lessonScreen is the page of one lesson. It is the [workbench.School].
type lessonScreen struct {
	benchPage
	lesson  *school.Lesson
	address school.Link // opens it again after a reload
}

// openLesson shows a lesson over the list of lessons.
func (s *shared) openLesson(request school.Request) {
	s.openSchool()
	l := &lessonScreen{benchPage: benchPage{shared: s}, lesson: school.Open(request, s.progress.Save)}
	l.lesson.Tell, l.lesson.Refuse = l.Tell, l.Refuse
	l.bench = workbench.NewLesson(l, l.lesson, s.canvas, &s.devices)
	s.screens.push(l)
	s.notices.dismiss()
	if school.Number(request.Trial) == 0 {
		s.loader.watchTrial(request.Trial.Ref, slices.Collect(maps.Keys(request.Trial.Files)))
	}
	if l.CanLink() {
		var err error
		l.address, err = l.lesson.Address()
		if err != nil {
			l.Tell("This trial is too large to be kept. After a reload, drop it again: your brain will be there.")
		}
	}
}

func (s *shared) openBuiltinLesson(number int) {
	t, err := school.Builtin(number)
	if err != nil {
		s.notices.refuse(err)
		return
	}
	s.openLesson(school.Request{Trial: t})
}

// openTrial opens a trial's file as a lesson.
func (s *shared) openTrial(ref string, read files.Reader) {
	if t := s.loadTrial(ref, read); t != nil {
		s.openLesson(school.Request{Trial: t})
	}
}

// reloadTrial is for when one of the trial's files has been saved. The player's brain stays.
func (s *shared) reloadTrial(saved string) {
	t := s.loadTrial(s.loader.trialRef, s.host.ReadFile)
	if t == nil {
		return
	}
	request := school.Request{Trial: t}
	if l := s.screens.lesson(); l != nil && l.lesson.Trial.Ref == t.Ref {
		request = l.lesson.With(t)
	}
	s.openLesson(request)
	s.notices.tell("Reloaded %s", saved)
}

// loadTrial returns nil for a bad trial. It then says why, and waits for the files to be mended.
func (s *shared) loadTrial(ref string, read files.Reader) *trial.Trial {
	var tried []string
	t, err := trial.Load(ref, files.Noting(read, &tried))
	if err != nil {
		s.notices.refuse(err)
		s.loader.watchTrial(ref, tried)
	}
	return t
}

// lesson returns the lesson that is open, or nil.
func (s *stack) lesson() *lessonScreen {
	l, _ := s.page().(*lessonScreen)
	return l
}

// dropBrain makes a file the brain under test.
func (l *lessonScreen) dropBrain(ref string, read files.Reader) {
	dropped, err := school.ReadBrain(ref, read)
	if err != nil {
		l.Refuse(err)
		return
	}
	l.lesson.Replace(dropped)
	l.Tell("Now testing " + problem.Printable(path.Base(ref)) + ". Undo brings back your own brain.")
}

func (l *lessonScreen) DrawView(view *render.View, marks render.Marks) { view.Draw(l.canvas, marks) }
func (l *lessonScreen) Hear(w *world.World, events []world.Event)      { l.speaker.Hear(w, events) }
func (l *lessonScreen) Cheer()                                         { l.speaker.Cheer() }
func (l *lessonScreen) NextLesson()                                    { l.openBuiltinLesson(school.Number(l.lesson.Trial) + 1) }
func (l *lessonScreen) Close()                                         { l.openSchool() }
func (l *lessonScreen) CopyLink(link school.Link)                      { l.host.(LessonLinker).CopyLessonLink(link) }

func (l *lessonScreen) Keep(name string, data []byte) (string, error) { return l.host.Keep(name, data) }

func (l *lessonScreen) CanLink() bool {
	_, ok := l.host.(LessonLinker)
	return ok
}
