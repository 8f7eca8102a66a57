//go:build e2e && !js

package e2e

import (
	"net/url"
	"strings"
	"testing"

	"github.com/jezek/xgb/xproto"
)

// drop does what a file manager does, by the XDND protocol.
func (w *window) drop(path string) {
	w.t.Helper()
	conn := w.display.conn
	source, err := xproto.NewWindowId(conn)
	check(w.t, err)
	xproto.CreateWindow(conn, 0, source, xproto.Setup(conn).DefaultScreen(conn).Root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil)
	xproto.SetSelectionOwner(conn, source, w.atom("XdndSelection"), xproto.TimeCurrentTime)
	const version = 5 << 24
	w.send("XdndEnter", uint32(source), version, uint32(w.atom("text/uri-list")))
	w.send("XdndDrop", uint32(source), 0, 0)

	asked := await(w.t, "the game to ask what was dropped", func() (xproto.SelectionRequestEvent, bool) {
		event, _ := conn.PollForEvent()
		request, ok := event.(xproto.SelectionRequestEvent)
		return request, ok
	})
	list := (&url.URL{Scheme: "file", Path: path}).String() + "\r\n"
	xproto.ChangeProperty(conn, xproto.PropModeReplace, asked.Requestor, asked.Property, asked.Target, 8, uint32(len(list)), []byte(list))
	answer := xproto.SelectionNotifyEvent{Requestor: asked.Requestor, Selection: asked.Selection, Target: asked.Target, Property: asked.Property}
	check(w.t, xproto.SendEventChecked(conn, false, asked.Requestor, 0, string(answer.Bytes())).Check())
}

func TestFilesDroppedOnTheWindowAreOpenedAndWatched(t *testing.T) {
	h := newHome(t)
	w := openWindow(t, h)
	w.drop(moat(t))
	awaitText(t, w.title, "The Moat")

	brain := writeFile(t, h.path("мой brain.yaml"), napper("Doze"))
	w.drop(brain)
	awaitOtto(t, w, "Doze")
	writeFile(t, brain, napper("Nap"))
	awaitOtto(t, w, "Nap")

	w.drop(writeFile(t, h.path("bad.yaml"), strings.Replace(napper("Snore"), "Snore", "Snore: [", 1)))
	awaitText(t, w.output.String, "bad.yaml")
	awaitOtto(t, w, "Nap")

	w.drop(writeFile(t, h.path("script.yaml"), "{level: crypt, mode: randomized, inputs: [600 wait]}"))
	awaitText(t, w.title, "The Crypt", "Randomized")
}
