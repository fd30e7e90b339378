package htmlpage

import (
	"io"
	"slices"
	"strings"
	"time"

	"winnow/analyze/query/rollup"
	"winnow/analyze/render"
	"winnow/analyze/report"
)

const (
	shownBars = 10
	mostTies  = 3
	mostHits  = 2000
)

type batchView struct {
	*rollup.Summary
	Lead, Headline string
	Level          level
	// Commonest are the causes that tie for the first place.
	Commonest capped[rollup.Cause]
	Caveats   []string
	Bars      folded[causeBar]
	List      ticketList
	ListTitle string
	// Plain stands in for List where scripts do not run.
	Plain  table
	Grids  []grid
	Tables []titled
}

type causeBar struct {
	rollup.Cause
	Level   level
	Percent float64
}

type titled struct {
	link
	Table table
}

// WriteBatch writes the page of a batch summary.
func WriteBatch(w io.Writer, s *rollup.Summary) error {
	v := batchView{Summary: s, List: ticketsOf(s), Caveats: render.Caveats(rollup.Coverage{Pending: s.Pending, Selections: s.Selections})}
	v.sumUp()
	listed, links := render.OfTickets, []link{{"tickets", "Tickets"}}
	if s.Like != nil {
		listed = render.OfLike
	} else if len(s.Causes) > 0 {
		v.Bars, v.Grids = fold(barsOf(s.Causes), shownBars), []grid{versionGrid(s), periodGrid(s)}
		links = []link{{"causes", "Causes"}, {"versions", "Versions"}, {"months", "Dates"}, links[0]}
	}
	rows := render.BatchTable(s, listed)
	v.ListTitle, v.Plain = render.BatchHeading(s, listed), table{Header: rows[0], Rows: first(rows[1:], mostRows)}
	if len(s.Hits) > 0 && s.Like == nil {
		v.Tables = []titled{{link{"hits", "Where it fired, also as a symptom"}, table{Header: rows[0], Rows: first(rows[1:], mostHits)}}}
	}
	for _, section := range []render.Section{render.OfUnmatched, render.OfUnreadable} {
		if rows := render.BatchTable(s, section); len(rows) > 1 && s.Like == nil {
			v.Tables = append(v.Tables, titled{link{string(section), render.BatchHeading(s, section)}, table{Header: rows[0], Rows: first(rows[1:], mostRows)}})
			links = append(links, link{string(section), string(section)})
		}
	}
	return frame{Title: v.Headline, Name: "Batch report", Links: links, Body: v, list: ticketsScript}.write(w, "batch")
}

func (v *batchView) sumUp() {
	tickets := report.Plural(v.Tickets, "ticket")
	v.Lead, v.Level, v.Headline = "Result", neutral, "No cause in "+tickets
	switch {
	case len(v.Like) > 0:
		v.Lead, v.Level, v.Headline = "Most alike", busy, v.Like[0].Ticket.Ticket+" is most like "+v.Upload.Ticket
	case v.Like != nil:
		v.Headline = "None of " + tickets + " is like " + v.Upload.Ticket
	case len(v.Causes) > 0:
		top := v.Causes[0]
		tied := slices.DeleteFunc(slices.Clone(v.Causes), func(c rollup.Cause) bool { return c.Tickets != top.Tickets })
		share := " a cause in " + report.Number(top.Tickets) + " of " + tickets
		v.Lead, v.Level, v.Headline, v.Commonest = "Commonest cause", busy, top.Signature+" is"+share, first(tied, mostTies)
		if len(tied) > 1 {
			v.Lead, v.Headline = "Commonest causes", report.Number(len(tied))+" signatures tie: each is"+share
		}
	case v.Signatures != nil:
		v.Headline = strings.Join(v.Signatures, " or ") + " is the cause in none of " + tickets
	case v.Verdicts[report.Inconclusive] > 0:
		v.Level, v.Headline = warn, "No cause was found, but "+report.Plural(v.Verdicts[report.Inconclusive], "ticket")+" could not be judged"
	}
}

func barsOf(causes []rollup.Cause) []causeBar {
	most := slices.MaxFunc(causes, func(a, b rollup.Cause) int { return a.Tickets - b.Tickets }).Tickets
	var bars []causeBar
	for _, cause := range causes {
		bars = append(bars, causeBar{cause, levelOf(cause.Severity), percent(cause.Tickets, most)})
	}
	return bars
}

// UploadGist is the first cause of the upload that Like resembles.
func (v batchView) UploadGist() string { return render.Gist(*v.Upload) }

// Period says when the tickets were captured.
func (v batchView) Period() string {
	if v.First.IsZero() {
		return ""
	}
	return v.First.UTC().Format(time.DateOnly) + " to " + v.Last.UTC().Format(time.DateOnly)
}
