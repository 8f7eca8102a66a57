//go:build !js

// Command bench times Cudgel beside its peers, and prints a Markdown table. Run
// it with make bench, which first builds what it needs.
package main

import (
	"flag"
	"fmt"
	"math"
	"os"
	"runtime/pprof"
	"slices"
)

var sections = []struct {
	name string
	run  func()
}{
	{"horde", timeHorde},
	{"brains", timeBrains},
	{"gates", timeGates},
	{"army", timeArmies},
	{"decide", timeDecisions},
	{"nested", timeNested},
	{"page", timePage},
	{"frame", timeFrames}, // last, since a process can open a window only once
}

func main() {
	profile := flag.String("profile", "", "write a CPU profile to this file")
	flag.Parse()
	if *profile != "" {
		check(pprof.StartCPUProfile(must(os.Create(*profile))))
		defer pprof.StopCPUProfile()
	}
	fmt.Println("| Work | Cudgel | Peer | Ratio | Target |\n|---|---|---|---|---|")
	for _, section := range sections {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), section.name) {
			section.run()
		}
	}
}

// row prints a line of the table. Its ratio is the peer's cost over ours, and
// the target is the least that it should be.
func row(work, unit string, ours float64, peer string, theirs, target float64) {
	verdict := "none"
	if target > 0 {
		verdict = fmt.Sprintf("%.2g, met", target)
	}
	if theirs/ours < target {
		verdict = fmt.Sprintf("%.2g, **missed**", target)
	}
	fmt.Printf("| %s | %s %s | %s: %s %[3]s | %[6]s | %s |\n", work, figure(ours), unit, peer, figure(theirs), figure(theirs/ours), verdict)
}

// figure writes three digits, and never an exponent.
func figure(value float64) string {
	return fmt.Sprintf("%.*f", max(2-int(math.Floor(math.Log10(value))), 0), value)
}
