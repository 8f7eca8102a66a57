package game

import (
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/session"
)

func TestWithNoPickLeftTheGameSaysHowToGetItBack(t *testing.T) {
	b := newBurglar(t, behindOtto, input.Keyboard, laptop)
	b.holdOttoInTurn()
	b.hold(input.Up, fsm.TickRate)
	b.wait(2 * fsm.TickRate)
	if b.g.runner.world().Line == "" || strings.Contains(b.shown(), "Change his mind") {
		t.Errorf("the level's line is %q, and the screen says: %s", b.g.runner.world().Line, b.shown())
	}
	b.Press(input.Use)
	if told := b.g.notices.shown.Lines; !slices.Contains(told, session.NoPickLeft) {
		t.Errorf("the notice is %q", told)
	}
	b.wait(23 * fsm.TickRate)
	b.wantShown("or restart, and you have your pick back")
}

func TestTheLevelsLineCanBeReadWhilePaused(t *testing.T) {
	b := newBurglar(t, atTheLever, input.Keyboard, laptop)
	b.wait(3 * fsm.TickRate)
	b.Press(input.Pause)
	b.wantShown("Paused")
	b.wantShown("Change his mind")
}

func TestUseFromTooFarSaysSoWhileTimeWaits(t *testing.T) {
	b := newBurglar(t, behindOtto-1.5, input.Keyboard, laptop)
	b.g.runner.session.PauseUntilInput()
	b.Press(input.Use)
	b.wantShown("Get closer")
}

func TestABlowOnArmourSaysSo(t *testing.T) {
	b := newBurglar(t, behindOtto+0.5, input.Keyboard, laptop)
	b.hold(input.Strike, fsm.TickRate)
	b.wantShown("He has armour")
}

func TestTheScreenSaysBothThingsThatCanBeDone(t *testing.T) {
	b := newBurglar(t, behindOtto, input.Keyboard, laptop)
	b.Press(input.Use)
	b.wantShown("back to where its arrow starts")
	b.wantShown("swap its condition")
	b.wantShown("A pick makes one change")
	label, _ := b.g.play.rewiring.Graph.Where(brain.Subject{Kind: brain.RuleSubject, Index: b.rule("arrive").Index})
	b.tap(label.At(1, 0.5).Add(geom.V(6, 0))) // its tab
	b.wantShown("When he is at his waypoint")
	b.wantShown("hears a noise")
}

func TestPlayGoesOnInChapterTwoUntilItIsWon(t *testing.T) {
	g, _ := newGame(t, "yard", false)
	two := level.ChapterTwo()
	for i, want := range append(slices.Clone(two[1:]), level.Campaign()[0]) {
		g.progress.Win(two[i], save.Result{})
		if got := g.progress.nextLevel(); got != want {
			t.Errorf("after %s comes %s, want %s", two[i], got, want)
		}
	}
}
