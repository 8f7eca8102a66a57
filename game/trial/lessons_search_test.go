package trial_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/trial"
)

var searchedBrains = flag.Int("brains", 1000, "how many brains without dice to try against the lesson on dice")

// The cases of the lesson on dice.
const (
	thiefWhoKnows = iota
	carelessThief
)

// The lesson says that a thief who knows the rounds always wins. This looks for a brain that proves it wrong.
func TestNoBrainWithoutDicePassesTheLessonOnDice(t *testing.T) {
	for _, text := range randomGuardsWhoPass(t, thiefWhoKnows, *searchedBrains) {
		t.Errorf("this brain catches him:\n%s", text)
	}
}

// The search means something only if its guards can catch a thief who makes a mistake.
func TestMostSearchedBrainsCatchACarelessThief(t *testing.T) {
	const tried = 100
	if caught := len(randomGuardsWhoPass(t, carelessThief, tried)); caught < tried/2 {
		t.Errorf("only %d of %d catch him", caught, tried)
	}
}

// randomGuardsWhoPass tries some brains on one case of the lesson on dice.
func randomGuardsWhoPass(t *testing.T, index, brains int) (passing []string) {
	t.Helper()
	lesson := loadLesson(t, "lesson-6")
	lesson.Cases = lesson.Cases[index : index+1]
	random := rand.New(rand.NewPCG(6, 6))
	const batch = 500 // so that a long search needs little memory
	for left := brains; left > 0; left -= batch {
		texts := map[string]string{}
		for i := range min(left, batch) {
			texts[fmt.Sprintf("%d.yaml", i)] = randomGuard(random, lesson.Allow)
		}
		read := func(ref string) ([]byte, error) { return []byte(texts[ref]), nil }
		for _, report := range lesson.MarkAll(slices.Sorted(maps.Keys(texts)), read, func(int) {}) {
			if report.Problems.Fails() {
				t.Fatalf("%v\n%s", report.Problems, texts[report.Brain])
			}
			if report.Passed {
				passing = append(passing, texts[report.Brain])
			}
		}
	}
	return passing
}

// randomGuard writes a brain whose round is made of random states and rules. Most such brains
// would ignore a thief, and so prove nothing. So each also hunts down whoever it sees or feels.
func randomGuard(random *rand.Rand, allow trial.Limits) string {
	pick := func(names []string) string { return names[random.IntN(len(names))] }
	// The words that move him along his route are the likeliest to matter.
	actions := slices.Concat(allow.Actions, []string{"follow_route", "follow_route", "follow_route", "face_waypoint"})
	senses := slices.Concat(allow.Senses, slices.Repeat([]string{"at_waypoint", "facing_waypoint"}, 3))

	var text strings.Builder
	text.WriteString("states:\n")
	states := make([]string, 1+random.IntN(6))
	for i := range states {
		states[i] = fmt.Sprintf("S%d", i)
		fmt.Fprintf(&text, "  %s: %s\n", states[i], pick(actions))
	}
	text.WriteString("  Hunt: club\nrules:\n  - {from: any, when: sees_enemy, to: Hunt}\n  - {from: any, when: in_reach, to: Hunt}\n")
	for i, from := range states {
		// The first rule mostly leads to the next state, so that few states are out of reach.
		for rule := range random.IntN(3) + min(len(states)-1-i, 1) {
			to := pick(states)
			if rule == 0 && i+1 < len(states) {
				to = states[i+1]
			}
			fmt.Fprintf(&text, "  - {from: %s, %s, to: %s}\n", from, randomCondition(random, pick(senses)), to)
		}
	}
	return text.String()
}

// randomCondition asks for a sense, a time, or both. Short times are the commonest, and the longest is 12 s.
func randomCondition(random *rand.Rand, sense string) string {
	when := "when: " + sense
	if random.IntN(5) == 0 {
		when = "when: not " + sense
	}
	after := fmt.Sprintf("after: %dms", 50*(1+random.IntN(15<<random.IntN(5))))
	return []string{when, after, when + ", " + after}[random.IntN(3)]
}
