//go:build e2e && !js

package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/cudgel/cudgel/game/world"
)

func TestTheServedPageTakesKeysWithoutAClick(t *testing.T) {
	folder, err := filepath.Abs(builtSite)
	check(t, err)
	server := newHome(t).start(t, "serve", nil, "--port", "0", folder)
	site := regexp.MustCompile(`http://\S+`).FindString(awaitText(t, server.output.String, "http://127.0.0.1:", "\n"))
	p := startChromium(t)
	p.play(site)
	p.awaitVisible("#click", false)
	p.awaitText("#scene", "Title")
	tap(p, keyEnter)
	awaitText(t, p.title, "The Yard", "Deterministic")
	walkRight(t, p)

	eval[chromedp.Void](p, "document.activeElement.blur()") // as after a click on the page beside the game
	tap(p, keyTwo)
	awaitText(t, p.title, "Randomized")
}

func TestTheBrowserKeepsItsShortcuts(t *testing.T) {
	const control = 2
	p := openPage(t, "?level=yard")
	taken := func(press input.DispatchKeyEventParams) bool {
		eval[chromedp.Void](p, "addEventListener('keydown', (event) => { window.heard = event; }, {capture: true, once: true})")
		press.Type = input.DispatchKeyEventTypeKeyDown
		call(p, input.DispatchKeyEvent, press)
		return eval[bool](p, "heard.defaultPrevented")
	}
	if taken(input.DispatchKeyEventParams{Code: "F5", Key: "F5"}) || taken(input.DispatchKeyEventParams{Code: "KeyL", Key: "l", Modifiers: control}) {
		t.Error("the game swallowed a shortcut")
	}
	if !taken(input.DispatchKeyEventParams{Code: "Tab", Key: "Tab"}) {
		t.Error("Tab, which opens the inspector, was left to the browser")
	}
}

func (p *page) awaitParameters(want url.Values) {
	p.t.Helper()
	await(p.t, "the address to hold "+want.Encode(), func() (string, bool) {
		address, err := url.Parse(p.address())
		check(p.t, err)
		return address.String(), address.Query().Encode() == want.Encode() && address.Path == subPath
	})
}

func TestTheAddressChoosesTheGameAndIsKeptCurrent(t *testing.T) {
	const seed = "18446744073709551615" // past what a JavaScript number holds
	p := openPage(t, "?LEVEL=Yard&Mode=RANDOMIZED&sEEd="+seed)
	awaitText(t, p.title, "The Yard", "Randomized")
	got := fmt.Sprint(*keep(t, p).Setup.Seed)
	if got != seed {
		t.Errorf("the seed is %s, want %s", got, seed)
	}
	p.awaitParameters(url.Values{"level": {"yard"}, "mode": {"randomized"}, "seed": {seed}})
	tap(p, keyOne)
	p.awaitParameters(url.Values{"level": {"yard"}, "mode": {"deterministic"}, "seed": {seed}})
	p.drop("canvas", moat(t))
	p.awaitParameters(url.Values{"mode": {"deterministic"}, "seed": {seed}})
}

func TestMarkupInALinkOrAFileStaysText(t *testing.T) {
	const markup = `<img src=x id=injected>`
	brain := url.Values{"soldier": {napper(markup) + markup + ": 1\n"}}
	p := openPage(t, "?"+url.Values{"level": {markup}, "mode": {markup + "m"}, "seed": {markup + "s"}}.Encode()+"#"+brain.Encode())
	p.awaitText("#notices", markup+`"`, markup+"m", markup+"s")
	tap(p, keyEnter)
	awaitText(t, p.title, "The Yard")
	p.awaitText("#scene", "the text of Soldier’s brain has errors")

	path := moat(t)
	escaped := strings.NewReplacer("<", "&lt;", ">", "&gt;").Replace(markup)
	p.drop("canvas", writeFile(t, path, strings.NewReplacer("The Moat", escaped, `"Otto"`, `"`+escaped+`"`).Replace(readFile(t, path))))
	awaitText(t, p.title, markup)
	p.awaitText("#scene", markup)
	if eval[bool](p, find("#injected")+" !== null") {
		t.Error("the markup became an element")
	}
}

