package brain_test

import (
	"fmt"
	"time"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
)

func ExampleDocument() {
	doc := guard.Source(nil).Open("coward.yaml", []byte(`# He would rather not.
extends: soldier
`))
	doc, _ = doc.AddState(fsm.State{Name: "Flee", Do: fsm.Do("flee"), Say: []string{"Help: a thief!"}})
	doc, _ = doc.MoveHead(brain.Arrow{Rule: 1}, "Flee") // notice
	doc, _ = doc.AddRule(2, fsm.Rule{From: []string{"Flee"}, After: fsm.Span{Min: 3 * time.Second}, To: fsm.To("Turn")})
	doc, _ = doc.RenameState("Chase", "Hunt")
	doc, _ = doc.DeleteState("Search")
	doc, _ = doc.WrapStates("Patrol", "Walk", "Turn")
	doc, _ = doc.SetBody("", "run_speed", "5")
	doc, _ = doc.SetPlaces(map[string]geom.Vec{"Flee": geom.V(120, 40)})
	fmt.Print(string(doc.Text()))

	_, err := doc.RenameState("Flee", "walk")
	fmt.Println(err)
	// Output:
	// # He would rather not.
	// extends: soldier
	// remove: [Search]
	// start: Patrol
	// body: {run_speed: 5}
	// states:
	//   Flee: {do: flee, say: "Help: a thief!"}
	//   Hunt: {was: Chase}
	//   Patrol:
	//     states:
	//       Walk: {}
	//       Turn: {}
	// rules:
	//   - {id: notice, to: Flee}
	//   - {before: arrive, from: Flee, after: 3s, to: Turn}
	// layout:
	//   Flee: [120, 40]
	// there is already a state called "Walk"
}
