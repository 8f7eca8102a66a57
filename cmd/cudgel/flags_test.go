//go:build !js

package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/cudgel/cudgel/game/level"
)

func TestTheManualNamesEveryFlagLevelAndTheme(t *testing.T) {
	var flags []string
	for _, command := range kong.Must(&commands{}).Model.Children {
		for _, flag := range command.Flags {
			flags = append(flags, "--"+flag.Name)
		}
	}
	for name, words := range map[string][]string{"command-line.md": slices.Concat(flags, level.Names()), "levels.md": level.Themes()} {
		page, err := os.ReadFile("../../docs/" + name)
		if err != nil {
			t.Fatal(err)
		}
		for _, word := range words {
			if !strings.Contains(string(page), "`"+word) {
				t.Errorf("%s does not mention %s", name, word)
			}
		}
	}
}
