package school_test

import (
	"io/fs"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/school"
	"github.com/cudgel/cudgel/game/trial"
)

// store is a save in memory.
type store struct{ data []byte }

func (s *store) String() string            { return "memory" }
func (s *store) SetAside() (string, error) { return "", fs.ErrPermission }

func (s *store) Read() ([]byte, error) {
	if s.data == nil {
		return nil, fs.ErrNotExist
	}
	return s.data, nil
}

func (s *store) Write(data []byte) error {
	s.data = data
	return nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// open opens a lesson as a new window would.
func open(t *trial.Trial, in *store) *school.Lesson {
	return school.Open(school.Request{Trial: t}, must(save.Open(in)))
}

func settle(l *school.Lesson) {
	for l.IsMarking() || !l.Viewing.IsReady() {
		l.Frame()
	}
	l.Store()
}

const patrol = `states: {Walk: follow_route, Turn: face_waypoint}
rules:
  - {from: Walk, when: at_waypoint, to: Turn}
  - {from: Turn, when: facing_waypoint, to: Walk}
`

// sequel returns a trial that builds on the first lesson.
func sequel(limits string) *trial.Trial {
	text := "kind: trial\nlevel: yard\nbuilds_on: lesson-1\nallow: {" + limits + "}\ncases: [{expect: {outcome: lost, within: 1s}}]\n"
	return must(trial.Load("sequel.yaml", files.Set{"sequel.yaml": []byte(text)}.Read))
}

func TestALessonBeginsWithTheBrainThatPassedTheLastIfThatIsAllowed(t *testing.T) {
	saved := new(store)
	first := open(must(school.Builtin(1)), saved)
	first.Set([]byte(patrol), 0)
	settle(first)
	first.Set([]byte("states: ["), 0) // his last text is not the one that passed
	settle(first)
	if got := open(sequel(""), saved).Text(); string(got) != patrol {
		t.Errorf("it begins with\n%s", got)
	}
	small := sequel("states: 1")
	if got := open(small, saved).Text(); string(got) != string(small.Start.Text) {
		t.Errorf("with a limit of one state, it begins with\n%s", got)
	}
	if again := open(first.Trial, saved); string(again.Text()) != "states: [" || again.Running() || again.Viewing.Session() == nil {
		t.Errorf("the unfinished brain is now\n%s", again.Text())
	}
}

func TestAWinIsToldOnceAndParAgain(t *testing.T) {
	l := open(must(school.Builtin(1)), new(store))
	for _, step := range []struct {
		text     string
		standing school.Standing
		win      bool
	}{
		{patrol + "  - {from: Turn, when: facing_waypoint, to: Walk}\n", school.Passed, true},
		{patrol + "  - {from: Walk, when: at_waypoint, to: Turn}\n", school.Passed, false},
		{patrol, school.AtPar, true},
		{patrol + "# a comment\n", school.AtPar, false},
	} {
		l.Set([]byte(step.text), 0)
		settle(l)
		if win := l.TakeWin(); l.Standing() != step.standing || win != step.win {
			t.Errorf("it stands as %v, and that it is a win is %t, with\n%s", l.Standing(), win, step.text)
		}
	}
}

func TestADroppedBrainIsKeptWithWhatItExtends(t *testing.T) {
	disk := files.Set{
		"class/mine.yaml": must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte("extends: base.yaml\r\nname: Jürgen\r\n"))),
		"class/base.yaml": []byte(patrol),
	}
	saved := new(store)
	l := open(sequel(""), saved)
	l.Replace(must(school.ReadBrain("class/mine.yaml", disk.Read)))
	settle(l)
	again := open(sequel(""), saved)
	if doc, _ := again.Document(); !again.Running() || doc.File().Name != "Jürgen" || again.Size().Rules != 2 {
		t.Errorf("after a reload it has %v, and is\n%s", again.Problems(), again.Text())
	}
}

func TestALinkToAnUnchangedLessonIsItsNumber(t *testing.T) {
	if link := must(open(must(school.Builtin(1)), new(store)).Link()); link != (school.Link{Lesson: "1"}) {
		t.Errorf("it is %+v", link)
	}
}

func TestABadLinkSaysWhatIsWrong(t *testing.T) {
	whole := must(open(sequel(""), new(store)).Link()).Fragment
	for link, want := range map[school.Link]string{
		{Lesson: "99"}:                   "there is no lesson 99",
		{Lesson: "three"}:                "not the number of a lesson",
		{Fragment: whole[:len(whole)/2]}: "cut short",
		{Fragment: "lesson-2.abc"}:       "newer Cudgel",
	} {
		if _, err := link.Request(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v, want %q", link, err, want)
		}
	}
}

func TestALessonOpensOnTheFirstCaseThatFailsUnlessOneIsNamed(t *testing.T) {
	const text = "kind: trial\nlevel: yard\ncases: [{expect: {never: does club, within: 1s}}, {expect: {does: club, within: 1s}}]\n"
	two := must(trial.Load("two.yaml", files.Set{"two.yaml": []byte(text)}.Read))
	for named, want := range []int{1, 0} {
		l := school.Open(school.Request{Trial: two, Case: named}, must(save.Open(new(store))))
		settle(l)
		if l.Viewing.Case != want {
			t.Errorf("asked for case %d, it shows index %d", named, l.Viewing.Case)
		}
	}
}

func TestALongCaseTakesManyFramesAndShowsItsStartMeanwhile(t *testing.T) {
	const text = "kind: trial\nlevel: yard\ncases: {inputs: [go 7 5], expect: {does: club, within: 20m}}\n"
	l := open(must(trial.Load("long.yaml", files.Set{"long.yaml": []byte(text)}.Read)), new(store))
	defer l.Close()
	v := &l.Viewing
	l.Frame()
	v.Frame(false)
	if v.IsReady() || v.IsOver() || v.Clock().Paused || !l.IsMarking() {
		t.Fatal("one frame has played twenty minutes, or the run seems to be over")
	}
	v.Replay() // in the middle of the work
	v.TogglePause()
	settle(l)
	if !v.Clock().Paused || v.Clock().Run.Len() != l.Trial.Cases[0].Ticks() {
		t.Errorf("the run has %d ticks, and that it is paused is %t", v.Clock().Run.Len(), v.Clock().Paused)
	}
}
