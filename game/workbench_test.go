package game

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/widget/widgettest"
	"github.com/cudgel/cudgel/game/workbench"
	"github.com/cudgel/cudgel/game/workshop"
	"github.com/cudgel/cudgel/game/world"
)

// benchHost has files in memory, which can be saved.
type benchHost struct {
	nowhere
	disk files.Set
}

func (h benchHost) ReadFile(path string) ([]byte, error) { return h.disk.Read(path) }
func (benchHost) Locate(path string) string              { return path }

func (h benchHost) Replace(path string, data []byte) error {
	h.disk[path] = data
	return nil
}

func (h benchHost) Create(path string, data []byte) error {
	if h.disk[path] != nil {
		return fs.ErrExist
	}
	return h.Replace(path, data)
}

// A builder is somebody at the workbench of a game with no display.
type builder struct {
	widgettest.User
	*workbench.Workbench
	g     *Game
	disk  files.Set
	words []paint.Label // on screen
}

var laptop = paint.Rect{W: 1280, H: 720}

func newBuilder(t testing.TB, level, brain string, window paint.Rect) *builder {
	t.Helper()
	host := benchHost{disk: files.Set{}}
	stage, err := stages.Load(level, brain, host.ReadFile)
	if err != nil {
		t.Fatal(err)
	}
	g, err := New(Options{Host: host, Tape: &replay.Tape{Stage: stage, Seeded: true}, Mute: true})
	if err != nil {
		t.Fatal(err)
	}
	g.window = window
	b := &builder{g: g, disk: host.disk}
	b.User = widgettest.User{T: t, Frame: b.frame}
	b.open()
	return b
}

// mapless leaves out the map's picture, which needs a display.
type mapless struct{ *workbenchScreen }

func (mapless) DrawMap(paint.Rect, world.Actor) {}

func (b *builder) open() {
	b.g.openWorkbench()
	screen := b.g.screens.page().(*workbenchScreen)
	screen.bench = workbench.New(mapless{screen}, b.g.workshop, b.g.canvas, &b.g.devices)
	b.Workbench = screen.bench
	b.User.Kit = b.Workbench.Kit
	b.frame(input.Frame{})
}

func (b *builder) isOpen() bool { return b.g.screens.page() != b.g.play }

func (b *builder) frame(f input.Frame) {
	b.g.Advance(f)
	if b.isOpen() {
		b.g.Draw(nil)
	}
	if words := b.g.canvas.TakeLabels(); words != nil {
		b.words = words
	}
	b.g.canvas.TakeShapes()
}

func (b *builder) brain() *workshop.Brain { return b.g.workshop.Brain(b.g.workshop.Roles()[0]) }
func (b *builder) text() string           { return string(b.brain().Text()) }

func (b *builder) shows(words string) bool {
	return slices.ContainsFunc(b.words, func(l paint.Label) bool { return strings.Contains(l.Text, words) })
}

func (b *builder) wantShown(words string) {
	b.T.Helper()
	if !b.shows(words) {
		b.T.Fatalf("the screen does not say %q: %s", words, b.Describe())
	}
}

func (b *builder) state(name string) paint.Rect {
	id, _ := b.Graph.Table.Lookup(name)
	r, _ := b.Graph.Where(brain.Subject{Kind: brain.StateSubject, Index: int(id)})
	return r
}

func TestTheKeysAloneBuildARuleThatFires(t *testing.T) {
	b := newBuilder(t, "sandbox", "", laptop)
	before := b.text()
	b.Press(input.Down) // the cursor starts on Walk
	b.Press(input.Confirm, input.Down, input.Confirm)
	for range 6 { // past every state, to the empty ground
		b.Press(input.Right)
	}
	b.Press(input.Confirm)
	b.wantShown("Go from Walk to State1 when…")
	if b.text() != before {
		t.Fatal("the rule was added before it had a condition")
	}
	b.Press(input.Confirm) // "some time has passed"
	if !strings.Contains(b.text(), "{from: Walk, after: ") {
		t.Fatalf("the text is\n%s", b.text())
	}
	hold(b.g, 0, 30*fsm.TickRate)
	if !strings.HasSuffix(b.Describe(), "is in State1.") {
		t.Error(b.Describe())
	}
	b.frame(input.Struck(input.Escape)) // which keeps the new state's name
	b.Press(input.Undo)
	if b.text() != before {
		t.Errorf("one undo left\n%s", b.text())
	}
}

func TestBackLeavesOneThingAtATime(t *testing.T) {
	b := newBuilder(t, "yard", "", laptop)
	b.Press(input.Down, input.Confirm, input.Confirm) // to the panel of Walk
	for _, step := range []string{"to the graph", "to no selection"} {
		b.Press(input.Back)
		if !b.isOpen() {
			t.Fatalf("it closed, and should have gone %s", step)
		}
	}
	b.Press(input.Back)
	if b.isOpen() {
		t.Error("it is still open")
	}
}

