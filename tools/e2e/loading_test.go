//go:build e2e && !js

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestTheLoadingBarFollowsTheDownloadAndTellsOfAStall(t *testing.T) {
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
	p.awaitText("#message", "stalled")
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
	type failure struct{ address, says string }
	cases := []failure{
		{with("cudgel.wasm", http.NotFound), "cudgel.wasm failed to load (HTTP 404)"},
		{with("cudgel.wasm", sends("<h1>Sign in</h1>")), "the file is damaged"},
		{with("cudgel.wasm", hangsUp), "cudgel.wasm failed to load"},
		{with("cudgel.js", sends("<h1>Sign in</h1>")), "cudgel.js failed to load"},
		{(&url.URL{Scheme: "file", Path: index}).String(), "make serve"},
	}
	scripts, err := filepath.Glob(builtSite + "/*.js")
	check(t, err)
	for _, script := range scripts {
		name := filepath.Base(script)
		breaks := func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusInternalServerError) }
		cases = append(cases, failure{with(name, breaks), name + " failed to load"})
	}
	p := startChromium(t)
	p.excused = "Uncaught SyntaxError: Unexpected token '<'"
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

func TestAScriptThatStallsIsToldOf(t *testing.T) {
	script, rest := readFile(t, builtSite+"/cudgel.js"), make(chan struct{})
	site := serveSite(t, map[string]http.HandlerFunc{"cudgel.js": func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-rest:
			fmt.Fprint(w, script)
		case <-r.Context().Done():
		}
	}})
	p := startChromium(t)
	call(p, cdppage.Navigate, cdppage.NavigateParams{URL: site}) // visit would wait for the script
	p.awaitText("#message", "stalled")
	close(rest)
	p.awaitVisible("#cover", false)
}
