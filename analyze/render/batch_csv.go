package render

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"winnow/analyze/query/rollup"
	"winnow/analyze/render/terminal"
	"winnow/parsers/lazy"
)

// Section is one table of a summary.
type Section string

// The sections.
const (
	OfLike       Section = "like"
	OfCauses     Section = "causes"
	OfTickets    Section = "tickets"
	OfUnmatched  Section = "unmatched"
	OfUnreadable Section = "unreadable"
)

// Sections are all of them, in the order in which they are shown.
var Sections = []Section{OfLike, OfCauses, OfTickets, OfUnmatched, OfUnreadable}

// WriteBatchCSV writes one section, so that a spreadsheet takes every cell for text or a number.
func WriteBatchCSV(w io.Writer, s *rollup.Summary, section Section) error {
	rows := sheet(s, section)
	for _, row := range rows {
		for i, cell := range row {
			row[i] = formulaStart().ReplaceAllString(terminal.Line(cell), "$1'$2")
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// Where the list separator is a semicolon, a spreadsheet starts a new cell after each.
var formulaStart = lazy.Regexp(`(^|;)([ "]*[-=+@＝＋－＠])`)

func sheet(s *rollup.Summary, section Section) (rows [][]string) {
	add := func(cells ...string) { rows = append(rows, cells) }
	causeHeader := []string{"signature", "layer", "severity", "tickets", "clusters", "versions", "first", "last", "exampleTicket", "exampleTitle"}
	causeCells := func(c rollup.Cause) []string {
		return []string{c.Signature, c.Layer, string(c.Severity), strconv.Itoa(c.Tickets), strconv.Itoa(c.Clusters),
			listCounts(c.Versions), day(c.First), day(c.Last), c.Example.Ticket, c.Example.Title}
	}
	ticketHeader := []string{"ticket", "verdict", "status", "signature", "severity", "title", "problem", "clusterID", "version", "captured", "report"}
	ticketCells := func(t rollup.Ticket) []string {
		c := t.FirstCause()
		return []string{t.Ticket, string(t.Verdict), t.Status, c.Signature, string(c.Severity), c.Title, t.Problem, t.ClusterID, t.Version, day(t.CapturedAt), t.Report}
	}
	switch section {
	case OfLike:
		add(append(ticketHeader, "likeness", "inCommon")...)
		for _, m := range s.Like {
			add(append(ticketCells(m.Ticket), strconv.Itoa(m.Likeness), InCommon(m.Shared))...)
		}
	case OfCauses:
		add(causeHeader...)
		for _, c := range s.Causes {
			add(causeCells(c)...)
		}
	case OfTickets:
		if s.Hits == nil {
			add(ticketHeader...)
			for _, t := range s.ByTicket {
				add(ticketCells(t)...)
			}
			break
		}
		add("ticket", "signature", "state", "causedBy", "findings", "clusterID", "version", "captured", "title", "report")
		for _, h := range s.Hits {
			add(h.Ticket, h.Signature, string(h.State), h.CausedBy, strconv.Itoa(h.Findings), h.ClusterID, h.Version, day(h.CapturedAt), h.Title, h.Report)
		}
	case OfUnmatched:
		add(append([]string{"message"}, causeHeader...)...)
		for _, u := range s.Unmatched {
			add(append([]string{u.Message}, causeCells(u.Cause)...)...)
		}
	case OfUnreadable:
		add("ticket", "status", "problem")
		for _, u := range s.Unreadable {
			add(u.Ticket, u.Status, u.Problem)
		}
	}
	return rows
}

func listCounts(counts []rollup.Count) string {
	parts := make([]string, len(counts))
	for i, count := range counts {
		parts[i] = fmt.Sprintf("%s (%d)", cmp.Or(count.Name, "unknown"), count.Tickets)
	}
	return strings.Join(parts, ", ")
}

func day(at time.Time) string {
	if at.IsZero() {
		return ""
	}
	return at.Format(time.DateOnly)
}
