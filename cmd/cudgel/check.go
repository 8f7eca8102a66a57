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
	Strict bool     `help:"Fail on warnings too."`
	JSON   bool     `help:"Print one JSON object a file."`
	Files  []string `arg:"" name:"file" help:"Files, or the names of built-in brains and levels."`
}

func (c *checkCommand) Run(stdout io.Writer) (err error) {
	for _, name := range c.Files {
		report := check.File(filepath.ToSlash(name), files.Disk)
		failed := report.Problems.Fails() || c.Strict && len(report.Problems) > 0
		if c.JSON {
			text, _ := json.Marshal(report) // plain values cannot fail
			fmt.Fprintln(stdout, problem.Printable(string(text)))
		} else {
			warn(report.Problems...)
			if !failed {
				fmt.Fprintln(stdout, problem.Printable(report.String()))
			}
		}
		if failed {
			err = errReported
		}
	}
	return err
}
