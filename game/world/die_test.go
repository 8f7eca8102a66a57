package world_test

import (
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/world"
)

func TestTheDieThatIsShownAgreesWithItsResult(t *testing.T) {
	m, err := fsm.Compile(fsm.Definition{
		States: []fsm.State{{Name: "A"}, {Name: "B"}, {Name: "C"}},
		Rules: []fsm.Rule{{
			From: []string{"A"}, Chance: &fsm.Chance{Odds: 200.0 / 256}, To: []fsm.Outcome{{State: "B", Weight: 1}, {State: "C", Weight: 2}},
		}},
	}, fsm.Vocabulary[struct{}]{})
	if err != nil {
		t.Fatal(err)
	}
	dice := fsm.Dice{Mode: fsm.Randomized}
	for key := range uint32(5000) {
		mind := m.NewMind(key, dice)
		d := m.Tick(struct{}{}, &mind, dice, nil)[0]
		chance, pick := world.ChanceFace(d), world.PickFace(d)
		if d.Missed != (chance.Pips > 78) || !d.Missed && (d.To == 1) != (pick.Pips <= 33) {
			t.Fatalf("%+v shows %v and %v", d, chance, pick)
		}
	}
}
