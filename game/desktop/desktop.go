//go:build !js

// Package desktop runs the game in a window, with files on a disk.
package desktop

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/save"
)

const withoutWindow = "play in a browser with `make serve`, or run the soldiers with `cudgel sim`"

// Play runs the game until its window is closed or it is interrupted. If record
// is a path, the last run is written there.
func Play(options game.Options, record string) error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
		return errors.New("cudgel: there is no display; " + withoutWindow)
	}
	h := &host{recorder: recorder{path: record}}
	if err := h.checkRecord(options.Tape); err != nil {
		return err
	}
	defer h.stopWatching()
	options.Host, options.Drafts = h, draftFolder{newStore()}
	g, err := game.New(options)
	if err != nil {
		return err
	}
	h.onChange(func(path string) { g.Post(func() { g.Changed(path) }) })

	interrupted := make(chan os.Signal, 1)
	signal.Notify(interrupted, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		<-interrupted
		signal.Stop(interrupted) // so that a second one is obeyed at once
		g.Post(g.Quit)
	}()

	ebiten.SetWindowTitle("Cudgel")
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	err = g.Run()
	recordErr := h.finish()
	if err != nil {
		cause, _, _ := strings.Cut(err.Error(), "\n")
		return fmt.Errorf("cudgel: cannot use the display (%s); %s", cause, withoutWindow)
	}
	return recordErr
}

type host struct {
	recorder
	watcher
}

func (*host) ReadFile(path string) ([]byte, error) { return files.Disk(path) }

func (*host) Store() save.Store { return newStore() }

func (*host) Show(status game.Status) { ebiten.SetWindowTitle(status.Title) }

// Report shows a file by its name alone, since a dropped one has a long path.
func (*host) Report(p problem.Problem) string {
	fmt.Fprintln(os.Stderr, p.Error())
	if p.File != "" {
		p.File = filepath.Base(p.File)
	}
	return p.Error()
}
