package timeline

import "fmt"

// Cite ends each entry's text with its file and line.
func (t *Timeline) Cite() {
	for i, e := range t.Entries {
		if e.File != "" {
			t.Entries[i].Text = fmt.Sprintf("%s  %s:%d", e.Text, e.File, e.Line)
		}
	}
}
