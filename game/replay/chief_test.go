package replay_test

import (
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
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
		if got := strings.Join(replay.Shortlist(strings.Fields(c[0]), strings.Fields(c[1]), read), " "); got != c[2] {
			t.Errorf("%q: got %q", c, got)
		}
	}
}
