package guard_test

import (
	"fmt"
	"log"
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
)

// A game with two players, which measures in pixels, and whose frames take any time.
func Example_twoPlayers() {
	const pixelsPerTile, tick = 32.0, time.Second / fsm.TickRate
	type player struct {
		name          string
		pos, velocity geom.Vec // in pixels, and pixels a second
		hearts        int
	}
	players := []player{
		{name: "Red", pos: geom.V(16, 80), velocity: geom.V(20, 0), hearts: 3},
		{name: "Blue", pos: geom.V(400, 80), velocity: geom.V(-20, 0), hearts: 3},
	}

	brain, err := guard.ParseBrain("{extends: soldier, body: {strength: 2, sight_angle: 360}}", guard.Vocabulary())
	if err != nil {
		log.Fatal(err)
	}
	squad := guard.NewSquad(nav.NewGrid(14, 5, func(nav.Cell) nav.Terrain { return nav.Floor }), fsm.Dice{})
	squad.Add(guard.Recruit{Brain: brain, Route: guard.Post(geom.V(9.5, 2.5), 0)})

	var owed time.Duration // time that has passed, and that the squad has not stepped through yet
	update := func(frame time.Duration) {
		var targets []guard.Target
		for i := range players {
			p := &players[i]
			if p.hearts > 0 {
				p.pos = p.pos.Add(p.velocity.Scale(frame.Seconds()))
			}
			targets = append(targets, guard.Target{ID: i + 1, Pos: p.pos.Scale(1 / pixelsPerTile), Dead: p.hearts <= 0})
		}
		// After a long stall, drop the time. Catching up would make the next frame long too.
		for owed = min(owed+frame, time.Second/4); owed >= tick; owed -= tick {
			for _, event := range squad.StepAll(targets) {
				if event.Kind == guard.Hit {
					p := &players[event.Victim-1]
					p.hearts = max(p.hearts-event.Strength, 0)
					fmt.Printf("%s is hit from x = %.0f px; hearts left: %d\n", p.name, event.Pos.X*pixelsPerTile, p.hearts)
				}
			}
		}
	}

	frames := []time.Duration{7 * time.Millisecond, 16 * time.Millisecond, 45 * time.Millisecond}
	for i := range 400 {
		update(frames[i%len(frames)])
	}
	// Output:
	// Blue is hit from x = 360 px; hearts left: 1
	// Blue is hit from x = 360 px; hearts left: 0
	// Red is hit from x = 145 px; hearts left: 1
	// Red is hit from x = 145 px; hearts left: 0
}

// A save holds neither the grid nor the brains, so give a new squad the same ones.
func ExampleSquad_UnmarshalBinary() {
	grid := nav.ParseGrid("..........")
	brain, err := guard.LoadBrain("soldier", guard.Vocabulary())
	if err != nil {
		log.Fatal(err)
	}
	squad := guard.NewSquad(grid, fsm.Dice{})
	squad.Add(guard.Recruit{Name: "Otto", Brain: brain, Route: guard.Post(geom.V(0.5, 0.5), 0)})
	squad.Step(guard.Target{Pos: geom.V(6.5, 0.5)})
	saved, err := squad.MarshalBinary()
	if err != nil {
		log.Fatal(err)
	}

	loaded := guard.NewSquad(grid, fsm.Dice{}, brain)
	if err := loaded.UnmarshalBinary(saved); err != nil {
		log.Fatal(err)
	}
	otto := loaded.Guard(0)
	fmt.Println(otto.Name(), otto.State().Name, otto.Spot())
	fmt.Println(guard.NewSquad(grid, fsm.Dice{}).UnmarshalBinary(saved))
	// Output:
	// Otto Chase {6.5 0.5}
	// cannot load the squad: it needs the brain "Soldier"; give it to NewSquad
}

// Remove the fallen, and waves can come for ever. An index is never given out twice.
func ExampleSquad_Remove() {
	brain, err := guard.LoadBrain("grunt", guard.Vocabulary())
	if err != nil {
		log.Fatal(err)
	}
	squad := guard.NewSquad(nav.ParseGrid("......"), fsm.Dice{})
	for wave := range 1000 {
		recruit := squad.Add(guard.Recruit{Brain: brain, Route: guard.Post(geom.V(0.5, 0.5), 0)})
		if wave < 999 {
			squad.Strike(int(recruit.Index))
		}
		for index, g := range squad.All() {
			if g.Dead {
				squad.Remove(index)
			}
		}
		squad.StepAll(nil)
	}
	_, hasFirst := squad.Find(0)
	_, hasLast := squad.Find(999)
	fmt.Println(squad.Len(), hasFirst, hasLast)
	// Output: 1 false true
}

// An action keeps what it must remember in a variable, so that it is copied and saved with him.
func ExampleGuard_SetVar() {
	vocabulary := guard.Vocabulary()
	vocabulary.Actions = append(vocabulary.Actions, fsm.Action[guard.Guard]{
		Name: "fire", Vars: []string{"ammo"},
		Enter: func(g guard.Guard, _ string) {
			g.Fire(2)
			g.SetVar("ammo", g.Var("ammo")-1)
		},
	})
	brain, err := guard.ParseBrain(`
vars: {ammo: 2}
states: {Aim: face_spot, Fire: fire, Flee: flee}
rules:
  - {from: Aim, when: ammo <= 0, to: Flee}
  - {from: Aim, when: sees_enemy, after: 0.5s, to: Fire}
  - {from: Fire, to: Aim}`, vocabulary)
	if err != nil {
		log.Fatal(err)
	}
	squad := guard.NewSquad(nav.ParseGrid("........"), fsm.Dice{})
	gunner := squad.Add(guard.Recruit{Brain: brain, Route: guard.Post(geom.V(2.5, 0.5), 0)})
	for range 2 * fsm.TickRate {
		for _, event := range squad.Step(guard.Target{Pos: geom.V(6.5, 0.5)}) {
			if event.Kind == guard.Hit {
				fmt.Println(event.Kind, event.Strength)
			}
		}
	}
	fmt.Println(gunner.State().Name, gunner.Var("ammo"))
	// Output:
	// hit 2
	// hit 2
	// Flee 0
}
