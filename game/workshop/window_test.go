package workshop_test

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/workshop"
	"github.com/cudgel/cudgel/game/world"
)

var dice = fsm.Dice{Mode: fsm.Randomized, Seed: 7}

// shelf is what windows share.
type shelf struct {
	drafts files.Set
	full   bool
}

func newShelf() *shelf { return &shelf{drafts: files.Set{}} }

func (s *shelf) Keys() ([]string, error)         { return slices.Collect(maps.Keys(s.drafts)), nil }
func (s *shelf) Read(key string) ([]byte, error) { return s.drafts.Read(key) }

func (s *shelf) Write(key string, data []byte) error {
	if s.full {
		return fs.ErrPermission
	}
	s.drafts[key] = data
	return nil
}

func (s *shelf) Remove(key string) error {
	delete(s.drafts, key)
	return nil
}

// page is a host with links and downloads.
type page struct {
	kept         files.Set
	link, remark string
}

func (*page) ReadFile(path string) ([]byte, error) { return files.Set{}.Read(path) }

func (p *page) Keep(name string, data []byte) (string, error) {
	p.kept[name] = data
	return "Kept " + name + ".", nil
}

func (p *page) CopyLink(_ string, _ fsm.Dice, fragment, remark string) {
	p.link, p.remark = fragment, remark
}

// disk is a host with files, whose working folder is /home.
type disk files.Set

func (disk) Locate(name string) string {
	if path.IsAbs(name) {
		return name
	}
	return path.Join("/home", name)
}

func (d disk) ReadFile(name string) ([]byte, error) { return files.Set(d).Read(d.Locate(name)) }

func (d disk) Keep(name string, data []byte) (string, error) { return name, d.Create(name, data) }

func (d disk) Replace(name string, data []byte) error {
	d[d.Locate(name)] = data
	return nil
}

func (d disk) Create(name string, data []byte) error {
	if d[d.Locate(name)] != nil {
		return fs.ErrExist
	}
	return d.Replace(name, data)
}

// window is one tab or one desktop game.
type window struct {
	*workshop.Workshop
	*page
	t     *testing.T
	shelf *shelf
	read  files.Reader
	s     *session.Session
	said  string
}

func newWindow(t *testing.T, host workshop.Host, shelf *shelf) *window {
	w := &window{t: t, shelf: shelf, read: host.ReadFile}
	w.Workshop = workshop.New(host, shelf, func() *session.Session { return w.s })
	w.Tell = func(news string) { w.said += news + "\n" }
	w.Refuse = func(err error) { w.Tell(err.Error()) }
	w.Remind = func(r workshop.Reminder) { w.Tell(r.News + r.Problems.Error()) }
	return w
}

func newTab(t *testing.T, shelf *shelf) *window {
	host := &page{kept: files.Set{}}
	w := newWindow(t, host, shelf)
	w.page = host
	return w
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (w *window) load(ref string, read files.Reader) *stages.Stage {
	w.t.Helper()
	stage, err := stages.Load(ref, "", read)
	check(w.t, err)
	return stage
}

func (w *window) play(run *replay.Run) *window {
	w.s = session.New(run)
	w.EndFrame()
	return w
}

func (w *window) open(ref string) *window {
	w.t.Helper()
	return w.play(w.Open(w.load(ref, w.read), workshop.Chosen, dice))
}

func (w *window) dropLevel(ref string, set files.Set) *window {
	w.t.Helper()
	return w.play(w.Open(w.load(ref, set.Read), workshop.Dropped, dice))
}

func (w *window) dropRecording(data []byte) *window {
	w.t.Helper()
	tape, err := replay.Open("run.yaml", replay.Setup{}, files.Set{"run.yaml": data}.Read, w.read)
	check(w.t, err)
	w.Watch(tape)
	return w.play(tape.Play(tape.Dice.Seed))
}

// visit goes to the level ref if the visit names none.
func (w *window) visit(visit *workshop.Visit, ref string) *window {
	w.t.Helper()
	stage, err := visit.Stage()
	check(w.t, err)
	if stage == nil {
		stage = w.load(ref, nil)
	}
	return w.play(w.Visit(stage, visit, dice))
}

func (w *window) follow(link, ref string) *window {
	w.t.Helper()
	visit, err := workshop.ReadLink(link)
	check(w.t, err)
	return w.visit(visit, ref)
}

func (w *window) copyLink() string {
	w.t.Helper()
	check(w.t, w.Workshop.CopyLink())
	return w.link
}

func (w *window) reload() *window {
	w.t.Helper()
	w.wait(30)
	return newTab(w.t, w.shelf).visit(workshop.ReadDraft(w.shelf, w.DraftKey()), w.s.World().Level.Ref)
}

func (w *window) restart() *window { return w.play(w.Start(dice)) }

func (w *window) wait(frames int) {
	for range frames {
		w.s.Frame(world.Wait, false)
		w.EndFrame()
	}
}

func (w *window) rewindTo(tick int32) {
	w.s.Seek(tick)
	w.wait(5)
}

// hashes plays ten seconds of a run that has not begun.
func (w *window) hashes() []replay.Check {
	for range 10 * fsm.TickRate {
		w.s.Run.Step(world.Wait)
	}
	return w.s.Run.Recording().Hashes
}

func (w *window) recording() []byte {
	w.t.Helper()
	data, err := w.s.Run.Recording().Marshal()
	check(w.t, err)
	return data
}

func (w *window) soldier() *workshop.Brain { return w.Brain("soldier") }
func (w *window) text(role string) string  { return string(w.Brain(role).Text()) }
func (w *window) set(role, text string)    { w.Brain(role).Set([]byte(text), 0) }

func (w *window) place(role string) {
	w.t.Helper()
	check(w.t, w.Arrange(replay.Edit{Role: role, Route: []geom.Vec{w.s.World().Level.Player}, Facing: 90}))
}

func (w *window) slide(die int, odds float64) {
	w.t.Helper()
	w.s.Pick(0)
	check(w.t, w.SetOdds(w.s.Dice()[die], odds))
}

// wantRunning checks both what runs and what is shown, by the name of the first state.
func (w *window) wantRunning(role, state string) {
	w.t.Helper()
	running := replay.BrainOf(w.s.World().Cast, role).States[0].Name
	if running != state || !strings.Contains(w.text(role), state+":") || !w.Brain(role).Running() {
		w.t.Fatalf("%s runs %s, want %s; its text is\n%s", role, running, state, w.text(role))
	}
}

func (w *window) wantSaid(parts ...string) {
	w.t.Helper()
	for _, part := range parts {
		if !strings.Contains(w.said, part) {
			w.t.Fatalf("it said %q, want %q", w.said, part)
		}
	}
}

// napper is a brain with one state.
func napper(state string) string {
	return fmt.Sprintf("name: Napper\nstates:\n  %s: {do: stand}\n", state)
}

const typo = "states:\n  Typo: {do: stnad}\n"

// levelFiles is a level with one soldier, whose brain is x.yaml.
func levelFiles(folder, state string) files.Set {
	return files.Set{
		folder + "x.yaml": []byte(napper(state)),
		folder + "map.tmx": []byte(`<map width="9" height="9" tilewidth="1" tileheight="1"><objectgroup>
<object type="player" x="2.5" y="4.5"/><object type="exit" x="0" y="0" width="1" height="1"/>
<object type="soldier" x="7.5" y="7.5"><properties><property name="brain" value="x.yaml"/></properties></object></objectgroup></map>`),
	}
}
