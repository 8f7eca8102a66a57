//go:build e2e && !js

package e2e

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// display is an X server. It ends with its last client, so that none is left
// behind even by a suite that is killed.
type display struct {
	name string
	conn *xgb.Conn
}

func startDisplay() (display, error) {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-terminate")
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return display{}, fmt.Errorf("install Xvfb: %w", err)
	}
	number, err := bufio.NewReader(out).ReadString('\n')
	go func() { _ = server.Wait() }() // only to reap it
	if err != nil {
		return display{}, fmt.Errorf("no display came from Xvfb: %w", err)
	}
	d := display{name: ":" + strings.TrimSpace(number)}
	xgb.Logger.SetOutput(new(transcript)) // it remarks that the server wants no authority file
	d.conn, err = xgb.NewConnDisplay(d.name)
	if err != nil {
		_ = server.Process.Kill()
	}
	return d, err
}

// window is the desktop game or Firefox, alone on a display with no window manager.
type window struct {
	*process
	home    home
	display display
	id      string
}

func openWindow(t *testing.T, h home, args ...string) *window {
	t.Helper()
	return openWindowOf(t, h, program("cudgel"), args...)
}

// openWindowOf runs a program whose window takes the game's title.
func openWindowOf(t *testing.T, h home, path string, args ...string) *window {
	t.Helper()
	if _, err := exec.LookPath("xdotool"); err != nil {
		t.Fatalf("install xdotool: %v", err)
	}
	d, err := startDisplay()
	check(t, err)
	t.Cleanup(d.conn.Close)
	w := &window{process: h.startFile(t, path, []string{"DISPLAY=" + d.name}, args...), home: h, display: d}
	w.id = await(t, "the window", func() (string, bool) {
		w.mustBeRunning()
		id, err := w.try("search", "--onlyvisible", "--limit", "1", "--name", "^Cudgel ·")
		return id, err == nil
	})
	w.resize(640, 400) // software rendering pays by the pixel
	w.xdotool("windowfocus", "--sync", w.id)
	return w
}

func (w *window) try(args ...string) (string, error) {
	command := exec.Command("xdotool", args...)
	command.Env = append(os.Environ(), "DISPLAY="+w.display.name, "LC_ALL=C.UTF-8")
	out, err := command.CombinedOutput()
	return strings.TrimSpace(string(out)), err
}

func (w *window) xdotool(args ...string) string {
	w.t.Helper()
	w.mustBeRunning()
	out, err := w.try(args...)
	if err != nil {
		w.t.Fatalf("xdotool %v: %v\n%s", args, err, out)
	}
	return out
}

func (w *window) hold(k key)     { w.xdotool("keydown", k.x11) }
func (w *window) release(k key)  { w.xdotool("keyup", k.x11) }
func (w *window) title() string  { return w.xdotool("getwindowname", w.id) }
func (w *window) keptIn() string { return string(w.home) }

func (w *window) resize(width, height int) {
	w.xdotool("windowmove", w.id, "0", "0", "windowsize", w.id, strconv.Itoa(width), strconv.Itoa(height))
}

// leave gives the focus to another program's window.
func (w *window) leave() (back func()) {
	conn := w.display.conn
	other, err := xproto.NewWindowId(conn)
	check(w.t, err)
	screen := xproto.Setup(conn).DefaultScreen(conn)
	xproto.CreateWindow(conn, 0, other, screen.Root, 0, 0, 1, 1, 0, xproto.WindowClassInputOutput, screen.RootVisual, 0, nil)
	xproto.MapWindow(conn, other)
	check(w.t, xproto.SetInputFocusChecked(conn, xproto.InputFocusNone, other, xproto.TimeCurrentTime).Check())
	return func() { w.xdotool("windowfocus", "--sync", w.id) }
}

func (w *window) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(w.display.conn, false, uint16(len(name)), name).Reply()
	check(w.t, err)
	return reply.Atom
}

// send gives the window a client message, of up to three words.
func (w *window) send(message string, first, second, third uint32) {
	id, err := strconv.ParseUint(w.id, 10, 32)
	check(w.t, err)
	request := xproto.ClientMessageEvent{
		Format: 32, Window: xproto.Window(id), Type: w.atom(message),
		Data: xproto.ClientMessageDataUnionData32New([]uint32{first, second, third, 0, 0}),
	}
	check(w.t, xproto.SendEventChecked(w.display.conn, false, request.Window, xproto.EventMaskNoEvent, string(request.Bytes())).Check())
}

// close sends what a window manager's close button does, which xdotool cannot.
func (w *window) close() {
	w.t.Helper()
	w.send("WM_PROTOCOLS", uint32(w.atom("WM_DELETE_WINDOW")), 0, 0)
	w.awaitExit(0)
}

func (w *window) interrupt() {
	w.t.Helper()
	check(w.t, w.cmd.Process.Signal(os.Interrupt))
	w.awaitExit(0)
}
