//go:build e2e && !js

package e2e

import (
	"fmt"
	"io"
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

func TestInAFrameTheGameAsksForAClickAndPausesWithoutFocus(t *testing.T) {
	site := serveSite(t, map[string]http.HandlerFunc{"blog.html": func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!DOCTYPE html><input autofocus><br><iframe src="./?level=yard" width="600" height="340"></iframe>`)
	}})
	p := startChromium(t)
	clickFrame := func() { act(p, chromedp.MouseClickXY(300, 200)) }
	p.play(site + "blog.html")
	p.awaitVisible("#click", true)
	p.awaitText("#click", "Click to play")
	p.awaitTrue("document.activeElement.tagName === 'INPUT'")
	p.awaitText("#scene", "Paused")

	clickFrame()
	p.awaitVisible("#click", false)
	walkRight(t, p)

	p.hold(keyRight)
	p.click("input")
	p.release(keyRight)
	p.awaitText("#scene", "Paused")
	p.awaitVisible("#click", true)
	clickFrame()
	if r := awaitTicks(t, p); r.Inputs[len(r.Inputs)-1] != world.Wait {
		t.Error("the key is still held")
	}

	back := p.leave()
	back() // with no click
	p.awaitVisible("#click", false)

	p.click("input")
	p.awaitVisible("#click", true)
	p.drop("#click", moat(t))
	awaitText(t, p.title, "The Moat")
}

func TestTheLoadingBarFollowsTheDownload(t *testing.T) {
	game, rest := readFile(t, builtSite+"/cudgel.wasm"), make(chan struct{})
	site := serveSite(t, map[string]http.HandlerFunc{"cudgel.wasm": func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/plain") // as a careless host would
		fmt.Fprint(w, game[:len(game)/2])
		select {
		case <-rest:
			fmt.Fprint(w, game[len(game)/2:])
		case <-r.Context().Done():
		}
	}})
	p := startChromium(t)
	p.visit(site)
	p.awaitTrue("Math.abs(" + find("#progress") + ".value - 0.5) < 0.01")
	p.awaitVisible("#progress", true)
	close(rest)
	p.awaitVisible("#cover", false)
}

func TestAPageThatCannotRunSaysWhy(t *testing.T) {
	game := readFile(t, builtSite+"/cudgel.wasm")
	sends := func(text string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, text) }
	}
	hangsUp := func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Length", fmt.Sprint(len(game)))
		sends(game[:len(game)/2])(w, r)
	}
	with := func(file string, handler http.HandlerFunc) string {
		return serveSite(t, map[string]http.HandlerFunc{file: handler})
	}
	index, err := filepath.Abs(builtSite + "/index.html")
	check(t, err)
	cases := []struct{ address, says string }{
		{with("cudgel.wasm", http.NotFound), "cudgel.wasm failed to load (HTTP 404)"},
		{with("cudgel.wasm", sends("<h1>Sign in</h1>")), "the file is damaged"},
		{with("cudgel.wasm", hangsUp), "cudgel.wasm failed to load"},
		{with("wasm_exec.js", http.NotFound), "wasm_exec.js failed to load"},
		{(&url.URL{Scheme: "file", Path: index}).String(), "make serve"},
	}
	p := startChromium(t)
	for _, c := range cases {
		p.visit(c.address)
		p.awaitText("#message", "Cudgel cannot run", c.says)
		p.awaitVisible("#message", true)
		p.awaitVisible("#progress", false)
	}

	p = startChromium(t, chromedp.Flag("disable-3d-apis", true))
	p.visit(serveSite(t, nil))
	p.awaitText("#message", "no WebGL")
	p.awaitVisible("#message", true)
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
	if got := fmt.Sprint(*keep(t, p).Setup.Seed); got != seed {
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
	p.awaitText("#problems", markup)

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
	p.openEditor()
	p.drop("#sheet", writeFile(t, filepath.Join(folder, "napper.yaml"), napper("Doze")))
	p.awaitText("#scene", "is in Doze")
	p.awaitTrue(find("#text") + ".value.includes('Napper')")

	for name, text := range map[string]string{"notes.txt": "milk", "cut.tmx": "<map", "bad.yaml": napper("Nap") + "rulez: []\n"} {
		p.drop("canvas", writeFile(t, filepath.Join(folder, name), text))
		p.awaitText("#notices", name)
	}
	p.backToGame()
	if r := awaitTicks(t, p); r.Setup.Level != "yard" || r.last["Otto"].State != "Doze" {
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
	if r := awaitTicks(t, p); r.Inputs[len(r.Inputs)-1] != world.Wait {
		t.Error("the stick is still held")
	}
}

// awaitFrames lets the game take in what has happened, and draw.
func (p *page) awaitFrames() {
	p.t.Helper()
	eval[chromedp.Void](p, "(async () => { for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame); })()")
}
