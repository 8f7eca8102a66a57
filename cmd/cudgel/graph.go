//go:build !js

package main

import (
	"errors"
	"io"
	"path/filepath"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/check"
	"github.com/cudgel/cudgel/game/files"
)

type graphCommand struct {
	Brain  string     `arg:"" help:"A built-in brain, such as soldier, or a YAML file."`
	Mode   modeFlag   `placeholder:"M" help:"deterministic (the default) or randomized."`
	Format formatFlag `placeholder:"F" help:"mermaid (the default), dot or svg."`
}

type formatFlag int

var (
	formatNames = []string{"mermaid", "dot", "svg"}
	formats     = []func(diagram.Graph) string{diagram.Graph.Mermaid, diagram.Graph.DOT, diagram.Graph.SVG}
)

func (f *formatFlag) UnmarshalText(text []byte) error {
	*f = formatFlag(problem.Find(string(text), formatNames))
	if *f < 0 {
		return errors.New(problem.Unknown("format", string(text), formatNames))
	}
	return nil
}

func (c *graphCommand) Run(stdout io.Writer) error {
	table, err := check.Brain(filepath.ToSlash(c.Brain), files.Disk)
	if err != nil {
		return err
	}
	warn(table.Warnings...)
	_, err = io.WriteString(stdout, formats[c.Format](diagram.New(table, fsm.Mode(c.Mode))))
	return err
}
