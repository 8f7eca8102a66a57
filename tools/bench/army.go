//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
)

const (
	armyTicks = 600
	built     = "../../dist" // by make bench
)

func output(name string, args ...string) string {
	cmd := exec.Command(name, args...)
	cmd.Stderr = os.Stderr
	return strings.TrimSpace(string(must(cmd.Output())))
}

type yukaResult struct {
	Tick  float64 `json:"ns_per_soldier_tick"`
	Bytes float64 `json:"bytes_per_soldier"`
}

func yuka(soldiers int) (result yukaResult) {
	text := output("node", "--expose-gc", "peers/yuka.mjs", "--soldiers", strconv.Itoa(soldiers), "--ticks", strconv.Itoa(armyTicks))
	check(json.Unmarshal([]byte(text), &result))
	return result
}

func timeArmies() {
	asWasm := func() float64 {
		loader := filepath.Join(output("go", "env", "GOROOT"), "lib/wasm/wasm_exec_node.js")
		return must(strconv.ParseFloat(output("node", loader, built+"/bench.wasm"), 64))
	}
	ours := func(n int) func() float64 { return func() float64 { return soldierTick(n, armyTicks) } }
	theirs := func(n int) func() float64 { return func() float64 { return yuka(n).Tick } }

	small := race(5, ours(10_000), theirs(10_000), asWasm)
	row("A soldier's tick, 10,000 soldiers", "ns", small[0], "Yuka", small[1], 4)
	large := race(3, ours(100_000), theirs(100_000))
	row("A soldier's tick, 100,000 soldiers", "ns", large[0], "Yuka", large[1], 4)
	row("A soldier's tick as wasm, 10,000 soldiers", "ns", small[2], "Yuka", small[1], 1.5)

	const soldiers = 10_000
	f := newField(soldiers)
	before := memory()
	w := f.start()
	f.run(w, armyTicks)
	running := memory()
	f.run(w, armyTicks)
	work := fmt.Sprintf("Memory a soldier (allocations in the next %d ticks: %d)", armyTicks, memory().Mallocs-running.Mallocs)
	row(work, "bytes", float64(running.HeapAlloc-before.HeapAlloc)/soldiers, "Yuka", yuka(soldiers).Bytes, 0)
	runtime.KeepAlive(w)
}

func memory() (stats runtime.MemStats) {
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats
}
