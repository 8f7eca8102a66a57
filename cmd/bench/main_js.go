package main

import "fmt"

// As wasm, the program times the field alone, for its native self to read.
func main() {
	fmt.Println(race(1, func() float64 { return soldierTick(10_000, 600) })[0])
}
