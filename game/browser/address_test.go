package browser

import (
	"encoding/json"
	"io/fs"
	"strings"
	"testing"
)

type emptyShelf struct{}

func (emptyShelf) Keys() ([]string, error)     { return nil, nil }
func (emptyShelf) Read(string) ([]byte, error) { return nil, fs.ErrNotExist }
func (emptyShelf) Write(string, []byte) error  { return nil }
func (emptyShelf) Remove(string) error         { return nil }

func TestOnlyAPlainAddressOpensThePlayersDraft(t *testing.T) {
	for _, c := range []struct {
		address, problem string
		visits, title    bool
		seed             uint64
	}{
		{address: `{}`, title: true, seed: 1},
		{address: `{"level": "yard", "fragment": "top"}`, seed: 1},
		{address: `{"level": "yard", "seed": "7"}`, visits: true, seed: 7},
		{address: `{"level": "yard", "fragment": "soldier=x"}`, visits: true, seed: 1},
		{address: `{"level": "yard", "before": {"seed": "9"}}`, visits: true, seed: 9},
		{address: `{"level": "yard", "fragment": "work-2.AA"}`, visits: true, seed: 1, problem: "cut short"},
		{address: `{"level": "yrad"}`, title: true, seed: 1, problem: "yard"},
	} {
		var address Address
		if err := json.Unmarshal([]byte(c.address), &address); err != nil {
			t.Fatal(err)
		}
		s, err := address.Start(emptyShelf{})
		if err != nil {
			t.Fatal(err)
		}
		said := s.Problems.Error()
		if (s.Visit != nil) != c.visits || s.Title != c.title || s.Tape.Dice.Seed != c.seed || !strings.Contains(said, c.problem) || (said == "") != (c.problem == "") {
			t.Errorf("%s gave %+v", c.address, s)
		}
	}
}

func TestAnAddressOpensALessonOrSaysWhyNot(t *testing.T) {
	s, err := Address{Lesson: "1"}.Start(emptyShelf{})
	if err != nil || s.Lesson == nil || s.Lesson.Trial.Ref != "lesson-1" || len(s.Problems) > 0 {
		t.Errorf("lesson 1 gave %+v, %v", s, err)
	}
	s, err = Address{Lesson: "0"}.Start(emptyShelf{})
	if err != nil || s.Lesson != nil || !s.Title || !strings.Contains(s.Problems.Error(), "no lesson 0") {
		t.Errorf("lesson 0 gave %+v, %v", s, err)
	}
}
