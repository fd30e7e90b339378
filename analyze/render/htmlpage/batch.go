package htmlpage

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"time"

	"winnow/analyze/query/rollup"
	"winnow/analyze/render"
	"winnow/analyze/report"
)

const (
	mostCharted = 15
	mostColumns = 13
	mostTickets = 2000
	shades      = 4
)

type batchView struct {
	*rollup.Summary
	Headline string
	Level    level
	Caveats  []string
	Filters  filters
	Bars     []causeBar
	Grids    []grid
	Tables   []titled
}

type causeBar struct {
	rollup.Cause
	Level   level
	Percent float64
}

// grid counts the tickets of the commonest causes in each column.
type grid struct {
	Anchor, Title string
	Columns       []string
	All           []cell
	Rows          []gridRow
}

type gridRow struct {
	rollup.Cause
	Cells []cell
}

type cell struct{ Tickets, Shade int }

type titled struct {
	link
	Table table
}

// WriteBatch writes the page of a batch summary.
func WriteBatch(w io.Writer, s *rollup.Summary) error {
	v := batchView{Summary: s, Level: neutral, Headline: "No cause in " + report.Plural(s.Tickets, "ticket")}
	v.Caveats = render.Caveats(rollup.Coverage{Pending: s.Pending, Selections: s.Selections})
	var links []link
	if len(s.Causes) > 0 {
		top := s.Causes[0]
		v.Level, v.Headline = busy, top.Signature+" is a cause in "+report.Number(top.Tickets)+" of "+report.Plural(s.Tickets, "ticket")
		v.Grids = []grid{
			gridOf(s, "versions", "By version", func(s rollup.Spread) []rollup.Count { return s.Versions }, minorVersion),
			gridOf(s, "months", "By month", func(s rollup.Spread) []rollup.Count { return s.Months }, func(month string) string { return month }),
		}
		links = []link{{"causes", "Causes"}, {"versions", "Versions"}, {"months", "Months"}}
	} else if s.Signatures != nil {
		v.Headline = strings.Join(s.Signatures, " or ") + " is the cause in none of " + report.Plural(s.Tickets, "ticket")
	}
	for _, cause := range s.Causes {
		v.Bars = append(v.Bars, causeBar{cause, levelOf(cause.Severity), percent(cause.Tickets, s.Causes[0].Tickets)})
	}
	v.Filters = filtersOf("rows", s.Causes, func(c rollup.Cause) choice { return choiceOf(c.Severity) })
	for _, section := range []render.Section{render.OfTickets, render.OfUnmatched, render.OfUnreadable} {
		if rows := render.BatchTable(s, section); len(rows) > 1 {
			v.Tables = append(v.Tables, titled{link{string(section), render.BatchHeading(s, section)}, table{rows[0], first(rows[1:], mostTickets), true}})
			links = append(links, link{string(section), string(section)})
		}
	}
	return frame{Title: v.Headline, Name: "Batch report", Links: links, Body: v}.write(w, "batch")
}

func minorVersion(version string) string {
	parts := strings.SplitN(version, ".", 3)
	return strings.Join(parts[:min(len(parts), 2)], ".")
}

// gridOf puts the counts with one column name together, and the oldest too if there are too many.
func gridOf(s *rollup.Summary, anchor, title string, counts func(rollup.Spread) []rollup.Count, columnOf func(string) string) grid {
	var names []string
	unknown := false
	for _, count := range counts(s.Spread) {
		if name := columnOf(count.Name); name == "" {
			unknown = true
		} else if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) > mostColumns {
		names = append([]string{"earlier"}, names[len(names)-mostColumns+1:]...)
	}
	if unknown {
		names = append(names, "unknown")
	}
	cells := func(spread rollup.Spread) []cell {
		row := make([]cell, len(names))
		for _, count := range counts(spread) {
			row[max(slices.Index(names, cmp.Or(columnOf(count.Name), "unknown")), 0)].Tickets += count.Tickets
		}
		return row
	}
	g := grid{Anchor: anchor, Title: title, Columns: names, All: cells(s.Spread)}
	most := 1
	for _, cause := range first(s.Causes, mostCharted).Shown {
		row := gridRow{cause, cells(cause.Spread)}
		for _, c := range row.Cells {
			most = max(most, c.Tickets)
		}
		g.Rows = append(g.Rows, row)
	}
	for _, row := range g.Rows {
		for i, c := range row.Cells {
			row.Cells[i].Shade = (c.Tickets*shades + most - 1) / most
		}
	}
	return g
}

// Period says when the tickets were captured.
func (v batchView) Period() string {
	if v.First.IsZero() {
		return ""
	}
	return v.First.UTC().Format(time.DateOnly) + " to " + v.Last.UTC().Format(time.DateOnly)
}
