package level

import (
	"cmp"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/tiled"
)

// A reader fills a level from a map, and gathers the problems on the way.
type reader struct {
	*Level
	file     string
	builtin  bool
	read     files.Reader
	found    map[string]bool // by path, since many soldiers may ask
	sides    []string
	stated   []string // the wiring properties that the map itself sets
	outlined int      // counts toward maxOutlined
	problems problem.List
}

func (r *reader) at(line int) problem.Place { return problem.Place{File: r.file, Line: line} }

// known returns name as spelt in the list, or "". What the game does not know
// it ignores, but a near miss gets a warning.
func (r *reader) known(what, name string, list []string, at problem.Place) string {
	if strings.HasSuffix(r.Ref, Version1) && problem.Find(strings.TrimSpace(name), sinceVersion1) >= 0 {
		return ""
	}
	if i := problem.Find(strings.TrimSpace(name), list); i >= 0 {
		return list[i]
	}
	if _, near := problem.Closest(name, list); near {
		r.problems.Add(at.Warnf("%s", problem.Unknown(what, name, list)))
	}
	return ""
}

// locate returns the built-in name or the path that a property means. Tiled
// starts a file's path from the file that states it. Where there is nothing at
// that path, the map's folder is tried, which maps have relied on.
func (r *reader) locate(p tiled.Property, resolve func(ref, from string) string) string {
	fromMap := resolve(p.Value, r.file)
	own := resolve(p.Value, cmp.Or(p.From, r.file))
	if own != fromMap && !r.exists(own) && r.exists(fromMap) {
		return fromMap
	}
	return own
}

func (r *reader) exists(path string) bool {
	found, known := r.found[path]
	if !known {
		_, err := r.read(path)
		found = err == nil
		r.found[path] = found
	}
	return found
}

// eachProperty calls set for the properties that the game knows and that are set.
func (r *reader) eachProperty(properties tiled.Properties, known []string, owner string, at problem.Place, set func(tiled.Property) error) {
	for _, p := range properties {
		p.Name, p.Value = r.known("property", p.Name, known, at), strings.TrimSpace(p.Value)
		if p.Name == "" || p.Value == "" {
			continue
		}
		err := set(p)
		if err == nil {
			continue
		}
		cause := strings.TrimPrefix(err.Error(), p.Name+": ")
		if p.Default { // Tiled starts each number of a class at 0, which its author may never have meant
			r.problems.Add(r.at(0).Warnf("the project's default for %s is not used: %s", p.Name, cause))
		} else {
			r.problems.Add(at.Errorf("%s: %s: %s", owner, p.Name, cause))
		}
	}
}
