package level_test

import (
	"fmt"
	"strings"
	"testing"
)

func lamp(x float64, pairs ...string) string {
	return fmt.Sprintf(`<object type="lamp" x="%v" y="0.5">%s</object>`, x, properties(pairs...))
}

func TestALampsPropertiesCountOnlyInTheDarkAndNeverStopALevel(t *testing.T) {
	lamps := objects(player, lamp(0.5, "Radius", "2.5", "lit", "false"), lamp(1.5, "radius", "huge", "lit", "dimly"), lamp(2.5, "radius", "99"))
	day := mustLoad(t, tmx("..#", lamps))
	prints(t, fmt.Sprint(len(day.Warnings), day.Dark), "0 false")

	night := mustLoad(t, tmx("..#", properties("dark", "true")+lamps))
	prints(t, night.Lamps, "[{lamp {{0.5 0.5} 2.5 true}} {lamp {{1.5 0.5} 4 false}} {lamp {{2.5 0.5} 4 false}}]")
	for _, want := range []string{"radius", "lit", "between 1 and 16", "(2, 0) is in a wall"} {
		if !strings.Contains(fmt.Sprint(night.Warnings), want) {
			t.Errorf("no word of %q in %v", want, night.Warnings)
		}
	}
}

func TestAWideLampCountsAsSeveral(t *testing.T) {
	for count, fits := range map[int]bool{8: true, 9: false} {
		_, err := load(tmx("..", properties("dark", "true")+objects(player, strings.Repeat(lamp(0.5, "radius", "8"), count))))
		if (err == nil) != fits {
			t.Errorf("%d lamps: %v", count, err)
		}
	}
}

func TestOnlyADarkLevelLimitsItsLamps(t *testing.T) {
	for count, want := range map[int]string{33: "too many lamps near (0, 0)", 10_001: "the limit for a dark level is 10000"} {
		lamps := objects(player, strings.Repeat(lamp(0.5), count))
		mustLoad(t, tmx("..", lamps))
		if _, err := load(tmx("..", properties("dark", "true")+lamps)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%d lamps: %v", count, err)
		}
	}
}
