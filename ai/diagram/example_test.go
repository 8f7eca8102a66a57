package diagram_test

import (
	"fmt"
	"log"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
)

func Example() {
	dog, err := guard.ParseBrain(`
states: {Doze: stand, Chase: pursue}
rules:
  - {from: Doze, when: sees_enemy, to: Chase}
  - {from: Chase, after: 5s, to: Doze}
`, guard.Vocabulary())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(diagram.New(dog.Table, fsm.Deterministic).Mermaid())
	// Output:
	// stateDiagram-v2
	//     [*] --> Doze
	//     Doze --> Chase: 1 · sees_enemy
	//     Chase --> Doze: 2 · after 5s
	//     note right of Doze
	//         Rules are tried in the order of their numbers
	//     end note
}
