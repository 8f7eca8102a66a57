package graph

import (
	"os"
	"regexp"
	"testing"
)

func TestAnArrowIsFoundByItsDistance(t *testing.T) {
	page, err := os.ReadFile("../../../docs/statecharts.md")
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(t, string(regexp.MustCompile("(?s)# watchman.yaml(.*?)```").FindSubmatch(page)[1]))
	for _, a := range r.layout.Arrows {
		p := a.Points[0].Lerp(a.Points[1], 0.5)
		for _, b := range r.layout.Arrows {
			distance := distanceTo(b.Points, p)
			if near := distance < 4; near != (a.Rule == b.Rule) {
				t.Errorf("rule %d is %.1f from rule %d", b.Rule.Order, distance, a.Rule.Order)
			}
		}
	}
}
