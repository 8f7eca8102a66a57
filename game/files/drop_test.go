package files_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cudgel/cudgel/game/files"
)

func tree(names ...string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for _, name := range names {
		fsys[name] = &fstest.MapFile{Data: []byte(name)}
	}
	return fsys
}

func TestEveryReaderListsAFolderAlike(t *testing.T) {
	fsys, set := tree("a.x", "in/c.X", "in/b.x", "in/._b.x", "in/b.y", "in/deep.x/d.x"), files.Set{}
	for name, file := range fsys {
		set[name] = file.Data
	}
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", fsys); err != nil {
		t.Fatal(err)
	}
	for name, read := range map[string]files.Reader{"set": set.Read, "disk": files.Disk, "drop": files.Limited(fsys), "kept": files.Set{}.Keep(files.Disk)} {
		got := fmt.Sprint(files.List(read, "", ".x"), files.List(read, "in/", ".x"), files.List(read, "in/", ".z"), files.List(read, "gone/", ".x"))
		if got != "[a.x] [in/b.x in/c.X] [] []" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestAWalkGoesFromTheTopDownAndPassesOverWhatIsHidden(t *testing.T) {
	loose, nested := files.Walk(tree("z.tmx", "kit/a/deep.tmx", "kit/map.tmx", "kit/.git/HEAD", "kit/._map.tmx"))
	if !slices.Equal(loose, []string{"z.tmx"}) || !slices.Equal(nested, []string{"kit/map.tmx", "kit/a/deep.tmx"}) {
		t.Errorf("got %q and %q", loose, nested)
	}
}

func TestADroppedFileIsFoundByItsNameIfThatIsUnambiguous(t *testing.T) {
	dropped := []string{"x.yaml", "a/y.yaml", "b/y.yaml"}
	read := files.ByName(files.Limited(tree(dropped...)), dropped)
	for _, c := range [][2]string{
		{"../brains/x.yaml", "x.yaml<nil>"},
		{"../brains/x.yaml", "x.yaml<nil>"},
		{"b/y.yaml", "b/y.yaml<nil>"},
		{"other/x.yaml", `"x.yaml" could be "../brains/x.yaml" or "other/x.yaml"; drop the folder`},
		{"y.yaml", `"y.yaml" could be "a/y.yaml" or "b/y.yaml"; drop the folder`},
		{"z.yaml", `"z.yaml" was not dropped`},
	} {
		data, err := read(c[0])
		got := fmt.Sprintf("%s%v", data, err)
		if !strings.HasPrefix(got, c[1]) {
			t.Errorf("%s: got %s, want %s", c[0], got, c[1])
		}
	}
}
