package render

import (
	"cmp"
	"fmt"
	"strings"

	"winnow/analyze/render/terminal"
	"winnow/analyze/report"
)

// Plain tells a finding in full as unstyled, terminal-safe lines, for the formats that a CI system shows.
func Plain(r *report.Report, f report.Finding) string {
	lines := []string{f.Title, f.Subjects() + " · " + status(&f), f.Summary}
	if f.Cause != "" {
		lines = append(lines, "Why: "+f.Cause)
	}
	for _, cause := range r.Findings {
		if f.CausedBy != nil && cause.ID == *f.CausedBy {
			lines = append(lines, "Symptom of: "+cause.Title)
		}
	}
	for _, e := range f.Evidence {
		lines = append(lines, fmt.Sprintf("Evidence: %s:%d: %s", e.File, e.Line, e.Quote))
	}
	for i, step := range f.Remedy {
		label := fmt.Sprintf("Fix %d", i+1)
		if step.Destructive {
			label += " (DESTRUCTIVE)"
		}
		lines = append(lines, label+": "+cmp.Or(step.Text, "Run:"))
		for line := range strings.Lines(step.Command) {
			lines = append(lines, strings.TrimSuffix(line, "\n"))
		}
	}
	for i := range lines {
		lines[i] = terminal.Safe(lines[i])
	}
	return strings.Join(lines, "\n")
}
