package terminal

import (
	"bufio"
	"io"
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

// Write prints the rows, with three spaces between columns.
func (t *Table) Write(w io.Writer) error {
	var widths []int
	for _, row := range t.rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			if width := Width(cell); width <= widestColumn {
				widths[i] = max(widths[i], width)
			}
		}
	}
	out := bufio.NewWriter(w)
	for _, row := range t.rows {
		line := []byte(t.Indent)
		for i, cell := range row {
			line = append(line, cell...)
			if i < len(row)-1 {
				line = append(line, strings.Repeat(" ", 3+max(0, widths[i]-Width(cell)))...)
			}
		}
		_, _ = out.WriteString(strings.TrimRight(string(line), " ") + "\n") // Flush reports it
	}
	return out.Flush()
}

// Tabulate gives the text of a table whose rows are all at hand.
func Tabulate(indent string, rows [][]string) string {
	table := Table{Indent: indent}
	for _, row := range rows {
		table.Add(row...)
	}
	var text strings.Builder
	_ = table.Write(&text) // a Builder does not fail
	return text.String()
}
