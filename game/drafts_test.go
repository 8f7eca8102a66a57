package game

import (
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/input"
)

func TestADraftIsAnnouncedAndThePauseMenuUndoesIt(t *testing.T) {
	g, _ := newGame(t, "sandbox", false)
	g.workshop.Brain("soldier").Set([]byte("states: {Doze: stand}"), 0)
	g.loader.open("yard", nil)
	if g.runner.medalless() || g.notices.shown.Lines != nil {
		t.Errorf("the sandbox's draft has reached the campaign: %q", g.notices.shown.Lines)
	}
	g.loader.open("sandbox", nil)
	said := strings.Join(g.notices.shown.Lines, " ")
	if g.runner.world().State(0).Name != "Doze" || !strings.Contains(said, "Your changes") {
		t.Errorf("he is in %s, and it says %q", g.runner.world().State(0).Name, said)
	}
	press(g, input.Menu, input.Down, input.Down)
	wantScreen(t, g, "Menu: Paused. Undo my changes")
	press(g, input.Confirm)
	if g.runner.session.Run.Altered() {
		t.Error("the change is still in force")
	}
}

func TestTheKeyAndThePauseMenuOpenTheWorkbench(t *testing.T) {
	for _, keys := range [][]input.Control{{input.Editor}, {input.Menu, input.Up, input.Up, input.Confirm}} {
		g, _ := newGame(t, "yard", false)
		press(g, keys...)
		if _, ok := g.screens.top().(*workbenchScreen); !ok {
			t.Errorf("%v opened %T", keys, g.screens.top())
		}
	}
}
