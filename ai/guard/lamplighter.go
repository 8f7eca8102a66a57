package guard

// tendLamp has him walk to a lamp, and light it or put it out. He has arrived once
// that is done, or cannot be.
func (g Guard) tendLamp(light bool) {
	m := g.memory()
	if !m.errand.chosen {
		m.lamp, m.errand.chosen = g.chooseLamp(light), true
	}
	if m.lamp.known && g.workOnLamp(int(m.lamp.index), light) {
		m.lamp = seenLamp{}
		g.take(Easy)
	}
	g.arrived = !m.lamp.known
}

// chooseLamp prefers the one that a rule has fired on, if that needs the work.
func (g Guard) chooseLamp(light bool) seenLamp {
	if lamp := g.memory().lamp; lamp.known && lamp.lit != light {
		return lamp
	}
	return g.nearestLamp(!light, func(lamp int) bool { return g.seesLamp(lamp) || g.nearLamp(lamp, besideLamp) })
}

func (g Guard) nearLamp(lamp int, tiles float64) bool {
	at := g.squad.light.Lamp(lamp).Pos
	return g.Pos.Within(tiles, at) && g.squad.Grid().Sees(g.Pos, at)
}

func (g Guard) workOnLamp(index int, light bool) (over bool) {
	lamp := g.squad.light.Lamp(index)
	inReach := g.nearLamp(index, LampReach)
	switch {
	case lamp.Out != light && (inReach || g.seesLamp(index)): // somebody else has done it
		return true
	case !inReach:
		g.Stance = Easy
		return g.WalkTo(lamp.Pos)
	case g.Stance != Reaching:
		g.take(Reaching)
	}
	g.Face(lamp.Pos)
	if g.StanceTicks < LampTicks {
		return false
	}
	if light {
		g.report(LitLamp, index)
	} else {
		g.report(PutOutLamp, index)
	}
	return true
}

// tendsLamp reports whether he is on his way to a lamp, or at work on it.
func (g Guard) tendsLamp() bool { return g.memory().errand.chosen && g.memory().lamp.known }
