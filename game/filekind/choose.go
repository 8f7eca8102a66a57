package filekind

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
)

// Choose picks the one to open of several files that were dropped together: a
// trial, or else a recording, or else a map, or else a brain.
func Choose(names []string, read files.Reader) (chosen string, kind Kind, err error) {
	if len(names) == 0 {
		return "", Unknown, ErrUnknown
	}
	// A picture or a film among them is not worth reading.
	likely := withExtension(names, slices.Concat(levelExtensions, yamlExtensions, []string{"", ".txt"})...)
	if len(likely) == 0 {
		likely = names[:1]
	}
	var failure error
	best := 0
	for _, name := range likely {
		data, err := read(name)
		if err != nil {
			failure = problem.From(err, problem.Place{File: name})
			continue
		}
		its := Of(name, data)
		rank := rankOf(name, its, data)
		if rank > best {
			chosen, kind, best = name, its, rank
		}
	}
	switch {
	case best > 0:
		return chosen, kind, nil
	case failure != nil:
		return "", Unknown, failure
	}
	return "", Unknown, problem.From(ErrUnknown, problem.Place{File: likely[0]})
}

func rankOf(name string, kind Kind, data []byte) int {
	if kind == Level && !isMap(name, data) {
		return 1 // a tileset or a template, which is opened only to say so
	}
	return 2 * slices.Index([]Kind{Unknown, Brain, Level, Recording, Trial}, kind)
}

func isMap(name string, data []byte) bool {
	holds := func(text string) bool { return bytes.Contains(data, []byte(text)) }
	return hasExtension(name, ".tmx", ".tmj") || holds("tilewidth") && (holds("<map") || holds(`"layers"`))
}

// Shortlist returns what Choose should choose from when folders were dropped.
// A trial, a map or a recording that was dropped itself comes first. Then come a trial and
// the map nearest to the top of a folder, since the runs beside them were only saved there.
func Shortlist(loose, nested []string, read files.Reader) []string {
	if len(nested) == 0 {
		return loose
	}
	chosen, kind, _ := Choose(loose, read)
	if kind == Trial || kind == Recording || hasExtension(chosen, ".tmx", ".tmj") {
		return []string{chosen}
	}
	const mostRead = 50 // files, since a folder that has no map may be any folder
	yaml := withExtension(nested, yamlExtensions...)
	yaml = yaml[:min(len(yaml), mostRead)]
	if name, its, _ := Choose(yaml, read); its == Trial {
		return []string{name}
	}
	maps := withExtension(nested, ".tmx", ".tmj")
	if len(maps) > 0 {
		return maps[:1]
	}
	others := withExtension(slices.Concat(loose, nested), ".json", ".xml")
	for _, name := range others[:min(len(others), mostRead)] {
		data, _ := read(name)
		if isMap(name, data) {
			return []string{name}
		}
	}
	if kind == Brain {
		return []string{chosen}
	}
	return yaml
}

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

func withExtension(names []string, extensions ...string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !hasExtension(name, extensions...) })
}
