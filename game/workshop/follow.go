package workshop

import (
	"reflect"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// original returns the brain that the role has before any edit. It is empty for
// a level with no brain of its own.
func (b *Brain) original() *reading {
	if b.first != nil {
		return b.first
	}
	w := b.shop
	file := replay.BrainOf(w.stage.Cast, b.role)
	if file == nil && b.role != replay.TheLevel { // a placed soldier's
		file, _ = guard.Source(nil).Load(b.role)
	}
	v := version{access: w.access}
	if file != nil {
		v.ref, v.text = file.Lineage[0], file.Text
	}
	if v.access == readable {
		v.files = w.stage.Files
	}
	b.first = new(w.read(b.role, v))
	b.first.meaning = world.MeaningOf(file) // what it extends may have changed on the disk since
	return b.first
}

// follow keeps the text true to the run, which a rewind or a recording can change.
func (b *Brain) follow() {
	run := b.shop.run()
	running := replay.BrainOf(run.World.Cast, b.role)
	if running == b.seen || running == nil {
		return
	}
	b.seen, b.past = running, nil
	b.shop.revision++
	meaning := world.MeaningOf(running)
	if meaning == b.sent {
		return
	}
	r := b.readRunning(running, run.BrainFiles(b.role))
	if run.BrainAhead(b.role) {
		b.past = &r
		return
	}
	b.history.Push(r.version, 0)
	b.accept(r)
	b.sent = meaning
}

// readRunning finds the text of a brain that the run has.
func (b *Brain) readRunning(file *brain.File, from files.Set) reading {
	v := version{ref: file.Lineage[0], text: file.Text, files: from.Only(file.Lineage[1:])}
	name := strings.TrimSuffix(v.ref, world.Draft)
	if isBuiltin(name) {
		v.ref = name
	}
	if v.ref == b.present.ref && b.present.access == writable { // an older text of the player's own file
		v.access = writable
	}
	r := b.shop.read(b.role, v)
	if r.good() && r.meaning != world.MeaningOf(file) {
		return b.shop.read(b.role, v.with(withOdds(r.document, file).Text()))
	}
	return r
}

// withOdds writes into a document the odds that an old recording has changed
// without changing the text.
func withOdds(document *brain.Document, file *brain.File) *brain.Document {
	for i, want := range file.Rules {
		rule, _ := document.Rule(i)
		if reflect.DeepEqual(rule.Chance, want.Chance) && reflect.DeepEqual(rule.To, want.To) {
			continue
		}
		rule.Chance, rule.To = want.Chance, want.To
		if next, err := document.SetRule(i, rule); err == nil {
			document = next
		}
	}
	return document
}