func TestThePlayerComesToNoHarmUntilHeAsksForTimeToPass(t *testing.T) {
	b := newBuilder(t, "yard", "", laptop)
	now := b.g.runner.world()
	soldier, hearts := now.Squad.Guard(0), now.Player.Hearts
	now.Player.Pos = soldier.Pos.Add(soldier.Heading.Scale(2))
	hold(b.g, 0, 10*fsm.TickRate)
	b.frame(input.Frame{})
	b.wantShown("Paused, because you are in danger")
	if now.Player.Hearts != hearts {
		t.Fatal("he was hit")
	}
	b.Click("Play")
	hold(b.g, 0, 5*fsm.TickRate)
	if now.Player.Hearts == hearts {
		t.Error("time did not go on")
	}
}

func TestAPressOnTheMapLeadsThePlayerAndGivesHimTheKeys(t *testing.T) {
	b := newBuilder(t, "sandbox", "", laptop)
	player := &b.g.runner.world().Player
	start := player.Pos
	hold(b.g, input.Up, 10)
	if player.Pos != start {
		t.Fatal("the graph's keys moved him")
	}
	place, _ := b.User.Kit.Find("map")
	pointer := input.Pointer{At: place.Box.At(0.5, 0.02), Pressed: true, Down: true}
	for range 20 {
		b.frame(input.Frame{Pointer: pointer})
		pointer.Pressed = false
	}
	led := player.Pos
	hold(b.g, input.Down, 10)
	if led.Y >= start.Y || player.Pos.Y <= led.Y {
		t.Errorf("he went from %v to %v, and then to %v", start, led, player.Pos)
	}
}

func TestTheListAndTheMapChooseWhoseBrainShows(t *testing.T) {
	b := newBuilder(t, "yard", "", laptop)
	b.Click("Play", "Brain", "The level’s brain")
	wantScreen(t, b.g, "Workbench: The level’s brain. 2 states · 1 rule · no problems. The level is in Steal.")
	now := b.g.runner.world()
	now.Player.Pos = now.Squad.Guard(1).Pos
	b.Press(0)
	at := b.g.runner.view.Camera.OnScreen(now.Squad.Guard(1).Pos)
	b.Drag(at, at)
	wantScreen(t, b.g, "Workbench: Soldier’s brain.")
	if b.g.runner.session.Inspected != world.Actor(1) {
		t.Errorf("%v is inspected", b.g.runner.session.Inspected)
	}
}

func TestTheTextAndTheGraphFollowEachOther(t *testing.T) {
	b := newBuilder(t, "yard", "", laptop)
	b.Click("Text")
	place, _ := b.User.Kit.Find("text")
	b.Drag(place.Box.Center(), place.Box.Center())
	b.frame(input.Struck(input.TextEnd))
	b.frame(input.Typed("  - {from: Fight, when: hurt, to: Search}"))
	if !strings.Contains(b.Describe(), "10 rules · no problems. Rule 10 is selected: is hurt.") {
		t.Fatal(b.Describe())
	}

	b.frame(input.Typed(" ["))
	b.wantShown("The text cannot be read")
	b.wantShown("The old brain runs until you fix this.")
	broken := b.text()
	b.Drag(b.state("Walk").Center(), b.state("Walk").At(0.5, 1.5))
	b.Press(input.Delete)
	if b.text() != broken {
		t.Errorf("the old graph was edited:\n%s", b.text())
	}
}

func TestSaveAsksForANameAndNeverOverwritesAChangeMadeOutside(t *testing.T) {
	b := newBuilder(t, "yard", "", laptop)
	b.Click("+ State")
	b.wantShown("not saved")
	b.Click("Save")
	b.Enter("coward")
	if string(b.disk["coward.yaml"]) != b.text() || b.shows("not saved") {
		t.Fatalf("the file holds %q", b.disk["coward.yaml"])
	}

	const outside = "extends: sentry\n"
	b.disk["coward.yaml"] = []byte(outside)
	b.Click("+ State", "Save")
	b.wantShown("Another program has changed the file")
	b.Click("Load the file")
	if b.text() != outside || string(b.disk["coward.yaml"]) != outside {
		t.Errorf("the text is %q, and the file %q", b.text(), b.disk["coward.yaml"])
	}
}

func TestAPausedWorkbenchStopsDrawing(t *testing.T) {
	b := newBuilder(t, "yard", "", laptop)
	b.Click("Play", "+ State")
	b.Enter("Nap")
	for range 2 * fsm.TickRate {
		b.frame(input.Frame{})
	}
	hold(b.g, 0, 1)
	if b.g.redraw.due {
		t.Error("it draws")
	}
}

