package level_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
)

// The maps of these tests have tiles of one pixel, so positions are in tiles.

const player = `<object id="99" type="player" x="0.5" y="0.5"/>`

// tmx makes a map of one line, from rows in which # is wall, ~ water and " cover.
func tmx(picture, rest string) string {
	rows := strings.Fields(picture)
	size := fmt.Sprintf(`width="%d" height="%d"`, len(rows[0]), len(rows))
	text := `<map tilewidth="1" tileheight="1" ` + size + `>`
	for i, name := range []string{"walls", "water", "cover"} {
		cells := strings.Map(func(r rune) rune {
			if r == rune(`#~"`[i]) {
				return '1'
			}
			return '0'
		}, strings.Join(rows, ""))
		text += fmt.Sprintf(`<layer name=%q %s><data>%s</data></layer>`, name, size, strings.Join(strings.Split(cells, ""), ","))
	}
	return text + rest + "</map>"
}

func objects(all ...string) string { return "<objectgroup>" + strings.Join(all, "") + "</objectgroup>" }

func properties(pairs ...string) string {
	text := "<properties>"
	for i := 0; i < len(pairs); i += 2 {
		text += fmt.Sprintf(`<property name="%s" value="%s"/>`, pairs[i], pairs[i+1])
	}
	return text + "</properties>"
}

func load(text string) (*level.Level, error) {
	return level.Load("maps/m.tmx", files.Set{"maps/m.tmx": []byte(text)}.Read)
}

func mustLoad(t *testing.T, text string) *level.Level {
	t.Helper()
	l, err := load(text)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func picture(grid *nav.Grid) string {
	var text strings.Builder
	width, height := grid.Size()
	for y := range int16(height) {
		for x := range int16(width) {
			text.WriteByte(`."~#`[grid.At(nav.Cell{X: x, Y: y})])
		}
		text.WriteByte(' ')
	}
	return strings.TrimSpace(text.String())
}

// prints compares got as it prints, less the name of the map.
func prints(t *testing.T, got any, want string) {
	t.Helper()
	text := strings.NewReplacer("maps/m.tmx:1: ", "", "maps/m.tmx: ", "").Replace(fmt.Sprint(got))
	if text != want {
		t.Errorf("got  %s\nwant %s", text, want)
	}
}
