package save_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/save"
)

type store struct {
	data              []byte // nil until something is saved
	readErr, writeErr error
	aside             []string
}

func (*store) String() string { return "the box" }

func (s *store) Read() ([]byte, error) {
	if s.data == nil && s.readErr == nil {
		return nil, fs.ErrNotExist
	}
	return s.data, s.readErr
}

func (s *store) Write(data []byte) error {
	if s.writeErr == nil {
		s.data = data
	}
	return s.writeErr
}

func open(t *testing.T, box *store) *save.Save {
	t.Helper()
	s, err := save.Open(box)
	if err != nil || !s.HasStore() {
		t.Fatalf("got %v, lasting: %v", err, s.HasStore())
	}
	return s
}

func (s *store) SetAside() (string, error) {
	if s.writeErr == nil {
		s.aside, s.data = append(s.aside, string(s.data)), nil
	}
	return "the drawer", s.writeErr
}

func change(t *testing.T, s *save.Save, change func(*save.Contents)) {
	t.Helper()
	if err := s.Change(change); err != nil {
		t.Fatal(err)
	}
}

func win(name string, ticks int32, medals ...level.Medal) func(*save.Contents) {
	return func(c *save.Contents) { c.Win(name, save.Result{Ticks: ticks, Medals: medals}) }
}

func TestSettingsAndTheBestOfEachLevelLast(t *testing.T) {
	box := &store{}
	s := open(t, box)
	change(t, s, func(c *save.Contents) { c.Settings = save.Settings{Zoom: 1.5, ReducedMotion: true} })
	change(t, s, win("yard", 900, level.Unseen))
	change(t, s, win("yard", 600, level.Quick, level.Unseen))
	change(t, s, win("yard", 700))
	change(t, s, win("yard", 0))
	again := open(t, box)
	got := fmt.Sprint(again.Levels)
	if got != "map[yard:{600 [quick unseen]}]" || again.Settings != (save.Settings{Zoom: 1.5, ReducedMotion: true}) {
		t.Errorf("got %s and %+v", got, again.Settings)
	}
}

func TestTheFirstReleasesSaveOpensWhole(t *testing.T) {
	data, err := os.ReadFile("../testdata/released/save.json")
	if err != nil {
		t.Fatal(err)
	}
	s := open(t, &store{data: data})
	const want = "map[garden:{0 []} walls:{2500 [bloodless]} yard:{1968 [bloodless quick unseen]}]"
	if fmt.Sprint(s.Levels) != want || s.Settings != (save.Settings{Volume: 2, Zoom: 1, ReducedMotion: true}) {
		t.Errorf("got %+v", s.Contents)
	}
}

func TestTwoWindowsKeepAndShowEachOthersChanges(t *testing.T) {
	box := &store{}
	one, other := open(t, box), open(t, box)
	change(t, one, func(c *save.Contents) { c.Settings.Volume = 1 })
	change(t, other, win("keep", 2))
	one.Refresh()
	for _, s := range []*save.Save{one, other, open(t, box)} {
		if fmt.Sprint(s.Levels) != "map[keep:{2 []}]" || s.Settings.Volume != 1 {
			t.Errorf("got %+v", s.Contents)
		}
	}
}

func TestTheSystemDecidesOnMotionUntilThePlayerDoes(t *testing.T) {
	for settings, want := range map[save.Settings][2]bool{{}: {false, true}, {ReducedMotion: true}: {true, true}, {FullMotion: true}: {false, false}} {
		got := [2]bool{settings.ReducesMotion(false), settings.ReducesMotion(true)}
		if got != want {
			t.Errorf("%+v gives %v", settings, got)
		}
	}
}

func TestASaveEditedByHandIsMadeSafe(t *testing.T) {
	for text, volume := range map[string]int{
		"\ufeff{\"version\": 1, \"levels\": null}\r\n":           7,
		`{"version": 1, "settings": {"volume": 99}}`:             save.MaxVolume,
		`{"version": 1, "settings": {"volume": -1, "zoom": -2}}`: 0,
	} {
		s := open(t, &store{data: []byte(text)})
		change(t, s, win("yard", 0))
		if s.Settings != (save.Settings{Volume: volume, Music: true, Zoom: 1}) {
			t.Errorf("%q: got %+v", text, s.Settings)
		}
	}
}

