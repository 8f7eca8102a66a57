package workshop_test

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/workshop"
)

// fidget rolls dice from its first tick, and starts in its second state.
const fidget = `start: Turn
states: {Stand: stand, Turn: look_around}
rules:
  - {from: Turn, after: 0.1s..1s, to: {Stand: 1, Turn: 1}}
  - {from: Stand, after: 0.1s..1s, to: Turn}
`

func TestALinkAReloadAndARestartAreOneRun(t *testing.T) {
	for name, work := range map[string]func(w *window){
		"a brain": func(w *window) { w.set("soldier", fidget) },
		"odds": func(w *window) {
			w.set("soldier", fidget)
			w.slide(0, 0.9)
		},
		"placed soldiers and their brain": func(w *window) {
			w.place("lurker")
			w.place("lurker")
			w.set("lurker", fidget)
		},
		"a removed soldier": func(w *window) { check(t, w.Arrange(replay.Edit{Remove: 1})) },
		"a dropped brain": func(w *window) {
			check(t, w.Drop("a/x.yaml", files.Set{"a/x.yaml": []byte("extends: ../y.yaml"), "y.yaml": []byte(fidget)}.Read))
		},
		"a dropped level": func(w *window) { w.dropLevel("kit/map.tmx", levelFiles("kit/", "Doze")) },
		"a dropped level with no brain of its own": func(w *window) {
			w.dropLevel("map.tmx", levelFiles("", "Doze"))
			check(t, w.Drop("l.yaml", files.Set{"l.yaml": []byte("{kind: level, states: {A: {}, B: {}}, rules: [{from: A, after: 1s, to: B}]}")}.Read))
		},
		"a brain in UTF-16": func(w *window) {
			text := []byte{0xff, 0xfe}
			for _, letter := range []byte(fidget) {
				text = append(text, letter, 0)
			}
			check(t, w.Drop("x.yaml", files.Set{"x.yaml": text}.Read))
		},
	} {
		t.Run(name, func(t *testing.T) {
			plain := newTab(t, newShelf()).open("sandbox").hashes()
			w := newTab(t, newShelf()).open("sandbox")
			w.wait(40)
			work(w)
			reloaded, linked := w.reload(), newTab(t, newShelf()).follow(w.copyLink(), "")
			want := w.restart().hashes()
			if slices.Equal(want, plain) || !slices.Equal(linked.hashes(), want) || !slices.Equal(reloaded.hashes(), want) {
				t.Error("the hashes differ, or the work has no effect")
			}
			for _, role := range w.Roles() {
				if linked.text(role) != w.text(role) || reloaded.text(role) != w.text(role) {
					t.Errorf("the texts of %s differ", role)
				}
			}
		})
	}
}

func TestALinkWithATypoCarriesWhatRunsAndSaysSo(t *testing.T) {
	w := newTab(t, newShelf()).open("yard")
	w.set("soldier", napper("Doze"))
	w.set("soldier", typo)
	newTab(t, newShelf()).follow(w.copyLink(), "").wantRunning("soldier", "Doze")
	if !strings.Contains(w.remark, "Napper’s brain has errors") {
		t.Errorf("it said %q", w.remark)
	}
}

func TestALinkNeitherRunsNorChangesTheReceiversDraft(t *testing.T) {
	sender := newTab(t, newShelf()).open("yard")
	plain := sender.copyLink()
	sender.set("soldier", napper("Theirs"))

	shelf := newShelf()
	newTab(t, shelf).open("yard").set("soldier", napper("Lost")) // not stored, since no frame ends
	own := newTab(t, shelf).open("yard")
	own.set("soldier", napper("Mine"))
	own.wait(30)
	before := maps.Clone(shelf.drafts)

	newTab(t, shelf).follow(plain, "").wantRunning("soldier", "Walk")
	w := newTab(t, shelf).follow(sender.copyLink(), "")
	w.wantRunning("soldier", "Theirs")
	w.wantSaid("The link has changed Napper’s brain", "Your own draft is kept")
	w.soldier().Undo()
	w.wantRunning("soldier", "Mine")
	w.set("soldier", napper("Edited"))
	w.reload().wantRunning("soldier", "Edited")

	newTab(t, shelf).open("yard").wantRunning("soldier", "Mine")
	for key, data := range before {
		if !bytes.Equal(shelf.drafts[key], data) {
			t.Errorf("%s has changed", key)
		}
	}
}

