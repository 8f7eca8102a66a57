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
