package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/widget/widgettest"
	"github.com/cudgel/cudgel/game/workbench/graph"
)

// yardWithPick has Otto at (5, 5), walking to the right, and the player at some x on the same row.
const yardWithPick = `<map width="20" height="12" tilewidth="1" tileheight="1"><properties>
<property name="picks" value="1"/><property name="riveted" value="startle"/><property name="offers" value="after 3s, hears_noise"/>
<property name="script" value="plot.yaml"/></properties><objectgroup>
<object id="1" type="player" x="%g" y="5.5"/>
<object id="2" type="soldier" name="Otto" x="5.5" y="5.5"><properties><property name="armoured" value="true"/></properties><polygon points="0,0 8,0 8,4 0,4"/></object>
<object id="3" type="lever" name="lever" x="18" y="5" width="1" height="1"><properties><property name="opens" value="door"/></properties></object>
<object id="4" type="gate" name="door" x="18" y="1" width="1" height="1"/>
<object id="5" type="altar" x="0" y="5" width="1" height="1"/></objectgroup></map>`

const plot = `kind: level
start: Day
states:
  Day:
    states: {Morning: {}, Evening: {do: {show: "Change his mind{rewire}."}}}
  Feast: {do: {open: door}}
rules:
  - {id: dusk, from: Morning, after: 2s, to: Evening}
  - {id: feast, from: Day, when: kills > 5, to: Feast}
`

// Places of the player in that level.
const atTheAltar, behindOtto, beforeOtto, atTheLever = 1.5, 4.3, 8, 17.5

// A burglar is somebody who plays that level with no display.
type burglar struct {
	widgettest.User
	g     *Game
	disk  files.Set
	words []paint.Label // on screen
}

func newBurglar(t *testing.T, x float64, device input.Device, window paint.Rect) *burglar {
	t.Helper()
	host := benchHost{disk: files.Set{"yard.tmx": fmt.Appendf(nil, yardWithPick, x), "plot.yaml": []byte(plot)}}
	stage, err := stages.Load("yard.tmx", "", host.ReadFile)
	if err != nil {
		t.Fatal(err)
	}
	g, err := New(Options{Host: host, Tape: &replay.Tape{Stage: stage, Seeded: true}, Mute: true})
	if err != nil {
		t.Fatal(err)
	}
	g.window, g.devices.Last = window, device
	b := &burglar{g: g, disk: host.disk}
	b.User = widgettest.User{T: t, Frame: b.frame}
	b.wait(5)
	return b
}

func (b *burglar) isOpen() bool { return b.g.screens.page() != b.g.play }

// frame leaves out the map's picture, which needs a display.
func (b *burglar) frame(f input.Frame) {
	g := b.g
	g.Advance(f)
	if b.isOpen() {
		g.play.rewiring.DrawMap = func(*render.View, render.Marks) {}
		b.Kit = g.play.rewiring.Kit
		g.Draw(nil)
	} else {
		g.ui.Begin(g.window)
		g.play.updateScene()
		g.play.lay(g.window)
		g.ui.DrawPlay(g.play.layout, g.play.scene, false)
		g.canvas.Flush()
	}
	b.words = g.canvas.TakeLabels()
	g.canvas.TakeShapes()
}

func (b *burglar) hold(held input.Control, frames int) {
	for range frames {
		b.frame(input.Frame{Held: held})
	}
}

func (b *burglar) wait(frames int) { b.hold(0, frames) }

func (b *burglar) shown() string {
	var all []string
	for _, l := range b.words {
		all = append(all, l.Text)
	}
	return strings.Join(all, " ")
}

func (b *burglar) wantShown(words string) {
	b.T.Helper()
	if shown := b.shown(); !strings.Contains(shown, words) {
		b.T.Fatalf("the screen does not say %q, but: %s", words, shown)
	}
}

func (b *burglar) table() *fsm.Table {
	table, _ := b.g.runner.world().Mind(b.g.play.use.thing.Who)
	return table
}

func (b *burglar) rule(id string) *fsm.Transition {
	rules := b.table().Rules
	return &rules[slices.IndexFunc(rules, func(r fsm.Transition) bool { return r.Label == id })]
}

func (b *burglar) knob(id string) geom.Vec {
	r, _ := b.g.play.rewiring.Graph.Knob(graph.Wire{Rule: b.rule(id)})
	return r.Center()
}

func (b *burglar) label(id string) geom.Vec {
	r, _ := b.g.play.rewiring.Graph.Where(brain.Subject{Kind: brain.RuleSubject, Index: b.rule(id).Index})
	return r.Center()
}

func (b *burglar) state(name string) geom.Vec {
	state, _ := b.table().Lookup(name)
	r, _ := b.g.play.rewiring.Graph.Where(brain.Subject{Kind: brain.StateSubject, Index: int(state)})
	return r.Center()
}

func (b *burglar) tap(at geom.Vec) {
	finger := b.g.devices.Last == input.Touch
	b.frame(input.Frame{Pointer: input.Pointer{At: at, Pressed: true, Down: true, Finger: finger}})
	b.frame(input.Frame{Pointer: input.Pointer{At: at, Released: true, Finger: finger}})
}

// steerTo presses directions until the cursor is on something, as a player would.
func (b *burglar) steerTo(words string) {
	b.T.Helper()
	ways := []input.Control{input.Right, input.Down, input.Left, input.Up}
	for i := range 200 {
		if _, name, _ := b.Kit.Cursor(); strings.HasPrefix(name, words) {
			return
		}
		b.Press(ways[(i*i/7+i/5)%len(ways)])
	}
	b.T.Fatalf("the cursor does not reach %q", words)
}

func (b *burglar) wantRewirings(want string) {
	b.T.Helper()
	if got := fmt.Sprint(b.g.runner.world().Rewirings()); got != want {
		b.T.Fatalf("the rewirings are %s, want %s", got, want)
	}
}

// holdOttoInTurn opens his mind, commits a change, and waits for the screen to close.
func (b *burglar) holdOttoInTurn() {
	b.Press(input.Use)
	b.Drag(b.knob("set_off"), b.state("Turn"))
	b.Click("Commit")
	b.wait(fsm.TickRate)
}
