package summary

import (
	"cmp"
	"slices"
	"strings"

	"winnow/analyze/batch/store"
	"winnow/analyze/query/rollup"
	"winnow/analyze/report"
)

const (
	// mostAccounts are shared out among the tickets, each of which gets at least one.
	mostAccounts = 10000
	mostQuotes   = 3
	placeColumns = 110
)

// ticket is an entry with those of its reports that could be read.
type ticket struct {
	*entry
	visits []visit
}

func (t ticket) verdict() report.Verdict {
	has := func(verdict report.Verdict) bool {
		return slices.ContainsFunc(t.visits, func(v visit) bool { return v.report.Verdict == verdict })
	}
	switch {
	case has(report.Fault):
		return report.Fault
	case t.Status == store.Done && has(report.Clear) && !has(report.Inconclusive):
		return report.Clear
	}
	return report.Inconclusive
}

// row sums a ticket up, with an account of its first few causes.
func (t ticket) row(accounts int) rollup.Ticket {
	row := rollup.Ticket{Ticket: t.Ticket, Verdict: t.verdict(), Status: string(t.Status), Problem: t.Problem, Causes: []rollup.TicketCause{}}
	if t.Status == store.Pending {
		row.Problem = "not analyzed yet"
	}
	visits := slices.SortedStableFunc(slices.Values(t.visits), func(a, b visit) int {
		return slices.Index(rollup.Verdicts, a.report.Verdict) - slices.Index(rollup.Verdicts, b.report.Verdict)
	})
	for i, v := range visits {
		if i == 0 {
			row.Report, row.ClusterID, row.Version, row.CapturedAt = v.Report, v.ClusterID, v.Version, v.CapturedAt
		}
		row.Problem = cmp.Or(row.Problem, gapIn(v.report))
		for _, f := range causesIn(v.report) {
			if slices.ContainsFunc(row.Causes, func(c rollup.TicketCause) bool { return c.Signature == f.Signature }) {
				continue
			}
			cause := rollup.TicketCause{Signature: f.Signature, Severity: f.Severity, Title: f.Title, Subjects: f.Subjects()}
			if len(row.Causes) < accounts {
				cause.Account = accountOf(v.report.Bundle, f)
			}
			row.Causes = append(row.Causes, cause)
		}
	}
	return row
}

// uploadRow sums up a report that is not stored.
func uploadRow(r *report.Report) rollup.Ticket {
	judged, b := r.ForJSON(), r.Bundle
	record := store.Record{Ticket: strings.Join(b.Inputs, ", "), Status: store.Done}
	source := rollup.Source{ClusterID: b.ClusterID, Version: b.Version, CapturedAt: judged.Bundle.CapturedAt}
	return ticket{&entry{Record: record}, []visit{{Source: source, report: &judged}}}.row(0)
}

// causesIn begins with the cause that the report's verdict names.
func causesIn(r *report.Report) []*report.Finding {
	var causes []*report.Finding
	for _, n := range r.Outcome().Causes {
		causes = append(causes, n.Finding)
	}
	for i := range r.Findings {
		if f := &r.Findings[i]; isCause(f) {
			causes = append(causes, f)
		}
	}
	return causes
}

func gapIn(r *report.Report) string {
	if i := slices.IndexFunc(r.Problems, report.Problem.LeavesGap); i >= 0 {
		return r.Problems[i].Message
	}
	if r.Partial() {
		return "the upload is incomplete"
	}
	return ""
}

func accountOf(b report.Bundle, f *report.Finding) *rollup.Account {
	account := &rollup.Account{Summary: f.Summary, Cause: f.Cause, Remedy: f.Remedy}
	for _, e := range f.Evidence[:min(len(f.Evidence), mostQuotes)] {
		account.Evidence = append(account.Evidence, rollup.Quote{Place: b.Place(e.Input, e.File, e.Line, placeColumns), Text: e.Quote})
	}
	return account
}
