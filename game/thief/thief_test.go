package thief_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// drawn makes a map of rows in which # is a wall and P is the player, with more XML at its end.
func drawn(rows, more string) []byte {
	lines := strings.Fields(rows)
	var tiles []string
	for y, line := range lines {
		for x, letter := range line {
			tiles = append(tiles, map[bool]string{true: "1", false: "0"}[letter == '#'])
			if letter == 'P' {
				more += fmt.Sprintf(`<objectgroup><object type="player" x="%d.5" y="%d.5"/></objectgroup>`, x, y)
			}
		}
	}
	return fmt.Appendf(nil, `<map orientation="orthogonal" width="%d" height="%d" tilewidth="1" tileheight="1">
<layer name="walls" width="%[1]d" height="%[2]d"><data encoding="csv">%s</data></layer>%s</map>`, len(lines[0]), len(lines), strings.Join(tiles, ","), more)
}

// crossing has a corridor, in which Old Tom walks up and down, between the player and (12, 5).
func crossing(brain string) files.Set {
	return files.Set{"tom.yaml": []byte(brain), "map.tmx": drawn(`
		#####...#####
		#####...#####
		#####...#####
		#####...#####
		#####...#####
		P............
		#####...#####
		#####...#####
		#####...#####
		#####...#####
		#####...#####`, `
		<properties><property name="picks" value="1"/><property name="riveted" value="notice"/><property name="offers" value="tired, after 2s"/></properties>
		<objectgroup><object name="Old Tom" type="soldier" x="6.5" y="0.5"><polyline points="0,0 0,10"/>
		<properties><property name="brain" value="tom.yaml"/><property name="sight_range" value="4"/></properties></object></objectgroup>`)}
}

const (
	steady  = "extends: soldier"
	dawdler = "extends: soldier\nrules: [{id: set_off, after: 0s..8s}]"
)

func open(set files.Set, script string) (*replay.Tape, error) {
	set["s.yaml"] = []byte("level: map.tmx\n" + script)
	return replay.Open("s.yaml", replay.Setup{}, set.Read, set.Read)
}

func mustOpen(t *testing.T, set files.Set, script string) *replay.Tape {
	t.Helper()
	tape, err := open(set, script)
	if err != nil {
		t.Fatal(err)
	}
	return tape
}

func playOut(tape *replay.Tape, seed uint64) *replay.Run {
	run := tape.Play(seed).Remember()
	run.Seek(run.Len())
	return run
}

func tileOf(w *world.World) nav.Cell { return nav.CellAt(w.Player.Pos) }

func TestHeSlipsThroughAGapThatWalkingWouldMiss(t *testing.T) {
	for step, sightings := range map[string]int32{"go 12 5": 0, "GO (12, 5)": 0, "walk 12 5": 1} {
		w := playOut(mustOpen(t, crossing(steady), "inputs:\n- "+step), 1).World
		if tileOf(w) != (nav.Cell{X: 12, Y: 5}) || w.Score.Sightings != sightings {
			t.Errorf("%s: he ends on %v, seen %d times", step, tileOf(w), w.Score.Sightings)
		}
	}
}

func TestHeKnowsTheRoundsButNotTheDice(t *testing.T) {
	const script = "inputs: [go 12 5]\nmode: "
	const stroller = `
states: {Walk: follow_route, Pause: stand}
rules: [{from: Walk, after: 0s..2s, to: Pause}, {from: Pause, after: 0s..2s, to: Walk}]`
	if w := playOut(mustOpen(t, crossing(stroller), script+"deterministic"), 1).World; w.Score.Sightings > 0 {
		t.Error("he was seen without dice")
	}
	tape, seen := mustOpen(t, crossing(stroller), script+"randomized"), 0
	for seed := range uint64(40) {
		seen += int(min(playOut(tape, seed).World.Score.Sightings, 1))
	}
	if seen == 0 || seen == 40 {
		t.Errorf("with dice he was seen in %d runs of 40", seen)
	}
}

