package guard_test

import (
	"math/rand/v2"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/perception"
)

// A war is a squad of odd brains, to which everything that the library offers is done at random.
type war struct {
	*scene
	random *rand.Rand
	point  func() geom.Vec
	gates  *nav.Gates
	brains []*guard.Brain
}

func oddBrains(t *testing.T, seed int) []*guard.Brain {
	random := rand.New(rand.NewPCG(uint64(seed), 5))
	return []*guard.Brain{oddBrain(t, random), oddBrain(t, random), oddBrain(t, random)}
}

func newWar(t *testing.T, seed int) *war {
	w := &war{random: rand.New(rand.NewPCG(uint64(seed), 6)), brains: oddBrains(t, seed)}
	w.scene, w.point = rabble(t, seed, builtIn(t))
	w.gates = nav.NewGates(w.Grid(), [][]nav.Cell{{{X: 9, Y: 9}, {X: 9, Y: 10}}, {{X: 15, Y: 3}}})
	w.SetGates(w.gates, 1)
	w.SetAreas(guard.Area{Name: "Here", Shape: geom.NewPolygon(w.point(), w.point(), w.point())})
	w.SetFriendlyFire(seed%2 == 0)
	if seed%3 == 0 {
		w.SetLight(perception.Night(perception.Lamp{Pos: w.point(), Radius: 9}, perception.Lamp{Pos: w.point(), Radius: 5, Out: true}))
	}
	return w
}

func (w *war) meddle() (noises []guard.Noise) {
	anybody := w.random.IntN(w.Len() + 20)
	switch w.random.IntN(120) {
	case 0:
		w.StrikeBy(anybody, 1, w.random.IntN(3))
	case 1:
		w.SetGates(w.gates, w.random.Uint64N(4))
	case 2:
		w.SendAbout("here", w.target)
		w.SetLevelStates([]string{"here"})
	case 3:
		w.Deploy(anybody)
	case 4, 5, 6:
		w.target = guard.Target{Pos: w.point(), Dead: w.random.IntN(9) == 0}
	case 7, 8:
		noises = append(noises, guard.Noise{Pos: w.point(), Radius: 9})
	case 9, 10, 11, 12, 13, 14:
		w.replace()
	}
	return noises
}

func (w *war) replace() {
	for index := range w.All() {
		if w.Len() > 6 && w.random.IntN(w.Len()) == 0 {
			w.Remove(index)
		}
	}
	recruit := guard.Recruit{Brain: w.brains[w.random.IntN(3)], Route: guard.Loop(w.point(), w.point()), InReserve: w.random.IntN(9) == 0}
	if w.random.IntN(2) == 0 {
		recruit.Name, recruit.Side, recruit.Tweak = "Ärger", "bandits", func(b *guard.Body) { b.Health, b.Memory = 2, b.Memory/3 }
	}
	w.Add(recruit)
}
