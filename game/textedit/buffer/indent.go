package buffer

import "strings"

// step is one level of indentation. YAML allows no tabs there.
const step = "  "

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// NewLine breaks the line, and indents the new one as YAML most likely needs.
func (b *Buffer) NewLine() {
	from, _ := b.Selection()
	line := b.text[b.LineStart(from):from]
	indent := indentOf(line)
	words := strings.TrimSpace(line)
	isItem := strings.HasPrefix(words, "- ")
	if isItem && !strings.HasPrefix(words, "- {") && strings.Contains(words, ":") { // more keys of the item follow
		indent += len("- ")
	}
	if strings.HasSuffix(words, ":") && !strings.HasPrefix(words, "#") {
		indent += len(step)
	}
	b.Insert("\n" + strings.Repeat(" ", indent))
}

// Indent moves the selected lines a step to the right. With no selection, it
// inserts spaces up to the next step.
func (b *Buffer) Indent() {
	if b.anchor == b.caret {
		b.Insert(step[(b.caret-b.LineStart(b.caret))%len(step):])
		return
	}
	b.changeLines(func(line string) string {
		if strings.TrimSpace(line) == "" {
			return line
		}
		return step + line
	})
}

// Unindent moves the lines of the selection or the caret a step to the left.
func (b *Buffer) Unindent() {
	b.changeLines(func(line string) string { return line[min(indentOf(line), len(step)):] })
}

// changeLines changes the start of each line that the selection touches.
func (b *Buffer) changeLines(change func(line string) string) {
	from, to := b.Selection()
	if to > from && to == b.LineStart(to) { // none of that line is selected
		to = b.Before(to)
	}
	start, end := b.LineStart(from), b.LineEnd(to)
	var changed strings.Builder
	anchor, caret, at := b.anchor, b.caret, start
	for line := range strings.Lines(b.text[start:end]) {
		next := change(line)
		shift := func(place int) int {
			if place <= at {
				return 0
			}
			return max(len(next)-len(line), at-place)
		}
		anchor, caret = anchor+shift(b.anchor), caret+shift(b.caret)
		changed.WriteString(next)
		at += len(line)
	}
	b.text = b.text[:start] + changed.String() + b.text[end:]
	b.Select(anchor, caret)
}
