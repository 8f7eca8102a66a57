package render

import (
	"slices"
	"testing"

	"github.com/cudgel/cudgel/game/level"
)

func regionNames(regions []level.Region) (names []string) {
	for _, r := range regions {
		names = append(names, r.Name)
	}
	return names
}

func TestAnAreaIsFurnishedByAWholeWordOfItsName(t *testing.T) {
	v := showRoom(t, idleScript, object("area", "The Boat", 1, 1, ""), object("area", "spot", 2, 1, ""),
		object("area", "bed_2", 3, 1, ""), object("plate", "chair", 3, 3, ""))
	if got := regionNames(v.brains.furnished); !slices.Equal(got, []string{"The Boat", "bed_2"}) {
		t.Errorf("it furnishes %q", got)
	}
}

func TestTheFirstChapterAndTheRecipesHaveNoFurnitureOrExtraLabels(t *testing.T) {
	var v View
	for _, name := range append(level.Campaign(), "belfry", "crossfire", "depot", "goldmine", "manor", "maze", "museum", "village") {
		show(t, &v, name)
		if got := regionNames(slices.Concat(v.brains.furnished, v.brains.labelled)); got != nil {
			t.Errorf("%s has %q", name, got)
		}
	}
}

func TestWhatTheBrainOfALevelWithAnAltarNamesIsLabelled(t *testing.T) {
	const script = `
states: {Shut: {do: {light: torch}}, Open: {do: {open: door}}}
rules: [{from: Shut, when: [pressed step, has gem], to: Open}]`
	things := []string{object("plate", "step", 2, 3, ""), object("gate", "door", 9, 3, ""), object("lamp", "torch", 3, 1, ""),
		object("lamp", "other", 4, 1, ""), object("loot", "gem", 1, 5, "")}
	if got := regionNames(showRoom(t, script, things...).brains.labelled); got != nil {
		t.Errorf("with no altar, it labels %q", got)
	}
	v := showRoom(t, script, append(things, object("altar", "", 3, 5, ""))...)
	if got := regionNames(v.brains.labelled); !slices.Equal(got, []string{"step", "door", "torch", "gem"}) {
		t.Errorf("it labels %q", got)
	}
}
