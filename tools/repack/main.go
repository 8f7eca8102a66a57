// Repack rewrites a wasm file from Go's linker so that it gzips better. It only
// changes how the file is laid out: the program has the same instructions, and
// starts with the same bytes in its memory.
package main

import (
	"log"
	"os"
)

func repack(file []byte) ([]byte, error) {
	m, err := readModule(file)
	if err != nil {
		return nil, err
	}
	m.joinData()
	m.sortFunctions()
	return m.bytes(), m.err
}

func repackFile(path string) error {
	file, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	file, err = repack(file)
	if err != nil {
		return err
	}
	return os.WriteFile(path, file, 0o644)
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: repack FILE.wasm")
	}
	if err := repackFile(os.Args[1]); err != nil {
		log.Fatalf("cannot repack %s: %v", os.Args[1], err)
	}
}
