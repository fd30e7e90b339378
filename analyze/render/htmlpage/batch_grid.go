package htmlpage

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"winnow/analyze/query/rollup"
)

const (
	mostCharted = 15
	mostColumns = 13
	shades      = 4
	monthLayout = "2006-01"
)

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

// versionGrid puts the oldest minor versions together if there are too many.
func versionGrid(s *rollup.Summary) grid {
	g := grid{Anchor: "versions", Title: "By version"}
	for _, count := range s.Versions {
		if name := rollup.MinorVersion(count.Name); name != "" && !slices.Contains(g.Columns, name) {
			g.Columns = append(g.Columns, name)
		}
	}
	return g.filled(s, func(s rollup.Spread) []rollup.Count { return s.Versions }, rollup.MinorVersion)
}

// periodGrid has a column for each month from the first capture to the last or, if those are too many, each quarter or year.
func periodGrid(s *rollup.Summary) grid {
	periods := []struct {
		title string
		name  func(time.Time) string
	}{
		{"By month", func(at time.Time) string { return at.Format(monthLayout) }},
		{"By quarter", func(at time.Time) string { return fmt.Sprintf("%d Q%d", at.Year(), (at.Month()+2)/3) }},
		{"By year", func(at time.Time) string { return at.Format("2006") }},
	}
	var g grid
	var name func(time.Time) string
	for _, period := range periods {
		g, name = grid{Anchor: "months", Title: period.title}, period.name
		for at := time.Date(s.First.Year(), s.First.Month(), 1, 0, 0, 0, 0, s.First.Location()); !s.First.IsZero() && !at.After(s.Last); at = at.AddDate(0, 1, 0) {
			g.Columns = append(g.Columns, name(at))
		}
		if g.Columns = slices.Compact(g.Columns); len(g.Columns) <= mostColumns {
			break
		}
	}
	return g.filled(s, func(s rollup.Spread) []rollup.Count { return s.Months }, func(month string) string {
		if at, err := time.Parse(monthLayout, month); err == nil {
			return name(at)
		}
		return ""
	})
}

func (g grid) filled(s *rollup.Summary, counts func(rollup.Spread) []rollup.Count, columnOf func(string) string) grid {
	if len(g.Columns) > mostColumns {
		g.Columns = append([]string{"earlier"}, g.Columns[len(g.Columns)-mostColumns+1:]...)
	}
	if slices.ContainsFunc(counts(s.Spread), func(c rollup.Count) bool { return columnOf(c.Name) == "" }) {
		g.Columns = append(g.Columns, "unknown")
	}
	cells := func(spread rollup.Spread) []cell {
		row := make([]cell, len(g.Columns))
		for _, count := range counts(spread) {
			row[max(slices.Index(g.Columns, cmp.Or(columnOf(count.Name), "unknown")), 0)].Tickets += count.Tickets
		}
		return row
	}
	g.All = cells(s.Spread)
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