func TestEveryToolCanBeReachedOnEveryScreen(t *testing.T) {
	for _, window := range append([]paint.Rect{{W: 1024, H: 600}, {W: 320, H: 568}}, smallScreens...) {
		for _, device := range []input.Device{input.Keyboard, input.Touch} {
			b := newBuilder(t, "yard", "", window)
			b.g.devices.Last = device
			b.Click("+ State")
			var names []string
			places := b.User.Kit.Places()
			for i, p := range places {
				names = append(names, p.Name)
				for _, q := range places[:i] {
					if p.Group != "panel" && q.Group != "panel" && p.Box.Inset(1, 3).Overlaps(q.Box) {
						t.Errorf("%v: %q lies on %q", window, p.Name, q.Name)
					}
				}
				if p.Group != "panel" && !window.Contains(p.Box.At(0.99, 0.99)) {
					t.Errorf("%v: %q is off the screen", window, p.Name)
				}
			}
			for _, tool := range []string{"+ Box", "+ Variable", "Tidy", "Text", "Undo", "Save", "Reset", "Done"} {
				if !slices.Contains(names, tool) {
					b.Click("More tools")
					b.Reach(tool)
					b.Press(input.Back)
				}
			}
		}
	}
}

// fiftyStates returns a flat brain in which each state leads to the next, and every fifth to a far one.
func fiftyStates() []byte {
	var states, rules strings.Builder
	for i := range 50 {
		fmt.Fprintf(&states, "  S%d: follow_route\n", i)
		fmt.Fprintf(&rules, "  - {from: S%d, after: 1s, to: S%d}\n", i, (i+1)%50)
		if i%5 == 0 {
			fmt.Fprintf(&rules, "  - {from: S%d, when: hurt, to: S%d}\n", i, (i+17)%50)
		}
	}
	return []byte("states:\n" + states.String() + "rules:\n" + rules.String())
}

// BenchmarkWorkbench times Update and Draw with fifty states, but for the map and the graphics card.
func BenchmarkWorkbench(b *testing.B) {
	bench := newBuilder(b, "sandbox", "", laptop)
	bench.brain().Set(fiftyStates(), 0)
	bench.Click("+ State")
	bench.frame(input.Struck(input.Escape))
	b.Run("frame", func(b *testing.B) {
		for b.Loop() {
			bench.frame(input.Frame{})
		}
	})
	b.Run("edit", func(b *testing.B) {
		for b.Loop() {
			bench.frame(input.Frame{Pressed: input.Undo})
			bench.frame(input.Frame{Pressed: input.Redo})
		}
		b.ReportMetric(float64(b.Elapsed())/float64(2*b.N), "ns/op")
	})
}

func TestALargeGraphFollowsAPauseInTheTypingAndNoLetterIsLost(t *testing.T) {
	b := newBuilder(t, "sandbox", "", laptop)
	b.brain().Set(fiftyStates(), 0)
	b.Click("Text", "text")
	b.frame(input.Struck(input.TextEnd))
	drawn := b.Graph.Doc
	b.frame(input.Typed("  - {from: S1, when: hurt, to: S9}"))
	b.wantShown("S9")
	if b.Graph.Doc != drawn {
		t.Error("the graph was laid out in the middle of the typing")
	}
	hold(b.g, 0, fsm.TickRate)
	if !strings.Contains(b.Describe(), "Rule 61 is selected") {
		t.Errorf("after a pause: %s", b.Describe())
	}

	b.frame(input.Typed(" # mine"))
	b.frame(input.Frame{Pointer: input.Pointer{At: b.Reach("+ State").Box.Center(), Pressed: true}}) // up again within the frame
	if !strings.Contains(b.text(), "# mine") || !strings.Contains(b.text(), "State1") {
		t.Errorf("the text is\n%s", b.text())
	}
}

func TestAChangeFromOutsideClosesTheOpenList(t *testing.T) {
	b := newBuilder(t, "yard", "", laptop)
	b.Click("Export")
	b.frame(input.Frame{})
	if !b.Workbench.Kit.Busy() || b.shows(": next part") {
		t.Fatal("the list is not open, or a hint about other keys shows")
	}
	b.brain().Set([]byte("states: {Nap: stand}\n"), 0)
	b.frame(input.Frame{})
	if b.Workbench.Kit.Busy() {
		t.Error("the list is still open on the old document")
	}
}

func TestTheSoldierCanBeReadOnAPhone(t *testing.T) {
	large := newBuilder(t, "yard", "", laptop).state("Chase").W
	small := newBuilder(t, "yard", "", paint.Rect{W: 390, H: 844}).state("Chase").W
	if small < 0.6*large {
		t.Errorf("a state is %.0f points wide on a phone, and %.0f on a laptop", small, large)
	}
}
