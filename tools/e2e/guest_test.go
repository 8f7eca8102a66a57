//go:build e2e && !js

package e2e

import (
	"image"
	"net"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// guest is the desktop game with its devices and its clock in the test's hands.
type guest struct {
	*process
	*vmhost.GuestSession
	screen *ebiten.Image
}

// startGuest gives the game the screen of a phone that is held sideways.
func startGuest(t *testing.T, h home, args ...string) *guest {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	check(t, err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	check(t, err)
	g := &guest{screen: ebiten.NewImage(800, 400)}
	g.process = h.start(t, "guest", []string{"EBITENGINE_VM_ENDPOINT=" + endpoint, "DISPLAY=virtual"}, args...)
	check(t, listener.SetDeadline(time.Now().Add(patience)))
	conn, err := listener.Accept()
	check(t, err)
	g.GuestSession, err = vmhost.NewGuestSession(conn, &vmhost.NewGuestSessionOptions{IdleTimeout: patience})
	check(t, err)
	check(t, g.SetOutsideScreen(g.screen))
	return g
}

func (g *guest) quit() {
	g.t.Helper()
	check(g.t, g.Close())
	g.awaitExit(0)
}

func (g *guest) ticks(n int) {
	g.t.Helper()
	g.AdvanceTicks(n)
	if !g.WaitTicks() {
		g.t.Fatalf("the game has stopped: %v", g.Err())
	}
}

// look draws a frame, which is also when the game lays out what can be touched.
func (g *guest) look() *image.RGBA {
	g.t.Helper()
	g.AdvanceFrame()
	if !g.WaitFrame() || !g.CompositeFrame() {
		g.t.Fatalf("no frame came: %v", g.Err())
	}
	frame := image.NewRGBA(g.screen.Bounds())
	g.screen.ReadPixels(frame.Pix)
	return frame
}

// selectedItem finds the one long bar of ink that marks a menu's choice.
func selectedItem(frame *image.RGBA) (at image.Point, ok bool) {
	const longerThanAChip, barRadius = 200, 10 // pixels
	at, ok = findRun(frame, frame.Rect, paint.Ink, longerThanAChip)
	return at.Add(image.Pt(0, barRadius)), ok
}

// findRun finds where, in an area, a colour has first gone on for some pixels.
func findRun(frame *image.RGBA, area image.Rectangle, color paint.Color, pixels int) (at image.Point, ok bool) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		length := 0
		for x := area.Min.X; x < area.Max.X; x++ {
			length++
			if paint.From(frame.RGBAAt(x, y)) != color {
				length = 0
			} else if length == pixels {
				return image.Pt(x, y), true
			}
		}
	}
	return image.Point{}, false
}

// A device is a way to play.
type device interface {
	// steer holds these directions from the next tick on, and lets go of others.
	steer(world.Input)

	// choose takes one tick to pick the menu's choice that is shown at a point.
	choose(at image.Point)
}

type keyboard struct {
	*guest
	held world.Input
}

func (k *keyboard) steer(in world.Input) {
	for input, key := range map[world.Input]ebiten.Key{
		world.Up: ebiten.KeyArrowUp, world.Down: ebiten.KeyS, world.Left: ebiten.KeyA, world.Right: ebiten.KeyArrowRight, world.Run: ebiten.KeyShiftLeft,
	} {
		if in.Has(input) && !k.held.Has(input) {
			k.PressKey(key)
		} else if k.held.Has(input) && !in.Has(input) {
			k.ReleaseKey(key)
		}
	}
	k.held = in
}

func (k *keyboard) choose(image.Point) {
	k.PressKey(ebiten.KeyEnter)
	k.ticks(1)
	k.ReleaseKey(ebiten.KeyEnter)
}

type gamepad struct{ *guest }

func (g gamepad) set(in world.Input, a bool) {
	g.UpdateGamepads([]vmhost.GamepadState{{
		Name: "Test pad",
		StandardAxes: map[ebiten.StandardGamepadAxis]float64{
			ebiten.StandardGamepadAxisLeftStickHorizontal: in.Way().X,
			ebiten.StandardGamepadAxisLeftStickVertical:   in.Way().Y,
		},
		StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{
			ebiten.StandardGamepadButtonRightBottom:      {Pressed: a},
			ebiten.StandardGamepadButtonFrontBottomRight: {Pressed: in.Has(world.Run)},
		},
	}})
}

func (g gamepad) steer(in world.Input) { g.set(in, false) }

func (g gamepad) choose(image.Point) {
	g.set(world.Wait, true)
	g.ticks(1)
	g.set(world.Wait, false)
}

// thumb stays on the glass between moves, as it takes a tick to put it down.
type thumb struct {
	*guest
	down bool
}

func (th *thumb) steer(in world.Input) {
	const id, x, y, walk, run = 1, 120, 240, 35, 65 // pixels
	if !th.down {
		th.PressTouch(id, x, y)
		th.down = true
		return
	}
	way := in.Way().Scale(walk)
	if in.Has(world.Run) {
		way = in.Way().Scale(run)
	}
	th.MoveTouch(id, x+way.X, y+way.Y)
}

func (th *thumb) choose(at image.Point) {
	const thumbID, fingerID = 1, 2
	th.ReleaseTouch(thumbID)
	th.down = false
	th.PressTouch(fingerID, float64(at.X), float64(at.Y))
	th.ticks(1)
	th.ReleaseTouch(fingerID)
}
