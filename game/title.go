package game

import (
	"github.com/cudgel/cudgel/assets"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/world"
)

// titleScreen shows the game's name, with a win of the first level playing
// behind it. It closes when any other run begins.
type titleScreen struct{ *shared }

func (t *titleScreen) show() {
	t.screens.push(t)
	t.startBackdrop()
}

func (t *titleScreen) startBackdrop() {
	read := files.Set{"title.yaml": assets.TitleRecording}.Read
	tape, err := replay.Open("title.yaml", replay.Setup{}, read, read)
	if err != nil {
		t.notices.refuse(err)
		tape = t.runner.first
	}
	t.runner.playBackdrop(tape.Play(tape.Dice.Seed))
}

func (t *titleScreen) control(frame input.Frame, _ bool) {
	switch {
	case frame.Pressed.Has(t.ui.SchoolControl()):
		t.openSchool()
	case frame.Any:
		t.runner.switchMode(frame.Pressed)
		t.loader.openNextLevel()
		t.devices.Ignore(input.Acts)
	}
}

func (t *titleScreen) advance(input.Frame) {
	t.runner.advance(0)
	if t.runner.session.Paused {
		t.startBackdrop()
	}
}

func (t *titleScreen) draw(area paint.Rect, _ bool) ui.NoticeRoom {
	t.runner.view.Camera.Frame(t.runner.level(), t.runner.world().Player.Pos, area, area, t.canvas.Scale, true)
	t.runner.draw(t.canvas, area, render.Marks{Inspected: world.ThePlayer, Bare: true})
	t.ui.DrawTitle(area)
	return ui.NoticeRoom{Area: area}
}

func (*titleScreen) describe() string {
	return "Title screen. Press any key to play, or B for the school."
}
