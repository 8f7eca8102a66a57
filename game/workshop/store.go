package workshop

import (
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/problem"
)

// Store stores the draft now, if the work has changed.
func (w *Workshop) Store() {
	if !w.drafts.due {
		return
	}
	w.drafts.due = false
	k, failure := w.work(), ""
	if fileBytes(k.Files) > mostFileBytes {
		k.Files, failure = nil, "the level is too large to be kept; after a reload, drop it again"
	}
	if err := w.drafts.store(k); err != nil {
		failure = fmt.Sprintf("your changes cannot be kept as a draft (%v); save them before you leave", err)
	}
	if failure != "" && failure != w.drafts.failure {
		w.Refuse(problem.Place{}.Warnf("%s", failure))
	}
	w.drafts.failure = failure
}

func fileBytes(files SavedFiles) (n int) {
	for _, data := range files {
		n += len(data)
	}
	return n
}

// beginNewDraft leaves the work as it now is in its draft, and goes on in a new one.
func (w *Workshop) beginNewDraft() {
	if slices.ContainsFunc(w.sorted(), (*Brain).hasOwnWork) {
		w.Store()
		w.drafts.mine = false
	}
}

// DraftKey names the draft that holds the present work, for [ReadDraft].
// It is "" while the work is as a link or the level gave it.
func (w *Workshop) DraftKey() string { return w.drafts.key }

// work returns the present work as a draft holds it.
func (w *Workshop) work() work {
	k := work{Version: workVersion, Level: w.lastingName(w.stage.Level.Ref), Brain: w.lastingName(w.stage.Brain), Soldiers: w.saveSoldiers()}
	if w.access == held {
		k.Files = SaveFiles(w.stage.Files)
	}
	for _, b := range w.sorted() {
		if b.Changed() {
			k.Brains = append(k.Brains, b.save())
		}
	}
	return k
}

func (b *Brain) save() savedBrain {
	w := b.shop
	save := func(v version) savedVersion {
		return savedVersion{w.lastingName(v.ref), v.text, SaveFiles(v.files), v.access}
	}
	saved := savedBrain{Role: w.lastingName(b.role), savedVersion: save(b.present.version)}
	if text, ok := b.onDisk[b.present.ref]; ok && !b.present.builtin() {
		saved.OnDisk = new(savedText(text))
	}
	if !b.present.good() {
		saved.Running = new(save(b.good.version))
	}
	return saved
}
