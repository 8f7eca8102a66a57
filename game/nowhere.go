package game

import (
	"errors"
	"io/fs"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/save"
)

// Nowhere returns a host that has no files and keeps nothing, for a game that
// is only timed or filmed.
func Nowhere() Host { return nowhere{} }

type nowhere struct{}

func (nowhere) ReadFile(string) ([]byte, error)     { return nil, fs.ErrNotExist }
func (nowhere) Read() ([]byte, error)               { return nil, fs.ErrNotExist }
func (nowhere) Write([]byte) error                  { return errors.ErrUnsupported }
func (nowhere) Keep(string, []byte) (string, error) { return "", errors.ErrUnsupported }
func (nowhere) SetAside() (string, error)           { return "", errors.ErrUnsupported }
func (nowhere) String() string                      { return "nowhere" }
func (n nowhere) Store() save.Store                 { return n }
func (nowhere) Show(Status)                         {}
func (nowhere) Watch([]string)                      {}
func (nowhere) Record(*replay.Run) error            { return nil }
func (nowhere) Report(p problem.Problem) string     { return p.Message }
