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
	listener, err := listen(flags.Port)
	command.FatalIfErrorf(err)
	fmt.Printf("Play at http://%s/ (Ctrl-C stops the server)\n", listener.Addr())

	server := http.Server{ReadHeaderTimeout: time.Minute, Handler: site(flags.Folder)}
	command.FatalIfErrorf(server.Serve(listener))
}

// listen takes a port that no other computer can reach.
func listen(port uint16) (net.Listener, error) {
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
	if err != nil {
		return nil, fmt.Errorf("%w; try another port, as in make serve PORT=8081", err)
	}
	return listener, nil
}

// site finds the folder anew for each request, since make web replaces it.
func site(folder string) http.Handler {
	files := http.FileServerFS(os.DirFS(folder))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // so that a reload finds a new build
		files.ServeHTTP(w, r)
	})
}