var damaged = map[string]string{
	`{"version": 1, "levels": {"yard"`:              "is damaged (unexpected end",
	`{"version": 1, "settings": {"volume": "max"}}`: "is damaged (cannot unmarshal",
	`{"levels": {}}`:                                "is damaged (it has no version)",
	"":                                              "is damaged",
}

func TestADamagedSaveIsSetAsideAndSavingGoesOn(t *testing.T) {
	for text, want := range damaged {
		box := &store{data: []byte(text)}
		s, atOpening := save.Open(box)
		change(t, s, win("yard", 1))
		box.data = []byte(text)
		s.Refresh()
		for _, err := range []error{atOpening, s.Change(win("keep", 2))} {
			if !strings.Contains(fmt.Sprint(err), "the saved game in the box "+want) || !strings.Contains(err.Error(), "kept as the drawer") {
				t.Errorf("%q: got %v, want %q", text, err, want)
			}
		}
		got := fmt.Sprint(open(t, box).Levels)
		if got != "map[keep:{2 []} yard:{1 []}]" || !reflect.DeepEqual(box.aside, []string{text, text}) {
			t.Errorf("%q: saved %s, and set aside %q", text, got, box.aside)
		}
	}
}

func TestANewerSaveIsLeftAlone(t *testing.T) {
	const newer = `{"version": 3, "levels": ["yard"]}`
	box := &store{}
	early := open(t, box)
	box.data = []byte(newer)
	late, err := save.Open(box)
	for _, err := range []error{err, early.Change(win("yard", 1))} {
		if !strings.Contains(fmt.Sprint(err), "is from a newer Cudgel (version 3)") {
			t.Errorf("got %v", err)
		}
	}
	change(t, late, win("yard", 1))
	if string(box.data) != newer || late.HasStore() || early.HasStore() || len(late.Levels) != 1 {
		t.Errorf("it became %q, and the game has %v", box.data, late.Levels)
	}
}

func TestStorageThatIsDeniedIsReportedAndPlayGoesOn(t *testing.T) {
	for _, box := range []*store{{readErr: fs.ErrPermission}, {data: []byte("{"), writeErr: fs.ErrPermission}} {
		if s, err := save.Open(box); !strings.Contains(fmt.Sprint(err), "progress will not be saved") || s.HasStore() {
			t.Errorf("got %v", err)
		}
	}
}

func TestAWinThatCannotBeWrittenIsWrittenLater(t *testing.T) {
	box := &store{data: []byte(`{"version": 1}`), writeErr: fs.ErrPermission}
	s := open(t, box)
	if err := s.Change(win("yard", 1)); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %v", err)
	}
	s.Refresh()
	box.writeErr = nil
	change(t, s, win("keep", 2))
	got := fmt.Sprint(open(t, box).Levels)
	if got != "map[keep:{2 []} yard:{1 []}]" {
		t.Error(got)
	}
}

func FuzzSave(f *testing.F) {
	f.Add(`{"version":1,"settings":{"volume":3,"music":false},"levels":{"yard":{"ticks":9,"medals":["quick"]},"keep":null}}`)
	for text := range damaged {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		box := &store{data: []byte(text)}
		s, err := save.Open(box)
		change(t, s, win("yard", 5))
		if err != nil {
			if string(box.data) != text && !reflect.DeepEqual(box.aside, []string{text}) {
				t.Errorf("lost after %v", err)
			}
			return
		}
		again := open(t, box)
		if fmt.Sprint(again.Contents) != fmt.Sprint(s.Contents) || s.Settings.Volume < 0 || s.Settings.Volume > save.MaxVolume {
			t.Errorf("wrote %+v and read %+v", s, again)
		}
	})
}
