package world

import (
	"strings"

	"github.com/cudgel/cudgel/ai/guard"
)

// Taken reports whether the loot at an index has been taken.
func (w *World) Taken(loot int) bool { return w.taken[loot] }

func (w *World) takeLoot() {
	for i := range w.Level.Loot {
		loot := &w.Level.Loot[i]
		if !w.taken[i] && loot.Touches(w.Player.Pos, max(loot.Margin()+0.1, guard.Radius)) {
			w.taken[i] = true
			w.Score.Loot++
			w.report(Event{Kind: Took, Who: ThePlayer, Pos: loot.Center(), Text: loot.Name})
		}
	}
}

func (w *World) takenNamed(name string) (n int) {
	for i := range w.Level.Loot {
		if w.taken[i] && strings.EqualFold(w.Level.Loot[i].Name, name) {
			n++
		}
	}
	return n
}