func TestTooMuchForALinkIsRefused(t *testing.T) {
	noise := make([]byte, workshop.MaxLink)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	w := newTab(t, newShelf()).open("yard")
	w.set("soldier", napper("Doze")+"# "+base64.StdEncoding.EncodeToString(noise))
	if err := w.Workshop.CopyLink(); err == nil || w.link != "" {
		t.Errorf("it copied %d bytes", len(w.link))
	}
}

func packed(text string) string {
	var out bytes.Buffer
	packer, _ := flate.NewWriter(&out, flate.BestSpeed)
	_, _ = packer.Write([]byte(text))
	_ = packer.Close()
	return "work-2." + base64.RawURLEncoding.EncodeToString(out.Bytes())
}

func TestABadLinkIsRefusedWithItsCause(t *testing.T) {
	good := newTab(t, newShelf()).open("yard").copyLink()
	for cause, link := range map[string]string{
		"cut short":    good[:len(good)-9],
		"limit is 4":   packed(strings.Repeat(" ", 10*workshop.MaxLinkUnpacked)),
		"too long":     good + strings.Repeat("A", workshop.MaxLink),
		"newer Cudgel": "work-3.AAAA",
		"version 9":    packed(`{"version": 9}`),
		"two brains":   packed(`{"version": 2, "brains": [{"role": "soldier"}, {"role": "soldier"}]}`),
	} {
		if _, err := workshop.ReadLink(link); !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestWhatALinkCannotDoIsLeftOutAndSaid(t *testing.T) {
	w := newTab(t, newShelf()).follow(packed(`{"version": 2, "level": "sandbox",
		"brains": [{"role": "nobody"}, {"role": "yard"}, {"role": "soldier"}],
		"soldiers": [{"route": []}, {"remove": -1}, {"remove": 99}, {"role": "x", "route": [[1, 1]]}, {"role": "soldier", "route": [[-5, 1e300]]}]}`), "")
	w.wait(5)
	w.wantSaid("no such soldier", "stand on the floor", "has errors")
}

func TestALinkOfTheFirstReleaseOpensWhole(t *testing.T) {
	const script = "{kind: level, states: {Quiet: {}}}"
	link := url.Values{
		"soldier": {napper("Doze") + "# 100% of a&b=c+d\n"}, "(level)sandbox": {script}, "lurker": {napper("Lurk")}, "x.yaml": {napper("Later")},
	}.Encode()
	shelf := newShelf()
	shelf.drafts["draft.soldier"] = []byte(napper("Mine"))
	w := newTab(t, shelf).follow(link, "sandbox")
	w.wantRunning("soldier", "Doze")
	w.wantRunning(replay.TheLevel, "Quiet")
	if !strings.HasSuffix(w.text("soldier"), "a&b=c+d\n") {
		t.Errorf("the text is %q", w.text("soldier"))
	}
	w.place("lurker")
	w.wantRunning("lurker", "Lurk")
	w.dropLevel("map.tmx", levelFiles("", "Doze")).wantRunning("x.yaml", "Later")
	if w.Linked() {
		t.Error("the link is used up, and is still wanted")
	}
}

func TestABrainThatBelongsToABuiltInLevelIsEditedLikeAnyOther(t *testing.T) {
	const role = "brains/porter"
	w := newTab(t, newShelf()).open("gatehouse")
	w.set(role, strings.Replace(w.text(role), "after: 3s", "after: 1s", 1))
	want := w.restart().hashes()
	if slices.Equal(want, newTab(t, newShelf()).open("gatehouse").hashes()) {
		t.Fatal("the edit has no effect")
	}
	for name, other := range map[string]*window{
		"link":      newTab(t, newShelf()).follow(w.copyLink(), ""),
		"draft":     w.reload(),
		"recording": newTab(t, newShelf()).dropRecording(w.recording()),
	} {
		if other.text(role) != w.text(role) || !slices.Equal(other.restart().hashes(), want) {
			t.Errorf("the %s runs otherwise, and holds\n%s", name, other.text(role))
		}
	}
}
