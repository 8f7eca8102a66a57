//go:build e2e && !js

package e2e

import (
	"flag"
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

var (
	soakTime = flag.Duration("soak", time.Minute, "how long each soak lasts")
	soakSeed = flag.Uint64("soak-seed", 1, "of the soaks' random play")
)

func soakKeys() []key {
	keys := []key{
		keyOne, keyTwo, keyEnter, keyEscape, keyFaster, {"bracketleft", "BracketLeft"}, {"Up", "ArrowUp"}, {"Down", "ArrowDown"},
		{"space", "Space"}, {"Shift_L", "ShiftLeft"}, {"Tab", "Tab"}, {"period", "Period"}, {"comma", "Comma"},
		{"minus", "Minus"}, {"equal", "Equal"}, {"Prior", "PageUp"}, {"Next", "PageDown"}, {"9", "Digit9"}, {"F11", "F11"},
	}
	for _, name := range "wasdwasdwasdctqemzpfnijkbvrhx" {
		keys = append(keys, letter(string(name)))
	}
	return keys
}

func soak(t *testing.T, g game, click func(x, y int)) {
	t.Logf("seed %d", *soakSeed)
	dice, keys := rand.New(rand.NewPCG(*soakSeed, 0)), soakKeys()
	sizes := [][2]int{{1, 1}, {2, 300}, {300, 3}, {40, 30}, {200, 150}, {360, 640}, {640, 360}, {640, 400}, {1120, 600}}
	size := [2]int{640, 400}
	var held []key
	for end := time.Now().Add(*soakTime); time.Now().Before(end); {
		roll := dice.IntN(100)
		switch {
		case roll < 5:
			size = sizes[dice.IntN(len(sizes))]
			g.resize(size[0], size[1])
		case roll < 6:
			back := g.leave()
			time.Sleep(time.Duration(dice.IntN(500)) * time.Millisecond)
			back()
		case roll < 16:
			click(dice.IntN(size[0]), dice.IntN(size[1]))
		default:
			held = append(held, keys[dice.IntN(len(keys))])
			g.hold(held[len(held)-1])
			for len(held) > dice.IntN(4) {
				g.release(held[0])
				held = held[1:]
			}
		}
		time.Sleep(time.Duration(dice.IntN(50)) * time.Millisecond)
	}
	for _, k := range held {
		g.release(k)
	}
	g.resize(640, 400)
}

// mustAnswer shows that the game is not hung. Random play may end in a text field or a lesson,
// where the mode's keys mean something else, so Escape must first lead out of there.
func mustAnswer(t *testing.T, g game) {
	t.Helper()
	for mode, k := range map[string]key{"Randomized": keyTwo, "Deterministic": keyOne} {
		await(t, mode, func() (string, bool) {
			tap(g, keyEscape)
			tap(g, k)
			title := g.title()
			return title, holds(title, mode)
		})
	}
}

// mustVerify checks some of the runs that random play happened to save.
func mustVerify(t *testing.T, g game) {
	t.Helper()
	const most = 10
	paths, err := filepath.Glob(filepath.Join(g.keptIn(), "cudgel-*.yaml"))
	check(t, err)
	for _, path := range paths[:min(len(paths), most)] {
		verify(t, path)
	}
	t.Logf("%d runs were saved", len(paths))
}

// quittable is a window that is opened again if random play chooses Quit.
type quittable struct{ *window }

func (q *quittable) send(args ...string) {
	if _, err := q.try(args...); err != nil { // as when the window has gone
		q.reopen()
	}
}

func (q *quittable) reopen() {
	q.awaitExit(0)
	q.window = openWindow(q.t, q.home, "--level", "sandbox")
}

func (q *quittable) hold(k key)    { q.send("keydown", k.x11, "getwindowname", q.id) }
func (q *quittable) release(k key) { q.send("keyup", k.x11) }

func (q *quittable) resize(width, height int) {
	q.send("windowsize", q.id, strconv.Itoa(width), strconv.Itoa(height))
}

func (q *quittable) leave() (back func()) {
	q.window.leave()
	return func() { q.send("windowfocus", q.id) }
}

func (q *quittable) title() string {
	title, err := q.try("getwindowname", q.id)
	if err != nil {
		q.reopen()
	}
	return title
}

func TestTheWindowSurvivesRandomPlay(t *testing.T) {
	h := newHome(t)
	q := &quittable{openWindow(t, h, "--record", "soak.yaml")}
	soak(t, q, func(x, y int) {
		q.send("mousemove", strconv.Itoa(x), strconv.Itoa(y), "mousedown", "1", "mouseup", "1")
	})
	mustAnswer(t, q)
	q.close()
	verify(t, h.path("soak.yaml"))
	mustVerify(t, q)
}

func TestThePageSurvivesRandomPlay(t *testing.T) {
	p := openPage(t, "")
	// A link may be shown in a dialog, which would keep the keys.
	eval[chromedp.Void](p, "setInterval(() => "+find("#copy")+".close(), 500)")
	soak(t, p, func(x, y int) { act(p, chromedp.MouseClickXY(float64(x), float64(y))) })
	mustAnswer(t, p)
	p.awaitVisible("#cover", false)
	mustVerify(t, p)
}
