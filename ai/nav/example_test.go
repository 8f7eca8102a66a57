package nav_test

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

func Example() {
	grid := nav.ParseGrid(`
		.......
		#####.#
		.......`)
	from, to := geom.V(0.5, 0.5), geom.V(0.5, 2.5)
	fmt.Println(grid.Sees(from, to))

	var finder nav.Finder
	fmt.Println(finder.Route(grid, from, to, 0.3))
	_, err := finder.Route(grid, from, to, 0.51)
	fmt.Println(err)
	// Output:
	// false
	// [{5 0} {5 2}] <nil>
	// nav: a radius of 0.51 is out of range; it lies from 0 to under 0.5 tiles, so use larger tiles for a wider body
}

// A player of your own can keep out of the walls as the soldiers do.
func ExampleGrid_Slide() {
	const radius = 0.25
	grid := nav.ParseGrid(`
		...#
		...#`)
	player := geom.V(3.5, 0.5)
	if !grid.Fits(player, radius) {
		player = grid.Nearest(nav.Cell{}, player, radius)
	}
	step := geom.V(1, 1)
	fmt.Printf("from %.2f, is the way free? %v\n", player, grid.Passable(player, player.Add(step), radius))
	fmt.Printf("he slides to %.2f\n", grid.Slide(player, step, radius))
	// Output:
	// from {2.75 0.50}, is the way free? false
	// he slides to {2.75 1.50}
}

// Path is for a game whose pieces move from tile to tile.
func ExampleFinder_Path() {
	grid := nav.ParseGrid(`
		...
		##.
		...`)
	var finder nav.Finder
	fmt.Println(finder.Path(grid, nav.Cell{X: 0, Y: 0}, nav.Cell{X: 0, Y: 2}))
	// Output: [{0 0} {2 0} {2 2} {0 2}] true
}
