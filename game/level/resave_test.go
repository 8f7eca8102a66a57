package level_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/cudgel/cudgel/assets"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
)

// finalHash plays a campaign level's recorded inputs on some map.
func finalHash(t *testing.T, name, ref string) uint64 {
	t.Helper()
	tape, err := replay.Open(name+"-randomized.yaml", replay.Setup{Level: ref}, files.Limited(assets.Recordings()), files.Disk)
	if err != nil {
		t.Fatal(err)
	}
	run := tape.Play(1)
	for run.Ahead() {
		run.Advance()
	}
	return run.World.Hash()
}

func TestLevelsSavedAgainByTiledPlayTheSame(t *testing.T) {
	if _, err := exec.LookPath("tiled"); err != nil && os.Getenv("CI") == "" {
		t.Skip("Tiled is not installed")
	}
	for _, name := range level.Story() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			original := filepath.Join(folder, name+".tmx")
			if err := os.CopyFS(folder, assets.Levels()); err != nil {
				t.Fatal(err)
			}
			want := finalHash(t, name, name)
			for format, file := range map[string]string{"tmx": "again.tmx", "json": "again.tmj"} {
				again := filepath.Join(folder, file)
				export := exec.Command("tiled", "-platform", "offscreen", "--export-map", format, original, again)
				export.Env = append(os.Environ(), "XDG_CONFIG_HOME="+folder, "XDG_RUNTIME_DIR="+folder)
				if out, err := export.CombinedOutput(); err != nil {
					t.Fatalf("%v: %s", err, out)
				}
				got := finalHash(t, name, again)
				if got != want {
					t.Errorf("as %s it ends on %016x, not %016x", format, got, want)
				}
			}
		})
	}
}
