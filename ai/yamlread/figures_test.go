package yamlread_test

import (
	"image/color"
	"strings"
	"testing"
	"time"

	"github.com/cudgel/cudgel/ai/yamlread"
)

// reads holds a parser to what it must accept, and to what its refusals must say.
func reads[T comparable](t *testing.T, parse func(string) (T, error), good map[string]T, bad map[string][]string) {
	t.Helper()
	for text, want := range good {
		if got, err := parse(text); got != want || err != nil {
			t.Errorf("%q: got %v, %v; want %v", text, got, err, want)
		}
	}
	for want, texts := range bad {
		for _, text := range texts {
			if got, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, %v; want an error with %q", text, got, err, want)
			}
		}
	}
}

func TestNumbersAreFiniteAndDecimal(t *testing.T) {
	reads(t, yamlread.Number, map[string]float64{"3": 3, "-2.5": -2.5, ".5": 0.5, "010": 10, "1e3": 1000},
		map[string][]string{"not a number": {"", "NaN", "inf", "-Infinity", "1e999", "2,5", "3 tiles"}})
	reads(t, yamlread.Whole, map[string]float64{"3": 3, "3.0": 3},
		map[string][]string{"not a whole number": {"2.5"}, "not a number": {"two"}})
}

func TestYesAndNoHaveManySpellings(t *testing.T) {
	reads(t, yamlread.Bool, map[string]bool{"true": true, "Yes": true, "ON": true, "1": true, "False": false, "no": false, "off": false, "0": false},
		map[string][]string{"neither true nor false": {"", "maybe"}})
}

func TestOddsAreAPercentageAFractionOrAShare(t *testing.T) {
	reads(t, yamlread.Odds, map[string]float64{"90%": 0.9, "90 %": 0.9, "0.9": 0.9, "9/10": 0.9, "200 / 256": 0.78125, "0": 0, "1": 1, "100%": 1, "0.5%": 0.005},
		map[string][]string{
			"a chance of 90 is ambiguous; write 90% or 0.9": {"90"},
			"is impossible": {"101%", "-1%", "-0.1", "150", "3/2"},
			"not a chance":  {"", "often", "1/0", "50%0", "50%%", "0,9", "NaN"},
		})
}

func TestTimesTakeTheUnitsThatPeopleWrite(t *testing.T) {
	const s = time.Second
	reads(t, yamlread.Duration, map[string]time.Duration{
		"3": 3 * s, "3s": 3 * s, "3 S": 3 * s, "3 secs": 3 * s, "3 seconds": 3 * s, "0.25": s / 4, "250ms": s / 4, "250 milliseconds": s / 4,
		"1m30s": 90 * s, "1 minute 30 sec": 90 * s, "2 min": 120 * s, "1 hour": time.Hour, "0": 0,
	}, map[string][]string{"not a length of time": {"", "-1", "-1s", "soon", "NaN", "1,5s", "99999999999999"}})
}

func TestColoursAreHexOrNames(t *testing.T) {
	reads(t, yamlread.Color, map[string]color.RGBA{
		"#f5a623": {0xf5, 0xa6, 0x23, 0xff}, "F5A623": {0xf5, 0xa6, 0x23, 0xff}, "#fa2": {0xff, 0xaa, 0x22, 0xff}, "Teal": {0, 0x80, 0x80, 0xff},
	}, map[string][]string{"in quotes, since # starts a comment": {"", "#12345", "#ggg", "reddish"}})
}
