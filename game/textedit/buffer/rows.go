package buffer

import (
	"sort"
	"strings"
	"unicode/utf8"
)

// Row is a line, or a part of one that is too long. Each character takes one column.
type Row struct {
	Start, End int // without the line's end
	Line       int // counted from 1
	Indent     int // columns left empty; above 0 for just the rows that continue a line
}

// Rows are a text, wrapped. There is at least one row.
type Rows struct {
	Text    string
	Columns int
	All     []Row
}

// Wrap breaks lines at spaces where it can. It does nothing if the rows are up to date.
func (r *Rows) Wrap(text string, columns int) {
	const fewestColumns = 8
	columns = max(columns, fewestColumns)
	if text == r.Text && columns == r.Columns {
		return
	}
	r.Text, r.Columns, r.All = text, columns, r.All[:0]
	for start, number, more := 0, 1, true; more; number++ {
		var line string
		line, _, more = strings.Cut(text[start:], "\n")
		next := start + len(line) + 1
		if more {
			line = strings.TrimSuffix(line, "\r")
		}
		r.wrapLine(Row{Start: start, Line: number}, line)
		start = next
	}
}

func (r *Rows) wrapLine(row Row, line string) {
	hanging := min(indentOf(line)+2*len(step), r.Columns/2)
	for {
		length := fit(line, r.Columns-row.Indent)
		row.End = row.Start + length
		r.All = append(r.All, row)
		line = line[length:]
		if line == "" {
			return
		}
		row.Start, row.Indent = row.End, hanging
	}
}

// fit returns how many bytes of a line go in a row.
func fit(line string, columns int) int {
	if len(line) <= columns {
		return len(line)
	}
	length := Skip(line, columns)
	space := strings.LastIndexByte(line[:length], ' ')
	if length < len(line) && space > length/2 {
		return space + 1
	}
	return length
}

// Skip returns the length in bytes of a text's first characters.
func Skip(text string, characters int) int {
	for i := range text {
		if characters <= 0 {
			return i
		}
		characters--
	}
	return len(text)
}

// Find returns the row and the column of a place.
func (r *Rows) Find(place int) (row, column int) {
	row = sort.Search(len(r.All), func(i int) bool { return r.All[i].Start > place }) - 1
	return row, r.Column(row, place)
}

// Column returns the column of a row that is nearest to a place.
func (r *Rows) Column(row, place int) int {
	at := r.All[row]
	return at.Indent + utf8.RuneCountInString(r.Text[at.Start:min(max(place, at.Start), at.End)])
}

// Place returns the place nearest to a row and a column. Above the first row
// is the text's start, and below the last is its end.
func (r *Rows) Place(row, column int) int {
	if row < 0 {
		return 0
	}
	if row >= len(r.All) {
		return len(r.Text)
	}
	at := r.All[row]
	text := r.Text[at.Start:at.End]
	if row+1 < len(r.All) && r.All[row+1].Line == at.Line { // its very end is the start of the next row
		_, size := utf8.DecodeLastRuneInString(text)
		text = text[:len(text)-size]
	}
	return at.Start + Skip(text, column-at.Indent)
}

// OfLine returns the first row of a line, or the number of rows if there is no such line.
func (r *Rows) OfLine(line int) int {
	return sort.Search(len(r.All), func(i int) bool { return r.All[i].Line >= line })
}

// PlaceInLine returns the place nearest to a line and a column, both counted from 1.
func (r *Rows) PlaceInLine(line, column int) int {
	line = min(max(line, 1), r.All[len(r.All)-1].Line)
	start, end := r.All[r.OfLine(line)].Start, r.All[r.OfLine(line+1)-1].End
	return start + Skip(r.Text[start:end], column-1)
}
