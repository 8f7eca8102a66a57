package brain_test

import (
	"fmt"
	"log"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
)

// A boss of your own kind. He takes events from your game, and a tick in each frame.
func ExampleParse() {
	type boss struct{ name string }
	machine, err := brain.Parse(`
kind: boss
vars: {life: 3}
states:
  Fight:
    do: {music: drums}
    on_exit: {music: silence}
    states: {Calm: {}, Rage: roar}
  Dead: {}
rules:
  - {from: Fight, when: hit, add: {life: -1}}
  - {from: Fight, when: life <= 0, to: Dead}
  - {from: Calm, when: hit, to: Rage}
  - {from: Rage, after: 2s, to: Calm}`, "boss", fsm.Vocabulary[*boss]{
		Events: []string{"hit"},
		Actions: []fsm.Action[*boss]{
			{Name: "roar", Enter: func(b *boss, _ string) { fmt.Println(b.name, "roars") }},
			{Name: "music", Arg: "track", AnyName: true, Enter: func(_ *boss, track string) { fmt.Println("music:", track) }},
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	ogre := machine.New(&boss{"the ogre"}, fsm.Dice{})
	for range 3 {
		if _, err := ogre.Fire("hit"); err != nil {
			log.Fatal(err)
		}
		ogre.Tick()
		fmt.Println(ogre.State().Name, ogre.Var("life"))
	}
	// Output:
	// music: drums
	// the ogre roars
	// Rage 2
	// Rage 1
	// music: silence
	// Dead 0
}
