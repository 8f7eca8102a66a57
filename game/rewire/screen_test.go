package rewire

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/workbench/graph"
	"github.com/cudgel/cudgel/game/world"
)

// openAsTheWinnerDoes opens the first mind that a level's winning recording rewires, just before it does.
func openAsTheWinnerDoes(t *testing.T, ref string) *Screen {
	t.Helper()
	tape, err := replay.Open("../../assets/recordings/"+ref+"-deterministic.yaml", replay.Setup{}, os.ReadFile, os.ReadFile)
	if err != nil {
		t.Fatal(err)
	}
	canvas, err := paint.NewCanvas()
	if err != nil {
		t.Fatal(err)
	}
	run := session.New(tape.Play(tape.Dice.Seed))
	tick := run.Run.RewiredAt()[0]
	run.Run.Seek(tick)
	who := run.World().Rewirings()[0].Who
	run.Run.Seek(tick - 1)
	s := New(canvas, new(input.Devices))
	s.DrawMap = func(*render.View, render.Marks) {}
	s.Open(run, who)
	return s
}

func (s *Screen) frame(f input.Frame, window paint.Rect) {
	s.Update(f, false)
	s.Draw(window)
	s.canvas.Flush()
	s.canvas.TakeLabels()
	s.canvas.TakeShapes()
}

func TestOnAPhoneEveryMovedArrowOfTheChapterEndsInSightOnItsState(t *testing.T) {
	window := paint.Rect{W: 390, H: 844}
	for _, ref := range level.ChapterTwo() {
		s := openAsTheWinnerDoes(t, ref)
		s.frame(input.Frame{}, window)
		table := s.table()
		for i := range table.Rules {
			for head := range table.Rules[i].Targets {
				s.wire = graph.Wire{Rule: &table.Rules[i], Head: head}
				for _, state := range table.States {
					to, _ := table.Lookup(state.Name)
					if _, err := s.moveTo(to); err != nil {
						continue
					}
					s.Graph.TryHead(s.wire, to)
					knob, _ := s.Graph.Knob(s.wire)
					box, _ := s.Graph.Where(brain.Subject{Kind: brain.StateSubject, Index: int(to)})
					if !knob.Overlaps(box) || !share(window).graph.Contains(knob.Center()) {
						t.Errorf("%s: %s to %s ends at %v", ref, s.wire.Rule.Label, state.Name, knob)
					}
				}
			}
		}
	}
}

func TestOnAPhoneTheLabelsOfTheChapterCanBeRead(t *testing.T) {
	const leastSize = 8 // points
	for _, ref := range level.ChapterTwo() {
		s := openAsTheWinnerDoes(t, ref)
		s.Draw(paint.Rect{W: 390, H: 844})
		for _, label := range s.canvas.TakeLabels() {
			isWords := strings.Contains(label.Text, "enemy") || strings.Contains(label.Text, "after")
			if isWords && label.Box.H < leastSize {
				t.Errorf("%s: %q is set in %.1f points", ref, label.Text, label.Box.H)
			}
		}
	}
}

func TestThePermitsAgreeWithTheListOfAllChanges(t *testing.T) {
	for _, ref := range level.ChapterTwo() {
		s := openAsTheWinnerDoes(t, ref)
		for i, rule := range s.table().Rules {
			var want permit
			for _, change := range s.plain.Choices(s.who) {
				switch {
				case change.Rule != rule.Label:
				case change.When != "":
					want.swaps = append(want.swaps, change)
				default:
					want.move = true
				}
			}
			if got := s.permits[i]; got.move != want.move || !slices.Equal(got.swaps, want.swaps) {
				t.Errorf("%s: the permit of %s is %v, want %v", ref, rule.Label, got, want)
			}
		}
	}
}

func TestTheKnobOfALoopLeavesTheTimeInSight(t *testing.T) {
	s := openAsTheWinnerDoes(t, "gatehouse")
	s.frame(input.Frame{}, paint.Rect{W: 1280, H: 720})
	table := s.table()
	rest, _ := table.Lookup("Rest")
	s.wire = graph.Wire{Rule: &table.Rules[slices.IndexFunc(table.Rules, func(r fsm.Transition) bool { return r.Label == "get_up" })]}
	s.Graph.TryHead(s.wire, rest)
	knob, _ := s.Graph.Knob(s.wire)
	box, _ := s.Graph.Where(brain.Subject{Kind: brain.StateSubject, Index: int(rest)})
	if time := paint.Around(box.At(0.7, 0), 0.4*box.W, 10); knob.Overlaps(time) {
		t.Errorf("the knob at %v covers the time at %v", knob, time)
	}
}

func TestRandomInputCommitsOnlyTheChangeThatWasShown(t *testing.T) {
	keys := []input.Control{input.Up, input.Down, input.Left, input.Right, input.Confirm, input.Confirm, input.Back, input.Next, input.Delete, input.ZoomIn}
	random, commits := rand.New(rand.NewPCG(1, 2)), 0
	for _, ref := range level.ChapterTwo() {
		s, window := openAsTheWinnerDoes(t, ref), paint.Rect{W: 844, H: 390}
		for i := 0; i < 300 && s.committed == 0; i++ {
			from, to := window.At(random.Float64(), random.Float64()), window.At(random.Float64(), random.Float64())
			if i%3 == 0 {
				s.frame(input.Frame{Pointer: input.Pointer{At: from, Pressed: true, Down: true}}, window)
				s.frame(input.Frame{Pointer: input.Pointer{At: from.Lerp(to, float64(i%2)), Released: true}}, window)
			}
			s.frame(input.Frame{Pressed: keys[random.IntN(len(keys))]}, window)
		}
		var want []world.Rewiring
		if s.committed > 0 {
			want = append(want, s.change)
			commits++
		}
		if got := s.session.World().Rewirings(); !slices.Equal(got, want) {
			t.Errorf("%s: the rewirings are %v, want %v", ref, got, want)
		}
	}
	if commits == 0 {
		t.Error("nothing was ever committed")
	}
}
