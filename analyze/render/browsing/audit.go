package browsing

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"winnow/analyze/query/audit"
	"winnow/analyze/render/terminal"
	"winnow/analyze/report"
	"winnow/analyze/secret"
)

// Audit masks an answer, and prints its changes if it has any, or else its groups.
func (p *Printer) Audit(a *audit.Answer, format string) error {
	if !p.showSecrets {
		secret.Hide(a)
	}
	switch {
	case format == "json":
		return terminal.WriteJSON(p, a, "  ")
	case a.Requests == 0:
		return nil
	case len(a.Changes) > 0:
		p.changes(a)
		return nil
	}
	seconds := max(1, a.To.Sub(a.From).Seconds())
	_, _ = fmt.Fprintf(p, "%s in %s, from %s to %s (%.1f a second)\n", report.Plural(int(a.Requests), "request"), report.Plural(a.Logs, "log"),
		a.From.Format(time.RFC3339), a.To.Format(time.RFC3339), float64(a.Requests)/seconds)
	took := latencies(a.Latency)
	_, _ = fmt.Fprintf(p, "%s throttled (429), %s failed (5xx); latency p50 %s, p99 %s, max %s\n\n",
		report.Number(int(a.Throttled)), report.Number(int(a.Failed)), took[0], took[1], took[2])
	var table terminal.Table
	table.Add(append([]string{"REQUESTS", "SHARE", "429", "5XX", "P50", "P99", "MAX"}, strings.Fields(strings.ToUpper(strings.Join(a.By, " ")))...)...)
	for _, g := range a.Groups {
		requests := strconv.FormatInt(g.Requests, 10)
		if g.Uncounted > 0 {
			requests += ".." + strconv.FormatInt(g.Requests+g.Uncounted, 10)
		}
		row := slices.Concat([]string{requests, fmt.Sprintf("%.1f%%", 100*float64(g.Requests)/float64(a.Requests)), fmt.Sprint(g.Throttled), fmt.Sprint(g.Failed)}, latencies(g.Latency))
		for _, value := range g.Values {
			row = append(row, cmp.Or(value, "<none>"))
		}
		table.Add(row...)
	}
	if p.print(table.String()); a.MoreGroups > 0 {
		_, _ = fmt.Fprintf(p, "and %s more; --top 0 shows them\n", report.Number(a.MoreGroups))
	}
	return nil
}

func latencies(l *audit.Latency) []string {
	if l == nil {
		return []string{"-", "-", "-"}
	}
	var cells []string
	for _, ms := range []float64{l.P50, l.P99, l.Max} {
		switch {
		case ms < 10:
			cells = append(cells, fmt.Sprintf("%.1fms", ms))
		case ms < 1000:
			cells = append(cells, fmt.Sprintf("%.0fms", ms))
		default:
			cells = append(cells, fmt.Sprintf("%.1fs", ms/1000))
		}
	}
	return cells
}

func (p *Printer) changes(a *audit.Answer) {
	var table terminal.Table
	table.Add("TIME", "VERB", "RESOURCE", "NAMESPACE", "CODE", "USER", "FROM", "AGENT", "LOG")
	for _, c := range a.Changes {
		verb, user, code := c.Verb, c.User, strconv.Itoa(c.Code)
		if c.DryRun {
			verb += " (dry run)"
		} else if c.Selection != "" {
			verb += " (" + c.Selection + ")"
		}
		if c.As != "" {
			user += " as " + c.As
		}
		if c.Code == 0 {
			code = "<none>"
		}
		agent, _, _ := strings.Cut(c.Agent, " ")
		table.Add(c.At.Format(time.RFC3339), verb, c.Resource, cmp.Or(c.Namespace, "<none>"), code, user, c.IP, agent, fmt.Sprintf("%s:%d", path.Base(c.File), c.Line))
	}
	p.print(table.String())
	if earlier := int(a.Requests) - len(a.Changes); earlier > 0 {
		_, _ = fmt.Fprintf(p, "and %s earlier; --top shows more of each verb\n", report.Number(earlier))
	}
}
