//go:build !js

package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

func onTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func progressBar(runs int, visible bool) *progressbar.ProgressBar {
	return progressbar.NewOptions(runs, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetVisibility(visible),
		progressbar.OptionShowCount(), progressbar.OptionClearOnFinish(), progressbar.OptionThrottle(100*time.Millisecond))
}
