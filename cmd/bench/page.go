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
)

const barePage = `<!doctype html><body><script src="wasm_exec.js"></script><script>
const go = new Go();
WebAssembly.instantiateStreaming(fetch("bare.wasm"), go.importObject).then(r => go.run(r.instance));
</script>`

// stopwatch reports the time of the frame after the first one that draws.
const stopwatch = `<script>
const gl = WebGL2RenderingContext.prototype, draw = gl.drawElements;
let draws = 0;
gl.drawElements = function (...args) {
  if (draws++ == 0) requestAnimationFrame(() => fetch("/drawn?ms=" + performance.now()));
  return draw.apply(this, args);
};
</script>`

// firstFrame returns the milliseconds that a page takes to draw, in a fresh
// Chromium, from loopback.
func firstFrame(page string) float64 {
	drawn, mux := make(chan float64, 1), http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir(built+"/web")))
	mux.Handle("/bare.wasm", http.FileServer(http.Dir(built)))
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, page+stopwatch) })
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
	browser := exec.Command(cmp.Or(os.Getenv("CHROMIUM"), "chromium"), append(flags, server.URL)...)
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
	ms := race(5, func() float64 { return firstFrame(page) }, func() float64 { return firstFrame(barePage) })
	row("First frame in Chromium", "ms", ms[0], "a bare Ebitengine page", ms[1], 0.5)
	const budget = 5.3 // MB
	bare := gzippedMegabytes(built + "/bare.wasm")
	row("Download, gzipped (the target is 5.3 MB)", "MB", gzippedMegabytes(built+"/web/cudgel.wasm"), "a bare Ebitengine page", bare, bare/budget)
}
