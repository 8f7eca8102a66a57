package audit

import (
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// Methods that the standard library calls, so no code of ours need name them.
var standardMethods = []string{"String", "Error", "MarshalBinary", "UnmarshalBinary", "MarshalText", "UnmarshalText"}

// These are exported only because one package under ai/ needs them from another. Each
// belongs with its type, so it cannot move to an internal package.
var betweenPackages = []string{
	"Machine.Needs", "Machine.Diversions", "Table.Distracted", "Table.Reachable", "Transition.Condition",
	"Vec.Finite", "Grid.Clearance", "Gates.Cells", "Light.CopyFrom", "Light.Dark", "Light.Lamps", "Value.Node",
}

func TestTheLibraryExportsOnlyWhatAnImporterUses(t *testing.T) {
	const mode = packages.NeedName | packages.NeedTypes | packages.NeedSyntax | packages.NeedTypesInfo
	all, err := packages.Load(&packages.Config{Mode: mode, Dir: root, Tests: true}, "./...")
	if err != nil || packages.PrintErrors(all) > 0 {
		t.Fatal("the packages do not load:", err)
	}
	used, manual := usedByImporters(all), read(t, "docs/library.md")
	var unused []string
	for _, p := range all {
		if !strings.HasPrefix(p.PkgPath, module+"ai/") || p.ID != p.PkgPath || isInternal(p.Types) {
			continue
		}
		for _, f := range functionsOf(p.Types) {
			inManual := regexp.MustCompile(`\b` + regexp.QuoteMeta(shortName(f)) + `\b`).MatchString(manual)
			switch {
			case isInternal(f.Pkg()):
				t.Errorf("%s hands on the internal method %s", p.Name, f.FullName())
			case !used[f.FullName()] && !inManual && !slices.Contains(standardMethods, f.Name()):
				unused = append(unused, shortName(f))
			}
		}
	}
	slices.Sort(unused)
	if want := slices.Sorted(slices.Values(betweenPackages)); !slices.Equal(unused, want) {
		t.Errorf("these are in no program, no example and no manual:\n%v\nonly these may be:\n%v", unused, want)
	}
}

func isInternal(p *types.Package) bool { return strings.Contains(p.Path(), "/internal/") }

// usedByImporters returns the full names of the functions that the game, the commands and the examples use.
func usedByImporters(all []*packages.Package) map[string]bool {
	used := map[string]bool{}
	for _, p := range all {
		for name, object := range p.TypesInfo.Uses {
			f, isFunc := object.(*types.Func)
			if isFunc && isImporter(p, name.Pos()) {
				used[f.Origin().FullName()] = true
			}
		}
	}
	return used
}

func isImporter(p *packages.Package, at token.Pos) bool {
	file := p.Fset.File(at).Name()
	if strings.HasPrefix(p.PkgPath, module+"ai/") {
		return strings.Contains(file, "example")
	}
	return !strings.HasSuffix(file, "_test.go")
}

// functionsOf returns a package's exported functions and methods, and the internal methods that its types embed.
func functionsOf(p *types.Package) (all []*types.Func) {
	for _, name := range p.Scope().Names() {
		switch object := p.Scope().Lookup(name).(type) {
		case *types.Func:
			all = append(all, object)
		case *types.TypeName:
			for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
				f := method.Obj().(*types.Func).Origin()
				embedded := len(method.Index()) > 1
				if object.Exported() && !object.IsAlias() && (!embedded || isInternal(f.Pkg())) {
					all = append(all, f)
				}
			}
		}
	}
	return slices.DeleteFunc(all, func(f *types.Func) bool { return !f.Exported() })
}

// shortName returns a name as the manual writes it, such as "Squad.Add" or "nav.NewGrid".
func shortName(f *types.Func) string {
	receiver := f.Signature().Recv()
	if receiver == nil {
		return f.Pkg().Name() + "." + f.Name()
	}
	owner := receiver.Type()
	if pointer, ok := owner.(*types.Pointer); ok {
		owner = pointer.Elem()
	}
	return owner.(*types.Named).Obj().Name() + "." + f.Name()
}
