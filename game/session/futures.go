package session

import (
	"time"

	"github.com/cudgel/cudgel/game/replay"
)

// ToggleFutures shows the futures from this moment, or puts them away.
func (s *Session) ToggleFutures() {
	if s.Futures == nil {
		s.Futures, s.seeking = replay.NewFutures(s.World()), false
	} else {
		s.Futures = nil
	}
}

func (s *Session) refreshFutures() {
	if s.Futures != nil {
		s.Futures = replay.NewFutures(s.World())
	}
}

func (s *Session) runFutures() {
	batch := 1 + 200/(s.World().Squad.Len()+1) // ticks between looks at the clock, which is slow in a browser
	for start, n := time.Now(), 1; s.Futures.Step(); n++ {
		if n%batch == 0 && time.Since(start) > frameBudget {
			return
		}
	}
}
