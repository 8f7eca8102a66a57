package geom_test

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/geom"
)

// Y grows downward, so a heading of 90° points down.
func Example() {
	view := geom.Cone{Apex: geom.V(1, 1), Heading: geom.Heading(90), Edge: geom.Heading(45), Range: 5}
	below, beside := geom.V(2, 4), geom.V(4, 1)
	fmt.Println(view.Contains(below), view.Contains(beside), view.Apex.Dist(beside))
	// Output: true false 3
}
