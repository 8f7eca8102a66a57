// Repack rewrites a wasm file from Go's linker so that it compresses better.
//
// The linker leaves out runs of zeros by cutting the program's data into up to
// 100,000 segments, each with its address. Zeros cost gzip almost nothing, but
// every address is different. So repack joins the segments into one. The program
// starts with the same bytes in its memory as before.
package main

import (
	"log"
	"os"
)

func repack(path string) error {
	module, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	module, err = joinData(module)
	if err != nil {
		return err
	}
	return os.WriteFile(path, module, 0o644)
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: repack FILE.wasm")
	}
	if err := repack(os.Args[1]); err != nil {
		log.Fatalf("cannot repack %s: %v", os.Args[1], err)
	}
}
