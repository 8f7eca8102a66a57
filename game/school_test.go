package game

import (
	"io/fs"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/school"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/widget/widgettest"
	"github.com/cudgel/cudgel/game/workbench"
)

// schoolHost keeps its save and the files that it is given in memory.
type schoolHost struct {
	nowhere
	saved []byte
	kept  files.Set
	link  school.Link

	disk    files.Set
	watched []string
}

func (h *schoolHost) ReadFile(path string) ([]byte, error) { return h.disk.Read(path) }
func (h *schoolHost) Watch(paths []string)                 { h.watched = paths }
func (h *schoolHost) Store() save.Store                    { return h }
func (h *schoolHost) CopyLessonLink(link school.Link)      { h.link = link }

func (h *schoolHost) Read() ([]byte, error) {
	if h.saved == nil {
		return nil, fs.ErrNotExist
	}
	return h.saved, nil
}

func (h *schoolHost) Write(data []byte) error {
	h.saved = data
	return nil
}

func (h *schoolHost) Keep(name string, data []byte) (string, error) {
	h.kept = files.Set{name: data}
	return "Saved.", nil
}

// A learner is somebody at the school of a game with no display.
type learner struct {
	marks render.Marks
	builder
	host   *schoolHost
	screen *lessonScreen
}

func newLearner(t *testing.T, host *schoolHost, window paint.Rect) *learner {
	t.Helper()
	stage, err := stages.Load("yard", "", nil)
	if err != nil {
		t.Fatal(err)
	}
	g, err := New(Options{Host: host, Tape: &replay.Tape{Stage: stage, Seeded: true}, Title: true, Mute: true})
	if err != nil {
		t.Fatal(err)
	}
	g.window = window
	l := &learner{builder: builder{g: g}, host: host}
	l.User = widgettest.User{T: t, Frame: l.frame}
	return l
}

// viewless leaves out the maps' pictures, which need a display.
type viewless struct {
	*lessonScreen
	marks *render.Marks // that were last asked for
}

func (v viewless) DrawView(_ *render.View, marks render.Marks) { *v.marks = marks }

func (l *learner) frame(f input.Frame) {
	g := l.g
	g.Advance(f)
	switch screen := g.screens.lesson(); {
	case screen != nil && screen != l.screen:
		screen.bench = workbench.NewLesson(viewless{screen, &l.marks}, screen.lesson, g.canvas, &g.devices)
		l.screen, l.Workbench, l.User.Kit = screen, screen.bench, screen.bench.Kit
	case screen != nil:
	case g.screens.page() == g.school:
		l.User.Kit = g.school.kit
	default:
		return
	}
	g.Draw(nil)
	if words := g.canvas.TakeLabels(); words != nil {
		l.words = words
	}
	g.canvas.TakeShapes()
}

// settle waits until the brain is marked and saved.
func (l *learner) settle() {
	l.frame(input.Frame{})
	for l.screen.lesson.IsMarking() || !l.screen.lesson.Viewing.IsReady() {
		l.frame(input.Frame{})
	}
	for range 30 {
		l.frame(input.Frame{})
	}
}

func (l *learner) text() string { return string(l.screen.lesson.Text()) }

func (l *learner) wantSaid(words string) {
	l.T.Helper()
	if said := l.g.screens.top().describe(); !strings.Contains(said, words) {
		l.T.Fatalf("the screen does not say %q: %s", words, said)
	}
}

func (l *learner) has(control string) bool {
	_, found := l.User.Kit.Find(control)
	return found
}

func (l *learner) arrow(from, to, condition string) {
	l.T.Helper()
	id, _ := l.Graph.Table.Lookup(from)
	l.Drag(l.Graph.Handle(id), l.state(to).Center())
	l.Click(condition)
	l.settle()
}

func (l *learner) openFirstLesson() {
	l.Press(l.g.ui.SchoolControl(), input.Confirm)
	l.settle()
}

func (l *learner) drop(disk files.Set) {
	l.g.Drop(slices.Sorted(maps.Keys(disk)), disk.Read)
	l.settle()
}

var phones = []paint.Rect{{W: 390, H: 844}, {W: 844, H: 390}}

