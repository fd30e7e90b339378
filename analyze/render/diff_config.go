package render

import (
	"fmt"
	"io"
	"strings"

	"winnow/analyze/query/machineconfig"
	"winnow/analyze/secret"
)

// MaskConfigDiff masks each line as part of its whole file, so a secret that changed still shows as a changed line.
func MaskConfigDiff(all []machineconfig.Comparison) {
	secret.Hide(&all)
	for _, comparison := range all {
		for _, c := range comparison.Changes {
			before, after := strings.Split(secret.File(c.Name, c.Before), "\n"), strings.Split(secret.File(c.Name, c.After), "\n")
			for i, line := range c.Lines {
				if line.Old > 0 {
					c.Lines[i].Text = before[min(line.Old, len(before))-1]
				}
				if line.New > 0 && c.Lines[i].Text == line.Text {
					c.Lines[i].Text = after[min(line.New, len(after))-1]
				}
			}
		}
	}
}

// WriteConfigDiff prints comparisons of MachineConfigs as unified diffs.
func WriteConfigDiff(w io.Writer, all []machineconfig.Comparison, o Options) error {
	p := &page{Options: o}
	colors := map[string]style{"-": red, "+": green, "@": cyan}
	for i, comparison := range all {
		if i > 0 {
			p.blank()
		}
		p.line("", bold, "--- "+comparison.Before)
		p.line("", bold, "+++ "+comparison.After)
		if len(comparison.Changes) == 0 {
			p.line("", plain, "No difference in files, units or settings.")
		}
		for _, c := range comparison.Changes {
			p.heading("", fmt.Sprintf("%s %s: %s", c.Type, c.Name, strings.Join(append([]string{c.How}, c.Notes...), "; ")))
			for _, line := range c.Lines {
				p.line("", colors[line.Mark], line.Mark+line.Text)
			}
		}
	}
	return p.send(w)
}
