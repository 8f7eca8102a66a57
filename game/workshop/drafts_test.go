package workshop_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
)

func (w *window) draft(role, state string) *window {
	w.set(role, napper(state))
	w.wait(30)
	return w
}

func TestADraftStaysWithItsLevelAndIsAnnounced(t *testing.T) {
	shelf := newShelf()
	first := newTab(t, shelf).open("sandbox")
	first.place("soldier")
	first.draft("soldier", "Mine")

	w := newTab(t, shelf).open("yard")
	if w.s.Run.Altered() || w.said != "" {
		t.Errorf("the sandbox's draft reached the campaign: %s", w.said)
	}
	w.open("sandbox").wantRunning("soldier", "Mine")
	w.wantSaid("Your changes to Napper’s brain and the soldiers on the map")

	if w.play(w.StartOver(dice)).s.Run.Altered() || w.reload().s.Run.Altered() {
		t.Error("starting over left a change")
	}
	later := newTab(t, shelf).open("sandbox")
	later.wantRunning("soldier", "Walk")
	later.soldier().Undo()
	later.wantRunning("soldier", "Mine")
}

func TestTwoTabsKeepTheirOwnDrafts(t *testing.T) {
	shelf := newShelf()
	one := newTab(t, shelf).open("yard").draft("soldier", "Start")
	two := newTab(t, shelf).open("yard")
	for i := range 30 {
		one.draft("soldier", fmt.Sprint("One", i))
		two.draft("soldier", fmt.Sprint("Two", i))
	}
	one.reload().wantRunning("soldier", "One29")
	two.reload().wantRunning("soldier", "Two29")
	third := newTab(t, shelf).open("yard")
	third.wantRunning("soldier", "Two29")
	third.soldier().Undo()
	third.wantRunning("soldier", "One29")
}

func TestADroppedFileBeatsAnOldDraftWhichIsKept(t *testing.T) {
	shelf := newShelf()
	newTab(t, shelf).dropLevel("map.tmx", levelFiles("", "Old")).draft("x.yaml", "Draft")
	w := newTab(t, shelf).dropLevel("map.tmx", levelFiles("", "New"))
	w.wantSaid("Your own draft is kept")
	for _, w := range []*window{w.reload(), w} {
		w.wantRunning("x.yaml", "New")
		w.Brain("x.yaml").Undo()
		w.wantRunning("x.yaml", "Draft")
	}

	w = newTab(t, shelf).open("yard").draft("soldier", "Draft")
	check(t, w.Drop("x.yaml", levelFiles("", "Dropped").Read))
	w.wantSaid("brings back your draft")
	w = w.reload()
	w.wantRunning("soldier", "Dropped")
	w.soldier().Undo()
	w.wantRunning("soldier", "Draft")
}

func TestABadDropChangesNothing(t *testing.T) {
	w := newTab(t, newShelf()).open("yard")
	if err := w.Drop("x.yaml", files.Set{"x.yaml": []byte(typo)}.Read); err == nil || w.soldier().CanUndo() {
		t.Errorf("got %v", err)
	}
}

func TestOldDraftsMakeRoomButNotTheNewestOfALevel(t *testing.T) {
	shelf := newShelf()
	newTab(t, shelf).open("walls").draft("soldier", "Precious")
	for i := range 40 {
		newTab(t, shelf).open("yard").draft("soldier", fmt.Sprint("S", i))
	}
	if len(shelf.drafts) != 21 {
		t.Errorf("there are %d drafts", len(shelf.drafts))
	}
	newTab(t, shelf).open("walls").wantRunning("soldier", "Precious")
}

func TestAFullShelfIsReportedOnceAndTheWorkLastsMeanwhile(t *testing.T) {
	shelf := newShelf()
	shelf.full = true
	w := newTab(t, shelf).open("yard").draft("soldier", "A").draft("soldier", "B")
	w.open("walls").open("yard").wantRunning("soldier", "B")
	if strings.Count(w.said, "cannot be kept") != 1 {
		t.Errorf("it said %q", w.said)
	}
}

func TestDraftsThatCannotBeReadAreLeftAlone(t *testing.T) {
	shelf := newShelf()
	shelf.drafts = files.Set{"work.cut": []byte(`{"version": 2, "lev`), "work.newer": []byte(`{"version": 3, "level": "yard"}`)}
	newTab(t, shelf).open("yard").draft("soldier", "Doze")
	if len(shelf.drafts) != 3 {
		t.Errorf("there are %d drafts", len(shelf.drafts))
	}
}

func TestDraftsOfTheFirstReleaseOpenWhole(t *testing.T) {
	shelf := newShelf()
	shelf.drafts = files.Set{
		"draft.soldier":        []byte(strings.Replace(napper("Doze"), "Napper", "!tag Napper", 1)), // it passed over tags
		"draft.lurker":         []byte(napper("Lurk")),
		"draft.(level)sandbox": []byte(typo),
	}
	w := newTab(t, shelf).open("sandbox")
	w.wantRunning("soldier", "Doze")
	w.wantSaid("Your changes to the level’s brain, Napper’s brain", "the text of the level’s brain has errors")
	w.place("lurker")
	w = w.reload()
	w.wantRunning("lurker", "Lurk")
	if w.text(replay.TheLevel) != typo {
		t.Errorf("the level's text is %q", w.text(replay.TheLevel))
	}

	w.open("yard").wantRunning("soldier", "Doze") // as it did then
	w.play(w.StartOver(dice)).wait(30)
	newTab(t, shelf).open("yard").wantRunning("soldier", "Walk")
}
