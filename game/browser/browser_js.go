// Package browser runs the game in a web page. Its other half is cudgel.js.
package browser

import (
	"encoding/json"
	"syscall/js"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/save"
)

// page is the object that cudgel.js sets up.
type page struct{ js.Value }

// Play runs the game that the page's address asks for, and tells the page if
// that fails.
func Play() {
	p := page{js.Global().Get("cudgel")}
	if err := p.play(); err != nil {
		p.Call("fail", err.Error())
	}
}

func (p page) play() error {
	setup, problems := p.setup()
	tape, err := new(replay.Recording).Load(setup, p.ReadFile)
	if err != nil { // a bad link still gives a game
		problems, setup.Level = append(problems, problem.From(err, problem.Place{})...), ""
		tape, err = new(replay.Recording).Load(setup, p.ReadFile)
		if err != nil {
			return err
		}
	}
	g, err := game.New(game.Options{
		Host: p, Tape: tape, Title: setup.Level == "",
		Mute: !p.Call("parameter", "mute").IsNull(), Wait: p.Get("framed").Bool(),
		ReducedMotion: js.Global().Call("matchMedia", "(prefers-reduced-motion: reduce)").Get("matches").Bool(),
	})
	if err != nil {
		return err
	}
	if len(problems) > 0 {
		g.Refuse(problems)
	}
	return g.Run()
}

func (p page) setup() (setup replay.Setup, problems problem.List) {
	read := func(name string, set func(string) error) {
		value := p.Call("parameter", name)
		if value.Truthy() {
			problems.Add(problem.From(set(value.String()), problem.Place{File: "the link"})...)
		}
	}
	read("level", func(text string) error {
		setup.Level = text
		return nil
	})
	read("mode", func(text string) error {
		mode, err := fsm.ParseMode(text)
		setup.Mode = &mode
		return err
	})
	read("seed", func(text string) error {
		seed, err := replay.ParseSeed(text)
		if err == nil {
			setup.Seed = &seed
		}
		return err
	})
	return setup, problems
}

func (page) ReadFile(path string) ([]byte, error) { return files.Set{}.Read(path) }
func (page) Watch([]string)                       {}
func (page) Record(*replay.Run) error             { return nil }
func (page) Store() save.Store                    { return storage{js.Global().Get("saveStorage")} }
func (p page) ToggleEditor()                      { p.Call("toggleEditor") }
func (p page) CopyLink()                          { p.Call("copyLink") }

func (p page) Report(what problem.Problem) string {
	p.Call("report", what.Error())
	return what.Error()
}

func (p page) Show(s game.Status) {
	// The seed goes as text, since it may be past what a JavaScript number holds.
	seed, _ := json.Marshal(s.Dice.Seed)
	p.Call("show", s.Title, s.Level, s.Dice.Mode.String(), string(seed), s.Scene)
}

// Keep cannot know whether the download is allowed, so it does not say "saved".
func (p page) Keep(name string, data []byte) (string, error) {
	p.Call("download", name, string(data))
	return "Asked the browser to save the run as " + name + ".", nil
}