func TestAGoAtTheStartGivesTheSameInputsInBothModes(t *testing.T) {
	inputs := func(mode string) []world.Input {
		return playOut(mustOpen(t, crossing(dawdler), "inputs: [go 12 5]\nmode: "+mode), 3).Recording().Inputs
	}
	steady, diced := inputs("deterministic"), inputs("randomized")
	if len(steady) == 0 || !slices.Equal(steady, diced[:min(len(diced), len(steady))]) {
		t.Errorf("%v\n%v", steady, diced)
	}
}

func TestWhatOneSeedHasPlannedNeverChangesAnother(t *testing.T) {
	const script = "mode: randomized\ninputs: [7s wait, go 12 5, go 0 5, until Old Tom Turn, go 12 5]"
	shared, hashes := mustOpen(t, crossing(dawdler), script), map[uint64]bool{}
	for seed := range uint64(12) {
		hash := playOut(shared, seed).World.Hash()
		if alone := playOut(mustOpen(t, crossing(dawdler), script), seed).World.Hash(); alone != hash {
			t.Errorf("seed %d goes otherwise after other seeds", seed)
		}
		hashes[hash] = true
	}
	if len(hashes) < 6 {
		t.Errorf("only %d runs differ", len(hashes))
	}
}

func TestWithNoGapHeTakesHisChance(t *testing.T) {
	w := playOut(mustOpen(t, crossing("body: {sight_angle: 360}\nstates: {Stand: stand}"), "inputs: [go 6 2]"), 1).World
	if tileOf(w) != (nav.Cell{X: 6, Y: 2}) || w.Score.Sightings != 1 || w.Tick > 4*fsm.TickRate {
		t.Errorf("he ends on %v at tick %d, seen %d times", tileOf(w), w.Tick, w.Score.Sightings)
	}
}

func TestUntilWaitsForWhatReallyHappensAndGivesUpAfterAMinute(t *testing.T) {
	ends := map[int32]bool{}
	tape := mustOpen(t, crossing(dawdler), "mode: randomized\ninputs: [until old tom turn, until Old Tom follow_route]")
	for seed := range uint64(5) {
		w := playOut(tape, seed).World
		if g := w.Squad.Guard(0); g.State().Name != "Walk" || g.Mind.Age != 0 {
			t.Errorf("seed %d: he has been in %s for %d ticks", seed, g.State().Name, g.Mind.Age)
		}
		ends[w.Tick] = true
	}
	if never := playOut(mustOpen(t, crossing(steady), "inputs: until Old Tom Fight"), 1); len(ends) < 4 || never.Len() != 60*fsm.TickRate {
		t.Errorf("the waits end at %v, and the one in vain at %d", ends, never.Len())
	}
}

func TestAThinkingScriptKeepsItsSignalsAndEditsAndCanBeRecorded(t *testing.T) {
	set := crossing("extends: soldier\nrules: [{from: any, when: signal halt, to: Search}]")
	run := playOut(mustOpen(t, set, "edits: {tick: 5, role: soldier, route: [[0.5, 5.5]]}\ninputs: [walk 2 5, 1 send halt, 2 wait]"), 1)
	if w := run.World; w.Squad.Len() != 2 || w.State(0).Name != "Search" {
		t.Errorf("there are %d soldiers, and the first is in %s", w.Squad.Len(), w.State(0).Name)
	}
	if again := replayed(t, run); again.World.Hash() != run.World.Hash() {
		t.Error("its recording goes otherwise")
	}
}

func replayed(t *testing.T, run *replay.Run) *replay.Run {
	t.Helper()
	data, err := run.Recording().Marshal()
	if err != nil {
		t.Fatal(err)
	}
	tape, err := replay.Open("r.yaml", replay.Setup{}, files.Set{"r.yaml": data}.Read, nil)
	if err != nil {
		t.Fatal(err)
	}
	again := playOut(tape, tape.Dice.Seed)
	if err := again.Departure(); err != nil {
		t.Fatal(err)
	}
	return again
}