func TestTheCoachLeadsThroughTheFirstLesson(t *testing.T) {
	for _, window := range append(phones, laptop) {
		l := newLearner(t, new(schoolHost), window)
		l.openFirstLesson()
		l.wantSaid("Cases passed: 0 of")
		l.wantSaid("Draw an arrow.")
		l.arrow("Walk", "Turn", "he is at his waypoint")
		l.wantSaid("Now the arrow back. Drag from the edge of Turn to Walk.")
		l.arrow("Turn", "Walk", "he faces his waypoint")
		l.wantShown("Passed at par!")
		l.Click("Lessons")
		l.wantSaid("School. 1 of")
		l.wantShown("passed at par")
	}
}

func TestTheKeysOrAGamepadAlonePassTheFirstLesson(t *testing.T) {
	passByButtons(t, input.Keyboard)
	passByButtons(t, input.Gamepad)
}

func passByButtons(t *testing.T, device input.Device) {
	l := newLearner(t, new(schoolHost), laptop)
	l.g.devices.Last = device
	l.openFirstLesson()
	l.Press(input.Down)
	l.wantSaid("choose Draw an arrow")
	toward := func(state string) input.Control {
		here, _ := l.Graph.Where(l.Graph.Selected)
		return input.Steer(l.state(state).Center().Sub(here.Center()), 1)
	}
	l.Press(input.Confirm, input.Down, input.Confirm, toward("Turn"), input.Confirm, input.Confirm)
	l.settle()
	l.Press(toward("Turn"))
	l.Press(input.Confirm, input.Down, input.Confirm, toward("Walk"), input.Confirm, input.Down, input.Confirm)
	l.settle()
	l.wantSaid("You have passed at par")
	if group, _, _ := l.User.Kit.Cursor(); group != "banner" {
		t.Errorf("the cursor is in %q, and not on the way on", group)
	}
	l.Press(input.Confirm)
	l.wantSaid("Lesson 2")
}

func TestALessonOffersOnlyItsWordsAndRefusesOthersInTheText(t *testing.T) {
	l := newLearner(t, new(schoolHost), laptop)
	l.openFirstLesson()
	l.Drag(l.Graph.Handle(0), l.state("Turn").Center())
	if l.has("he sees the enemy") || l.has("some time has passed") {
		t.Error("the list has words that the lesson does not allow")
	}
	l.Click("he is at his waypoint")
	for _, control := range []string{"+ Box", "+ Variable", "odds", "+ after", "+ for", "+ or", "+ send a signal", "+ set a variable", "+ say a line"} {
		if l.has(control) {
			t.Errorf("there is a control %q", control)
		}
	}
	l.screen.lesson.Set([]byte("states: {Walk: follow_route}\nrules:\n  - {from: Walk, when: hurt, to: Walk}\n"), 0)
	l.settle()
	l.wantShown("Line 3: this trial does not allow")
	l.wantSaid("Mend the brain to test it")
}

// homework is a trial in which Otto must catch a thief who stands in his way.
var homework = files.Set{
	"homework.yaml": []byte(`kind: trial
name: Homework
level: hall.tmx
start: start.yaml
compare: true
par: {states: 2, rules: 1}
allow: {senses: [sees_enemy], actions: [follow_route, club], features: [dice]}
cases:
  - {name: He stands, mode: randomized, seeds: 5, expect: {outcome: lost, within: 15s, advice: Fight him.}}
  - {name: He taunts, inputs: [1 taunt], expect: {outcome: lost, within: 15s}}
`),
	"start.yaml": []byte("states: {Walk: follow_route}\n"),
	"hall.tmx": []byte(`<map width="12" height="9" tilewidth="1" tileheight="1"><objectgroup>
<object type="player" x="8.5" y="4.5"/><object type="exit" x="10" y="7" width="1" height="1"/>
<object type="soldier" name="Otto" x="2.5" y="4.5"><polyline points="0,0 2,0"/></object></objectgroup></map>`),
}

const fighter = "states: {Walk: follow_route, Fight: club}\nrules: [{from: Walk, when: sees_enemy, to: Fight}]\n"

