package game

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/workbench"
)

func (b *builder) holdPointer(first input.Pointer, frames int) {
	b.frame(input.Frame{Pointer: first})
	for range frames {
		b.frame(input.Frame{Pointer: input.Pointer{At: first.At, Down: true}})
	}
}

func TestThePlayerWalksToThePlaceThatWasPressedThoughTheViewTurnsToHim(t *testing.T) {
	for _, share := range []geom.Vec{{X: 0.8, Y: 0.5}, {X: 0.2, Y: 0.5}, {X: 0.6, Y: 0.2}, {X: 0.6, Y: 0.8}} {
		for _, double := range []bool{false, true} {
			b := newBuilder(t, "sandbox", "", laptop)
			area, _ := b.User.Kit.Find("map")
			at, player := area.Box.At(share.X, share.Y), &b.g.runner.world().Player
			start, goal := player.Pos, b.g.runner.view.Camera.OnMap(at)
			if double {
				b.frame(input.Frame{Pointer: input.Pointer{At: at, Pressed: true, Released: true}})
			}
			b.holdPointer(input.Pointer{At: at, Pressed: true, Down: true, Double: double}, fsm.TickRate/2)
			if player.Pos.Dist(goal) > start.Dist(goal)-1 {
				t.Errorf("pressed at %v (twice: %t), he went from %v to %v", goal, double, start, player.Pos)
			}

			led := player.Pos
			b.holdPointer(input.Pointer{At: area.Box.At(0.99, 0.45), Down: true, Moved: true}, fsm.TickRate/2)
			if player.Pos.X <= led.X {
				t.Errorf("the pointer moved to his right, and he went from %v to %v", led, player.Pos)
			}
		}
	}
}

// watchedSchool keeps the camera of the map that was last drawn.
type watchedSchool struct {
	*lessonScreen
	camera *render.Camera
}

func (s watchedSchool) DrawView(view *render.View, _ render.Marks) { *s.camera = view.Camera }

const labelHeight = 23 // with the gap under it

// watchOnStarter opens a lesson on the starter map, and returns the camera of its map.
func watchOnStarter(t *testing.T, window paint.Rect, cases, start string) (*learner, *render.Camera) {
	disk := files.Set{
		"watch.yaml": []byte("kind: trial\nlevel: starter.tmx\nrole: soldier\nstart: start.yaml\ncases: " + cases),
		"start.yaml": []byte(start),
	}
	for _, name := range []string{"starter.tmx", "palette.tsx"} {
		data, err := os.ReadFile("../docs/starter/" + name)
		if err != nil {
			t.Fatal(err)
		}
		disk[name] = data
	}
	l, camera := newLearner(t, new(schoolHost), window), new(render.Camera)
	l.drop(disk)
	l.screen.bench = workbench.NewLesson(watchedSchool{l.screen, camera}, l.screen.lesson, l.g.canvas, &l.g.devices)
	l.settle()
	return l, camera
}

func TestTheOutcomeCoversNobodyAtTheTopOrTheBottomOfTheMap(t *testing.T) {
	l, camera := watchOnStarter(t, laptop, "[{name: low down, inputs: [go 12 10, 0.5s up, 0.5s down, 0.5s left, 20s wait], expect: {outcome: lost}}]", "states: {Sit: stand}")
	clock := l.screen.lesson.Viewing.Clock()
	clock.Seek(clock.Run.Len())
	l.settle()
	thief, otto := camera.Figure(clock.World().Player.Pos), camera.Figure(clock.World().Squad.Guard(0).Pos)
	i := slices.IndexFunc(l.words, func(word paint.Label) bool { return strings.HasPrefix(word.Text, "Caught at") })
	if i < 0 {
		t.Fatal("no outcome is shown")
	}
	if pill := l.words[i].Box; pill.Overlaps(thief) || pill.Overlaps(otto.Shift(0, -labelHeight)) {
		t.Errorf("the thief is at %v, Otto at %v, and the outcome at %v", thief, otto, pill)
	}
}

func TestTheNameOfACaseAndTheVariablesLeaveRoomForALabel(t *testing.T) {
	for _, window := range []paint.Rect{laptop, {W: 1024, H: 600}} {
		l, camera := watchOnStarter(t, window, "[{name: nobody comes, expect: {does: club, within: 1s}}]", "vars: {fear: 0, noises: 0}\nstates: {Sit: stand}\n")
		otto := camera.Figure(l.screen.lesson.Viewing.Session().World().Squad.Guard(0).Pos)
		pills := slices.DeleteFunc(l.words, func(word paint.Label) bool {
			return word.Text != "nobody comes" && !strings.HasSuffix(word.Text, " = 0")
		})
		first, _ := l.screen.bench.Kit.Find("Play")
		last, _ := l.screen.bench.Kit.Find("Big map")
		onMap := 0
		for _, pill := range pills {
			if pill.Box.X < first.Box.X || pill.Box.X > last.Box.X {
				continue // it is in a panel beside the map
			}
			onMap++
			if pill.Box.Y+pill.Box.H > otto.Y-labelHeight {
				t.Errorf("%v: %q at %v leaves no room over Otto at %v", window, pill.Text, pill.Box, otto)
			}
		}
		if onMap < 3 {
			t.Errorf("%v: the words on the map are %v", window, pills)
		}
	}
}
