package perception_test

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/perception"
)

// The soldiers' own test of sight, for a camera that is no soldier.
func Example() {
	night := perception.Night(perception.Lamp{Pos: geom.V(4.5, 0.5), Radius: 1.5})
	camera := perception.Sight{
		Grid:  nav.ParseGrid(`...."...#.`),
		Cone:  geom.Cone{Apex: geom.V(0.5, 0.5), Heading: geom.Heading(0), Edge: geom.Heading(45), Range: 10},
		Light: &night,
	}
	for _, x := range []float64{3.5, 4.5, 7.5, 9.5} {
		fmt.Println(x, camera.View(geom.V(x, 0.5)))
	}
	night.Switch(0, false)
	fmt.Println(3.5, camera.View(geom.V(3.5, 0.5)))
	// Output:
	// 3.5 in view
	// 4.5 in grass
	// 7.5 in the dark
	// 9.5 behind a wall
	// 3.5 in the dark
}
