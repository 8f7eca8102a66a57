package panel

import (
	"strings"

	"github.com/cudgel/cudgel/game/widget"
)

// drawLines shows the lines that he may say. One that is typed empty is removed.
func (e *editor) drawLines(lines []string, set func([]string)) {
	for i, line := range lines {
		field := widget.Field{Name: "line", Title: "Change the line", Text: line, Set: func(text string) error {
			if strings.TrimSpace(text) == "" {
				set(removed(lines, i))
			} else {
				set(replaced(lines, i, text))
			}
			return nil
		}}
		e.flow.Phrase(first(i, "", "or"), field, remover("line", func() { set(removed(lines, i)) }))
	}
	button := faint(first(len(lines), "+ say a line", "+ or"), func() {
		e.askForLine(func(line string) { set(replaced(lines, len(lines), line)) })
	})
	button.Name = "+ say a line"
	e.flow.Add(button)
}

func (e *editor) askForLine(then func(line string)) {
	e.askText("What does he say?", "Of several lines, he says one.", "", func(line string) error {
		then(line)
		return nil
	})
}
