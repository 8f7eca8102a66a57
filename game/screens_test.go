package game

import (
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/world"
)

// testHost has files in memory, and notes which levels it was asked to record.
type testHost struct {
	nowhere
	disk     files.Set
	recorded []string
}

func (h *testHost) ReadFile(path string) ([]byte, error) { return h.disk.Read(path) }

func (h *testHost) Record(run *replay.Run) error {
	h.recorded = append(h.recorded, run.Stage.Level.Ref)
	return nil
}

// corridor is a level whose exit is just to the right of the player.
const corridor = `<map width="9" height="9" tilewidth="1" tileheight="1"><objectgroup>
<object type="player" x="2.5" y="4.5"/><object type="exit" x="4" y="4" width="1" height="1"/></objectgroup></map>`

func newGame(t *testing.T, ref string, title bool) (*Game, *testHost) {
	t.Helper()
	host := &testHost{disk: files.Set{"corridor.tmx": []byte(corridor)}}
	stage, err := stages.Load(ref, "", host.ReadFile)
	if err != nil {
		t.Fatal(err)
	}
	g, err := New(Options{Host: host, Tape: &replay.Tape{Stage: stage}, Title: title, Mute: true})
	if err != nil {
		t.Fatal(err)
	}
	return g, host
}

// press gives each control a frame of its own.
func press(g *Game, controls ...input.Control) {
	for _, control := range controls {
		g.Advance(input.Frame{Pressed: control, Any: true})
	}
}

func hold(g *Game, held input.Control, frames int) {
	for range frames {
		g.Advance(input.Frame{Held: held})
	}
}

func wantScreen(t *testing.T, g *Game, start string) {
	t.Helper()
	got := g.screens.top().describe()
	if !strings.HasPrefix(got, start) {
		t.Fatalf("the screen says %q, want %q", got, start)
	}
}

func TestTheTitleLeadsToTheFirstLevelNotYetWonInTheModeChosen(t *testing.T) {
	g, host := newGame(t, "yard", true)
	g.progress.Win("yard", save.Result{})
	hold(g, 0, 10)
	wantScreen(t, g, "Title screen")
	press(g, input.Randomized)
	if g.screens.top() != g.play || g.runner.level().Ref != level.Campaign()[1] || g.runner.world().Mode() != fsm.Randomized {
		t.Errorf("it shows %T, with %s in mode %v", g.screens.top(), g.runner.level().Ref, g.runner.world().Mode())
	}
	if host.recorded != nil {
		t.Errorf("the run behind the title was recorded: %v", host.recorded)
	}
}

func TestTimeStandsStillUnderADialog(t *testing.T) {
	for _, key := range []input.Control{input.Menu, input.Help} {
		g, _ := newGame(t, "yard", false)
		press(g, key)
		hold(g, 0, 10)
		press(g, key)
		tick := g.runner.world().Tick
		if tick != 1 {
			t.Errorf("%d ticks passed, want only that of the frame which closed it", tick)
		}
	}
}

func TestBackLeavesOneMenuAndRestartLeavesThemAll(t *testing.T) {
	g, _ := newGame(t, "yard", false)
	hold(g, 0, 10)
	press(g, input.Menu, input.Down, input.Down, input.Confirm)
	wantScreen(t, g, "Menu: Levels.")
	press(g, input.Back)
	wantScreen(t, g, "Menu: Paused. Levels.")
	press(g, input.Confirm, input.Restart)
	if g.screens.top() != g.play || g.runner.world().Tick != 1 {
		t.Errorf("it shows %T at tick %d", g.screens.top(), g.runner.world().Tick)
	}
}

func TestTheResultsIgnoreStrikesUntilThePlayerStops(t *testing.T) {
	g, _ := newGame(t, "corridor.tmx", false)
	for i := 0; i < 5*fsm.TickRate && !g.screens.covered(); i++ {
		hold(g, input.Right, 1)
	}
	for range 5 {
		press(g, input.Strike)
		hold(g, 0, strikePauseFrames/2)
		wantScreen(t, g, "Menu: You got away. Play again.")
	}
	hold(g, 0, strikePauseFrames)
	press(g, input.Strike)
	if g.screens.covered() || g.runner.world().Outcome != world.Playing {
		t.Error("a strike after a pause did not play again")
	}
}

func TestARefusedLevelOpensWhenItsFileIsMended(t *testing.T) {
	g, host := newGame(t, "yard", true)
	host.disk["mine.tmx"] = []byte("<map")
	g.Drop([]string{"mine.tmx"}, host.ReadFile)
	wantScreen(t, g, "Title screen")
	if !g.notices.shown.Bad {
		t.Error("no error is shown")
	}
	host.disk["mine.tmx"] = []byte(corridor)
	g.Changed("mine.tmx")
	if g.screens.top() != g.play || g.runner.level().Ref != "mine.tmx" {
		t.Errorf("it shows %T, with %s", g.screens.top(), g.runner.level().Ref)
	}
}

func TestANoticeGoesAwayAndAPausedGameStopsDrawing(t *testing.T) {
	g, _ := newGame(t, "yard", false)
	press(g, input.Pause)
	g.notices.tell("Saved.")
	hold(g, 0, newsFrames-1)
	if g.notices.shown.Lines == nil {
		t.Error("the notice went too soon")
	}
	hold(g, 0, 10)
	g.redraw.due = false
	hold(g, 0, 1)
	if g.notices.shown.Lines != nil || g.redraw.due {
		t.Errorf("the notice is %q, and that it draws is %t", g.notices.shown.Lines, g.redraw.due)
	}
}
