package world

import (
	"math"
	"math/bits"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

// Hash sums up all that can be seen of the world, to the last bit. What is only
// private to the code is left out, so that reworking it leaves recordings good.
// So is the seed: in deterministic mode every seed gives the same hash.
func (w *World) Hash() uint64 {
	var d digest
	p, s := &w.Player, &w.Score
	d.vecs(p.Pos, p.Heading, w.Pebble.To)
	d.ints(w.Tick, int32(w.Outcome), p.Hearts, int32(p.Move), p.MoveTicks, w.Pebble.Left, int32(w.Script.State), w.Script.Age)
	d.ints(s.Kills, s.Taunts, s.Loot, s.Alarms, s.Throws, s.LeftHops, s.RightHops)
	d.add(uint64(w.Open))
	if w.On != 0 || w.rewirings != nil { // so that a level without them has the hashes of older recordings
		d.add(uint64(w.On))
		d.add(uint64(w.Picks()))
	}
	for _, lamps := range w.Squad.Light().Bits() {
		d.add(lamps)
	}
	if script := w.Cast.Script.Machine; script != nil {
		d.vars(script.Table, &w.Script)
	}
	for i := range w.Squad.Len() {
		g := w.Squad.Guard(i)
		d.vecs(g.Pos, g.Heading, g.Spot())
		d.ints(int32(g.Mind.State), g.Mind.Age, g.Mind.SleepLeft(), int32(g.Stance), int32(g.Health()))
		d.vars(g.Brain().Table, &g.Mind)
	}
	for _, shot := range w.Squad.Shots() {
		d.vecs(shot.Pos)
	}
	return uint64(d)
}

// A digest takes a word at a time, which is some ten times faster than the
// standard hashes take bytes, and that matters for an army.
type digest uint64

func (d *digest) add(word uint64) {
	*d = digest(bits.RotateLeft64((uint64(*d)+word+1)*0x9e3779b97f4a7c15, 29))
}

func (d *digest) ints(values ...int32) {
	for _, v := range values {
		d.add(uint64(v))
	}
}

func (d *digest) vars(table *fsm.Table, mind *fsm.Mind) {
	for i := range table.Vars {
		d.add(math.Float64bits(mind.Var(i)))
	}
}

func (d *digest) vecs(values ...geom.Vec) {
	for _, v := range values {
		d.add(math.Float64bits(v.X))
		d.add(math.Float64bits(v.Y))
	}
}
