package game

import (
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/rewire"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/world"
)

// rewireScreen is the page on which the player changes a mind. The run stands still under it.
type rewireScreen struct {
	*shared
	*rewire.Screen
}

// openRewiring shows a mind that the player has crept up on.
func (p *playScreen) openRewiring(who world.Actor) {
	s := p.runner.session
	if s.World().Tick == 0 { // no rewind could take back a change made then
		s.Run.Branch()
		s.Step(world.Wait)
	}
	if p.rewiring == nil {
		p.rewiring = &rewireScreen{p.shared, rewire.New(p.canvas, &p.devices)}
	}
	p.notices.dismiss()
	s.PauseUntilInput()
	p.rewiring.Open(s, who)
	p.screens.push(p.rewiring)
}

// tellOfPicks says when a pick has been spent, by the player or by a recording, and when a rewind has given one back.
func (p *playScreen) tellOfPicks() {
	w := p.runner.world()
	all := w.Rewirings()
	switch {
	case len(all) > p.picksSpent:
		last := all[len(all)-1]
		p.notices.tellAtLength(session.Name(w, last.Who) + " is rewired. " + session.RewiringWords(w, last))
	case len(all) < p.picksSpent && !p.runner.session.Playback:
		p.notices.tell("The rewiring is undone, and you have the pick back.")
	}
	p.picksSpent = len(all)
}

func (r *rewireScreen) control(frame input.Frame, pointerTaken bool) {
	r.Update(frame, pointerTaken)
}

func (r *rewireScreen) advance(input.Frame) {
	r.Advance()
	r.redraw.request()
	if r.Closed() || r.Session() != r.runner.session { // a file may have been dropped, or saved
		r.screens.remove(r)
		r.devices.Ignore(input.Acts)
	}
}

func (r *rewireScreen) draw(area paint.Rect, covered bool) ui.NoticeRoom {
	r.Calm = r.progress.reducesMotion()
	return ui.NoticeRoom{Area: r.Draw(area), Taken: covered}
}

func (r *rewireScreen) describe() string { return r.Describe() }
