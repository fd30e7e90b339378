package render

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"winnow/analyze/query/rollup"
	"winnow/analyze/render/terminal"
	"winnow/analyze/report"
)

// overviewRows is how much of a long section the overview shows.
const overviewRows = 20

// Asked is the section that answers the question behind a summary.
func Asked(s *rollup.Summary) Section {
	switch {
	case s.Like != nil:
		return OfLike
	case s.Hits != nil || s.OnlyVerdicts != nil:
		return OfTickets
	}
	return OfCauses
}

// WriteBatch writes one section in full or, given none, an overview. A width above zero cuts the overview's rows.
func WriteBatch(w io.Writer, s *rollup.Summary, only Section, width int) error {
	if only != "" {
		_, err := io.WriteString(w, terminal.Tabulate("", BatchTable(s, only)))
		return err
	}
	var p page
	fmt.Fprintf(&p, "Tickets    %d with a report, %d clean, %d unreadable, %d pending\n", s.Tickets, s.Clean, len(s.Unreadable), s.Pending)
	among := ""
	if s.Hits != nil {
		among = ", among the tickets with the signature"
	}
	fmt.Fprintf(&p, "Verdicts   %d fault, %d inconclusive, %d clear%s\n", s.Verdicts[report.Fault], s.Verdicts[report.Inconclusive], s.Verdicts[report.Clear], among)
	fmt.Fprintf(&p, "Clusters   %d\n", s.Clusters)
	if !s.First.IsZero() {
		fmt.Fprintf(&p, "Captured   %s to %s\n", day(s.First), day(s.Last))
	}
	sections := Sections
	if u := s.Upload; u != nil {
		sections = []Section{OfLike}
		p.cut("Upload     "+terminal.Line(strings.TrimSuffix(string(u.Verdict)+": "+Gist(*u), ": ")), width)
	}
	for _, section := range sections {
		rows, asked := BatchTable(s, section), section == Asked(s)
		switch {
		case len(rows) == 1 && asked:
			fmt.Fprintf(&p, "\n%s: none\n", BatchHeading(s, section))
		case len(rows) > 1:
			shown := len(rows)
			if !asked {
				shown = min(shown, 1+overviewRows)
			}
			fmt.Fprintf(&p, "\n%s\n", BatchHeading(s, section))
			p.cut(terminal.Tabulate("", rows[:shown]), width)
			if shown < len(rows) {
				fmt.Fprintf(&p, "… and %d more; see --section %s\n", len(rows)-shown, section)
			}
		}
	}
	return p.send(w)
}

// Gist is a ticket's first cause or, if it is inconclusive, the reason for that.
func Gist(t rollup.Ticket) string {
	cause := t.FirstCause()
	switch {
	case t.Verdict == report.Inconclusive:
		return t.Problem
	case t.Verdict == report.Clear && cause.Title != "":
		return "Warning: " + cause.Title
	}
	return cause.Title
}

// InCommon says briefly what a match shares with the upload.
func InCommon(shared rollup.Shared) string {
	parts := slices.Clone(shared.Signatures)
	if len(shared.Templates) > 0 {
		parts = append(parts, strconv.Quote(shared.Templates[0]))
	}
	if shared.Version != "" {
		parts = append(parts, "version "+shared.Version)
	}
	return strings.Join(parts, ", ")
}

// BatchHeading names a section.
func BatchHeading(s *rollup.Summary, section Section) string {
	switch {
	case section == OfLike && s.Upload != nil:
		return "Tickets like " + terminal.Line(s.Upload.Ticket)
	case section == OfTickets && s.Hits != nil:
		return "Tickets with " + terminal.Line(strings.Join(s.Signatures, " or "))
	}
	return map[Section]string{
		OfCauses: "Causes", OfTickets: "Tickets", OfUnmatched: "Troubles without a signature of their own", OfUnreadable: "Unreadable tickets",
	}[section]
}

// BatchTable gives the header and rows of a section.
func BatchTable(s *rollup.Summary, section Section) (rows [][]string) {
	add := func(cells ...string) {
		for i := range cells {
			cells[i] = cmp.Or(cells[i], "-")
		}
		rows = append(rows, cells)
	}
	switch section {
	case OfCauses:
		add("SIGNATURE", "TICKETS", "CLUSTERS", "FIRST", "LAST", "VERSIONS")
		for _, c := range s.Causes {
			add(c.Signature, strconv.Itoa(c.Tickets), strconv.Itoa(c.Clusters), day(c.First), day(c.Last), briefVersions(c.Versions))
		}
	case OfLike:
		add("LIKENESS", "TICKET", "VERDICT", "VERSION", "CAPTURED", "FIRST CAUSE", "IN COMMON")
		for _, m := range s.Like {
			add(strconv.Itoa(m.Likeness)+"%", m.Ticket.Ticket, string(m.Verdict), m.Version, day(m.CapturedAt), m.FirstCause().Signature, InCommon(m.Shared))
		}
	case OfTickets:
		if s.Hits == nil {
			add("TICKET", "VERDICT", "VERSION", "CAPTURED", "FIRST CAUSE", "DETAIL")
			for _, t := range s.ByTicket {
				add(t.Ticket, string(t.Verdict), t.Version, day(t.CapturedAt), t.FirstCause().Signature, Gist(t))
			}
			break
		}
		add("TICKET", "VERSION", "CAPTURED", "SIGNATURE", "STATE", "TITLE")
		for _, h := range s.Hits {
			state := string(h.State)
			if h.CausedBy != "" {
				state += ", caused by " + h.CausedBy
			}
			add(h.Ticket, h.Version, day(h.CapturedAt), h.Signature, state, h.Title)
		}
	case OfUnmatched:
		add("TICKETS", "CLUSTERS", "SIGNATURE", "EXAMPLE", "MESSAGE")
		for _, u := range s.Unmatched {
			add(strconv.Itoa(u.Tickets), strconv.Itoa(u.Clusters), u.Signature, u.Example.Ticket, u.Message)
		}
	case OfUnreadable:
		add("TICKET", "STATUS", "PROBLEM")
		for _, u := range s.Unreadable {
			add(u.Ticket, u.Status, u.Problem)
		}
	}
	return rows
}

// briefVersions gives a range in place of a list that would not fit a line.
func briefVersions(versions []rollup.Count) string {
	known := slices.DeleteFunc(slices.Clone(versions), func(c rollup.Count) bool { return c.Name == "" })
	if len(known) <= 3 {
		return listCounts(versions)
	}
	commonest := slices.MaxFunc(known, func(a, b rollup.Count) int { return a.Tickets - b.Tickets })
	return fmt.Sprintf("%d from %s to %s, most often %s", len(known), known[0].Name, known[len(known)-1].Name, listCounts([]rollup.Count{commonest}))
}

// Caveats are what a reader of the findings alone would miss.
func Caveats(c rollup.Coverage) []string {
	var caveats []string
	if c.Pending > 0 {
		caveats = append(caveats, fmt.Sprintf("a run was stopped or is still going; tickets not analyzed yet: %d", c.Pending))
	}
	if len(c.Unreadable) > 0 {
		caveats = append(caveats, fmt.Sprintf("tickets not read in full: %d; see --section unreadable", len(c.Unreadable)))
	}
	for _, selection := range c.Selections {
		flags := ""
		if selection.Only != nil {
			flags += " --only " + strings.Join(selection.Only, ",")
		}
		if selection.Skip != nil {
			flags += " --skip " + strings.Join(selection.Skip, ",")
		}
		caveats = append(caveats, "tickets were analyzed with"+terminal.Safe(flags)+", so they may have other causes")
	}
	return caveats
}
