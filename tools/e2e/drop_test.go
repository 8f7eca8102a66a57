//go:build e2e && !js

package e2e

import (
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jezek/xgb/xproto"
)

// drop does what a file manager does, by the XDND protocol.
func (w *window) drop(paths ...string) {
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
	list := ""
	for _, path := range paths {
		list += (&url.URL{Scheme: "file", Path: path}).String() + "\r\n"
	}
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

// kit writes a folder as a level maker has it, and returns its map and its brain.
func kit(t *testing.T, title string) (folder, level, brain string) {
	t.Helper()
	folder = filepath.Join(t.TempDir(), "kit")
	const facing = `<property name="facing"`
	text := strings.NewReplacer("The Moat", title, facing, `<property name="brain" value="brains/x.yaml"/>`+facing).Replace(readFile(t, "testdata/moat.tmx"))
	writeFile(t, filepath.Join(folder, ".git", "old.tmx"), "<map")
	writeFile(t, filepath.Join(folder, "cudgel-yard.yaml"), "{level: yard, inputs: [600 wait]}")
	return folder, writeFile(t, filepath.Join(folder, "map.tmx"), text), writeFile(t, filepath.Join(folder, "brains", "x.yaml"), napper("Doze"))
}

func TestAFolderDroppedOnTheWindowPlaysItsMapAndIsWatched(t *testing.T) {
	w := openWindow(t, newHome(t))
	folder, _, brain := kit(t, "Whole")
	w.drop(folder)
	awaitText(t, w.title, "Whole")
	writeFile(t, brain, napper("Nap"))
	awaitOtto(t, w, "Nap")

	_, level, brain := kit(t, "Parts")
	w.drop(level, filepath.Dir(brain))
	awaitText(t, w.title, "Parts")
	writeFile(t, brain, napper("Snore"))
	awaitOtto(t, w, "Snore")
}

func TestAFileThatHasJustBeenNamedIsWatchedBeforeItExists(t *testing.T) {
	folder, level, brain := kit(t, "Named")
	w := openWindow(t, newHome(t), level)
	awaitOtto(t, w, "Doze")

	writeFile(t, brain, "extends: base.yaml")
	awaitText(t, w.output.String, "base.yaml")
	writeFile(t, filepath.Join(folder, "brains", "base.yaml"), napper("Nap"))
	awaitOtto(t, w, "Nap")

	writeFile(t, level, strings.Replace(readFile(t, level), "brains/x.yaml", "new/y.yaml", 1))
	awaitText(t, w.output.String, "y.yaml")
	writeFile(t, filepath.Join(folder, "new", "y.yaml"), napper("Snore"))
	awaitOtto(t, w, "Snore")
}

func TestThePageFindsAMapsFilesInAFolderOrByName(t *testing.T) {
	p := openPage(t, "?level=yard")
	_, level, brain := kit(t, "Loose")
	p.drop("canvas", level)
	p.awaitText("#notices", `"brains/x.yaml" was not dropped`)
	p.drop("canvas", level, brain)
	awaitText(t, p.title, "Loose")
	awaitOtto(t, p, "Doze")

	folder, _, _ := kit(t, "Whole")
	writeFile(t, filepath.Join(folder, "mine.tiled-project"), `{"propertyTypes": [{"name": "player", "members": [{"name": "health", "value": 9}]}]}`)
	p.drop("canvas", folder)
	awaitText(t, p.title, "Whole")
	carried := awaitOtto(t, p, "Doze").Files
	if len(carried) != 3 || carried["kit/mine.tiled-project"] == nil {
		t.Errorf("the run carries %q, want the map, the brain and the project", carried)
	}
}
