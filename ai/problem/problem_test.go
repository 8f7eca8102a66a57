package problem_test

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/problem"
)

func TestAProblemSaysAsMuchOfItsPlaceAsIsKnown(t *testing.T) {
	for want, p := range map[string]problem.Problem{
		"a.yaml:3:7: no 4":        problem.Place{File: "a.yaml", Line: 3, Column: 7}.Errorf("no %d", 4),
		"a.tmx:3: warning: maybe": problem.Place{File: "a.tmx", Line: 3}.Warnf("maybe"),
		"a.tmx: no":               problem.Place{File: "a.tmx"}.Errorf("no"),
		"no":                      problem.Place{}.Errorf("no"),
	} {
		if got := p.Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTextCannotSteerATerminal(t *testing.T) {
	got := problem.Place{File: "Страж\x1b[2J"}.Errorf("a\nb\u009bc\u202ed\u2028e\xff").Error()
	if want := "Страж\ufffd[2J: a\ufffdb\ufffdc\ufffdd\ufffde\ufffd"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnyErrorBecomesProblems(t *testing.T) {
	here, own := problem.Place{File: "here"}, problem.Place{File: "there"}.Errorf("own")
	for want, err := range map[string]error{
		"":                                      nil,
		"there: own":                            fmt.Errorf("wrapped: %w", own),
		"there: own\nthere: own":                problem.List{own, own},
		"here: plain":                           errors.New("plain"),
		"here: there is no such file":           &fs.PathError{Op: "open", Path: "here", Err: fs.ErrNotExist},
		"here: open other: file does not exist": &fs.PathError{Op: "open", Path: "other", Err: fs.ErrNotExist},
	} {
		if got := problem.From(err, here).Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAListFailsOnlyForAnErrorAndReadsInOrder(t *testing.T) {
	at := func(line, column int) problem.Place { return problem.Place{File: "f", Line: line, Column: column} }
	var list problem.List
	if list.Add(at(10, 1).Warnf("last"), at(2, 5).Warnf("second"), at(2, 5).Warnf("second")); list.Err() != nil {
		t.Fatalf("warnings gave %v", list.Err())
	}
	list.Add(at(2, 1).Errorf("first"))
	if got, want := fmt.Sprint(list.Err()), "f:2:1: first\nf:2:5: warning: second\nf:10:1: warning: last"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if list.AsWarnings().Fails() || !list.Fails() {
		t.Error("AsWarnings must soften a copy")
	}
}

func TestAFloodOfWarningsCannotHideAnError(t *testing.T) {
	var list problem.List
	for i := range 1000 {
		list.Add(problem.Place{Line: i}.Warnf("doubt"))
	}
	list = append(list, list...)
	for i := range 1000 {
		list.Add(problem.Place{Line: i}.Errorf("fault"))
	}
	if !list.Fails() || len(list) != 401 {
		t.Errorf("got %d problems, failing: %v; want 401 that fail", len(list), list.Fails())
	}
}

func TestOnlyALikelySlipGetsASuggestion(t *testing.T) {
	known := []string{"Walk", "Chase", "sees_enemy", "loot", "water", "Погоня"}
	for typed, want := range map[string]string{
		"wlak": "Walk", "CHSE": "Chase", "see_enemy": "sees_enemy", "seesenemi": "sees_enemy", "пагоня": "Погоня",
		"door": "", "layer": "", "": "", "hears_enemy_shout": "",
	} {
		if got, ok := problem.Closest(typed, known); got != want || ok != (want != "") {
			t.Errorf("%q: got %q, %v; want %q", typed, got, ok, want)
		}
	}
	if got := problem.Find("ПОГОНЯ", known); got != 5 {
		t.Errorf("found at %d, want 5", got)
	}
}

func TestAnUnknownNameGetsTheBestHelpThereIs(t *testing.T) {
	many := strings.Split("abcdefghijklmnopqrstuvwxyz", "")
	for _, c := range [][2]string{
		{problem.Unknown("hat", "hod", []string{"plume", "hood"}), `unknown hat "hod"; did you mean "hood"?`},
		{problem.Unknown("hat", "fez", []string{"plume", "hood"}), `unknown hat "fez"; choose from plume, hood`},
		{problem.Unknown("hat", "fez", nil), `unknown hat "fez"; there are none`},
		{problem.Unknown("hat", "fez", many), `unknown hat "fez"; choose from ` + strings.Join(many[:24], ", ") + " and others"},
		{problem.Unknown("hat", strings.Repeat("z", 999), nil), `unknown hat "` + strings.Repeat("z", 80) + `"; there are none`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s\nwant %s", c[0], c[1])
		}
	}
}
