package browser

import (
	"encoding/json"
	"strconv"
	"syscall/js"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/school"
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
	var address Address
	if err := json.Unmarshal([]byte(p.Get("address").String()), &address); err != nil {
		return err
	}
	drafts := shelf{js.Global().Get("draftStorage")}
	start, err := address.Start(drafts)
	if err != nil {
		return err
	}
	g, err := game.New(game.Options{
		Host: p, Tape: start.Tape, Title: start.Title, Drafts: drafts, Visit: start.Visit, Lesson: start.Lesson,
		Mute: p.Get("mute").Bool(), Wait: p.Get("framed").Bool(),
		ReducedMotion: js.Global().Call("matchMedia", "(prefers-reduced-motion: reduce)").Get("matches").Bool(),
	})
	if err != nil {
		return err
	}
	if len(start.Problems) > 0 {
		g.Refuse(start.Problems)
	}
	return g.Run()
}

func (page) ReadFile(path string) ([]byte, error) { return files.Set{}.Read(path) }
func (page) Watch([]string)                       {}
func (page) Record(*replay.Run) error             { return nil }
func (page) Store() save.Store                    { return storage{js.Global().Get("saveStorage")} }

func (p page) Report(what problem.Problem) string {
	p.Call("report", what.Error())
	return what.Error()
}

// parameters has the seed as text, since it may be past what a JavaScript number holds.
func parameters(level string, dice fsm.Dice) map[string]any {
	return map[string]any{"level": level, "mode": dice.Mode.String(), "seed": strconv.FormatUint(dice.Seed, 10)}
}

func (p page) Show(s game.Status) {
	if s.Lesson.IsLesson() {
		p.Call("showLesson", s.Title, s.Scene, s.Lesson.Lesson, s.Lesson.Fragment)
		return
	}
	p.Call("show", s.Title, s.Scene, parameters(s.Level, s.Dice), s.Draft, s.Linked)
}

func (p page) CopyLink(level string, dice fsm.Dice, fragment, remark string) {
	p.Call("copyLink", parameters(level, dice), fragment, remark)
}

func (p page) CopyLessonLink(link school.Link) {
	p.Call("copyLink", map[string]any{"lesson": link.Lesson}, link.Fragment, "")
}

// Keep cannot know whether the download is allowed, so it does not say "saved".
func (p page) Keep(name string, data []byte) (string, error) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	p.Call("download", name, bytes)
	return "Asked the browser to save " + name + ".", nil
}
