package workshop_test

import (
	"errors"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/workshop"
)

const role, file = "kit/x.yaml", "/home/kit/x.yaml"

func openKit(t *testing.T) (*window, disk) {
	d := disk(levelFiles("/home/kit/", "Doze"))
	return newWindow(t, d, newShelf()).open("kit/map.tmx"), d
}

func wantError(t *testing.T, want error) func(string, error) {
	return func(_ string, err error) {
		t.Helper()
		if !errors.Is(err, want) {
			t.Fatalf("got %v, want %v", err, want)
		}
	}
}

func TestSaveWritesTheBrainsOwnFile(t *testing.T) {
	w, d := openKit(t)
	w.set(role, napper("Nap"))
	wantError(t, nil)(w.Brain(role).Save())
	w.FileChanged(role)
	if string(d[file]) != napper("Nap") || w.Brain(role).Unsaved() || w.said != "" {
		t.Errorf("the file holds %q, and it said %q", d[file], w.said)
	}
	d[file] = []byte(napper("Outside"))
	w.FileChanged(role)
	w.wantRunning(role, "Outside")
}

func TestABuiltInBrainNeedsANameAndIsThenThatFile(t *testing.T) {
	d := disk{"/home/taken.yaml": []byte("theirs"), "/home/base.yaml": []byte(napper("Base"))}
	w := newWindow(t, d, newShelf()).open("yard")
	b := w.soldier()
	w.set("soldier", napper("First"))
	w.set("soldier", "extends: base.yaml\n")
	wantError(t, workshop.ErrNeedsName)(b.Save())
	wantError(t, fs.ErrExist)(b.SaveAs("taken"))
	for _, name := range []string{"", "../up", `a\b`, ".hidden"} {
		if _, err := b.SaveAs(name); err == nil {
			t.Errorf("it saved as %q", name)
		}
	}
	where, err := b.SaveAs(" mine ")
	check(t, err)
	if !strings.Contains(where, "/home/mine.yaml") || !b.Running() || !slices.Equal(w.Paths(), []string{"/home/mine.yaml", "/home/base.yaml"}) {
		t.Errorf("it said %q, and watches %q", where, w.Paths())
	}
	b.Undo()
	wantError(t, nil)(b.Save())
	if string(d["/home/mine.yaml"]) != napper("First") || string(d["/home/taken.yaml"]) != "theirs" {
		t.Errorf("the disk holds %q", d)
	}

	w.wait(30)
	d["/home/mine.yaml"] = []byte(napper("Tomorrow"))
	newWindow(t, d, w.shelf).open("yard").wantRunning("soldier", "Tomorrow")
}

func TestAnOutsideChangeAndUnsavedWorkAreBothKept(t *testing.T) {
	w, d := openKit(t)
	w.draft(role, "Mine")
	d[file] = []byte(napper("Outside"))
	w.FileChanged(role)
	afterCrash := newWindow(t, d, w.shelf).open("kit/map.tmx")
	for name, w := range map[string]*window{"a.yaml": w, "b.yaml": afterCrash} {
		b := w.Brain(role)
		w.wantSaid("another program has changed it")
		w.wantRunning(role, "Mine")
		wantError(t, workshop.ErrChangedOutside)(b.Save())
		b.Reload()
		w.wantRunning(role, "Outside")
		b.Undo()
		wantError(t, nil)(b.SaveAs(name))
		if string(d[file]) != napper("Outside") || string(d["/home/kit/"+name]) != napper("Mine") {
			t.Errorf("the disk holds %q", d)
		}
	}
}

func TestUnsavedWorkIsFoundByAnyPathToItsLevel(t *testing.T) {
	w, d := openKit(t)
	w.draft(role, "Mine")
	w = newWindow(t, d, w.shelf).open("/home/kit/map.tmx")
	w.wantRunning(file, "Mine")
	wantError(t, nil)(w.Brain(file).Save())
}

func TestAStrangerCannotChooseWhereSaveWrites(t *testing.T) {
	own, d := openKit(t)
	own.wait(5)
	before := maps.Clone(d)
	for name, arrive := range map[string]func(*window) *window{
		"recording": func(w *window) *window { return w.dropRecording(own.recording()) },
		"script":    func(w *window) *window { return w.dropRecording([]byte("{level: kit/map.tmx, inputs: [9 wait]}")) },
		"link": func(w *window) *window {
			return w.follow(packed(`{"version": 2, "level": "yard", "brains": [
				{"role": "soldier", "ref": "/home/kit/x.yaml", "text": "extends: soldier", "access": 2, "on_disk": "extends: soldier"}]}`), "")
		},
	} {
		w := arrive(newWindow(t, d, newShelf()))
		w.set(w.Roles()[0], napper("Theirs"))
		b := w.Brain(w.Roles()[0])
		wantError(t, workshop.ErrNeedsName)(b.Save())
		wantError(t, nil)(b.SaveAs(name))
		before["/home/"+name+".yaml"] = []byte(napper("Theirs"))
	}
	if !reflect.DeepEqual(d, before) {
		t.Errorf("the disk holds %q", d)
	}
}
