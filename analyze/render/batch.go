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
)

// overviewRows is how much of a long section the overview shows.
const overviewRows = 20

// WriteBatch writes one section in full or, given none, an overview. A width above zero cuts the overview's rows.
func WriteBatch(w io.Writer, s *rollup.Summary, only Section, width int) error {
	if only != "" {
		_, err := io.WriteString(w, terminal.Tabulate("", BatchTable(s, only)))
		return err
	}
	var p page
	fmt.Fprintf(&p, "Tickets    %d with a report, %d clean, %d unreadable, %d pending\n", s.Tickets, s.Clean, len(s.Unreadable), s.Pending)
	fmt.Fprintf(&p, "Clusters   %d\n", s.Clusters)
	if !s.First.IsZero() {
		fmt.Fprintf(&p, "Captured   %s to %s\n", day(s.First), day(s.Last))
	}
	for _, section := range Sections {
		rows, asked := BatchTable(s, section), section == OfCauses && s.Hits == nil || section == OfTickets && s.Hits != nil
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

// BatchHeading names a section.
func BatchHeading(s *rollup.Summary, section Section) string {
	return map[Section]string{
		OfCauses: "Causes", OfTickets: "Tickets with " + terminal.Line(strings.Join(s.Signatures, " or ")),
		OfUnmatched: "Troubles without a signature of their own", OfUnreadable: "Unreadable tickets",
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
	case OfTickets:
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
