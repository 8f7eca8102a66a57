// Package movingai loads Sturtevant's path-finding benchmarks for tests.
package movingai

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/nav"
)

// Map is a benchmark map with its queries.
type Map struct {
	Name    string
	Grid    *nav.Grid
	Queries []Query
}

// Query is a trip with the published length of its shortest path, in tiles,
// which may be rounded to two decimals.
type Query struct {
	From, To nav.Cell
	Length   float64
}

// Load reads every map in $CUDGEL_OUTSIDE/movingai, in order of name. It skips
// the test if the variable is unset, except in CI.
func Load(tb testing.TB) []Map {
	tb.Helper()
	outside := os.Getenv("CUDGEL_OUTSIDE")
	if outside == "" && os.Getenv("CI") == "" {
		tb.Skip("set CUDGEL_OUTSIDE to the folder that holds movingai/")
	}
	maps, err := readFolder(filepath.Join(outside, "movingai"))
	if err != nil {
		tb.Fatal(err)
	}
	return maps
}

func readFolder(folder string) ([]Map, error) {
	files, _ := filepath.Glob(filepath.Join(folder, "*.map"))
	if len(files) == 0 {
		return nil, fmt.Errorf("%s: no .map files", folder)
	}
	var maps []Map
	for _, file := range files {
		grid, err := readGrid(file)
		if err != nil {
			return nil, err
		}
		queries, err := readQueries(file + ".scen")
		if err != nil {
			return nil, err
		}
		maps = append(maps, Map{strings.TrimSuffix(filepath.Base(file), ".map"), grid, queries})
	}
	return maps, nil
}

func readGrid(file string) (*nav.Grid, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	header, rows, _ := strings.Cut(string(text), "map")
	grid := nav.ParseGrid(strings.NewReplacer("@", "#", "O", "#", "T", "#", "W", "~").Replace(rows))
	width, height := grid.Size()
	want := fmt.Sprintf("type octile height %d width %d", height, width)
	if strings.Join(strings.Fields(header), " ") != want {
		return nil, fmt.Errorf("%s: the rows call for the header %q", file, want)
	}
	return grid, nil
}

func readQueries(file string) ([]Query, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var queries []Query
	for i, line := range strings.Split(string(text), "\n") {
		if strings.TrimSpace(line) == "" || strings.HasPrefix(line, "version") {
			continue
		}
		var q Query
		var skip string
		if _, err := fmt.Sscan(line, &skip, &skip, &skip, &skip, &q.From.X, &q.From.Y, &q.To.X, &q.To.Y, &q.Length); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", file, i+1, err)
		}
		queries = append(queries, q)
	}
	return queries, nil
}
