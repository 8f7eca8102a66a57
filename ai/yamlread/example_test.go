package yamlread_test

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
)

func Example() {
	const text = `
Delay: 250ms
chance: 90
keys: red
colr: teal
`
	var problems problem.List
	root, ok := yamlread.Parse("door.yaml", []byte(text), &problems)
	if !ok {
		fmt.Println(problems)
		return
	}
	fields := root.Fields("delay", "chance", "keys", "color")
	fmt.Println("delay:", yamlread.Read(fields["delay"], yamlread.Duration))
	for _, key := range fields["keys"].List() {
		fmt.Println("key:", key.Text())
	}
	yamlread.Read(fields["chance"], yamlread.Odds)
	fmt.Println(problems.Err())
	// Output:
	// delay: 250ms
	// key: red
	// door.yaml:3:9: a chance of 90 is ambiguous; write 90% or 0.9
	// door.yaml:5:1: unknown key "colr"; did you mean "color"?
}
