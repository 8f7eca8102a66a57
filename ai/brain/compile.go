package brain

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
)

// Load reads a machine of the caller's own kind, such as "door", from a YAML file. The
// file may leave its kind out, and may extend one beside it. The error is a [problem.List].
func Load[T any](path string, kind Kind, vocabulary fsm.Vocabulary[T]) (*fsm.Machine[T], error) {
	file, err := Source{Kind: kind, ReadFile: os.ReadFile}.Load(filepath.ToSlash(path))
	if err != nil {
		return nil, problem.From(err, problem.Place{})
	}
	return Compile(file, vocabulary)
}

// Parse is Load for YAML text.
func Parse[T any](text string, kind Kind, vocabulary fsm.Vocabulary[T]) (*fsm.Machine[T], error) {
	file, err := Source{Kind: kind}.Parse(string(kind), []byte(text))
	if err != nil {
		return nil, err
	}
	return Compile(file, vocabulary)
}

// MustParse is Parse for text that is part of the program. It panics on an error.
func MustParse[T any](text string, kind Kind, vocabulary fsm.Vocabulary[T]) *fsm.Machine[T] {
	machine, err := Parse(text, kind, vocabulary)
	if err != nil {
		panic(err.Error())
	}
	return machine
}

// Compile builds the file's machine. Its error lists every problem at once:
// those of the text, any that the caller has found, and those of the machine.
// A machine has no body, look or side, so a caller who reads those clears them first.
func Compile[T any](f *File, vocabulary fsm.Vocabulary[T], found ...problem.Problem) (*fsm.Machine[T], error) {
	problems := slices.Concat(f.Problems, found, f.unread())
	machine, err := fsm.Compile(f.Definition, vocabulary)
	problems.Add(problem.From(err, problem.Place{})...)
	if machine != nil {
		problems.Add(machine.Warnings...)
	}
	if err := problems.Err(); err != nil {
		return nil, err
	}
	machine.Warnings = problems.Sorted()
	return machine, nil
}

// unread returns an error for each setting that nobody has taken out of the file.
func (f *File) unread() (problems problem.List) {
	settings := slices.Concat(f.Body, f.Look)
	for _, stateBody := range f.StateBodies {
		settings = append(settings, stateBody...)
	}
	for _, setting := range settings {
		problems.Add(setting.At.Errorf("this machine has no body and no look; remove %q", setting.Name))
	}
	if f.Side != "" {
		problems.Add(f.Places.Of("side", "").Errorf(`this machine has no side; remove "side"`))
	}
	return problems
}
