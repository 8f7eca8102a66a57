package tiled_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/tiled"
)

func TestOtherPeoplesMapsGiveTheirKnownCounts(t *testing.T) {
	outside := os.Getenv("CUDGEL_OUTSIDE")
	if outside == "" && os.Getenv("CI") == "" {
		t.Skip("CUDGEL_OUTSIDE is not set")
	}
	folder := os.DirFS(filepath.Join(outside, "tiled"))
	readFile := func(path string) ([]byte, error) { return fs.ReadFile(folder, path) }
	index, err := readFile("INDEX.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(index)), "\n")[1:] {
		columns := strings.Split(row, "\t")
		file, layers, objects := columns[0], strings.Split(columns[1], "; "), columns[2]
		orientation, _, _ := strings.Cut(columns[3], ";")
		t.Run(file, func(t *testing.T) {
			m, err := tiled.Read(file, readFile)
			if orientation != "orthogonal" {
				if err == nil || !strings.Contains(err.Error(), "is "+orientation) {
					t.Errorf("got %v, want a refusal that says %q", err, orientation)
				}
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			var counts []string
			for _, layer := range m.Layers {
				counts = append(counts, fmt.Sprintf("%s=%d", layer.Name, countTiles(t, layer)))
			}
			equal(t, counts, layers)
			equal(t, strconv.Itoa(len(m.Objects)), objects)
		})
	}
}