func TestASavedTrialIsLoadedAgainAndTheBrainStays(t *testing.T) {
	host := &schoolHost{disk: maps.Clone(homework)}
	l := newLearner(t, host, laptop)
	save := func(path, old, text string) {
		t.Helper()
		host.disk[path] = []byte(strings.Replace(string(homework[path]), old, text, 1))
		if !slices.Contains(host.watched, path) {
			t.Fatalf("%s is not among the watched files, %v", path, host.watched)
		}
		l.g.Changed(path)
		l.settle()
	}
	l.drop(host.disk)
	save("start.yaml", "Walk", "Stroll")
	if !strings.Contains(l.text(), "Stroll") {
		t.Errorf("a brain that he has not changed is still\n%s", l.text())
	}
	l.drop(files.Set{"mine.yaml": []byte(fighter)})
	l.wantSaid("You have passed")

	save("homework.yaml", "hall.tmx", "later.tmx")
	if !l.g.notices.shown.Bad || l.screen.lesson.Score() != 2 {
		t.Error("a bad trial was not refused, or has taken the place of the good one")
	}
	save("later.tmx", "", string(homework["hall.tmx"]))
	save("homework.yaml", "name: Homework", "name: Renamed")
	if lesson := l.screen.lesson; lesson.Trial.Name != "Renamed" || l.text() != fighter || !lesson.CanUndo() || lesson.Score() != 2 {
		t.Errorf("the lesson is %q, with the brain\n%s", lesson.Trial.Name, l.text())
	}
	l.g.openSchool()
	if slices.Contains(host.watched, "homework.yaml") {
		t.Error("the trial is still watched after the lesson")
	}
}

func TestANewStateIsNamedForWhatHeDoes(t *testing.T) {
	l := newLearner(t, new(schoolHost), laptop)
	l.drop(homework)
	l.wantSaid("He needs a new state.")
	l.Click("+ State", "swings his club")
	l.settle()
	l.wantSaid("Drag from the edge of Walk to Fight.")
	l.Drag(l.state("Walk").Center(), l.state("Fight").Center()) // as a newcomer does
	l.Click("he sees the enemy")
	l.settle()
	l.wantSaid("You have passed at par")
	l.Click("Save to hand in")
	if got := string(l.host.kept["homework-brain.yaml"]); got != l.text() {
		t.Errorf("the file holds %q", got)
	}
	l.Click("Start again")
	l.settle()
	l.wantSaid("Cases passed: 0 of 2")
	l.Click("Undo")
	l.settle()
	l.wantSaid("You have passed")
}

func TestTheModesPlayInStepAndNoKeyMovesTheThief(t *testing.T) {
	l := newLearner(t, new(schoolHost), laptop)
	l.drop(homework)
	v := &l.screen.lesson.Viewing
	l.Click("Show the moment")
	l.settle()
	if tick := v.Clock().World().Tick; tick != 1 || !v.Clock().Paused { // Otto sees the thief at once, and walks on
		t.Errorf("it shows tick %d", tick)
	}
	l.drop(files.Set{"mine.yaml": []byte(fighter)})
	l.Click("Roll again")
	for !v.IsReady() {
		l.frame(input.Frame{})
	}
	start := v.Session().World().Player.Pos
	for range 20 {
		l.frame(input.Frame{Held: input.Left | input.Strike, Pressed: input.Left | input.Deterministic, Any: true})
	}
	if v.Session().World().Player.Pos != start || v.Seed() != 2 {
		t.Errorf("the thief is at %v, under seed %d", v.Session().World().Player.Pos, v.Seed())
	}
	l.Slide("time", 0.9)
	l.Click("Step back", "Step", "Step")
	left, right := v.Runs[0].World(), v.Runs[1].World()
	if left.Tick != right.Tick || left.Mode() != fsm.Deterministic || right.Mode() != fsm.Randomized {
		t.Errorf("the runs are at ticks %d and %d, in modes %v and %v", left.Tick, right.Tick, left.Mode(), right.Mode())
	}
	l.wantShown("Caught at")
}

