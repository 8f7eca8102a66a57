//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/check"
	"github.com/cudgel/cudgel/game/files"
)

type checkCommand struct {
	JSON  bool     `help:"Print one JSON object a file."`
	Files []string `arg:"" name:"file" help:"Files, or the names of built-in brains and levels."`
}

func (c *checkCommand) Run(stdout io.Writer) (err error) {
	for _, name := range c.Files {
		report := check.File(filepath.ToSlash(name), files.Disk)
		switch {
		case c.JSON:
			if err := json.NewEncoder(stdout).Encode(report); err != nil {
				return err
			}
		case len(report.Problems) == 0:
			fmt.Fprintln(stdout, problem.Printable(report.String()))
		default:
			warn(report.Problems...)
		}
		if len(report.Problems) > 0 {
			err = errReported
		}
	}
	return err
}
