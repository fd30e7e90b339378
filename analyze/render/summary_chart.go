package render

import (
	"math"
	"strings"

	"winnow/analyze/query/summary"
	"winnow/analyze/render/terminal"
	"winnow/analyze/report"
)

// chart draws a sparkline for each series, all to one scale. A dot is zero, and a blank was not collected.
func (p *page) chart(c summary.Chart) {
	p.heading("", c.Title+", "+c.From.UTC().Format(report.TimeLayout)+" to "+c.To.UTC().Format(report.TimeLayout))
	bars := []rune("·▁▂▃▄▅▆▇█")
	var rows [][]string
	for _, series := range c.Series {
		var line strings.Builder
		for _, value := range series.Values {
			if value < 0 {
				line.WriteByte(' ')
			} else {
				line.WriteRune(bars[int(math.Ceil(value/max(c.Top, math.SmallestNonzeroFloat64)*8))])
			}
		}
		rows = append(rows, []string{series.Name, "|" + line.String() + "|", series.Peak})
	}
	p.WriteString(terminal.Tabulate("", rows))
}
