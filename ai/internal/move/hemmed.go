package move

// Pushes are weaker than steps, so thousands who make for one place would still
// press into a heap. Instead, a man with a crowd in front of him waits.

// What each one in front of him counts for. Those who come toward him count for
// less, or two crowds would each wait for the other.
const (
	comingWeight = 1
	goingWeight  = 2
	crowdWeight  = 5 * goingWeight
)

// weigh counts another walker, who is within pairRange.
func (w *Walker) weigh(other *Walker) {
	switch {
	case HemmedIn(w) || w.Heading.Dot(other.Pos.Sub(w.Pos)) <= 0:
	case other.Gait == Still || w.Heading.Dot(other.Heading) > 0:
		w.ahead += goingWeight
	default:
		w.ahead += comingWeight
	}
}

// HemmedIn reports whether he has a crowd in front of him.
func HemmedIn(w *Walker) bool { return w.ahead >= crowdWeight }

// mustWait lets a patrol edge through a crowd, since that might stay for ever.
func (c *Crowd) mustWait(w *Walker) bool {
	const edgingTicks = 4 // to a step
	return HemmedIn(w) && (w.Way.Errand == ToGoal || c.ticks%edgingTicks != 0)
}

// bothWait reports whether two stand apart in a crowd, and so will not come to touch.
func (c *Crowd) bothWait(p pair) bool {
	a, b := &c.Walkers[p.a], &c.Walkers[p.b]
	return HemmedIn(a) && HemmedIn(b) && a.Gait == Still && b.Gait == Still && !a.Pos.Within(2*Radius-firmness, b.Pos)
}
