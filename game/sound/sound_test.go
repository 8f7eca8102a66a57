package sound

import (
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/ebitengine/oto/v3"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/sound/synth"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/world"
)

// duel has a soldier who faces the player from three tiles off.
func duel(t *testing.T, brain string) *world.World {
	t.Helper()
	stage, err := stages.Load("m.tmx", "b.yaml", files.Set{
		"m.tmx":  []byte(`<map width="9" height="9" tilewidth="1" tileheight="1"><objectgroup><object type="player" x="4" y="4"/><object type="soldier" x="1" y="4"/></objectgroup></map>`),
		"b.yaml": []byte(brain),
	}.Read)
	if err != nil {
		t.Fatal(err)
	}
	return replay.NewRun(stage, fsm.Dice{Mode: fsm.Randomized}).World
}

// connected returns a speaker whose device is the test.
func connected(music bool) *Speaker {
	s := &Speaker{}
	s.player.Store(new(oto.Player))
	s.Set(1, music)
	return s
}

// power returns that of the next half second, left and right.
func power(s *Speaker) (sum [2]float64) {
	data := make([]byte, 8*synth.SampleRate/2)
	_, _ = s.mixer.Read(data)
	for i := 0; i < len(data); i += 4 {
		sample := float64(math.Float32frombits(binary.LittleEndian.Uint32(data[i:])))
		sum[i/4%2] += sample * sample
	}
	return sum
}

func TestASoundComesFromWhereItHappened(t *testing.T) {
	w := duel(t, "extends: soldier")
	hear := func(events ...world.Event) [2]float64 {
		s := connected(false)
		s.Hear(w, events)
		return power(s)
	}
	blow := func(x float64) world.Event { return world.Event{Kind: world.Hit, Pos: w.Player.Pos.Add(geom.V(x, 0))} }
	near, far := hear(blow(-4)), hear(blow(-15))
	if near[0] <= near[1] || far[0] >= near[0] || far[0] == 0 {
		t.Errorf("on the left, near is %v and far is %v", near, far)
	}
	got := hear(blow(earshot + 1))
	if got[0]+got[1] != 0 {
		t.Errorf("beyond earshot it is %v", got)
	}
	if hear(blow(1), blow(1), blow(1)) != hear(blow(1)) {
		t.Error("a crowd is louder than one")
	}
	if hear(world.Event{Kind: world.Opened, Who: world.TheLevel, Pos: geom.V(99, 0)})[1] == 0 {
		t.Error("a far gate opens unheard")
	}
}

func TestWalkingAndMenusAreHeard(t *testing.T) {
	w, s := duel(t, "states: {Stand: }"), connected(false)
	s.Blip()
	if power(s)[0] == 0 || power(s)[0] != 0 {
		t.Error("a blip must sound, and end")
	}
	for range 30 {
		s.Hear(w, w.Step(world.Down))
	}
	if power(s)[0] == 0 {
		t.Error("no footsteps")
	}
}

func TestEventsOfPlayHaveTheirCues(t *testing.T) {
	for brain, wants := range map[string][]synth.Cue{
		"extends: soldier\nrules: {id: notice, chance: 100%}":           {synth.Sting, synth.Swish, synth.Thud, synth.Lose},
		"extends: soldier\nrules: {id: notice, chance: 0%}":             {synth.Dream},
		"states: {A: , B: , C: }\nrules: {from: A, to: {B: 50, C: 50}}": {synth.Coin},
	} {
		w, heard := duel(t, brain), map[synth.Cue]bool{}
		for range 900 {
			for _, e := range w.Step(world.Wait) {
				if cue, ok := cueFor(w, &e); ok {
					heard[cue] = true
				}
			}
		}
		for _, cue := range wants {
			if !heard[cue] || len(wants) == 1 && len(heard) > 1 {
				t.Errorf("%q: heard %v, want %v", brain, heard, wants)
			}
		}
	}
}

func TestSwitchesArmourAndRewiringEachSoundTheirOwnWay(t *testing.T) {
	w, heard := duel(t, "extends: soldier"), map[[2]float64]bool{}
	for _, e := range []world.Event{
		{Kind: world.SwitchedOn, Switch: level.Lever}, {Kind: world.SwitchedOn, Switch: level.Key},
		{Kind: world.SwitchedOn, Switch: level.Plate}, {Kind: world.SwitchedOff, Switch: level.Plate},
		{Kind: world.Clanged}, {Kind: world.Rewired}, {Kind: world.Hit},
	} {
		s := connected(false)
		e.Pos = w.Player.Pos
		s.Hear(w, []world.Event{e})
		got := power(s)
		if got[0] == 0 || heard[got] {
			t.Errorf("%+v is silent, or sounds like another: %v", e, got)
		}
		heard[got] = true
	}
}

func TestMusicFollowsTheSoldiers(t *testing.T) {
	for brain, want := range map[string]synth.Tension{
		"states: {A: stand}": synth.Calm,
		"body: {sight_range: 0}\nstates: {A: , B: investigate}\nrules: {from: A, when: hears_noise, to: B}": synth.Wary,
		"states: {A: {alert: true}}": synth.Hunted,
	} {
		w, s := duel(t, brain), connected(true)
		for range 30 {
			s.Hear(w, w.Step(world.Left|world.Up|world.Run))
		}
		if s.tension != want || power(s)[0] == 0 {
			t.Errorf("%q: tension %d, want %d and music", brain, s.tension, want)
		}
	}
}

func TestWithNoDeviceItStaysSilent(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux can a test hide the sound device")
	}
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(t.TempDir(), "none"))
	t.Setenv("ALSA_CONFIG_PATH", os.DevNull)
	s := &Speaker{}
	s.open()
	s.Open() // a second try is refused, as quietly
	s.Set(1, false)
	s.Blip()
	s.Hear(duel(t, "extends: soldier"), []world.Event{{Kind: world.Hit}})
	got := power(s)
	if got[0] != 0 {
		t.Errorf("sounds pile up unplayed: %v", got)
	}
}
