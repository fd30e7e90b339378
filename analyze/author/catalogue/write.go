package catalogue

import (
	"io"
	"strings"

	"winnow/analyze/render/terminal"
)

// WriteTable writes one row for each signature.
func WriteTable(w io.Writer, entries []Entry) error {
	var table terminal.Table
	table.Add("ID", "LAYER", "SEVERITY", "ORIGIN", "ABOUT")
	for _, e := range entries {
		table.Add(e.ID, e.Layer, e.severity(), e.Origin, e.About)
	}
	return table.Write(w)
}

// WriteDetail writes all that is known of a signature, and then its source.
func WriteDetail(w io.Writer, e Entry) error {
	var table terminal.Table
	for _, row := range [][2]string{
		{"ID", e.ID}, {"About", e.About}, {"Layer", e.Layer}, {"Severity", e.severity()}, {"Kinds", strings.Join(e.Kinds, ", ")},
		{"Versions", e.versions()}, {"Variants", e.variants()}, {"References", strings.Join(e.References, " ")},
		{"Origin", e.Origin}, {"File", e.File}, {"Disabled by", e.DisabledBy},
	} {
		if row[1] != "" {
			table.Add(row[0]+":", row[1])
		}
	}
	if err := table.Write(w); err != nil {
		return err
	}
	return WriteSource(w, "\n"+e.Source)
}

// WriteSource writes a signature's file, terminal-safe.
func WriteSource(w io.Writer, source string) error {
	var safe strings.Builder
	for line := range strings.Lines(source) {
		safe.WriteString(terminal.Safe(strings.TrimSuffix(line, "\n")) + "\n")
	}
	_, err := io.WriteString(w, safe.String())
	return err
}
