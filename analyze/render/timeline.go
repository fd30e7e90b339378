package render

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/timeline"
	"winnow/analyze/render/terminal"
	"winnow/analyze/secret"
	"winnow/parsers/spread"
)

// longestEntry is in columns.
const longestEntry = 500

// MaskTimeline masks t, and only then makes each text one short line.
func MaskTimeline(t *timeline.Timeline) {
	secret.Hide(&t.Rates)
	spread.Each(len(t.Entries), func(i int) {
		e := &t.Entries[i]
		secret.Hide(e)
		e.Text = terminal.Truncate(terminal.Words(e.Text), longestEntry)
	})
}

// entriesAtOnce bounds the text that is held before it is written.
const entriesAtOnce = 16_000

// WriteTimeline prints a line for each entry, with ! before a turn for the worse. A width above zero cuts the lines.
func WriteTimeline(w io.Writer, t *timeline.Timeline, width int) error {
	MaskTimeline(t)
	for entries := range slices.Chunk(t.Entries, entriesAtOnce) {
		for _, text := range spread.Over(len(entries), func(from, to int) []byte { return entryLines(entries[from:to], width) }) {
			if _, err := w.Write(text); err != nil {
				return err
			}
		}
	}
	return nil
}

// typeColumn pads the name of a type.
const typeColumn = "         "

func entryLines(entries []timeline.Entry, width int) []byte {
	const besideText = 128 // bytes, in a usual line
	size := 0
	for i := range entries {
		size += besideText + len(entries[i].Text)
	}
	text := make([]byte, 0, size)
	for i := range entries {
		e, start := &entries[i], len(text)
		mark, repeats := "   ", ""
		if e.Trouble {
			mark = " ! "
		}
		if e.Count > 1 {
			repeats = " (x" + strconv.Itoa(e.Count) + " over " + browse.Age(e.At, e.Until) + ")"
		}
		text = e.At.AppendFormat(text, time.RFC3339)
		for _, part := range [...]string{mark, string(e.Type), typeColumn[len(e.Type):], "  ", terminal.Safe(e.Subject.String()), repeats, "  ", terminal.Safe(e.Text)} {
			text = append(text, part...)
		}
		if width > 0 {
			text = append(text[:start], terminal.Truncate(string(text[start:]), width)...)
		}
		text = append(text, '\n')
	}
	return text
}

const longestBar = 20

// WriteRates prints the errors of each minute, with the container or unit that logged the most.
func WriteRates(w io.Writer, t *timeline.Timeline) error {
	secret.Hide(&t.Rates)
	type loudest struct {
		rate   *timeline.Rate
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
	for _, minute := range minutes {
		peak = max(peak, minute.Errors)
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
