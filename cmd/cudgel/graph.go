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
	"github.com/cudgel/cudgel/game/level"
)

type graphCommand struct {
	Brain  string     `arg:"" help:"A built-in brain, such as soldier, or a YAML file."`
	Mode   modeFlag   `placeholder:"M" help:"deterministic (the default) or randomized."`
	Format formatFlag `placeholder:"F" help:"mermaid (the default), dot or svg."`
}

type formatFlag int

const (
	mermaidFormat formatFlag = iota
	dotFormat
	svgFormat
)

var formatNames = []string{mermaidFormat: "mermaid", dotFormat: "dot", svgFormat: "svg"}

func (f *formatFlag) UnmarshalText(text []byte) error {
	*f = formatFlag(problem.Find(string(text), formatNames))
	if *f < 0 {
		return errors.New(problem.Unknown("format", string(text), formatNames))
	}
	return nil
}

func (c *graphCommand) Run(stdout io.Writer) error {
	ref := filepath.ToSlash(c.Brain)
	table, err := check.Brain(ref, files.Disk)
	if err != nil {
		return err
	}
	warn(table.Warnings...)
	graph, text := diagram.New(table, fsm.Mode(c.Mode)), ""
	switch c.Format {
	case mermaidFormat:
		text = graph.Mermaid()
	case dotFormat:
		text = graph.DOT()
	case svgFormat:
		source := level.Brains(files.Disk)
		file, err := source.Load(source.Resolve(ref, ""))
		if err != nil {
			return err
		}
		text = graph.PinnedSVG(file.Layout)
	}
	_, err = io.WriteString(stdout, text)
	return err
}
