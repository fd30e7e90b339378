package browsing

import (
	"fmt"
	"strconv"
	"time"

	"winnow/analyze/query/patterns"
	"winnow/analyze/render/terminal"
)

// Patterns prints templates, which were masked as they were made.
func (p *Printer) Patterns(found []patterns.Pattern, asJSON bool) error {
	if asJSON {
		return terminal.WriteJSON(p, found, "  ")
	}
	if len(found) == 0 {
		return nil
	}
	var table terminal.Table
	table.Add("COUNT", "FIRST", "LAST", "LOG", "TEMPLATE")
	for _, pattern := range found {
		log, template := pattern.Logs[0], pattern.Template
		if more := len(pattern.Logs) - 1; more > 0 {
			log += fmt.Sprintf(" +%d", more)
		}
		if pattern.Routine {
			template = "(routine) " + template
		}
		table.Add(strconv.Itoa(pattern.Count), moment(pattern.First), moment(pattern.Last), log, template)
	}
	return table.Write(p)
}

func moment(at time.Time) string {
	if at.IsZero() {
		return "<unknown>"
	}
	return at.Format(time.RFC3339)
}
