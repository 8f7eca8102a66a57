package world

import (
	"math"

	"github.com/cudgel/cudgel/ai/fsm"
)

// Face is a roll as a hundred-sided die shows it. Pips is among those from Low to
// High, which have the same result, even where the odds are not whole percents.
type Face struct{ Pips, Low, High int }

// faceOf shows a roll that fell between two shares of the die.
func faceOf(roll fsm.Roll, from, to float64) Face {
	low := min(int(math.Round(100*from))+1, 100)
	high := max(int(math.Round(100*to)), low)
	return Face{min(max(int(roll*100)+1, low), high), low, high}
}

// ChanceFace shows the roll for a rule's chance.
func ChanceFace(d fsm.Decision) Face {
	if d.Missed {
		return faceOf(d.Chance, d.Rule.Chance.Odds, 1)
	}
	return faceOf(d.Chance, 0, d.Rule.Chance.Odds)
}

// PickFace shows the roll between a rule's weights.
func PickFace(d fsm.Decision) Face {
	from := 0.0
	for _, target := range d.Rule.Targets {
		if target.State == d.Target {
			return faceOf(d.Pick, from, from+target.Share)
		}
		from += target.Share
	}
	return Face{}
}
