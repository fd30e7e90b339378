package timeline

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"winnow/analyze/query/browse"
	"winnow/analyze/render/terminal"
)

// WriteEntries prints a line for each entry, with ! before a turn for the worse. A width above zero cuts the lines.
func WriteEntries(w io.Writer, t *Timeline, width int) error {
	out := bufio.NewWriter(w)
	for _, e := range t.Entries {
		mark, repeats := ' ', ""
		if e.Trouble {
			mark = '!'
		}
		if e.Count > 1 {
			repeats = fmt.Sprintf(" (x%d over %s)", e.Count, browse.Age(e.At, e.Until))
		}
		line := terminal.Safe(fmt.Sprintf("%s %c %-9s  %s%s  %s", e.At.Format(time.RFC3339), mark, e.Type, e.Subject, repeats, e.Text))
		if width > 0 {
			line = terminal.Truncate(line, width)
		}
		_, _ = out.WriteString(line + "\n") // Flush reports it
	}
	return out.Flush()
}

const longestBar = 20

// WriteRates prints the errors of each minute, with the container or unit that logged the most.
func WriteRates(w io.Writer, t *Timeline) error {
	type loudest struct {
		rate   *Rate
		errors int
	}
	most := map[time.Time]loudest{}
	for i, rate := range t.Rates {
		for _, minute := range rate.Minutes {
			if minute.Errors > most[minute.At].errors {
				most[minute.At] = loudest{&t.Rates[i], minute.Errors}
			}
		}
	}
	minutes := t.ErrorsPerMinute()
	peak := 1
	if len(minutes) > 0 {
		peak = slices.MaxFunc(minutes, func(a, b Minute) int { return a.Errors - b.Errors }).Errors
	}
	var table terminal.Table
	table.Add("MINUTE", "ERRORS", "", "MOST FROM")
	for _, minute := range minutes {
		from := most[minute.At]
		table.Add(minute.At.Format("2006-01-02T15:04Z"), fmt.Sprint(minute.Errors), strings.Repeat("#", minute.Errors*longestBar/peak),
			fmt.Sprintf("%s %s (%d)", from.rate.Subject, from.rate.Stream, from.errors))
	}
	return table.Write(w)
}
