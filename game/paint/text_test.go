package paint

import (
	"slices"
	"testing"
)

func TestATimeIsNotBrokenFromItsUnit(t *testing.T) {
	c, err := NewCanvas()
	if err != nil {
		t.Fatal(err)
	}
	got, want := c.Wrap("after 0.5 s, she sees 2 s.", 0, Style{Size: 12}), []string{"after", "0.5 s,", "she", "sees", "2 s."}
	if !slices.Equal(got, want) {
		t.Errorf("the lines are %q, want %q", got, want)
	}
}
