package workshop_test

import (
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/workshop"
)

// wantUndo checks what an Undo brings, and what is said of it. "" is for nothing.
func (w *window) wantUndo(state, words string) {
	w.t.Helper()
	w.said = ""
	w.soldier().Undo()
	w.wantRunning("soldier", state)
	w.wantSaid(words)
	if words == "" && w.said != "" {
		w.t.Errorf("an undo of one edit said %q", w.said)
	}
}

func TestAnUndoThatLeavesThisVisitSaysSo(t *testing.T) {
	shelf := newShelf()
	one := newTab(t, shelf).open("yard").draft("soldier", "A").draft("soldier", "B")
	one.reload().wantUndo("Walk", "from before all changes")

	shelf = newShelf()
	one = newTab(t, shelf).open("yard")
	two := newTab(t, shelf).open("yard").draft("soldier", "Two")
	w := one.draft("soldier", "One").reload().draft("soldier", "Edit")
	w.wantUndo("One", "")
	w.wantUndo("Two", "another tab, window or visit. Redo goes back.")
	w.soldier().Redo()
	w.wantRunning("soldier", "One")

	two.draft("soldier", "Next").open("yard").wantUndo("Two", "")

	shelf, link := newShelf(), two.copyLink()
	newTab(t, shelf).follow(link, "").draft("soldier", "Borrowed")
	newTab(t, shelf).follow(link, "").wantUndo("Borrowed", "from a link")
}

func TestACopyIsNamedAfterTheBrainUnlessItHasAFile(t *testing.T) {
	w := newTab(t, newShelf()).open("yard")
	want := func(download, suggested string) {
		t.Helper()
		_, err := w.soldier().Export(workshop.YAML)
		check(t, err)
		if w.kept[download] == nil || w.soldier().SuggestedName() != suggested {
			t.Errorf("no %s was kept, or %s is not %s", download, w.soldier().SuggestedName(), suggested)
		}
	}
	want("soldier.yaml", "my-soldier.yaml")
	for name, file := range map[string]string{"Coward": "coward.yaml", "../St. Otto": "st-otto.yaml", "'?'": "brain.yaml"} {
		w.set("soldier", strings.Replace(napper("Doze"), "Napper", name, 1))
		want(file, file)
	}
	check(t, w.Drop("x.yaml", levelFiles("", "Doze").Read))
	want("x.yaml", "my-x.yaml")
}

func TestABrainDroppedOnThePageIsADraft(t *testing.T) {
	w := newTab(t, newShelf()).open("yard")
	check(t, w.Drop("x.yaml", levelFiles("", "Doze").Read))
	w = w.reload()
	w.wantRunning("soldier", "Doze")
	if !w.soldier().Unsaved() {
		t.Error("it is not shown as a draft")
	}
}
