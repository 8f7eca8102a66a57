package rewire

import (
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/world"
)

func verdictOf(t *testing.T, s *Screen, change world.Rewiring) string {
	t.Helper()
	made := new(world.World)
	made.CopyFrom(s.plain)
	if err := made.Rewire(change); err != nil {
		t.Fatal(err)
	}
	f := newForecast(s.plain, made, s.who, change)
	for !f.done() {
		f.step()
	}
	return f.verdict()
}

func TestTheVerdictSaysWhatFollows(t *testing.T) {
	for _, c := range []struct{ level, change, want string }{
		{"gatehouse", "get_up to Rest", "he stays in Rest and 3 gates are open"},
		{"kennel", "engage to Chase", "only if you are seen: he stays in Chase"},
		{"banquet", "cry when at_waypoint", "6 others leave their places"},
		{"banquet", "cry when after 10s", "it waits until he has stayed in Walk for 10 s"},
		{"feud", "get_up when signal score", "are felled"},
		{"shrine", "wake to Doom", "What Doom does: the player loses"},
	} {
		s := openAsTheWinnerDoes(t, c.level)
		choices := s.plain.Choices(s.who)
		i := slices.IndexFunc(choices, func(r world.Rewiring) bool { return r.String() == c.change })
		if i < 0 {
			t.Errorf("%s does not offer %s", c.level, c.change)
		} else if got := verdictOf(t, s, choices[i]); !strings.Contains(got, c.want) {
			t.Errorf("%s, %s: %q lacks %q", c.level, c.change, got, c.want)
		}
	}
}
