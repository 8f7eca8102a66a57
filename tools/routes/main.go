// Routes makes the campaign's winning recordings, in assets/recordings, from
// the scripts in assets/routes. Run it through make recordings; ARGS may name
// the levels.
package main

import (
	"fmt"
	"os"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

func main() {
	names, status := os.Args[1:], 0
	if len(names) == 0 {
		names = level.Story()
	}
	for _, name := range names {
		for _, mode := range []fsm.Mode{fsm.Deterministic, fsm.Randomized} {
			if err := record(name, mode); err != nil {
				fmt.Fprintf(os.Stderr, "%s, %v: %v\n", name, mode, err)
				status = 1
			}
		}
	}
	os.Exit(status)
}

func record(name string, mode fsm.Mode) error {
	tape, err := replay.Open("assets/routes/"+name+".yaml", replay.Setup{Mode: &mode}, os.ReadFile, os.ReadFile)
	if err != nil {
		return err
	}
	run := tape.Play(tape.Dice.Seed).Remember()
	run.Seek(run.Len())
	w := run.World
	if w.Outcome != world.Won {
		return fmt.Errorf("the route does not win: it ends %v, at %.1f, with the objective %q", w.Outcome, w.Player.Pos, w.Objective())
	}
	data, err := run.Recording().Marshal()
	if err != nil {
		return err
	}
	fmt.Printf("%s, %v: won in %s with %v\n", name, mode, fsm.Seconds(w.Ended), w.Medals())
	return os.WriteFile(fmt.Sprintf("assets/recordings/%s-%v.yaml", name, mode), data, 0o644)
}
