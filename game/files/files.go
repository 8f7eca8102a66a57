// Package files is where levels, brains and recordings come from: the disk, or
// a set held in memory. Paths are slash-separated.
package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// MaxBytes is the size of the largest file that the game reads.
const MaxBytes = 256 << 20

// Reader returns the contents of a file. Those of this package also answer [List].
type Reader func(path string) ([]byte, error)

// Set is files held in memory, by path.
type Set map[string][]byte

// Read is a Reader for the set.
func (s Set) Read(path string) ([]byte, error) {
	if IsListing(path) {
		return answer(path, s.namesIn)
	}
	if data, ok := s[path]; ok {
		return data, nil
	}
	return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
}

// Keep returns a Reader that reads each file once, and keeps it in the set.
func (s Set) Keep(read Reader) Reader {
	return func(path string) ([]byte, error) {
		if data, ok := s[path]; ok {
			return data, nil
		}
		data, err := read(path)
		if err == nil {
			s[path] = data
		}
		return data, err
	}
}

// Noting returns a Reader that notes each file that is asked for, found or not.
func Noting(read Reader, paths *[]string) Reader {
	return func(path string) ([]byte, error) {
		if !IsListing(path) {
			*paths = append(*paths, path)
		}
		return read(path)
	}
}

// Only returns those of the named files that are in the set.
func (s Set) Only(paths []string) Set {
	only := Set{}
	for _, path := range paths {
		if data, ok := s[path]; ok {
			only[path] = data
		}
	}
	return only
}

// Disk is a Reader for ordinary files. It refuses devices and pipes, on which a
// stranger's level could otherwise make the game wait for ever.
func Disk(path string) ([]byte, error) {
	if IsListing(path) {
		return answer(path, func(folder string) []string { return fileNames(os.ReadDir(filepath.FromSlash(folder + "."))) })
	}
	info, err := os.Stat(filepath.FromSlash(path))
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular() && !info.IsDir():
		return nil, refusal(path, errors.New("this is not an ordinary file"))
	case info.Size() > MaxBytes:
		return nil, refusal(path, errTooLarge)
	}
	return Stream(path)
}

// Stream is a Reader for a file that the user named, which may be a pipe.
func Stream(path string) ([]byte, error) {
	file, err := os.Open(filepath.FromSlash(path))
	if err != nil {
		return nil, err
	}
	return readAll(path, file)
}

// Limited returns a Reader for a file system.
func Limited(fsys fs.FS) Reader {
	return func(name string) ([]byte, error) {
		if IsListing(name) {
			return answer(name, func(folder string) []string { return fileNames(fs.ReadDir(fsys, path.Clean(folder))) })
		}
		file, err := fsys.Open(name)
		if err != nil {
			return Set{}.Read(name) // a path that leads out of it is as good as missing
		}
		return readAll(name, file)
	}
}

func readAll(path string, file fs.File) ([]byte, error) {
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, refusal(path, errors.New("this is a folder; name a file in it"))
	}
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if len(data) > MaxBytes {
		return nil, refusal(path, errTooLarge)
	}
	return data, err
}

var errTooLarge = fmt.Errorf("too large: the limit is %d MB", MaxBytes>>20)

func refusal(path string, cause error) error {
	return &fs.PathError{Op: "open", Path: path, Err: cause}
}
