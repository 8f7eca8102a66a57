package simlog_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/simlog"
)

// In the pit a statue stands beside the player, left of the map's origin.
var pit = files.Set{
	"pit.tmx": []byte(`<map infinite="1" tilewidth="1" tileheight="1"><properties><property name="script" value="script.yaml"/></properties><objectgroup>
<object id="1" type="player" x="-3.5" y="2.5"/><object id="2" type="soldier" x="-2.75" y="2.5" rotation="90"/></objectgroup></map>`),
	"script.yaml": []byte("kind: level\nstates: {Calm: , Bloody: }\nrules: {from: Calm, when: kills, to: Bloody}"),
	"clock.yaml":  []byte("name: Clock\nstates: {Tick: , Tock: }\nrules: [{id: wind, from: Tick, after: 0.75s, to: Tock}, {from: Tock, after: 0.25s, to: Tick}]"),
	"coin.yaml": []byte("name: Coin\nstates: {Hand: , Heads: , Tails: }\nrules:\n- {id: toss, from: Hand, chance: 75%, retry: 0.1s, to: {Heads: 1, Tails: 4}}\n" +
		"- {from: [Heads, Tails], after: 0.1s, to: Hand}"),
}

// simulate runs a script in the pit under some seeds, and returns the log with its tally.
func simulate(t *testing.T, log simlog.Log, script string, runs uint64) string {
	t.Helper()
	tape, err := replay.Open("s", replay.Setup{Level: "pit.tmx"}, files.Set{"s": []byte(script)}.Read, pit.Read)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	var totals simlog.Totals
	for seed := range runs {
		totals.Add(log.Run(&out, tape.Play(7+seed)))
	}
	log.Tally(&out, 7, totals)
	return out.String()
}

type object = map[string]any

func byEvent(t *testing.T, log string) map[string][]object {
	t.Helper()
	events := map[string][]object{}
	for line := range strings.Lines(log) {
		var o object
		if err := json.Unmarshal([]byte(line), &o); err != nil {
			t.Fatal(err)
		}
		events[o["event"].(string)] = append(events[o["event"].(string)], o)
	}
	return events
}

func equal(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("got  %v\nwant %s", got, want)
	}
}

const (
	murder = "brain: clock.yaml\ninputs: [60 wait, 1 strike]"
	tosses = "brain: coin.yaml\nmode: randomized"
)

func TestEachEventHasItsFields(t *testing.T) {
	log := simlog.Log{Ticks: 120, Trace: 60, JSON: true}
	plain, rolled := byEvent(t, simulate(t, log, murder, 1)), byEvent(t, simulate(t, log, tosses, 1))
	fields := func(o object) []string { return slices.Sorted(maps.Keys(o)) }
	equal(t, fields(plain["transition"][0]), "[entered event from left rule seed tick to who x y]")
	equal(t, fields(rolled["transition"][0]), "[entered event from left roll rule seed tick to who x y]")
	equal(t, fields(rolled["miss"][0]), "[event roll rule seed tick who x y]")
	equal(t, fields(plain["death"][0]), "[by event seed tick who x y]")
	equal(t, fields(plain["end"][0]), "[event hash outcome seed tick transitions]")

	var story []any
	for _, o := range plain["transition"] {
		story = append(story, o["who"], o["from"], o["to"], o["rule"])
	}
	equal(t, story, "[soldier-2 Tick Tock wind soldier-2 Tock Tick 2 level Calm Bloody 1]")
	equal(t, []any{plain["death"][0]["who"], plain["death"][0]["by"], plain["end"][0]["transitions"], plain["end"][0]["tick"]}, "[soldier-2 player 3 120]")
	equal(t, plain["pose"][:2], "[map[event:pose heading:0 seed:7 state:alive tick:0 who:player x:-3.5 y:2.5] "+
		"map[event:pose heading:90 seed:7 state:Tick tick:0 who:soldier-2 x:-2.75 y:2.5]]")
	equal(t, []any{len(plain["pose"]), plain["pose"][5]["state"]}, "[6 dead]")
}