func TestADroppedBrainRunsAndABadFileChangesNothing(t *testing.T) {
	folder := t.TempDir()
	p := openPage(t, "?level=yard")
	p.drop("canvas", writeFile(t, filepath.Join(folder, "napper.yaml"), napper("Doze")))
	p.awaitText("#scene", "is in Doze")

	for name, text := range map[string]string{"notes.txt": "milk", "cut.tmx": "<map", "bad.yaml": napper("Nap") + "rulez: []\n"} {
		p.drop("canvas", writeFile(t, filepath.Join(folder, name), text))
		p.awaitText("#notices", name)
	}
	r := awaitTicks(t, p)
	if r.Setup.Level != "yard" || r.last["Otto"].State != "Doze" {
		t.Errorf("a bad file disturbed the game: %v", r)
	}
}

func TestTheCanvasHasOnePixelForEachOfTheScreens(t *testing.T) {
	p := openPage(t, "?level=yard")
	for _, s := range []screen{{640, 400, 1, false}, {644, 404, 1.25, false}, {360, 640, 2, true}, {640, 360, 2, true}} {
		p.emulate(s)
		p.reload() // Ebitengine reads the scale once
		p.awaitTrue(fmt.Sprintf("(c => c.width === %v && c.height === %v && c.clientWidth === %d)(%s)",
			float64(s.width)*s.scale, float64(s.height)*s.scale, s.width, find("canvas")))
	}
}

func TestAThumbSteersUntilTheSystemTakesItAway(t *testing.T) {
	site := serveSite(t, nil)
	p := startChromium(t)
	p.emulate(screen{640, 360, 1, true})
	p.play(site)
	act(p, chromedp.TapXY(320, 180))
	p.awaitText("#scene", "is in")

	// Saving a run takes a key, which puts the touch controls away, so the scene tells of the walk.
	p.drop("canvas", moat(t))
	awaitText(t, p.title, "The Moat")
	p.awaitFrames()
	p.touch(input.DispatchTouchEventTypeTouchStart, [2]float64{100, 200})
	p.awaitFrames()
	p.touch(input.DispatchTouchEventTypeTouchMove, [2]float64{140, 200})
	p.awaitText("#scene", "Otto is in Chase")
	p.touch(input.DispatchTouchEventTypeTouchCancel)
	r := awaitTicks(t, p)
	if r.Inputs[len(r.Inputs)-1] != world.Wait {
		t.Error("the stick is still held")
	}
}

// awaitFrames lets the game take in what has happened, and draw.
func (p *page) awaitFrames() {
	p.t.Helper()
	eval[chromedp.Void](p, "(async () => { for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame); })()")
}

// Such is an image that is dragged from another page.
func TestADropWithNoFileBehindItIsRefused(t *testing.T) {
	p := openPage(t, "?level=yard")
	eval[chromedp.Void](p, `{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(['GIF89a'], 'cat.gif', {type: 'image/gif'}));
		document.querySelector('canvas').dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));
	}`)
	p.awaitText("#toast", "not a file on this computer")
	walkRight(t, p)
}

func TestAHostThatForbidsDevicesStillGetsAGame(t *testing.T) {
	index := readFile(t, builtSite+"/index.html")
	site := serveSite(t, map[string]http.HandlerFunc{"": func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Permissions-Policy", "gamepad=(), keyboard-map=(), fullscreen=(), autoplay=()")
		fmt.Fprint(w, index)
	}})
	p := startChromium(t)
	p.play(site + "?level=yard")
	p.awaitTrue("!document.featurePolicy.allowsFeature('gamepad')")
	walkRight(t, p)
}
