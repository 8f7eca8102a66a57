// Command bench, as wasm, times the field alone, for its native self to read.
package main

import "fmt"

func main() {
	fmt.Println(race(3, func() float64 { return soldierTick(10_000, 600) })[0])
}
