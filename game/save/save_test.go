package save_test

import (
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/save"
)

type store struct {
	data              []byte // nil until something is saved
	readErr, writeErr error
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
	if err != nil || !s.Lasts() {
		t.Fatalf("got %v, lasting: %v", err, s.Lasts())
	}
	return s
}

func write(t *testing.T, s *save.Save) {
	t.Helper()
	if err := s.Write(); err != nil {
		t.Fatal(err)
	}
}

func TestSettingsAndTheBestOfEachLevelLast(t *testing.T) {
	box := &store{}
	s := open(t, box)
	s.Settings = save.Settings{Volume: 0, ReducedMotion: true}
	s.Win("yard", save.Result{Ticks: 900, Medals: []level.Medal{level.Unseen}})
	s.Win("yard", save.Result{Ticks: 600, Medals: []level.Medal{level.Quick, level.Unseen}})
	s.Win("yard", save.Result{Ticks: 700})
	s.Win("yard", save.Result{})
	write(t, s)
	again := open(t, box)
	if got := fmt.Sprint(again.Levels); got != "map[yard:{600 [quick unseen]}]" || again.Settings != s.Settings {
		t.Errorf("got %s and %+v", got, again.Settings)
	}
	if !strings.Contains(string(box.data), `"version": 1`) {
		t.Errorf("no version in %s", box.data)
	}
}

func TestTwoWindowsKeepEachOthersWins(t *testing.T) {
	box := &store{}
	one, other := open(t, box), open(t, box)
	one.Win("yard", save.Result{Ticks: 1})
	other.Win("keep", save.Result{Ticks: 2})
	write(t, one)
	write(t, other)
	if got := fmt.Sprint(open(t, box).Levels); got != "map[keep:{2 []} yard:{1 []}]" {
		t.Error(got)
	}
}

func TestASaveEditedByHandIsMadeSafe(t *testing.T) {
	for text, want := range map[string]save.Settings{
		"\ufeff{\"version\": 1, \"levels\": null}\r\n": {Volume: 7, Music: true},
		`{"version": 1, "settings": {"volume": 99}}`:   {Volume: save.MaxVolume, Music: true},
		`{"version": 1, "settings": {"volume": -1}}`:   {Music: true},
	} {
		s := open(t, &store{data: []byte(text)})
		if s.Win("yard", save.Result{}); s.Settings != want {
			t.Errorf("%q: got %+v, want %+v", text, s.Settings, want)
		}
	}
}

var unusable = map[string]string{
	`{"version": 2, "levels": ["yard"]}`:            "is from a newer Cudgel (version 2)",
	`{"version": 1, "levels": {"yard"`:              "is damaged (unexpected end",
	`{"version": 1, "settings": {"volume": "max"}}`: "is damaged (cannot unmarshal",
	`{"levels": {}}`:                                "is damaged (it has no version)",
	"":                                              "is damaged",
}

func TestADamagedOrNewerSaveIsNeverOverwritten(t *testing.T) {
	for text, want := range unusable {
		box := &store{}
		early := open(t, box)
		box.data = []byte(text)
		late, err := save.Open(box)
		for _, err := range []error{err, early.Write()} {
			if err == nil || !strings.Contains(err.Error(), "the saved game in the box "+want) {
				t.Errorf("%q: got %v, want %q", text, err, want)
			}
		}
		late.Win("yard", save.Result{Ticks: 1})
		write(t, late)
		if string(box.data) != text || late.Lasts() || early.Lasts() || late.Settings.Volume != 7 {
			t.Errorf("%q became %q, with settings %+v", text, box.data, late.Settings)
		}
	}
}

func TestStorageThatIsDeniedIsReportedAndPlayGoesOn(t *testing.T) {
	if s, err := save.Open(&store{readErr: fs.ErrPermission}); !errors.Is(err, fs.ErrPermission) || s.Lasts() {
		t.Errorf("reading gave %v", err)
	}
	if err := open(t, &store{writeErr: fs.ErrPermission}).Write(); fmt.Sprint(err) != "progress cannot be saved in the box: permission denied" {
		t.Errorf("writing gave %v", err)
	}
}

func FuzzSave(f *testing.F) {
	f.Add(`{"version":1,"settings":{"volume":3,"music":false},"levels":{"yard":{"ticks":9,"medals":["quick"]},"keep":null}}`)
	for text := range unusable {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		box := &store{data: []byte(text)}
		s, err := save.Open(box)
		s.Win("yard", save.Result{Ticks: 5})
		write(t, s)
		if err != nil {
			if string(box.data) != text {
				t.Errorf("overwritten after %v", err)
			}
			return
		}
		again := open(t, box)
		if again.Settings != s.Settings || !reflect.DeepEqual(again.Levels, s.Levels) || s.Settings.Volume < 0 || s.Settings.Volume > save.MaxVolume {
			t.Errorf("wrote %+v and read %+v", s, again)
		}
	})
}
