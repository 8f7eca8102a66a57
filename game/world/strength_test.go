package world_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

// attacker stands just ahead of the player, and faces him.
func attacker(pairs ...string) string {
	return thing("soldier", "", 4, append(pairs, "facing", "180")...)
}

// heartsAfterBlows waits for some blows, and returns the player's hearts after each.
func (g *game) heartsAfterBlows(blows int) (hearts []int32) {
	for len(hearts) < blows && g.Tick < 20*second {
		g.step(world.Wait)
		if g.count(world.Hit) > len(hearts) {
			hearts = append(hearts, g.Player.Hearts)
		}
	}
	return hearts
}

func TestABlowTakesAsManyHeartsAsItsStrength(t *testing.T) {
	for _, c := range []struct {
		properties []string
		hearts     []int32
		outcome    world.Outcome
	}{
		{nil, []int32{2, 1, 0}, world.Lost},
		{[]string{"brain", "brute.yaml"}, []int32{1, 0}, world.Lost},
		{[]string{"strength", "3"}, []int32{0}, world.Lost},
		{[]string{"strength", "50"}, []int32{0}, world.Lost},
		{[]string{"strength", "0"}, []int32{3, 3, 3, 3}, world.Playing},
		{[]string{"brain", "brute.yaml", "strength", "1"}, []int32{2, 1, 0}, world.Lost},
		{[]string{"brain", "rifleman", "strength", "2"}, []int32{1, 0}, world.Lost},
	} {
		g := hall(t, "", "", attacker(c.properties...)).start(fsm.Dice{})
		got := g.heartsAfterBlows(4)
		if !slices.Equal(got, c.hearts) || g.Outcome != c.outcome || (g.count(world.Died) == 1) != (c.outcome == world.Lost) {
			t.Errorf("%v: hearts %v, %v, and %d deaths", c.properties, got, g.Outcome, g.count(world.Died))
		}
	}
}

func TestOnlyABlowThatHurtsShieldsFromTheNext(t *testing.T) {
	for strength, shielded := range map[string]bool{"0": false, "1": true} {
		g := hall(t, "", "", attacker("strength", strength)).start(fsm.Dice{})
		if len(g.heartsAfterBlows(1)) != 1 || g.Player.Safe > 0 != shielded {
			t.Errorf("after a blow of strength %s he is safe for %d ticks", strength, g.Player.Safe)
		}
	}
}

func TestNoBlowTakesAHeartInASandbox(t *testing.T) {
	g := hall(t, props("sandbox", "true"), "", attacker("strength", "50")).start(fsm.Dice{})
	if got := g.heartsAfterBlows(2); !slices.Equal(got, []int32{3, 3}) {
		t.Errorf("hearts %v", got)
	}
}

func TestASoldiersBlowTakesAsMuchHealthAsItsStrengthAndCostsThePlayerNoMedal(t *testing.T) {
	for strength, blows := range map[string]int{"1": 4, "2": 2, "4": 1} {
		ally := thing("soldier", "", 20, "side", "player", "strength", strength)
		enemy := thing("soldier", "", 23, "facing", "180", "health", "4", "strength", "0")
		g := hall(t, props("medals", "unseen, bloodless"), "", ally, enemy).start(fsm.Dice{}).play("900 wait")
		taken := slices.DeleteFunc(slices.Clone(g.events), func(e world.Event) bool { return e.Kind != world.Hit || e.Who != 1 })
		if len(taken) != blows || !g.Squad.Guard(1).Dead || g.Squad.Guard(0).Health() != 3 {
			t.Errorf("strength %s: the enemy took %d blows, and the ally has %d health", strength, len(taken), g.Squad.Guard(0).Health())
		}
		if got := winAt(g.World, g.Tick); len(got) != 2 {
			t.Errorf("strength %s: medals %v", strength, got)
		}
	}
}

func TestAHarmlessSoldierStillCostsTheMedalForBeingUnseen(t *testing.T) {
	g := hall(t, props("medals", "unseen, bloodless"), "", attacker("strength", "0")).start(fsm.Dice{})
	g.heartsAfterBlows(1)
	if got := winAt(g.World, g.Tick); !slices.Equal(got, []level.Medal{level.Bloodless}) {
		t.Errorf("medals %v", got)
	}
}

func TestAStrengthThatIsNoFigureIsOnlyAWarning(t *testing.T) {
	s := hall(t, "", "", attacker("strength", "mighty"))
	got := s.start(fsm.Dice{}).heartsAfterBlows(1)
	if !slices.Equal(got, []int32{2}) || !strings.Contains(fmt.Sprint(s.level.Warnings), "strength") {
		t.Errorf("hearts %v, and the warnings %v", got, s.level.Warnings)
	}
}
