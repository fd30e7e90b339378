package terminal

import (
	"bytes"
	"io"
	"slices"
	"strings"
)

// Table is aligned as oc aligns its own. Cells may hold any text: each is made one terminal-safe line.
type Table struct {
	// Indent starts every line.
	Indent string
	// rows have tabs between their cells, which takes half the room of a list for each.
	rows   []string
	widths []int
}

// widestColumn keeps one huge cell from padding every other row to its size.
const widestColumn = 250

var oneLine = strings.NewReplacer("\r\n", " ", "\n", " ", "\t", " ")

// Add appends a row. A header is a row like any other.
func (t *Table) Add(cells ...string) {
	row := append(make([]string, 0, 16), cells...)
	for i, cell := range row {
		if isPlain(cell) {
			row[i] = strings.TrimSpace(cell)
			t.widths = widen(t.widths, i, len(row[i]))
			continue
		}
		row[i] = Safe(strings.TrimSpace(oneLine.Replace(cell)))
		t.widths = widen(t.widths, i, Width(row[i]))
	}
	t.rows = append(t.rows, strings.Join(row, "\t"))
}

// Append adds the rows of another table.
func (t *Table) Append(other Table) {
	t.rows = append(t.rows, other.rows...)
	for i, width := range other.widths {
		t.widths = widen(t.widths, i, width)
	}
}

// Empty says that no row was added.
func (t *Table) Empty() bool { return len(t.rows) == 0 }

// String gives the rows, with three spaces between columns.
func (t *Table) String() string {
	var text []byte
	for _, row := range t.rows {
		text = t.appendLine(text, row)
	}
	return string(text)
}

// writtenAtOnce is in bytes.
const writtenAtOnce = 64 << 10

// Write prints the rows.
func (t *Table) Write(w io.Writer) error {
	var text []byte
	for i, row := range t.rows {
		if text = t.appendLine(text, row); len(text) >= writtenAtOnce || i == len(t.rows)-1 {
			if _, err := w.Write(text); err != nil {
				return err
			}
			text = text[:0]
		}
	}
	return nil
}

func (t *Table) appendLine(text []byte, row string) []byte {
	text = append(text, t.Indent...)
	for _, width := range t.widths {
		cell, rest, more := strings.Cut(row, "\t")
		if text, row = append(text, cell...), rest; !more {
			break
		}
		text = append(append(text, padding(cell, width)...), "   "...)
	}
	return append(bytes.TrimRight(text, " "), '\n')
}

// Tabulate gives the text of a table whose rows are all at hand.
func Tabulate(indent string, rows [][]string) string {
	table := Table{Indent: indent}
	for _, row := range rows {
		table.Add(row...)
	}
	return table.String()
}

// Ruled frames a header and rows. Their cells must be safe already, and may have colours and several lines.
// The columns named by right are aligned to the right.
func Ruled(rows [][]string, right ...int) string {
	var lines [][]string
	for _, row := range rows {
		top := len(lines)
		for column, cell := range row {
			for i, part := range strings.Split(strings.TrimSuffix(cell, "\n"), "\n") {
				if top+i == len(lines) {
					lines = append(lines, make([]string, len(row)))
				}
				lines[top+i][column] = part
			}
		}
	}
	var widths []int
	for _, cells := range lines {
		for i, cell := range cells {
			widths = widen(widths, i, Width(cell))
		}
	}
	var bars, text []string
	for _, width := range widths {
		bars = append(bars, strings.Repeat("─", width+2))
	}
	for at, cells := range lines {
		for i, cell := range cells {
			if cells[i] = cell + padding(cell, widths[i]); at > 0 && slices.Contains(right, i) {
				cells[i] = padding(cell, widths[i]) + cell
			}
		}
		text = append(text, "│ "+strings.Join(cells, " │ ")+" │\n")
	}
	return "┌" + strings.Join(bars, "┬") + "┐\n" + text[0] + "├" + strings.Join(bars, "┼") + "┤\n" +
		strings.Join(text[1:], "") + "└" + strings.Join(bars, "┴") + "┘\n"
}

func widen(widths []int, column, width int) []int {
	if column == len(widths) {
		widths = append(widths, 0)
	}
	if width <= widestColumn {
		widths[column] = max(widths[column], width)
	}
	return widths
}

func padding(cell string, width int) string { return strings.Repeat(" ", max(0, width-Width(cell))) }
