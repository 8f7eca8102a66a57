package workshop

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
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

// drafts is what one window reads from the shelf, and writes to it.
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
		mustStay := count[its] == 1 && !onlyALevel
		if !mustStay && (count[its] >= mostDrafts || bytes+d.size > shelfBytes) {
			_ = s.shelf.Remove(d.key) // if it stays, no harm is done
		} else {
			bytes += d.size
		}
	}
}
