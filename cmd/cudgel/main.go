//go:build !js

// Cudgel is a stealth game in which you can read the guards' minds. With no
// command it plays; sim, check, test and graph need no display.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/trial"
)

// Exit statuses.
const (
	fine      = 0
	badFile   = 1
	wrongCall = 2
)

// version is set by the linker in a release.
var version string

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Play  playCommand  `cmd:"" default:"withargs" help:"Play. This is the default."`
	Sim   simCommand   `cmd:"" help:"Run the same world with no display, and print what happens."`
	Check checkCommand `cmd:"" help:"Check brains, levels, trials and recordings."`
	Test  testCommand  `cmd:"" help:"Mark brains by a trial."`
	Graph graphCommand `cmd:"" help:"Draw a brain."`
}

// errReported fails a command that has already said why.
var errReported = errors.New("reported")

// A callError is a mistake in the command line that shows only once a file has been read.
type callError struct{ error }

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	parser := kong.Must(&commands{},
		kong.Name("cudgel"),
		kong.Description("A stealth game in which you can read the guards' minds."),
		kong.Vars{"version": "cudgel " + currentVersion()},
		kong.BindTo(os.Stdout, (*io.Writer)(nil)))
	command, err := parse(parser, args)
	if err != nil {
		return refuseCall(err)
	}
	err = command.Run()
	switch {
	case err == nil:
		return fine
	case errors.As(err, new(callError)):
		return refuseCall(err)
	case !errors.Is(err, errReported):
		warn(problem.From(err, problem.Place{})...)
	}
	return badFile
}

func refuseCall(err error) int {
	fmt.Fprintf(os.Stderr, "cudgel: %s\nSee cudgel --help.\n", problem.Printable(err.Error()))
	return wrongCall
}

// parse names the commands, which kong does not do when one is the default.
func parse(parser *kong.Kong, args []string) (*kong.Context, error) {
	var names []string
	for _, command := range parser.Model.Children {
		names = append(names, command.Name)
	}
	switch {
	case len(args) == 0 || strings.HasPrefix(args[0], "-") || problem.Find(args[0], names) >= 0:
	case trial.IsLesson(args[0]):
		args = append([]string{"play", "--trial"}, args...)
	case isPath(args[0]):
		args = append([]string{"play"}, args...)
	default:
		return nil, errors.New(problem.Unknown("command", args[0], names))
	}
	return parser.Parse(foldCase(args))
}

// isPath tells a file, even a missing one, from a slip for a command.
func isPath(arg string) bool {
	info, err := os.Stat(arg)
	return err == nil && !info.IsDir() || strings.ContainsAny(arg, `./\`)
}

func warn(problems ...problem.Problem) {
	for _, p := range problems {
		fmt.Fprintln(os.Stderr, p.Error())
	}
}

// foldCase lowers the command and the names of flags, and leaves values alone.
func foldCase(args []string) (folded []string) {
	for i, arg := range args {
		name, value, hasValue := strings.Cut(arg, "=")
		switch {
		case arg == "--":
			return append(folded, args[i:]...)
		case i > 0 && !strings.HasPrefix(arg, "--"):
		case hasValue:
			arg = strings.ToLower(name) + "=" + value
		default:
			arg = strings.ToLower(arg)
		}
		folded = append(folded, arg)
	}
	return folded
}

func currentVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
