package movingai

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/nav"
)

const (
	tinyMap  = "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.@T\r\n..."
	tinyScen = "version 1\r\n0\ttiny.map\t3\t2\t0\t0\t2\t1\t3.00\r\n"
)

// writeFolder leaves out a file whose text is empty.
func writeFolder(t *testing.T, grid, queries string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "movingai")
	if err := os.Mkdir(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{"tiny.map": grid, "tiny.map.scen": queries} {
		if text == "" {
			continue
		}
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestLoadReadsAMapWithItsQueries(t *testing.T) {
	t.Setenv("CUDGEL_OUTSIDE", filepath.Dir(writeFolder(t, tinyMap, tinyScen)))
	m := Load(t)[0]
	if m.Name != "tiny" || m.Grid.At(nav.Cell{X: 2}) != nav.Wall || !slices.Equal(m.Queries, []Query{{To: nav.Cell{X: 2, Y: 1}, Length: 3}}) {
		t.Errorf("got %+v", m)
	}
}

func TestABadFileIsNamed(t *testing.T) {
	for _, c := range []struct{ grid, queries, want string }{
		{"", "", "no .map files"},
		{tinyMap + "\n...", tinyScen, "height 3"},
		{tinyMap, "", "tiny.map.scen"},
		{tinyMap, tinyScen + "0 tiny.map", "tiny.map.scen:3"},
	} {
		if _, err := readFolder(writeFolder(t, c.grid, c.queries)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
