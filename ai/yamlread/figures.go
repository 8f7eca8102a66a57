package yamlread

import (
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"
	"time"

	"golang.org/x/image/colornames"
)

// Number reads a finite decimal number.
func Number(text string) (float64, error) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0, fmt.Errorf("%q is not a number; write it like 3 or 2.5", text)
	}
	return n, nil
}

// Bool reads a yes or a no.
func Bool(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	}
	return false, fmt.Errorf("%q is neither true nor false", text)
}

// Odds reads a probability: 90%, 0.9 or 9/10.
func Odds(text string) (float64, error) {
	top, bottom, isShare := strings.Cut(strings.Replace(text, "%", "/100", 1), "/")
	if !isShare {
		bottom = "1"
	}
	n, topErr := Number(top)
	of, bottomErr := Number(bottom)
	switch {
	case topErr != nil || bottomErr != nil || of <= 0 || strings.Contains(text, "%") && of != 100:
		return 0, fmt.Errorf("%q is not a chance; write it like 90%%, 0.9 or 9/10", text)
	case !isShare && n > 1 && n <= 100:
		return 0, fmt.Errorf("a chance of %s is ambiguous; write %[1]s%% or %.6g", text, n/100)
	case n < 0 || n > of:
		return 0, fmt.Errorf("a chance of %s is impossible; it lies between 0%% and 100%%", text)
	}
	return n / of, nil
}

var units = strings.NewReplacer("milli", "m", "seconds", "s", "second", "s", "secs", "s", "sec", "s",
	"minutes", "m", "minute", "m", "mins", "m", "min", "m", "hours", "h", "hour", "h")

// Duration reads a time: 3s, 3, 250ms, 1m30s or 2 seconds.
func Duration(text string) (time.Duration, error) {
	short := units.Replace(strings.ToLower(strings.Join(strings.Fields(text), "")))
	if _, err := Number(text); err == nil {
		short += "s"
	}
	d, err := time.ParseDuration(short)
	if err != nil || d < 0 {
		return 0, fmt.Errorf("%q is not a length of time; write it like 3s, 0.5s or 250ms", text)
	}
	return d, nil
}

// Color reads a colour: #f5a623, #fa2 or an SVG name such as teal.
func Color(text string) (color.RGBA, error) {
	if named, ok := colornames.Map[strings.ToLower(text)]; ok {
		return named, nil
	}
	hex := strings.TrimPrefix(text, "#")
	if len(hex) == 3 {
		hex = string([]byte{hex[0], hex[0], hex[1], hex[1], hex[2], hex[2]})
	}
	rgb, err := strconv.ParseUint(hex, 16, 24)
	if err != nil || len(hex) != 6 {
		return color.RGBA{}, fmt.Errorf(`%q is not a colour; write it like "#f5a623", in quotes, since # starts a comment`, text)
	}
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}, nil
}

// Whole reads a number that has no fraction.
func Whole(text string) (float64, error) {
	n, err := Number(text)
	if err == nil && n != math.Trunc(n) {
		return 0, fmt.Errorf("%s is not a whole number", text)
	}
	return n, err
}
