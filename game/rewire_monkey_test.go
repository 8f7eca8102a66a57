package game

import (
	"testing"

	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/workbench/graph"
	"github.com/cudgel/cudgel/game/world"
)

// rewireAtRandom lets a monkey loose on a mind until the screen closes. Only a commit may change the world.
func (b *burglar) rewireAtRandom(m monkey, who world.Actor) {
	b.g.play.openRewiring(who)
	b.frame(input.Frame{})
	now := b.g.runner.world()
	tick, hash, picks := now.Tick, now.Hash(), now.Picks()
	b.Frame = func(f input.Frame) {
		if b.isOpen() {
			b.frame(f)
		}
	}
	for i := 0; i < 30 && b.isOpen(); i++ {
		m.act()
		rules := m.graph().Table.Rules
		knob, loose := m.graph().Knob(graph.Wire{Rule: &rules[m.IntN(len(rules))]})
		if loose {
			m.Drag(knob.Center(), m.place())
		}
	}
	b.g.screens.remove(b.g.play.rewiring)
	spent := picks - now.Picks()
	if now.Tick != tick || spent < 0 || spent > 1 || spent == 0 && now.Hash() != hash || b.g.workshop.Changed() {
		b.T.Fatalf("%d ticks passed and %d picks were spent, or the world or a text changed without a commit", now.Tick-tick, spent)
	}
}

func (b *burglar) wantRecordingToReplay() {
	recording, err := b.g.runner.session.Run.Recording().Marshal()
	if err != nil {
		b.T.Fatal(err)
	}
	tape, err := replay.Open("run.yaml", replay.Setup{}, files.Set{"run.yaml": recording}.Read, nil)
	if err != nil {
		b.T.Fatal(err)
	}
	again := session.New(tape.Play(tape.Dice.Seed))
	again.Run.Seek(again.Run.Len())
	if again.World().Hash() != b.g.runner.world().Hash() {
		b.T.Fatalf("the playback went otherwise:\n%s", recording)
	}
}

func TestAMonkeyRewiresOnlyByACommitWhichReplaysAndRewinds(t *testing.T) {
	commits := 0
	eachSeed(t, func(t *testing.T, seed int) {
		place, who := behindOtto, world.Actor(0)
		if seed%2 == 1 {
			place, who = atTheAltar, world.TheLevel
		}
		b := newBurglar(t, place, input.Keyboard, laptop)
		m := newMonkey(&b.User, b.g, seed, func() *graph.View { return b.g.play.rewiring.Graph })
		m.wantFlatMemory(6, func() {
			b.rewireAtRandom(m, who)
			commits += len(b.g.runner.world().Rewirings())
			b.g.runner.session.Step(world.Wait)
			b.wantRecordingToReplay()
			b.g.runner.session.Run.Seek(0)
			b.wantRewirings("[]")
			b.g.runner.restart()
		})
	})
	if commits == 0 {
		t.Error("he never committed a change")
	}
}

func TestAMonkeyCanOpenAnyMindOfChapterTwo(t *testing.T) {
	eachSeed(t, func(t *testing.T, seed int) {
		b := newBurglar(t, behindOtto, input.Keyboard, laptop)
		m := newMonkey(&b.User, b.g, seed, func() *graph.View { return b.g.play.rewiring.Graph })
		b.g.loader.open(pickOne(m.Rand, level.ChapterTwo()...), nil)
		now := b.g.runner.world()
		who := world.Actor(m.IntN(now.Squad.Len()))
		if now.State(who) == nil { // he is in reserve
			who = world.TheLevel
		}
		b.rewireAtRandom(m, who)
	})
}