func TestWorkOutlastsAReloadAndASecondWindow(t *testing.T) {
	released, err := os.ReadFile("testdata/released/save.json")
	if err != nil {
		t.Fatal(err)
	}
	host := &schoolHost{saved: released}
	one, two := newLearner(t, host, laptop), newLearner(t, host, laptop)
	levels, settings := maps.Clone(one.g.progress.Levels), one.g.progress.Settings
	one.openFirstLesson()
	two.openFirstLesson()
	one.arrow("Walk", "Turn", "he is at his waypoint")
	two.arrow("Turn", "Walk", "he faces his waypoint")
	reloaded := newLearner(t, host, laptop)
	reloaded.openFirstLesson()
	if reloaded.text() != two.text() {
		t.Errorf("after a reload the brain is\n%s", reloaded.text())
	}
	two.Click("Undo")
	if two.text() != one.text() {
		t.Errorf("Undo does not reach the other window's brain, but\n%s", two.text())
	}
	if now := reloaded.g.progress; len(levels) == 0 || !reflect.DeepEqual(now.Levels, levels) || now.Settings != settings {
		t.Errorf("the save of version 1 is now %s", host.saved)
	}
}

func TestALinkCarriesATrialAndLeavesTheOwnWorkAlone(t *testing.T) {
	sender := newLearner(t, new(schoolHost), laptop)
	sender.drop(homework)
	sender.drop(files.Set{"mine.yaml": []byte(fighter)})
	sender.Click("Copy link")
	request, err := sender.host.link.Request()
	if err != nil {
		t.Fatal(err)
	}

	l := newLearner(t, new(schoolHost), laptop)
	l.drop(homework)
	l.Click("+ State", "follows his route")
	own := l.text()
	l.g.openLesson(request)
	l.settle()
	l.wantSaid("You have passed at par")
	l.Click("+ State", "swings his club")
	edited := l.text()
	request.Resume = true
	l.g.openLesson(request)
	l.settle()
	if l.text() != edited {
		t.Errorf("a reload of the link gives\n%s", l.text())
	}
	l.drop(homework)
	if l.text() != own {
		t.Errorf("his own brain is now\n%s", l.text())
	}
}

func TestALessonLeavesTheLevelAsItWas(t *testing.T) {
	l := newLearner(t, new(schoolHost), laptop)
	l.Press(input.Confirm, input.Menu, input.Up, input.Up, input.Up)
	l.wantSaid("Menu: Paused. School.")
	run, tick := l.g.runner.session.Run, l.g.runner.world().Tick
	l.Press(input.Confirm, input.Confirm)
	l.drop(files.Set{"mine.yaml": []byte(fighter)})
	l.Press(input.Back)
	l.wantSaid("School.")
	l.g.Advance(input.Frame{Pressed: input.Back})
	if l.g.screens.top() != l.g.play || l.g.runner.session.Run != run || run.World.Tick != tick+1 || l.g.workshop.Changed() {
		t.Errorf("it shows %T at tick %d, and that the level is changed is %t", l.g.screens.top(), run.World.Tick, l.g.workshop.Changed())
	}
}

func TestABoxIsFilledByADropOrASwitch(t *testing.T) {
	l := newLearner(t, new(schoolHost), laptop)
	l.drop(files.Set{
		"open.yaml":  []byte("kind: trial\nlevel: yard\nstart: start.yaml\ncases: [{expect: {does: club, within: 1s}}]\n"),
		"start.yaml": []byte("states: {Calm: {states: {Walk: follow_route}}, Turn: face_waypoint, Sit: stand}\nrules: [{from: Walk, when: hurt, to: {Turn: 1, Sit: 1}}]\n"),
	})
	l.Drag(l.state("Turn").Center(), l.state("Walk").Center())
	l.Graph.Select(brain.Subject{Kind: brain.StateSubject})
	l.settle()
	l.Click("Sit")
	if inside := l.Graph.Table.Children(0); len(inside) != 3 || l.state("Turn").Overlaps(l.state("Walk")) {
		t.Errorf("the brain is\n%s", l.text())
	}
}

func TestATapOpensALessonFromAListThatScrolls(t *testing.T) {
	l := newLearner(t, new(schoolHost), phones[0])
	l.g.devices.Last = input.Touch
	l.Press(l.g.ui.SchoolControl())
	at := l.Reach("Lesson 1").Box
	l.frame(input.Frame{Pointer: input.Pointer{At: at.Center(), Pressed: true, Released: true, Finger: true}, Any: true})
	l.wantSaid("First tap Walk")
}
