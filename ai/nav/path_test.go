package nav_test

import "github.com/cudgel/cudgel/ai/nav"

func pathLength(path []nav.Cell) (length float64) {
	for i := 1; i < len(path); i++ {
		length += path[i-1].Center().Dist(path[i].Center())
	}
	return length
}
