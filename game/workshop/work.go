package workshop

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
)

// workVersion is that of the format of links and drafts. Version 1 was the released page's.
const workVersion = 2

// work is all that the player has made of a level, as a link or a draft holds it.
type work struct {
	Version  int            `json:"version"`
	Level    string         `json:"level"`
	Brain    string         `json:"brain,omitempty"` // as in a stage
	Files    SavedFiles     `json:"files,omitempty"` // of a level that is not built in, and on no disk
	Brains   []savedBrain   `json:"brains,omitempty"`
	Soldiers []savedSoldier `json:"soldiers,omitempty"`
}

// subject is the same for all work on one level.
func (k *work) subject() string { return k.Level + "\n" + k.Brain }

func (k *work) checkVersion() error {
	if k.Version != workVersion {
		return fmt.Errorf("it is of version %d, and this game reads version %d; open it with a newer Cudgel", k.Version, workVersion)
	}
	return nil
}

type savedBrain struct {
	Role string `json:"role"`
	savedVersion

	// Only a draft has these.
	OnDisk  *savedText    `json:"on_disk,omitempty"`
	Running *savedVersion `json:"running,omitempty"` // if the text has errors
}

type savedVersion struct {
	Ref    string     `json:"ref"`
	Text   savedText  `json:"text"`
	Files  SavedFiles `json:"files,omitempty"`
	Access access     `json:"access,omitempty"`
}

type savedSoldier struct {
	Role   string       `json:"role,omitempty"`
	Route  [][2]float64 `json:"route,omitempty"`
	Facing float64      `json:"facing,omitempty"`
	Remove int          `json:"remove,omitempty"`
}

func (w *Workshop) saveSoldiers() (saved []savedSoldier) {
	for _, edit := range w.run().Soldiers() {
		s := savedSoldier{Role: w.lastingName(edit.Role), Facing: edit.Facing, Remove: edit.Remove}
		for _, p := range edit.Route {
			s.Route = append(s.Route, [2]float64{p.X, p.Y})
		}
		saved = append(saved, s)
	}
	return saved
}

func (w *Workshop) loadSoldiers(saved []savedSoldier) (edits []replay.Edit) {
	for _, s := range saved {
		edit := replay.Edit{Role: w.presentName(s.Role), Facing: s.Facing}
		for _, p := range s.Route {
			edit.Route = append(edit.Route, geom.V(p[0], p[1]))
		}
		if edit.Route == nil {
			edit = replay.Edit{Remove: s.Remove}
		}
		if edit.Route != nil || edit.Remove > 0 {
			edits = append(edits, edit)
		}
	}
	return edits
}

// lastingName returns a name for a role or a file that holds in any working folder.
func (w *Workshop) lastingName(ref string) string {
	disk, ok := w.host.(Disk)
	if !ok || w.access == held || ref == "" || ref == replay.TheLevel || isBuiltin(ref) || level.IsBuiltin(ref) {
		return ref
	}
	return disk.Locate(ref)
}

// presentName undoes lastingName, for what the stage names.
func (w *Workshop) presentName(lasting string) string {
	for _, file := range w.stage.Cast.Files() {
		if w.lastingName(file.Lineage[0]) == lasting {
			return file.Lineage[0]
		}
	}
	return lasting
}
