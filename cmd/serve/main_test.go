package main

import (
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func build(t *testing.T, folder, game string) {
	t.Helper()
	if err := os.RemoveAll(folder); err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(folder, fstest.MapFS{"index.html": {Data: []byte("page")}, "cudgel.wasm": {Data: []byte(game)}}); err != nil {
		t.Fatal(err)
	}
}

func get(site http.Handler, path string) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	site.ServeHTTP(response, httptest.NewRequest(http.MethodGet, path, nil))
	return response
}

func TestAReloadFindsANewBuild(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "web")
	handler := site(folder)
	for _, game := range []string{"old", "new"} {
		build(t, folder, game)
		got := get(handler, "/cudgel.wasm")
		header := got.Header()
		if got.Body.String() != game || header.Get("Cache-Control") != "no-cache" || header.Get("Content-Type") != "application/wasm" {
			t.Errorf("got %q with %v, want %q as uncached wasm", got.Body, header, game)
		}
	}
}

func TestOnlyTheFolderIsServed(t *testing.T) {
	parent := t.TempDir()
	build(t, parent, "private")
	build(t, filepath.Join(parent, "web"), "public")
	handler := site(filepath.Join(parent, "web"))
	got := get(handler, "/?level=yard").Body.String()
	if got != "page" {
		t.Errorf("the front page is %q", got)
	}
	for _, path := range []string{"/../cudgel.wasm", "/%2e%2e/cudgel.wasm"} {
		if get(handler, path).Body.String() == "private" {
			t.Errorf("%s led out of the folder", path)
		}
	}
}

func TestThePortIsOnLoopbackAndABusyOneGetsAHint(t *testing.T) {
	listener, err := listen(0)
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	address := listener.Addr().(*net.TCPAddr).AddrPort()
	if !address.Addr().IsLoopback() {
		t.Errorf("it listens on %v", address)
	}
	if _, err := listen(address.Port()); err == nil || !strings.Contains(err.Error(), "PORT=") {
		t.Errorf("a busy port gave %v", err)
	}
}
