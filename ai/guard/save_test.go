package guard_test

import (
	"bytes"
	"encoding"
	"encoding/binary"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/perception"
)

var (
	_ encoding.BinaryMarshaler   = (*guard.Squad)(nil)
	_ encoding.BinaryUnmarshaler = (*guard.Squad)(nil)
)

func save(t testing.TB, q *guard.Squad) []byte {
	t.Helper()
	data, err := q.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// tell leaves out the pointers, which differ between two loads of one brain.
func tell(events []guard.Event) string {
	var text []byte
	for _, e := range events {
		rule := e.Decision.Rule
		e.Decision.Rule = nil
		text = fmt.Appendln(text, e)
		if rule != nil {
			text = fmt.Appendln(text, rule.Label)
		}
	}
	return string(text)
}

func TestALoadedSquadHoldsAllThatACopyDoesAndHasTheSameFuture(t *testing.T) {
	for seed := range 12 {
		w, brains := newWar(t, seed), oddBrains(t, seed)
		for _, name := range guard.Source(nil).Names() {
			brains = append(brains, brain(t, name))
		}
		for round := range 10 {
			for range 100 {
				w.step(w.meddle()...)
			}
			w.meddle()
			loaded := guard.NewSquad(field(1), noDice, brains...)
			loaded.SetGates(w.gates, 0)
			if err := loaded.UnmarshalBinary(save(t, w.Squad)); err != nil {
				t.Fatalf("seed %d, round %d: %v", seed, round, err)
			}
			got, want := strings.Fields(loaded.Dump()), strings.Fields(w.Dump())
			for i := range want {
				if got[i] != want[i] {
					t.Fatalf("seed %d, round %d: loaded %s, saved %s", seed, round, got[max(i-9, 0):i+1], want[i])
				}
			}
			for range 40 {
				if tell(loaded.Step(w.target)) != tell(w.Step(w.target)) {
					t.Fatalf("seed %d, round %d: the loaded squad went another way", seed, round)
				}
			}
			if !bytes.Equal(save(t, loaded), save(t, w.Squad)) {
				t.Fatalf("seed %d, round %d: they ended otherwise", seed, round)
			}
		}
	}
}

const cellar = `
	..............
	.####..####...
	.#........#.""
	.#..####..#.""
	......~~......`

func emptyCellar(t testing.TB) *scene {
	return &scene{Squad: guard.NewSquad(nav.ParseGrid(cellar), noDice, brain(t, "veteran"), brain(t, "rifleman")), t: t, target: guard.Target{Pos: nowhere}}
}

// midSearch returns a squad in which one searches, one has fallen and one has been removed.
func midSearch(t testing.TB) *scene {
	s := emptyCellar(t)
	s.SetDice(dice(3))
	s.SetLight(perception.Night(perception.Lamp{Pos: v(4.5, 0.5), Radius: 12}))
	s.SetAreas(guard.Area{Name: "bell", Shape: geom.NewPolygon(v(12, 0))})
	s.add(brain(t, "veteran"), guard.Loop(v(0.5, 0.5), v(12.5, 0.5)))
	for _, x := range []float64{0.5, 2.5, 9.5} {
		s.add(brain(t, "rifleman"), guard.Post(v(x, 4.5), 270))
	}
	s.Strike(1)
	s.Remove(2)
	s.Send("alarm")
	for s.Guard(0).Belief() == nil {
		s.target.Pos = s.Guard(0).Pos.Add(s.Guard(0).Heading)
		s.run(second / 2)
		s.target.Pos = nowhere
		s.run(2 * second)
	}
	return s
}

var update = flag.Bool("update", false, "write a saved squad for a new version of the format")

func future(s *scene) string {
	s.events = nil
	s.run(10 * second)
	text := fmt.Sprintln(s.story(0), "|", s.story(3))
	for index, g := range s.All() {
		text += fmt.Sprintln(index, g.State().Name, g.Pos, g.Dead)
	}
	return text
}

// The files were written by another process, and are never written again.
func TestASquadOfVersion1LoadsInMidSearch(t *testing.T) {
	const saved, told = "testdata/squad-v1.bin", "testdata/squad-v1.txt"
	if s := midSearch(t); *update {
		if err := errors.Join(os.WriteFile(saved, save(t, s.Squad), 0o644), os.WriteFile(told, []byte(future(s)), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	data, dataErr := os.ReadFile(saved)
	want, wantErr := os.ReadFile(told)
	s := emptyCellar(t)
	if err := errors.Join(dataErr, wantErr, s.UnmarshalBinary(data)); err != nil {
		t.Fatal(err)
	}
	if s.Guard(0).Belief() == nil {
		t.Error("he is not searching")
	}
	if got := future(s); got != string(want) {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestJSONKeepsTheWholeSquad(t *testing.T) {
	type game struct{ Guards *guard.Squad }
	s, loaded := midSearch(t), emptyCellar(t)
	text, err := json.Marshal(struct{ Guards guard.Squad }{*s.Squad})
	if err := errors.Join(err, json.Unmarshal(text, &game{loaded.Squad})); err != nil {
		t.Fatal(err)
	}
	if got, want := future(loaded), future(s); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if err := json.Unmarshal(text, new(game)); !strings.Contains(fmt.Sprint(err), "give NewSquad one") {
		t.Errorf("with no squad to load into: %v", err)
	}
}

func TestASquadLoadsOnlyWithItsOwnGridAndBrains(t *testing.T) {
	data, grid, rifleman := save(t, midSearch(t).Squad), nav.ParseGrid(cellar), brain(t, "rifleman")
	veteran := func(more string) *guard.Brain { return brain(t, "extends: veteran\n"+more) }
	for name, test := range map[string]struct {
		grid  *nav.Grid
		brain *guard.Brain
		want  string
	}{
		"another coat":      {grid, veteran("look: {coat: red}"), "<nil>"},
		"another name":      {grid, veteran("name: Old Hand"), "another brain"},
		"another line":      {grid, veteran("states: {Chase: {say: Halt}}"), "<nil>"},
		"no such brain":     {grid, nil, `another brain called "brain"`},
		"one more rule":     {grid, veteran("rules: [{from: Walk, after: 9s, to: Turn}]"), "another brain"},
		"other odds":        {grid, veteran("rules: [{id: notice, chance: 80%}]"), "another brain"},
		"another body":      {grid, veteran("body: {run_speed: 9}"), "another brain"},
		"a body in a state": {grid, veteran("states: {Chase: {body: {run_speed: 9}}}"), "another brain"},
		"another side":      {grid, veteran("side: bandits"), "another brain"},
		"one more wall":     {nav.ParseGrid(strings.Replace(cellar, ".", "#", 1)), veteran(""), "another grid"},
	} {
		q := guard.NewSquad(test.grid, noDice, rifleman, test.brain)
		err := q.UnmarshalBinary(data)
		if !strings.Contains(fmt.Sprint(err), test.want) || err != nil && q.Len() != 0 {
			t.Errorf("%s: got %v and %d soldiers, want %q", name, err, q.Len(), test.want)
		}
	}
}

func TestASquadFindsItsBrainsAmongItsSoldiersAndKeepsTheirLooks(t *testing.T) {
	build := func() *scene {
		s := newScene(t, field(9), noDice)
		return s.add(brain(t, "{extends: soldier, look: {hat: hood}}"), guard.Post(v(2, 2), 0)).add(brain(t, "soldier"), guard.Post(v(5, 5), 0))
	}
	loaded := build()
	if err := loaded.UnmarshalBinary(save(t, build().Squad)); err != nil {
		t.Fatal(err)
	}
	if first, second := loaded.Guard(0).Brain().Look.Hat, loaded.Guard(1).Brain().Look.Hat; first != guard.Hood || second != guard.Helmet {
		t.Errorf("they wear a %v and a %v", first, second)
	}
}

func TestTwoBrainsNeverLoadAsOne(t *testing.T) {
	red, blue := brain(t, "{extends: soldier, name: Red}"), brain(t, "{extends: soldier, name: Blue}")
	data := save(t, newScene(t, field(9), noDice).add(red, guard.Post(v(2, 2), 0)).add(blue, guard.Post(v(5, 5), 0)).Squad)
	for missing, given := range map[string]*guard.Brain{"Red": blue, "Blue": red} {
		if err := guard.NewSquad(field(9), noDice, given).UnmarshalBinary(data); !strings.Contains(fmt.Sprint(err), `needs the brain "`+missing) {
			t.Errorf("without %s: %v", missing, err)
		}
	}
}

func TestANewCoatDoesNotMakeAKnightAnArcher(t *testing.T) {
	kind := func(name, coat string) *guard.Brain {
		return brain(t, fmt.Sprintf("{extends: soldier, name: %s, look: {coat: %s}}", name, coat))
	}
	data := save(t, newScene(t, field(9), noDice).add(kind("Knight", "blue"), guard.Post(v(2, 2), 0)).Squad)
	archer, knight := kind("Archer", "blue"), kind("Knight", "teal")
	loaded := guard.NewSquad(field(9), noDice, archer, knight)
	if err := loaded.UnmarshalBinary(data); err != nil || loaded.Guard(0).Brain() != knight {
		t.Errorf("he is no knight: %v", err)
	}
	if err := guard.NewSquad(field(9), noDice, archer).UnmarshalBinary(data); !strings.Contains(fmt.Sprint(err), `needs the brain "Knight"`) {
		t.Errorf("with only an archer: %v", err)
	}
}

func TestBrainsThatDifferOnlyInGoCodeNeedTheirOwnNames(t *testing.T) {
	goesTo := func(name string, x float64) *guard.Brain {
		return brainWith(t, "{name: "+name+", states: {A: mine}}", func(g guard.Guard) { g.WalkTo(v(x, 2)) })
	}
	for name, want := range map[string]string{"West": `two brains called "West" that cannot be told apart`, "East": "<nil>"} {
		west, east := goesTo("West", 1), goesTo(name, 8)
		s := newScene(t, field(9), noDice).add(west, guard.Post(v(4, 2), 0)).add(east, guard.Post(v(5, 2), 0))
		data := save(t, s.Squad)
		for _, q := range []*guard.Squad{s.Squad, guard.NewSquad(field(9), noDice, east, west)} {
			err := q.UnmarshalBinary(data)
			if !strings.Contains(fmt.Sprint(err), want) || err == nil && (q.Guard(0).Brain() != west || q.Guard(1).Brain() != east) {
				t.Errorf("West and %s: got %v, want %q and each his own brain", name, err, want)
			}
		}
	}
}

func TestASquadKeepsItsOwnBrainsThroughACopy(t *testing.T) {
	q := emptyCellar(t)
	q.CopyFrom(guard.NewSquad(nav.ParseGrid(cellar), noDice, brain(t, "lurker")))
	if err := q.UnmarshalBinary(save(t, midSearch(t).Squad)); err != nil {
		t.Error(err)
	}
}

func TestASaveDoesNotNeedTheBrainsOfTheRemoved(t *testing.T) {
	s := emptyCellar(t).add(brain(t, "lurker"), guard.Post(v(0.5, 0.5), 0)).add(brain(t, "veteran"), guard.Post(v(5.5, 0.5), 0))
	s.Remove(0)
	s.step()
	if err := emptyCellar(t).UnmarshalBinary(save(t, s.Squad)); err != nil {
		t.Error(err)
	}
}

func TestATweakOutlastsALoadAndANewBrain(t *testing.T) {
	s, loaded := emptyCellar(t), emptyCellar(t)
	s.Add(guard.Recruit{Brain: brain(t, "veteran"), Route: guard.Post(v(0.5, 0.5), 0), Tweak: func(b *guard.Body) { b.Health = 40 }})
	if err := loaded.UnmarshalBinary(save(t, s.Squad)); err != nil {
		t.Fatal(err)
	}
	loaded.Rebrain(func(*guard.Brain) *guard.Brain { return brain(t, "{extends: soldier, body: {run_speed: 9}}") })
	if body := loaded.Guard(0).Body(); body.Health != 40 || body.RunSpeed != 9 {
		t.Errorf("got %+v", body)
	}
}

func TestDamagedBytesAreRefusedAndChangeNothing(t *testing.T) {
	s := midSearch(t)
	data := save(t, s.Squad)
	for i := range data {
		flipped := slices.Clone(data)
		flipped[i] ^= 1 << (i % 8)
		for _, damaged := range [][]byte{data[:i], flipped, append(slices.Clone(data), byte(i))} {
			if err := s.UnmarshalBinary(damaged); !strings.Contains(fmt.Sprint(err), "damaged") {
				t.Fatalf("at byte %d: %v", i, err)
			}
		}
	}
	if !bytes.Equal(data, save(t, s.Squad)) {
		t.Error("the squad has changed")
	}
}

// seal gives bytes the checksum that lets them through to the fields.
func seal(data []byte) []byte {
	return binary.LittleEndian.AppendUint32(slices.Clone(data), crc32.ChecksumIEEE(data))
}

func unsealed(t testing.TB, s *scene) []byte {
	data := save(t, s.Squad)
	return data[:len(data)-crc32.Size]
}

func TestASquadOfALaterVersionSaysSo(t *testing.T) {
	data := unsealed(t, midSearch(t))
	data[len("cudgel squad\n")]++
	if err := emptyCellar(t).UnmarshalBinary(seal(data)); !strings.Contains(fmt.Sprint(err), "it has version 2") {
		t.Error(err)
	}
}

func TestAnActionCannotSaveItsSquad(t *testing.T) {
	var err error
	newScene(t, field(9), noDice).add(brainWith(t, "states: {A: mine}", func(g guard.Guard) { _, err = g.Squad().MarshalBinary() }), guard.Post(v(2, 2), 0)).step()
	if !strings.Contains(fmt.Sprint(err), "between steps") {
		t.Error(err)
	}
}

func FuzzSavedSquad(f *testing.F) {
	s := midSearch(f)
	f.Add(unsealed(f, s))
	s.Guard(3).Fire(1)
	s.Guard(0).MakeNoise(5)
	f.Add(unsealed(f, s))
	empty, rifleman := emptyCellar(f), brain(f, "{extends: rifleman, name: Latecomer}")
	f.Fuzz(func(t *testing.T, data []byte) {
		var q guard.Squad
		q.CopyFrom(empty.Squad)
		if q.UnmarshalBinary(seal(data)) != nil {
			return
		}
		for tick := range second {
			q.Step(guard.Target{Pos: v(float64(tick)/4, 0.5)})
			if tick%5 == 0 {
				q.Remove(int(q.Add(guard.Recruit{Brain: rifleman, Route: guard.Post(v(1, 1), 0)}).Index))
			}
		}
		for index, g := range q.All() {
			q.Explain(index, guard.Target{})
			g.AppendPath(nil)
		}
		if err := q.UnmarshalBinary(save(t, &q)); err != nil {
			t.Errorf("what it saved does not load: %v", err)
		}
	})
}

func BenchmarkSaveAndLoad(b *testing.B) {
	for _, soldiers := range []int{10, 10_000, 100_000} {
		s, veteran := newScene(b, field(1000), dice(1)), brain(b, "veteran")
		for i := range soldiers {
			at := v(float64(i%330*3+1), float64(i/330*3+1))
			s.add(veteran, guard.Loop(at, at.Add(v(2, 0)), at.Add(v(2, 2))))
		}
		s.run(second)
		data := save(b, s.Squad)
		b.Run(fmt.Sprint("save ", soldiers), func(b *testing.B) {
			for b.Loop() {
				save(b, s.Squad)
			}
			b.ReportMetric(float64(len(data)/soldiers), "bytes/soldier")
		})
		b.Run(fmt.Sprint("load ", soldiers), func(b *testing.B) {
			for b.Loop() {
				if err := s.UnmarshalBinary(data); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
