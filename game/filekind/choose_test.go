package filekind_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/filekind"
	"github.com/cudgel/cudgel/game/files"
)

func TestOfADroppedFolderOnlyTheMapIsOpenedAndLittleIsRead(t *testing.T) {
	dropped := files.Set{
		"run.yaml": []byte("inputs: 1 up"), "k/run.yaml": []byte("inputs: 1 up"), "b.yaml": []byte("extends: grunt"), "k/b.yaml": []byte("extends: grunt"),
		"m.tmx": nil, "k/package.json": []byte("{}"), "k/m.json": []byte(`{"tilewidth": 1, "layers": []}`),
	}
	read := func(name string) ([]byte, error) {
		if strings.HasSuffix(name, ".mp4") {
			t.Errorf("it read %s", name)
		}
		return dropped.Read(name)
	}
	for _, c := range [][3]string{
		{"", "k/a.mp4 k/run.yaml k/m.tmx k/old/a.tmx", "k/m.tmx"},
		{"a.mp4 m.tmx", "k/run.yaml k/m.tmx", "m.tmx"},
		{"run.yaml", "k/m.tmx", "run.yaml"},
		{"b.yaml", "k/m.tmx", "k/m.tmx"},
		{"b.yaml", "k/run.yaml", "b.yaml"},
		{"", "k/package.json k/run.yaml k/m.json", "k/m.json"},
		{"", "k/a.mp4 k/package.json k/b.yaml", "k/b.yaml"},
		{"", "k/a.mp4", ""},
	} {
		got := strings.Join(filekind.Shortlist(strings.Fields(c[0]), strings.Fields(c[1]), read), " ")
		if got != c[2] {
			t.Errorf("%q: got %q", c, got)
		}
	}
}

func TestOfFilesDroppedTogetherTheMostImportantIsOpened(t *testing.T) {
	dropped := files.Set{
		"a.png": []byte("\x89PNG"), "broken.yml": []byte("["), "brain.txt": []byte("States: {A: }"), "set.tsx": nil, "M.TMJ": nil,
		"script": []byte("inputs: 1 up"), "cut": []byte("version: 1\nlen"), "long.yaml": make([]byte, 2<<20),
	}
	for names, want := range map[string]string{
		"a.png broken.yml":        "broken.yml brain <nil>",
		"brain.txt a.png":         "brain.txt brain <nil>",
		"brain.txt set.tsx M.TMJ": "M.TMJ level <nil>",
		"M.TMJ script":            "script recording <nil>",
		"cut":                     "cut recording <nil>",
		"long.yaml":               "long.yaml recording <nil>",
		"a.png":                   " unknown a.png: " + filekind.ErrUnknown.Error(),
		"gone":                    " unknown gone: there is no such file",
	} {
		chosen, kind, err := filekind.Choose(strings.Fields(names), dropped.Read)
		got := fmt.Sprintf("%s %s %v", chosen, kind, err)
		if got != want {
			t.Errorf("%s: got %q, want %q", names, got, want)
		}
	}
}
