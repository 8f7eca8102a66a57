package guard

import "github.com/cudgel/cudgel/ai/fsm"

// Vocabulary returns the built-in senses and actions, in slices of the caller's
// own to append to.
//
// "The spot" is where a soldier last sensed the enemy. When a rule fires on a
// noise, a corpse, a lamp, an alarm or a signal, that becomes the spot.
func Vocabulary() fsm.Vocabulary[Guard] {
	return tiedToSquad(fsm.Vocabulary[Guard]{Senses: senses(), Actions: actions()})
}

// tiedToSquad adds what a squad needs of any vocabulary, even one that a caller has made from parts of ours.
func tiedToSquad(v fsm.Vocabulary[Guard]) fsm.Vocabulary[Guard] {
	v.Given, v.Send, v.Left = Guard.givenFacts, Guard.send, Guard.changeState
	return v
}

// The words that make a soldier aware of those on his own side.
const (
	comradesSense = "comrades"
	knowsComrade  = "knows_comrade"
	runToComrade  = "run_to_comrade"
	retaliate     = "retaliate"
)

func senses() []fsm.Sense[Guard] {
	enemy := []string{"sees_enemy", "touched", "in_reach"}
	return []fsm.Sense[Guard]{
		{Name: "sees_enemy", Given: seesEnemy, Why: aboutEnemy(Guard.whySight),
			Phrase: fsm.Phrase{Yes: "he [sees/saw] the enemy", No: "he [does/did] not see the enemy"},
			Doc:    "A living enemy is in his cone, hidden by no wall, grass or darkness."},
		{Name: "touched", Given: touched, Why: aboutEnemy(Guard.whyTouch),
			Phrase: fsm.Phrase{Yes: "he [is/was] touched", No: "he [is/was] not touched"},
			Doc:    "A living enemy touches or strikes him, from any side."},
		{Name: "in_reach", Given: inReach, Why: aboutEnemy(Guard.whyReach),
			Phrase: fsm.Phrase{Yes: "he [can/could] hit the enemy", No: "he [cannot/could not] hit the enemy"},
			Doc:    "He senses the enemy near enough for a blow, within his `reach`, or is in the middle of a blow."},
		{Name: "enemy_lost", Given: enemyLost, Why: aboutEnemy(Guard.whyLost), Excludes: enemy,
			Phrase: fsm.Phrase{Yes: "he [has/had] lost the enemy", No: "he [has/had] not lost the enemy"},
			Doc:    "He has stood at the spot for 0.6 s without sensing the living enemy, or has not sensed him for as long as his `memory` lasts."},
		{Name: "enemy_dead", Given: enemyDead, Why: aboutEnemy(Guard.whyDead), Excludes: append(enemy, "enemy_lost"),
			Phrase: fsm.Phrase{Yes: "the enemy [is/was] gone", No: "the enemy [is/was] alive"},
			Doc:    "The enemy is dead, or has left by the exit, and he knows of no other. Everybody knows at once."},
		{Name: "at_waypoint", Given: atWaypoint, Momentary: true, Why: Guard.whyWaypoint, Excludes: []string{"facing_waypoint"},
			Phrase: fsm.Phrase{Yes: "he [is/was] at his waypoint", No: "he [is/was] not at his waypoint"},
			Doc:    "He has just reached a waypoint, a corner of his route. If he has no route, he stands in his own place."},
		{Name: "facing_waypoint", Given: facingWaypoint, Why: Guard.whyFacing,
			Phrase: fsm.Phrase{Yes: "he [faces/faced] his waypoint", No: "he [does/did] not face his waypoint"},
			Doc:    "He has finished turning toward his next waypoint. Never true if he has no route and stands in his own place."},
		{Name: "at_spot", Holds: func(g Guard) bool { return g.contact().Lingered > 0 },
			Why:    func(g Guard) string { return tiles(g.Pos.Dist(g.Spot())) + " from it" },
			Phrase: fsm.Phrase{Yes: "he [is/was] at the spot", No: "he [is/was] not at the spot"},
			Doc:    "He has got to the spot, or as near as he can, and sensed nobody there. It holds until there is a new spot."},
		{Name: "hurt", Given: hurt, Momentary: true, Why: Guard.whyHealth,
			Phrase: fsm.Phrase{Yes: "he [is/was] hurt", No: "he [is/was] not hurt"},
			Doc:    "He has just taken a blow and lived."},
		{Name: "hears_noise", Given: hearsNoise, Momentary: true, Why: func(g Guard) string { return g.whyHearing(hearsNoise) },
			Phrase: fsm.Phrase{Yes: "he [hears/heard] a noise", No: "he [hears/heard] no noise"},
			Doc:    "A noise reaches him: running, a fight, a pebble, a shot or a shout. Walls halve its range."},
		{Name: "hears_shout", Given: hearsShout, Momentary: true, Why: func(g Guard) string { return g.whyHearing(hearsShout) },
			Phrase: fsm.Phrase{Yes: "he [hears/heard] a shout", No: "he [hears/heard] no shout"},
			Doc:    "A comrade's shout reaches him, with news fresher than his own."},
		{Name: "sees_alarm", Given: seesAlarm, Spent: true, Why: Guard.whyAlarm,
			Phrase: fsm.Phrase{Yes: "he [sees/saw] an alarm", No: "he [sees/saw] no alarm"},
			Doc:    "He sees an alert comrade who has fresher news than his own."},
		{Name: "sees_corpse", Given: seesCorpse, Spent: true, Why: Guard.whyCorpse,
			Phrase: fsm.Phrase{Yes: "he [sees/saw] a corpse", No: "he [sees/saw] no corpse"},
			Doc:    "He sees a corpse that no rule of his has fired on yet."},
		{Name: seesDarkLamp, Spent: true, Holds: func(g Guard) bool { return g.newLamp(false).known },
			Why:    func(g Guard) string { return g.whyLamp(false) },
			Phrase: fsm.Phrase{Yes: "he [sees/saw] a dark lamp", No: "he [sees/saw] no dark lamp"},
			Doc:    "In a dark level, a lamp that is out is in his cone, behind no wall. Once a rule has fired on it, he ignores it for 20 s, unless it changes."},
		{Name: seesLitLamp, Spent: true, Holds: func(g Guard) bool { return g.newLamp(true).known },
			Why:    func(g Guard) string { return g.whyLamp(true) },
			Phrase: fsm.Phrase{Yes: "he [sees/saw] a lit lamp", No: "he [sees/saw] no lit lamp"},
			Doc:    "The same for a lamp that is lit."},
		{Name: "tired", Holds: func(g Guard) bool { return g.Tired }, Why: Guard.whyTired, Excludes: []string{"rested"},
			Phrase: fsm.Phrase{Yes: "he [is/was] tired", No: "he [is/was] not tired"},
			Doc:    "He has used up his `stamina`, and has not fully rested since. Running uses it twice as fast."},
		{Name: "rested", Holds: func(g Guard) bool { return g.Fatigue == 0 }, Why: Guard.whyTired,
			Phrase: fsm.Phrase{Yes: "he [is/was] rested", No: "he [is/was] not rested"},
			Doc:    "He has all his `stamina`."},
		{Name: "health", Count: func(g Guard) float64 { return float64(g.Health()) }, Whole: true, Why: Guard.whyHealth,
			Phrase: fsm.Phrase{Figure: "his health"},
			Doc:    "A figure: the blows that he can still take."},
		{Name: "distance", Count: Guard.distance, Why: Guard.whyDistance,
			Phrase: fsm.Phrase{Figure: "the distance"},
			Doc:    "A figure: the tiles to the enemy while he senses him, and otherwise to the spot."},
		{Name: "in_area", Arg: "area", AnyName: true, HoldsFor: Guard.inArea,
			Phrase: fsm.Phrase{Yes: "he [is/was] in NAME", No: "he [is/was] not in NAME"},
			Doc:    "He is in an area of that name, as in `in_area bell`."},
		{Name: "arrived", Holds: func(g Guard) bool { return g.arrived }, Why: Guard.whyArrived, PerState: true,
			Phrase: fsm.Phrase{Yes: "he [has/had] arrived", No: "he [has/had] not arrived"},
			Doc:    "He has got to where his state sends him, or as near as he can: an area, a comrade, a refuge or the spot. At a lamp, he has done his work."},
		{Name: comradesSense, Whole: true, Why: Guard.whyComrades,
			Count:  func(g Guard) float64 { return float64(g.countComrades(g.archetype.enoughComrades)) },
			Phrase: fsm.Phrase{Yes: "he [sees/saw] a comrade", No: "he [sees/saw] no comrade", Figure: "the number of comrades in view"},
			Doc:    "A figure: the living soldiers of his side whom he sees."},
		{Name: knowsComrade, Holds: func(g Guard) bool { return g.knowsComrade || g.countComrades(1) > 0 },
			Phrase: fsm.Phrase{Yes: "he [knows/knew] of a comrade", No: "he [knows/knew] of no comrade"},
			Doc:    "He knows where he last saw or heard a comrade. He forgets it when he finds that place empty."},
		{Name: "level_in", Arg: "state", AnyName: true, HoldsFor: Guard.levelIn,
			Phrase: fsm.Phrase{Yes: "the level [is/was] in NAME", No: "the level [is/was] not in NAME"},
			Doc:    "The level's brain is in that state, or in one inside it, as in `level_in Alarm`."},
		fsm.Signal(func(g Guard, name string) bool { return g.squad.Signalled(name) }),
	}
}
