package workshop

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/cudgel/cudgel/ai/problem"
)

// Shelf is where drafts are stored, by key. Other windows use it at the same time.
type Shelf interface {
	Keys() ([]string, error)
	Read(key string) ([]byte, error)
	Write(key string, data []byte) error
	Remove(key string) error
}

const (
	draftPrefix = "work."

	// Beyond these, the oldest drafts go. A browser gives a page some 5 MB in all.
	mostDrafts    = 20      // of one level
	shelfBytes    = 3 << 20 // of all drafts
	mostFileBytes = 1 << 20 // of the dropped level in one
)

// A draft is work as it is stored. Only the window that made a draft writes to
// it, and only until it opens something else, so no window can spoil another's.
type draft struct {
	work
	Saved    time.Time `json:"saved"`
	Borrowed bool      `json:"borrowed,omitempty"` // it began as a link or a recording

	key  string
	size int
}

// drafts is a window's dealings with the shelf.
type drafts struct {
	shelf  Shelf
	latest map[string]draft // this window's own, by subject, in case the shelf refuses them

	key      string // of the draft that holds the present work
	mine     bool   // that draft may be written over
	borrowed bool   // as in a draft
	linked   bool   // the work began as a link
	due      bool   // the work has changed since it was stored
	rest     int    // frames until it may be stored again
	failure  string
}

// all returns the drafts on the shelf, the newest first. It passes over what it cannot read.
func (s *drafts) all() (all []draft) {
	if s.shelf == nil {
		return nil
	}
	keys, _ := s.shelf.Keys() // a shelf that fails says so when it is written to
	for _, key := range keys {
		if !strings.HasPrefix(key, draftPrefix) {
			continue
		}
		data, err := s.shelf.Read(key)
		d := draft{key: key, size: len(data)}
		if err == nil && json.Unmarshal(data, &d) == nil && d.checkVersion() == nil {
			all = append(all, d)
		}
	}
	slices.SortFunc(all, func(a, b draft) int { return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(b.key, a.key)) })
	return all
}

// of returns the drafts of a subject, the one to go on with first.
func (s *drafts) of(subject string) []draft {
	var own, borrowed []draft
	latest, ok := s.latest[subject]
	if ok {
		own = append(own, latest)
	}
	for _, d := range s.all() {
		switch {
		case d.subject() != subject, d.key == latest.key:
		case d.Borrowed:
			borrowed = append(borrowed, d)
		default:
			own = append(own, d)
		}
	}
	return append(own, borrowed...)
}

func (s *drafts) store(k work) error {
	isNew := !s.mine
	if isNew {
		s.key, s.mine = fmt.Sprintf("%s%x-%08x", draftPrefix, time.Now().UnixMilli(), rand.Uint32()), true
	}
	d := draft{work: k, Saved: time.Now(), Borrowed: s.borrowed, key: s.key}
	if !d.Borrowed {
		s.latest[d.subject()] = d
	}
	if s.shelf == nil {
		return nil
	}
	data, err := json.Marshal(d)
	if err != nil {
		return err
	}
	if isNew {
		s.makeRoom(len(data))
	}
	return s.shelf.Write(d.key, data)
}

// makeRoom removes old drafts, but never the newest of a level if it holds any edit.
func (s *drafts) makeRoom(bytes int) {
	type kind struct {
		subject  string
		borrowed bool
	}
	count := map[kind]int{}
	for _, d := range s.all() {
		its := kind{d.subject(), d.Borrowed}
		count[its]++
		onlyALevel := len(d.Files) > 0 && d.Brains == nil && d.Soldiers == nil
		precious := count[its] == 1 && !onlyALevel
		if !precious && (count[its] >= mostDrafts || bytes+d.size > shelfBytes) {
			_ = s.shelf.Remove(d.key) // if it stays, no harm is done
		} else {
			bytes += d.size
		}
	}
}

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

// fork leaves the work as it now is in its draft, and goes on in a new one.
func (w *Workshop) fork() {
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
