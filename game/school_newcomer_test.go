package game

import (
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/input"
)

func atLesson(t *testing.T, number int) *learner {
	l := newLearner(t, new(schoolHost), laptop)
	l.g.openBuiltinLesson(number)
	l.settle()
	return l
}

// atTrial opens a trial in the hall of the homework, where Berta has joined Otto.
func atTrial(t *testing.T, keys, start string) *learner {
	const more = `<object type="soldier" name="Berta" x="2.5" y="7.5"/><object type="area" name="Porch" x="6" y="1" width="2" height="1"/></objectgroup>`
	l := newLearner(t, new(schoolHost), laptop)
	l.drop(files.Set{
		"open.yaml":  []byte("kind: trial\nlevel: hall.tmx\nstart: start.yaml\n" + keys),
		"start.yaml": []byte(start),
		"hall.tmx":   []byte(strings.Replace(string(homework["hall.tmx"]), "</objectgroup>", more, 1)),
	})
	return l
}

const neverPassed = "cases: [{expect: {reaches: porch, within: 1s}}]\n"

func (l *learner) set(text string) {
	l.screen.lesson.Set([]byte(text), 0)
	l.settle()
}

func (l *learner) selectRule(index int) {
	label, _ := l.Graph.Where(brain.Subject{Kind: brain.RuleSubject, Index: index})
	l.Drag(label.Center(), label.Center())
}

func TestEveryPartOfAnEdgeStartsANewArrowInALesson(t *testing.T) {
	l := atLesson(t, 1)
	l.arrow("Walk", "Turn", "he is at his waypoint")
	text := l.text()
	for _, outside := range []float64{-2, 0, 8} {
		edge := l.state("Turn").Inset(-outside, -outside)
		for share := 0.0; share <= 1; share += 0.1 {
			for _, from := range []geom.Vec{edge.At(0, share), edge.At(1, share), edge.At(share, 0), edge.At(share, 1)} {
				l.selectRule(0)
				l.Drag(from, l.state("Walk").Center())
				if !l.shows("Go from Turn to Walk") || l.text() != text {
					t.Fatalf("a drag from %v of %v leaves\n%s", from, edge, l.text())
				}
				l.Press(input.Back)
			}
		}
	}
}

func TestTheCoachNoticesALoopAndAWrongCondition(t *testing.T) {
	l := atLesson(t, 1)
	l.arrow("Walk", "Turn", "he is not at his waypoint")
	l.wantSaid("The arrow to Turn has the wrong condition. Press Undo")
	l.Drag(l.Graph.Head(), l.state("Walk").Center())
	l.settle()
	l.wantSaid("An arrow leads from Walk back to Walk. Press Undo")
}

func TestABoxNeedsNoNewStateAndItsSwitchesStayPut(t *testing.T) {
	l := atTrial(t, neverPassed, "states: {Walk: follow_route, Far: stand, Near: stand}\nlayout: {Walk: [0, 0], Near: [200, 0], Far: [700, 0]}\n")
	l.Click("+ Box")
	near, far := l.Reach("Near").Box, l.Reach("Far").Box
	l.Click("Walk") // the last state stays in
	l.g.notices.dismiss()
	l.Click("Near")
	box, _ := l.Graph.Table.Lookup("Box1")
	if len(l.Graph.Table.States) != 4 || len(l.Graph.Table.Children(box)) != 2 || !strings.Contains(l.text(), "[700, 0]") {
		t.Errorf("the brain is\n%s", l.text())
	}
	if l.Reach("Near").Box != near || l.Reach("Far").Box != far {
		t.Error("the switches have moved")
	}
}

func TestTheSignalsOfferedAreThoseOfThePresentBrain(t *testing.T) {
	const sender = "states: {Walk: follow_route, Sit: stand}\nrules: [{from: Walk, when: hurt, send: old, to: Sit}, {from: Sit, when: hurt, to: Walk}]\n"
	l := atTrial(t, neverPassed, sender)
	l.set(strings.Replace(sender, "old", "help", 1))
	l.selectRule(1)
	l.Click("+ send a signal")
	if !l.has("help") || l.has("old") {
		t.Errorf("the list has %v", l.User.Kit.Places())
	}
}

func TestTheMapNamesWhatACaseSpeaksOf(t *testing.T) {
	l := atTrial(t, neverPassed, "vars: {noises: 2}\nstates: {Walk: follow_route}\nrules: [{from: Walk, when: hurt, add: {noises: 1}}]\n")
	l.selectRule(0)
	for _, words := range []string{"Berta", "noises = 2"} {
		l.wantShown(words)
	}
	if !l.marks.ShowsArea("Porch") || l.marks.ShowsArea("Cellar") {
		t.Error("the map does not chalk just the area that is expected")
	}
}

func TestTheMapGoesOnToTheCaseThatStillFails(t *testing.T) {
	l := atLesson(t, 1)
	l.arrow("Walk", "Turn", "he is at his waypoint")
	if explained, _ := l.screen.lesson.Failure(); explained == 0 || l.screen.lesson.Viewing.Case != explained {
		t.Errorf("case %d is explained, and %d is shown", explained, l.screen.lesson.Viewing.Case)
	}
}

func TestTheBannerSaysWhatIsOverParAndGoesWithTheNextEdit(t *testing.T) {
	l := atTrial(t, "par: {states: 1}\ncases: [{expect: {does: stand, within: 1s}}]\n", "states: {Walk: follow_route}\n")
	l.set("states: {Sit: stand, Walk: follow_route, Fight: club}\n")
	l.wantShown("For gold, remove 2 states.")
	l.set("states: {Sit: stand, Walk: follow_route}\n")
	l.wantShown("1 over par 1")
	if l.has("Keep building") || l.shows("no arrows") {
		t.Error("the banner or the count of arrows shows")
	}
}

func TestTheFirstFourStatesMakeASquare(t *testing.T) {
	l := atLesson(t, 2)
	l.Click("+ State", "runs to the spot", "+ State", "follows his route")
	l.settle()
	var xs, ys []float64
	for _, state := range l.Graph.Table.States {
		at := l.Graph.Doc.File().Layout[strings.ToLower(state.Name)]
		xs, ys = append(xs, at.X), append(ys, at.Y)
	}
	slices.Sort(xs)
	slices.Sort(ys)
	if len(xs) != 4 || len(slices.Compact(xs)) != 2 || len(slices.Compact(ys)) != 2 {
		t.Errorf("the brain is\n%s", l.text())
	}
}

func TestTheCoachLeadsFromTheChaseToTheFight(t *testing.T) {
	l := atLesson(t, 3)
	l.Click("+ State", "swings his club")
	l.wantSaid("Drag from the edge of Chase to Fight.")
}
