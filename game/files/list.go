package files

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

// A folder is listed by reading a path that no file can have: the folder, this
// mark, and an extension. The answer is names, with the mark between them. So
// a Reader that wraps another lists just what it can read.
const listMark = "\x00"

// List returns, in order, the paths of the files with an extension in a folder.
// The folder is empty or ends with a slash, as [path.Split] gives it.
func List(read Reader, folder, extension string) (paths []string) {
	names, err := read(folder + listMark + extension)
	if err != nil {
		return nil
	}
	for name := range strings.SplitSeq(string(names), listMark) {
		paths = append(paths, folder+name)
	}
	return paths
}

// IsListing reports whether a Reader is being asked by List, and not for a file.
func IsListing(path string) bool { return strings.Contains(path, listMark) }

// answer gives List those of a folder's names that it asked for.
func answer(listing string, namesIn func(folder string) []string) ([]byte, error) {
	folder, extension, _ := strings.Cut(listing, listMark)
	names := slices.DeleteFunc(namesIn(folder), func(name string) bool {
		return isHidden(name) || IsListing(name) || !strings.EqualFold(path.Ext(name), extension)
	})
	if len(names) == 0 {
		return nil, refusal(folder, fs.ErrNotExist)
	}
	slices.Sort(names)
	return []byte(strings.Join(names, listMark)), nil
}

func isHidden(name string) bool { return strings.HasPrefix(name, ".") }

func (s Set) namesIn(folder string) (names []string) {
	for file := range s {
		its, name := path.Split(file)
		if its == folder {
			names = append(names, name)
		}
	}
	return names
}

// fileNames takes a folder that cannot be read for an empty one.
func fileNames(entries []fs.DirEntry, _ error) (names []string) {
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}
