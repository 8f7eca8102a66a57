package files

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
)

// mostWalked keeps the game from stalling when a huge folder is dropped on it.
const mostWalked = 2000

// Walk returns the files that were dropped themselves, and those in the folders
// that were dropped, the nearest to the top first. It reads none of them, and
// passes over what is hidden in a folder.
func Walk(dropped fs.FS) (loose, nested []string) {
	folders := []string{"."}
	for i := 0; i < len(folders) && len(folders)+len(nested) < mostWalked; i++ {
		entries, _ := fs.ReadDir(dropped, folders[i]) // one that cannot be read is as good as empty
		var inner, found []string
		for _, entry := range entries {
			name := path.Join(folders[i], entry.Name())
			switch {
			case i > 0 && isHidden(entry.Name()):
			case entry.IsDir():
				inner = append(inner, name)
			default:
				found = append(found, name)
			}
		}
		slices.Sort(inner) // not every system gives them in order
		slices.Sort(found)
		folders = append(folders, inner...)
		if i == 0 {
			loose = found
		} else {
			nested = append(nested, found...)
		}
	}
	return loose, nested
}

// ByName returns a Reader for files that were dropped without their folders. In
// place of a path that is missing, it reads the only file with that last name.
func ByName(read Reader, dropped []string) Reader {
	standsFor := map[string]string{}
	return func(wanted string) ([]byte, error) {
		data, err := read(wanted)
		if !errors.Is(err, fs.ErrNotExist) || IsListing(wanted) || path.Ext(wanted) == "" {
			return data, err
		}
		const advice = "drop the folder that holds all the files"
		namesakes := slices.DeleteFunc(slices.Clone(dropped), func(name string) bool { return path.Base(name) != path.Base(wanted) })
		switch {
		case len(namesakes) == 0:
			return nil, fmt.Errorf("%q was not dropped; drop it together with the file that names it", wanted)
		case len(namesakes) > 1:
			return nil, fmt.Errorf("%q could be %q or %q; %s", wanted, namesakes[0], namesakes[1], advice)
		}
		file := namesakes[0]
		other, taken := standsFor[file]
		if taken && other != wanted {
			return nil, fmt.Errorf("%q could be %q or %q; %s", file, other, wanted, advice)
		}
		standsFor[file] = wanted
		return read(file)
	}
}
