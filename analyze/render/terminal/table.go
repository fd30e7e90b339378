package terminal

import (
	"io"
	"slices"
	"strings"
)

// Table is aligned as oc aligns its own. Cells may hold any text: each is made one terminal-safe line.
type Table struct {
	// Indent starts every line.
	Indent string
	rows   [][]string
}

// widestColumn keeps one huge cell from padding every other row to its size.
const widestColumn = 250

var oneLine = strings.NewReplacer("\r\n", " ", "\n", " ", "\t", " ")

// Add appends a row. A header is a row like any other.
func (t *Table) Add(cells ...string) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = Safe(strings.TrimSpace(oneLine.Replace(cell)))
	}
	t.rows = append(t.rows, row)
}

// String gives the rows, with three spaces between columns.
func (t *Table) String() string {
	var text strings.Builder
	widths := widthsOf(t.rows)
	for _, row := range t.rows {
		line := t.Indent
		for i, cell := range row {
			line += cell + padding(cell, widths[i]) + "   "
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}

// Write prints the rows.
func (t *Table) Write(w io.Writer) error {
	_, err := io.WriteString(w, t.String())
	return err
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
	widths := widthsOf(lines)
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

func widthsOf(rows [][]string) (widths []int) {
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			if width := Width(cell); width <= widestColumn {
				widths[i] = max(widths[i], width)
			}
		}
	}
	return widths
}

func padding(cell string, width int) string { return strings.Repeat(" ", max(0, width-Width(cell))) }
