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
