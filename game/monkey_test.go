package game

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget/widgettest"
	"github.com/cudgel/cudgel/game/workbench/graph"
)

var monkeys = flag.Int("monkeys", 4, "how many seeds each test with a monkey tries")

// eachSeed runs a test once for each seed.
func eachSeed(t *testing.T, test func(t *testing.T, seed int)) {
	for seed := range *monkeys {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { test(t, seed) })
	}
}

// A monkey clicks, drags, types and resizes at random, on a screen that has a graph.
type monkey struct {
	*widgettest.User
	*rand.Rand
	g     *Game
	graph func() *graph.View
}

func newMonkey(user *widgettest.User, g *Game, seed int, graph func() *graph.View) monkey {
	return monkey{user, rand.New(rand.NewPCG(uint64(seed), 1)), g, graph}
}

func pickOne[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// place returns a place on screen, most often one where there is something.
func (m monkey) place() geom.Vec {
	r := m.g.window
	kind := pickOne(m.Rand, brain.StateSubject, brain.StateSubject, brain.RuleSubject, brain.WholeBrain)
	if there, ok := m.graph().Where(brain.Subject{Kind: kind, Index: m.IntN(10)}); ok {
		r = there
	}
	return r.At(pickOne(m.Rand, 0, 0.5, 1, m.Float64()), pickOne(m.Rand, 0, 0.5, 1, m.Float64()))
}

func (m monkey) control() paint.Rect {
	places := m.Kit.Places()
	if len(places) == 0 {
		return m.g.window
	}
	return pickOne(m.Rand, places...).Box
}

func (m monkey) act() {
	switch at := m.place(); m.IntN(20) {
	case 0, 1, 2:
		m.Drag(at, m.place())
	case 3:
		m.Drag(m.graph().Head(), at)
	case 4:
		m.Frame(input.Frame{Pointer: input.Pointer{At: at, Pressed: true, Released: true, Double: m.IntN(2) == 0, Finger: m.IntN(2) == 0}})
	case 5: // and the next act comes in the middle of this drag
		m.Frame(input.Frame{Pointer: input.Pointer{At: pickOne(m.Rand, at, m.control().Center()), Pressed: true, Down: true}})
		m.Frame(input.Frame{Pointer: input.Pointer{At: m.place(), Down: true, Wheel: m.NormFloat64()}, Pressed: pickOne(m.Rand, input.Undo, input.Delete, 0)})
	case 6, 7, 8, 9:
		at = m.control().Center()
		m.Drag(at, at)
	case 10: // which moves a slider, scrolls, or selects some text
		box := m.control()
		m.Drag(box.Center(), box.At(m.Float64(), m.Float64()))
	case 11:
		m.Enter(pickOne(m.Rand, "Walk", "Run away", "3", "", "a: [", "any", "é"))
	case 12:
		m.typeKeys()
	case 13:
		m.Frame(input.Frame{Pointer: pickOne(m.Rand, input.Pointer{At: at, Other: true}, input.Pointer{PinchAt: at, Pinch: 0.2 + 2*m.Float64()})})
	case 14:
		m.changeDevice()
	case 15:
		held := pickOne(m.Rand, 0, 0, input.Rewind, input.Left)
		for range 10 {
			m.Frame(input.Frame{Held: held})
		}
	default:
		for range 4 {
			m.Press(pickOne(m.Rand, input.Up, input.Down, input.Left, input.Right, input.Confirm, input.Confirm, input.Back,
				input.Next, input.Delete, input.Undo, input.Redo, input.ZoomOut, input.Restart, input.ToggleMode, input.StepBack))
		}
	}
}

// typeKeys uses any of the keys that edit a text, but those of the system's clipboard.
func (m monkey) typeKeys() {
	for range 6 {
		stroke := input.Stroke{Key: input.SelectAll + input.Key(m.IntN(int(input.TextEnd-input.SelectAll)+1)), Shift: m.IntN(4) == 0}
		if m.IntN(3) == 0 {
			stroke = input.Stroke{Key: pickOne(m.Rand, input.Insert, input.Compose, input.Paste), Text: pickOne(m.Rand, "x", "5", " ", "# ж", "\r\n")}
		}
		m.Frame(input.Frame{Strokes: []input.Stroke{stroke}})
	}
}

// changeDevice takes another window, which may be absurdly small, and another device.
func (m monkey) changeDevice() {
	anySize := paint.Rect{W: 1 + 1500*m.Float64(), H: 1 + 900*m.Float64()}
	m.g.window = pickOne(m.Rand, laptop, laptop, paint.Rect{W: 390, H: 844}, paint.Rect{W: 844, H: 390}, anySize)
	m.g.devices.Last = pickOne(m.Rand, input.Keyboard, input.Keyboard, input.Touch, input.Gamepad)
	m.g.redraw.request()
	m.Frame(input.Frame{})
}

// wantFlatMemory plays some rounds. After the last, the game must hold hardly more than after the first.
func (m monkey) wantFlatMemory(rounds int, round func()) {
	const slack = 1 << 20 // bytes
	heap := func() uint64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	round()
	first := heap()
	for range rounds - 1 {
		round()
	}
	last := heap()
	if last > first+slack {
		m.T.Errorf("the heap grew from %d to %d bytes", first, last)
	}
	runtime.KeepAlive(m.g)
}
