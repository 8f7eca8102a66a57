package ui

import (
	"fmt"

	"github.com/cudgel/cudgel/game/world"
)

// Clock writes a number of ticks as minutes and seconds.
func Clock(ticks int32) string {
	tenths := world.Tenths(ticks)
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}