func TestTheReadableLogTellsTheSameStory(t *testing.T) {
	for script, wants := range map[string][]string{
		murder:           {"soldier-2 Tick → Tock (wind) at (-2.8, 2.5)", "soldier-2 is felled by player", "soldier-2 Tick, heading 90°", "No chance or weight was rolled."},
		tosses:           {"misses (toss, rolled 0.", "coin.yaml toss Heads", "% 20.0%"},
		"brain: soldier": {"player is hit by Lurker 2", "player dead, heading", "seed 7: lost at tick", "stopped after 900 ticks", "1 run from seed 7: 0 won, 1 lost, 0 playing"},
	} {
		got := strings.Join(strings.Fields(simulate(t, simlog.Log{Ticks: 900, Trace: 900}, script+"\nedits: {tick: 1, role: lurker, route: [[0.5, 0.5]]}", 1)), " ")
		for _, want := range wants {
			if !strings.Contains(got, want) {
				t.Errorf("no %q in %.999s", want, got)
			}
		}
	}
}

func TestTheTallySharesOutEveryLivingTick(t *testing.T) {
	events := byEvent(t, simulate(t, simlog.Log{Ticks: 600, Trace: 1, Detail: simlog.OnlyEnds, JSON: true}, "brain: clock.yaml", 3))
	equal(t, []int{len(events), len(events["end"])}, "[2 3]")
	tally := events["tally"][0]
	equal(t, tally["states"], "[map[brain:clock.yaml share:0.75 state:Tick ticks:1350] map[brain:clock.yaml share:0.25 state:Tock ticks:450]]")
	equal(t, tally["outcomes"], "map[lost:0 playing:3 won:0]")

	events = byEvent(t, simulate(t, simlog.Log{Ticks: 600, JSON: true}, murder, 1))
	lived := 0.0
	for _, row := range events["tally"][0]["states"].([]any) {
		lived += row.(object)["ticks"].(float64)
	}
	equal(t, lived, fmt.Sprint(events["death"][0]["tick"]))
}

func TestTheTallyCountsASoldierOnlyWhileHeIsThere(t *testing.T) {
	const script = "brain: clock.yaml\nedits: [{tick: 100, role: lurker, route: [[0.5, 0.5]]}, {tick: 130, remove: 2}, {tick: 200, remove: 1}]"
	lived := map[any]float64{}
	for _, row := range byEvent(t, simulate(t, simlog.Log{Ticks: 600, JSON: true}, script, 1))["tally"][0]["states"].([]any) {
		lived[row.(object)["brain"]] += row.(object)["ticks"].(float64)
	}
	equal(t, lived, "map[clock.yaml:200 lurker:30]")
}

func TestAShoutIsLogged(t *testing.T) {
	events := byEvent(t, simulate(t, simlog.Log{Ticks: 200, JSON: true}, "brain: sentry\ninputs: [30 right]", 1))
	equal(t, events["shout"][0]["who"], "soldier-2")
}

// peakHeap notes the live heap now and then as it is written to.
type peakHeap struct{ written, peak uint64 }

func (p *peakHeap) Write(data []byte) (int, error) {
	const every = 8 << 20
	before := p.written
	p.written += uint64(len(data))
	if p.written/every != before/every {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		p.peak = max(p.peak, stats.HeapAlloc)
	}
	return len(data), nil
}

func TestMemoryDoesNotGrowWithTheOutput(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	tape, err := new(replay.Recording).Load(replay.Setup{Level: "horde-500"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	var out peakHeap
	simlog.Log{Ticks: 500, Trace: 1, JSON: true}.RunMany(&out, tape, 3, func() {})
	if out.written < 72<<20 || out.peak > 24<<20 {
		t.Errorf("%d MB of output took %d MB", out.written>>20, out.peak>>20)
	}
}

func TestTheTallyCountsTheRollsThatTheLogShows(t *testing.T) {
	events := byEvent(t, simulate(t, simlog.Log{Ticks: 600, JSON: true}, tosses, 20))
	seen := map[any]float64{"miss": float64(len(events["miss"]))}
	for _, o := range events["transition"] {
		seen[o["to"]]++
	}
	expected := map[any]float64{"miss": 0.25, "Heads": 0.2, "Tails": 0.8}
	rows := events["tally"][0]["odds"].([]any)
	for _, row := range rows {
		o := row.(object)
		observed := o["observed"].(float64)
		if o["seen"] != seen[o["result"]] || o["expected"] != expected[o["result"]] || math.Abs(observed-expected[o["result"]]) > 0.05 ||
			o["low"].(float64) >= observed || o["high"].(float64) <= observed {
			t.Errorf("got %v; the log shows %v", o, seen)
		}
	}
	equal(t, len(rows), "3")
}
