package graph

import (
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/geom"
)

func TestAMovedArrowPassesUnderALabel(t *testing.T) {
	var p picture
	p.layout.Labels = []diagram.Label{{Rect: diagram.Rect{X: 15, Y: -5, W: 10, H: 10}}}
	line := []geom.Vec{{X: 0}, {X: 10}, {X: 20}, {X: 30}, {X: 40}}
	if got := p.clearOfLabels(line); !slices.EqualFunc(got, [][]geom.Vec{line[:2], line[3:]}, slices.Equal) {
		t.Errorf("the pieces are %v", got)
	}
}
