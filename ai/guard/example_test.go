package guard_test

import (
	"fmt"
	"log"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
)

// A soldier walks his round, comes upon a thief behind a wall, and attacks.
func Example() {
	brain, err := guard.LoadBrain("soldier", guard.Vocabulary())
	if err != nil {
		log.Fatal(err)
	}
	squad := guard.NewSquad(nav.ParseGrid(`
		........
		######..
		........`), fsm.Dice{})
	squad.Add(guard.Recruit{Brain: brain, Route: guard.Loop(geom.V(0.5, 0.5), geom.V(7.5, 0.5), geom.V(7.5, 2.5))})

	thief := guard.Target{Pos: geom.V(3.5, 2.5)}
	for !thief.Dead {
		for _, event := range squad.Step(thief) {
			switch event.Kind {
			case guard.Decided:
				fmt.Println(brain.States[event.Decision.To].Name)
			case guard.Hit:
				thief.Dead = true
			}
		}
	}
	// Output:
	// Turn
	// Walk
	// Turn
	// Chase
	// Fight
}

// Add a sense and an action of your own, and any brain can name them.
func ExampleVocabulary() {
	raining := false
	vocabulary := guard.Vocabulary()
	vocabulary.Senses = append(vocabulary.Senses, fsm.Sense[guard.Guard]{
		Name: "raining", Holds: func(guard.Guard) bool { return raining },
	})
	vocabulary.Actions = append(vocabulary.Actions, fsm.Action[guard.Guard]{
		Name: "shelter", Tick: func(g guard.Guard) { g.RunTo(geom.V(0.5, 1.5)) },
	})
	brain, err := guard.ParseBrain(`
extends: soldier
states:
  Shelter: {do: shelter}
rules:
  - {from: calm, when: raining, to: Shelter}
  - {from: Shelter, when: not raining, to: Turn}`, vocabulary)
	if err != nil {
		log.Fatal(err)
	}
	squad := guard.NewSquad(nav.ParseGrid("......\n......"), fsm.Dice{})
	otto := squad.Add(guard.Recruit{Brain: brain, Route: guard.Post(geom.V(5.5, 0.5), 0)})
	raining = true
	for range 3 * fsm.TickRate {
		squad.Step(guard.Target{Dead: true})
	}
	fmt.Printf("%s at %.1f\n", otto.State().Name, otto.Pos)
	// Output: Shelter at {0.5 1.5}
}

// A brain need not be YAML.
func ExampleNewBrain() {
	brain, err := guard.NewBrain(fsm.Definition{
		States: []fsm.State{{Name: "Doze", Do: fsm.Do("rest")}, {Name: "Yell", Do: fsm.Do("shout"), Alert: true}},
		Rules:  []fsm.Rule{{From: []string{"Doze"}, When: []string{"hears_noise"}, To: fsm.To("Yell")}},
	}, guard.Vocabulary())
	if err != nil {
		log.Fatal(err)
	}
	squad := guard.NewSquad(nav.ParseGrid("......"), fsm.Dice{})
	dog := squad.Add(guard.Recruit{Brain: brain, Route: guard.Post(geom.V(0.5, 0.5), 0)})
	squad.Step(guard.Target{Pos: geom.V(5.5, 0.5)}, guard.Noise{Pos: geom.V(3.5, 0.5), Radius: 4})
	fmt.Println(dog.State().Name)
	// Output: Yell
}
