package fsm_test

import (
	"fmt"
	"log"
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
)

type door struct{ pushed bool }

// A machine of your own, defined in Go, for agents of your own type.
func Example() {
	machine, err := fsm.Compile(fsm.Definition{
		States: []fsm.State{{Name: "Shut"}, {Name: "Open", Do: fsm.Do("creak")}},
		Rules: []fsm.Rule{
			{From: []string{"Shut"}, When: []string{"pushed"}, To: fsm.To("Open")},
			{From: []string{"Open"}, After: fsm.Span{Min: time.Second}, To: fsm.To("Shut")},
		},
	}, fsm.Vocabulary[*door]{
		Senses:  []fsm.Sense[*door]{{Name: "pushed", Holds: func(d *door) bool { return d.pushed }}},
		Actions: []fsm.Action[*door]{{Name: "creak", Enter: func(*door, string) { fmt.Println("creak") }}},
	})
	if err != nil {
		log.Fatal(err)
	}
	mind := machine.NewMind(1, fsm.Dice{})
	for tick := range 100 {
		for _, d := range machine.Tick(&door{pushed: tick == 10}, &mind, fsm.Dice{}, nil) {
			fmt.Println(tick, machine.States[d.To].Name)
		}
	}
	// Output:
	// creak
	// 10 Open
	// 70 Shut
}

type dancer struct {
	name    string
	partner *dancer
	mind    fsm.Mind
}

// Agents who sense each other all sense first, so that nobody gains by coming first in the list.
// With Tick, Ann would bow, and Bob would see that in the same tick and stay as he is.
func ExampleMachine_Step() {
	machine, err := fsm.Compile(fsm.Definition{
		States: []fsm.State{{Name: "Stand"}, {Name: "Bow", Do: fsm.Do("bow")}},
		Rules:  []fsm.Rule{{From: []string{"Stand"}, When: []string{"same_pose"}, To: fsm.To("Bow")}},
	}, fsm.Vocabulary[*dancer]{
		Senses:  []fsm.Sense[*dancer]{{Name: "same_pose", Holds: func(d *dancer) bool { return d.mind.State == d.partner.mind.State }}},
		Actions: []fsm.Action[*dancer]{{Name: "bow", Tick: func(d *dancer) { fmt.Println(d.name, "bows") }}},
	})
	if err != nil {
		log.Fatal(err)
	}
	ann := &dancer{name: "Ann", mind: machine.NewMind(1, fsm.Dice{})}
	bob := &dancer{name: "Bob", mind: machine.NewMind(2, fsm.Dice{})}
	ann.partner, bob.partner = bob, ann
	dancers := []*dancer{ann, bob}

	var facts []fsm.Facts
	for _, d := range dancers {
		facts = append(facts, machine.Sense(d, &d.mind))
	}
	for i, d := range dancers {
		var decisions []fsm.Decision
		machine.Step(d, &d.mind, facts[i], fsm.Dice{}, &decisions)
		for j := range decisions {
			machine.React(d, &d.mind, &decisions[j])
		}
	}
	for _, d := range dancers {
		machine.Act(d, &d.mind)
	}
	// Output:
	// Ann bows
	// Bob bows
}
