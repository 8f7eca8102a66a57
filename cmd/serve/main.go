// Serve serves the browser build on this computer alone.
package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/alecthomas/kong"
)

func main() {
	var flags struct {
		Port   uint16 `default:"8080" help:"The port, or 0 for any that is free."`
		Folder string `arg:"" default:"dist/web" type:"existingdir" help:"What make web wrote."`
	}
	command := kong.Parse(&flags, kong.Name("serve"))
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", flags.Port))
	command.FatalIfErrorf(err, "try another port, as in make serve PORT=8081")
	fmt.Printf("Play at http://%s/ (Ctrl-C stops the server)\n", listener.Addr())

	files := http.FileServerFS(os.DirFS(flags.Folder))
	server := http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // so that a reload finds a new build
		files.ServeHTTP(w, r)
	})}
	command.FatalIfErrorf(server.Serve(listener))
}
