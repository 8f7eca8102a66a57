package problem_test

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/problem"
)

func ExampleList() {
	var problems problem.List
	problems.Add(problem.Place{File: "door.yaml", Line: 9, Column: 3}.Warnf("the state %q is unreachable", "Broken"))
	fmt.Println("with a warning, the error is", problems.Err())

	unknown := problem.Unknown("state", "Opne", []string{"Open", "Shut"})
	problems.Add(problem.Place{File: "door.yaml", Line: 4, Column: 12}.Errorf("%s", unknown))
	fmt.Println(problems.Err())
	// Output:
	// with a warning, the error is <nil>
	// door.yaml:4:12: unknown state "Opne"; did you mean "Open"?
	// door.yaml:9:3: warning: the state "Broken" is unreachable
}
