package tiled

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
)

// project is the classes and enums of a Tiled project. A map holds neither a
// class's defaults nor the names of an enum that is saved as a number.
type project struct {
	file  string
	types map[string][]customType // by name, in lower case
	used  map[string]bool         // the library's
}

type customType struct {
	Name    scalar
	Type    scalar // "class" or "enum"
	UseAs   []scalar
	Members []propertyNode

	Values        []scalar
	ValuesAsFlags bool

	file string
}

// findProjects returns those in the map's folder or, if it has none, in the
// nearest folder above it that has.
func findProjects(mapPath string, read files.Reader) []string {
	const mostFolders = 16 // a relative path does not tell where the top is
	folder, _ := path.Split(mapPath)
	for range mostFolders {
		found := files.List(read, folder, ".tiled-project")
		if found != nil {
			return found
		}
		name := strings.TrimSuffix(folder, "/")
		switch {
		case folder == "" || path.Base(name) == "..":
			folder += "../"
		case name == "" || strings.HasSuffix(name, ":"):
			return nil
		default:
			folder, _ = path.Split(name)
		}
	}
	return nil
}

// readProject only warns, because a map needs no project.
func (r *reader) readProject() {
	found := findProjects(r.path, r.library.readFile)
	if found == nil {
		return
	}
	file := found[0]
	if len(found) > 1 {
		r.result.Warnings.Add(r.at(0).Warnf("there are %d Tiled projects in one folder, and the classes of %q are used; keep one", len(found), file))
	}
	r.project = project{file, map[string][]customType{}, r.library.used}
	var doc struct {
		PropertyTypes   []customType
		ObjectTypesFile scalar
	}
	data, err := r.library.fetchText(file)
	if err != nil || json.Unmarshal(data, &doc) != nil {
		r.result.Warnings.Add(problem.Place{File: file}.Warnf("the project cannot be read, so its classes' defaults are not used; save it again from Tiled"))
		return
	}
	r.project.add(doc.PropertyTypes, file)
	if doc.ObjectTypesFile == "" {
		return
	}
	typesFile := beside(file, doc.ObjectTypesFile)
	if data, err := r.library.fetchText(typesFile); err == nil { // Tiled names one even if it is not there
		classes, err := decodeObjectTypes(data)
		if err != nil {
			r.result.Warnings.Add(problem.Place{File: typesFile}.Warnf("the object types cannot be read, so their defaults are not used; save them again from Tiled"))
		}
		r.project.add(classes, typesFile)
	}
}

// decodeObjectTypes reads the file in which Tiled kept classes before 1.9.
func decodeObjectTypes(data []byte) (classes []customType, err error) {
	var doc struct {
		Types []struct {
			Name       scalar         `xml:"name,attr"`
			Properties []propertyNode `xml:"property"`
		} `xml:"objecttype"`
	}
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte("<")) {
		err = xml.Unmarshal(data, &doc)
	} else {
		err = json.Unmarshal(data, &doc.Types)
	}
	if err != nil {
		return nil, err
	}
	for _, t := range doc.Types {
		for i, p := range t.Properties {
			t.Properties[i].Value = cmp.Or(p.Value, p.XMLDefault)
		}
		classes = append(classes, customType{Name: t.Name, Type: "class", Members: t.Properties})
	}
	return classes, nil
}

func (p project) add(types []customType, file string) {
	for _, t := range types {
		key := strings.ToLower(string(t.Name))
		t.file = file
		p.types[key] = append(p.types[key], t)
	}
}

// find returns a type that fits, and notes that its files were used.
func (p project) find(name scalar, fits func(customType) bool) (t customType, ok bool) {
	namesakes := p.types[strings.ToLower(string(name))]
	i := slices.IndexFunc(namesakes, fits)
	if i < 0 || name == "" {
		return customType{}, false
	}
	p.used[p.file], p.used[namesakes[i].file] = true, true
	return namesakes[i], true
}

// members returns a class's defaults, and the file that states them.
func (p project) members(class scalar, uses []scalar) (members []propertyNode, file string) {
	t, _ := p.find(class, func(t customType) bool {
		allowed := t.UseAs == nil || slices.ContainsFunc(uses, func(use scalar) bool { return slices.Contains(t.UseAs, use) })
		return allowed && len(t.Members) > 0
	})
	return t.Members, t.file
}

// enum returns the names that a number stands for, or else the number.
func (p project) enum(name scalar, number string) (names []string) {
	t, ok := p.find(name, func(t customType) bool { return t.Type == "enum" })
	n, err := strconv.ParseUint(number, 10, 32)
	switch {
	case !ok || err != nil:
		return []string{number}
	case t.ValuesAsFlags:
		for bit, value := range t.Values[:min(len(t.Values), 32)] {
			if n>>bit&1 == 1 {
				names = append(names, string(value))
			}
		}
		return names
	case n < uint64(len(t.Values)):
		return []string{string(t.Values[n])}
	}
	return []string{number}
}
