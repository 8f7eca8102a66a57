//go:build !js

package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strconv"
	"time"

	"github.com/cudgel/cudgel/game/level"
)

const barePage = `<!doctype html><body><script src="wasm_exec.js"></script><script>
const go = new Go();
WebAssembly.instantiateStreaming(fetch("bare.wasm"), go.importObject).then(r => go.run(r.instance));
</script>`

// firstFrame reports the time of the frame after the first one that draws.
const firstFrame = `<script>
const gl = WebGL2RenderingContext.prototype, draw = gl.drawElements;
let draws = 0;
gl.drawElements = function (...args) {
  if (draws++ == 0) requestAnimationFrame(() => fetch("/drawn?ms=" + performance.now()));
  return draw.apply(this, args);
};
</script>`

// usualFrame reports the median time that the game's frames take, once it has
// warmed up. A slow screen adds to it, as a frame then holds several ticks.
const usualFrame = `<script>
const request = requestAnimationFrame, times = [];
window.requestAnimationFrame = frame => request(now => {
  const start = performance.now();
  frame(now);
  if (times.push(performance.now() - start) == 160) fetch("/drawn?ms=" + times.slice(60).sort((a, b) => a - b)[50]);
});
</script>`

// visit returns the milliseconds that a page reports, in a fresh Chromium, from
// loopback.
func visit(page, query string) float64 {
	drawn, mux := make(chan float64, 1), http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir(built+"/web")))
	mux.Handle("/bare.wasm", http.FileServer(http.Dir(built)))
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, page) })
	mux.HandleFunc("/drawn", func(_ http.ResponseWriter, r *http.Request) { drawn <- must(strconv.ParseFloat(r.FormValue("ms"), 64)) })
	server := httptest.NewServer(mux)
	defer server.Close()

	profile := must(os.MkdirTemp("", "cudgel-bench"))
	defer os.RemoveAll(profile)
	flags := []string{
		"--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--window-size=1280,720", "--user-data-dir=" + profile,
		"--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox")
	}
	browser := exec.Command(cmp.Or(os.Getenv("CHROMIUM"), "chromium"), append(flags, server.URL+query)...)
	check(browser.Start())
	defer func() {
		check(browser.Process.Signal(os.Interrupt))
		_ = browser.Wait() // it was told to stop
	}()
	select {
	case ms := <-drawn:
		return ms
	case <-time.After(time.Minute):
		log.Panic("bench: the page drew nothing")
		return 0
	}
}

func gzippedMegabytes(path string) float64 {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	must(w.Write(must(os.ReadFile(path))))
	check(w.Close())
	return float64(packed.Len()) / 1e6
}

func timePage() {
	page := string(must(os.ReadFile(built + "/web/index.html")))
	ms := race(5, func() float64 { return visit(page+firstFrame, "") }, func() float64 { return visit(barePage+firstFrame, "") })
	row("First frame in Chromium", "ms", ms[0], "a bare Ebitengine page", ms[1], 0.5)
	slowest, cost := "", 0.0
	for _, name := range level.Story() {
		if ms := visit(page+usualFrame, "?level="+name); ms > cost {
			slowest, cost = name, ms
		}
	}
	row("A frame in Chromium of the slowest level, "+slowest, "ms", cost, "a frame at 60 Hz", 1000.0/60, 0)
	row("A frame in Chromium, 10,000 on screen", "ms", visit(page+usualFrame, "?level=horde"), "a frame at 60 Hz", 1000.0/60, 0)
	const budget = 5.5 // MB
	bare := gzippedMegabytes(built + "/bare.wasm")
	row("Download, gzipped (the target is 5.5 MB)", "MB", gzippedMegabytes(built+"/web/cudgel.wasm"), "a bare Ebitengine page", bare, bare/budget)
}
