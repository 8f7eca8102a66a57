package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`(?i)^(licen[sc]e|copying|notice|patents)(\.(txt|md))?$`)

// writeLicences gathers those of all that a platform's build links. A package
// may have one of its own, in any folder between it and its module's.
func (p platform) writeLicences(path string) error {
	list, err := p.goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{else}}Go\t{{.Root}}\t{{.Root}}{{end}}", "./cmd/cudgel")
	if err != nil {
		return err
	}
	files := map[string]string{"The Go fonts": "game/paint/fonts/LICENSE"} // by heading
	for line := range strings.Lines(list) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		module, top, licensed := fields[0], fields[1], false
		for dir := fields[2]; len(dir) >= len(top); dir = filepath.Dir(dir) {
			entries, err := os.ReadDir(dir)
			if err != nil {
				return err
			}
			for _, entry := range entries {
				file := filepath.Join(dir, entry.Name())
				if licenceFile.MatchString(entry.Name()) {
					files[module+filepath.ToSlash(file[len(top):])], licensed = file, true
				}
			}
		}
		if !licensed {
			return fmt.Errorf("%s has no licence file", module)
		}
	}
	var text []byte
	for _, heading := range slices.Sorted(maps.Keys(files)) {
		licence, err := os.ReadFile(files[heading])
		if err != nil {
			return err
		}
		text = fmt.Appendf(text, "==== %s ====\n\n%s\n", heading, licence)
	}
	return os.WriteFile(path, text, 0o644)
}