func TestAStepThatCannotBeTakenIsExplained(t *testing.T) {
	for step, want := range map[string]string{
		"go 12":                             `"go" needs the column and the row of a tile`,
		"go 1.5 2":                          `"go" needs the column and the row of a tile`,
		"go 0 0":                            "the player cannot get to the tile (0, 0): it is a wall, or water",
		"run 65548 5":                       "the map's tiles go from (0, 0) to (12, 10)",
		"until Tom":                         `"until" needs a soldier's name and a state`,
		"until Otto Turn":                   `unknown soldier "Otto"; choose from Old Tom`,
		"until Old Tom Tunr":                `unknown state "Tunr"; did you mean "Turn"?`,
		"rewire Old Tom":                    `"rewire" needs a soldier, a rule and a change`,
		"rewire Old Tom notice to Walk":     "“notice” is riveted",
		"rewire Old Tom arrive to Turn":     "“arrive” leads to Turn already",
		"rewire Old Tom lose to Walk":       `“lose” leads to Turn or Search; name the arrow that is moved, as in "lose Turn to Walk"`,
		"rewire Old Tom arrive when rested": `the level does not offer that: unknown condition "rested"`,
		"rewire level 1 to Won":             "the level has no brain to rewire, or no altar",
	} {
		if _, err := open(crossing(steady), "inputs:\n- "+step); !strings.HasPrefix(fmt.Sprint(err), "s.yaml:3:3: ") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", step, err, want)
		}
	}
}

func locked(keyX int) files.Set {
	return files.Set{"map.tmx": drawn("P.........", fmt.Sprintf(`<objectgroup><object name="door" type="gate" x="6" y="0" width="1" height="1"/>
		<object type="exit" x="9" y="0" width="1" height="1"/>
		<object type="loot" x="%d.5" y="0.5"><properties><property name="opens" value="door"/></properties></object></objectgroup>`, keyX))}
}

func TestHeTakesAKeyToItsGate(t *testing.T) {
	for _, verb := range []string{"go", "walk", "run"} {
		tape := mustOpen(t, locked(2), "inputs: [go 2 0, "+verb+" 9 0]")
		if run := playOut(tape, 1); run.World.Outcome != world.Won || run.World.Tick > 4*fsm.TickRate || run.Warnings != nil || tape.Stage.Check() != nil {
			t.Errorf("%s: %v at tick %d; %v", verb, run.World.Outcome, run.World.Tick, run.Warnings)
		}
	}
}

func TestAKeyBehindItsOwnGateIsFoundAndHeWaitsAtTheGate(t *testing.T) {
	tape := mustOpen(t, locked(8), "inputs: go 9 0")
	run := playOut(tape, 1)
	if tileOf(run.World).X != 5 || !strings.Contains(run.Warnings.Error(), "s.yaml:2:9: warning: the player gives this step up") {
		t.Errorf("he ends on %v; %v", tileOf(run.World), run.Warnings)
	}
	if problems := tape.Stage.Check(); !strings.Contains(problems.Error(), "cannot reach the exit") {
		t.Errorf("the check says %v", problems)
	}
}

func TestARewiringThatIsNotMadeIsTold(t *testing.T) {
	for script, want := range map[string]string{
		"inputs: [rewire Old Tom arrive to Walk, rewire Old Tom set_off to Turn]":         "there is no pick left",
		"edits: {tick: 2, rewire: {soldier: 99, rule: arrive, to: Walk}}\ninputs: 5 wait": "the rewiring at tick 2 is not made",
	} {
		if run := playOut(mustOpen(t, crossing(steady), script), 1); !strings.Contains(run.Warnings.Error(), want) {
			t.Errorf("%s: %v", script, run.Warnings)
		}
	}
}
