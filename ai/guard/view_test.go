package guard_test

import (
	"fmt"
	"testing"

	"github.com/cudgel/cudgel/ai/guard"
)

// A squad that grows moves its soldiers to new memory. Nothing that is written meanwhile may be lost.

const hasAmmo = "{vars: {ammo: 0}, states: {A: stand}}"

func TestAnOlderViewStillReachesHisVariables(t *testing.T) {
	s, gunner := newScene(t, field(9), noDice), brain(t, hasAmmo)
	var views []guard.Guard
	for range 40 {
		views = append(views, s.Add(guard.Recruit{Brain: gunner, Route: guard.Post(v(2, 2), 0)}))
	}
	for index, g := range views {
		g.SetVar("ammo", 5)
		now := s.Guard(index)
		now.SetVar("ammo", now.Var("ammo")+1)
		if g.Var("ammo") != 6 {
			t.Errorf("%d has %v, want 6", index, g.Var("ammo"))
		}
	}
}

func TestALoopThatAddsStillKnowsWhomItHas(t *testing.T) {
	soldier := brain(t, "soldier")
	for removed := range 20 {
		s := newScene(t, field(9), noDice)
		for range 20 {
			s.add(soldier, guard.Post(v(2, 2), 0))
		}
		for index := range removed {
			s.Remove(index)
		}
		s.run(2)
		for index, g := range s.All() {
			s.add(soldier, guard.Post(v(2, 2), 0))
			if g.Name() != fmt.Sprint("soldier-", index+1) {
				t.Errorf("with %d removed, %d is called %s", removed, index, g.Name())
			}
		}
	}
}

func TestTheViewOfAnActionsRecruitNeverShowsAnother(t *testing.T) {
	var views []guard.Guard
	recruit := guard.Recruit{Brain: brain(t, hasAmmo), Route: guard.Post(v(6, 6), 0)}
	summoner := brainWith(t, "states: {A: mine}", func(g guard.Guard) { views = append(views, g.Squad().Add(recruit)) })
	newScene(t, field(9), noDice).add(summoner, guard.Post(v(2, 2), 0)).run(3)
	for i, g := range views {
		if int(g.Index) != i+1 {
			t.Errorf("the view of soldier %d shows soldier %d", i+1, g.Index)
		}
	}
}

func TestAnActionThatGrowsTheSquadStillMovesHim(t *testing.T) {
	recruit := guard.Recruit{Brain: brain(t, hasAmmo), Route: guard.Post(v(6, 6), 0)}
	summoner := brainOnEntry(t, "states: {Call: mine}", func(g guard.Guard) {
		g.Squad().Reserve(100)
		for range 10 {
			g.Squad().Add(recruit)
		}
		g.WalkTo(v(8, 2))
	})
	added := newScene(t, field(9), noDice).add(summoner, guard.Post(v(2, 2), 0))
	changed := newScene(t, field(9), noDice).add(recruit.Brain, guard.Post(v(2, 2), 0))
	changed.Rebrain(func(*guard.Brain) *guard.Brain { return summoner })
	for how, s := range map[string]*scene{"Add": added, "Rebrain": changed} {
		if s.Len() != 11 || s.Guard(0).Pos.X <= 2 {
			t.Errorf("after %s there are %d soldiers, and he is at %v", how, s.Len(), s.Guard(0).Pos)
		}
	}
}
