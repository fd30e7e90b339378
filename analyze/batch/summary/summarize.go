package summary

import (
	"context"
	"io"
	"maps"
	"slices"

	"winnow/analyze"
	"winnow/analyze/query/rollup"
	"winnow/analyze/render/terminal"
	"winnow/analyze/report"
)

// Question narrows a summary or an export to some signatures and verdicts.
type Question struct {
	// Signatures are ids or globs; none asks for all.
	Signatures []string
	// Known ids may be asked for even if no report holds them. Any other is taken for a slip.
	Known []string
	// Verdicts are those of the tickets that count; none asks for all.
	Verdicts []report.Verdict
	// ByClusters ranks by distinct clusters before tickets.
	ByClusters bool
	// Like is the report of an upload, to which the tickets are compared.
	Like *report.Report
	// Accounts keeps the evidence and fix of each ticket's first causes.
	Accounts bool
}

// ask walks the tickets that were asked for.
func (a *Archive) ask(ctx context.Context, q Question, use func(ticket) error) error {
	selection, seen := analyze.Selection{Only: q.Signatures}, map[string]bool{}
	err := a.walk(ctx, func(t ticket) error {
		for i := range t.visits {
			v := &t.visits[i]
			for j, f := range v.report.Findings {
				if seen[f.Signature] = true; selection.Chooses(f.Signature) {
					v.asked = append(v.asked, &v.report.Findings[j])
				}
			}
		}
		if q.Verdicts != nil && !slices.Contains(q.Verdicts, t.verdict()) {
			return nil
		}
		return use(t)
	})
	if err != nil || selection.All() {
		return err
	}
	return selection.Check(slices.Concat(q.Known, slices.Sorted(maps.Keys(seen))))
}

// eachAsked walks the findings that were asked for.
func (a *Archive) eachAsked(ctx context.Context, q Question, use func(visit, *report.Finding) error) error {
	return a.ask(ctx, q, func(t ticket) error {
		for _, v := range t.visits {
			for _, f := range v.asked {
				if err := use(v, f); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// sums is a summary in the making.
type sums struct {
	*rollup.Summary
	all              tally
	causes, messages map[string]*group
	common           candidates
	lookalikes       *lookalikes
	// accounts is how many causes of a ticket are kept in full.
	accounts int
}

func (s *sums) addTicket(t ticket) error {
	hits, troubled := len(s.Hits), false
	for _, v := range t.visits {
		s.addReport(v)
		troubled = troubled || slices.ContainsFunc(v.report.Findings, report.Finding.Notable)
	}
	if t.verdict() == report.Clear && !troubled {
		s.Clean++
	}
	if s.Hits != nil && len(s.Hits) == hits {
		return nil
	}
	if s.lookalikes != nil {
		s.lookalikes.add(t, len(s.ByTicket))
	}
	s.ByTicket = append(s.ByTicket, t.row(s.accounts))
	s.Verdicts[t.verdict()]++
	return nil
}

func (s *sums) addReport(v visit) {
	s.Reports++
	s.all.add(v)
	if s.Hits != nil {
		s.Hits = append(s.Hits, hitsIn(v)...)
	}
	for _, f := range v.asked {
		if isCause(f) {
			groupOf(s.causes, f.Signature).add(v, f)
		}
		if isUnmatched(f) {
			message := messageOf(f)
			if s.common.add(message, v.ticket); !s.common.dropped {
				groupOf(s.messages, message).add(v, f)
			}
		}
	}
}

func (s *sums) recount(v visit, f *report.Finding) error {
	if !isUnmatched(f) {
		return nil
	}
	if message := messageOf(f); s.common.counts[message].tickets > 0 {
		groupOf(s.messages, message).add(v, f)
	}
	return nil
}

// Summarize reads each report once, or twice if they hold more messages than it can count at a time.
func (a *Archive) Summarize(ctx context.Context, q Question) (*rollup.Summary, error) {
	s := sums{causes: map[string]*group{}, messages: map[string]*group{}, common: candidates{counts: map[string]counter{}}, Summary: &rollup.Summary{
		Schema: rollup.Schema, Signatures: q.Signatures, OnlyVerdicts: q.Verdicts, ByTicket: []rollup.Ticket{}, Causes: []rollup.Cause{}, Unmatched: []rollup.Unmatched{},
		Verdicts: map[report.Verdict]int{report.Fault: 0, report.Inconclusive: 0, report.Clear: 0},
	}}
	if q.Signatures != nil {
		s.Hits = []rollup.Hit{}
	}
	if q.Accounts {
		s.accounts = max(mostAccounts/max(len(a.entries), 1), 1)
	}
	if q.Like != nil {
		s.lookalikes = newLookalikes(q.Like)
	}
	err := a.ask(ctx, q, s.addTicket)
	if err == nil && s.common.dropped {
		clear(s.messages)
		err = a.eachAsked(ctx, q, s.recount)
	}
	if err != nil {
		return nil, err
	}
	s.Spread, s.Pending, s.Selections, s.Unreadable = s.all.spread(), a.Pending, a.Selections, a.Unreadable
	for _, signature := range q.ranked(s.causes) {
		s.Causes = append(s.Causes, s.causes[signature].result())
	}
	for _, message := range q.ranked(s.messages)[:min(len(s.messages), MaxUnmatched)] {
		s.Unmatched = append(s.Unmatched, rollup.Unmatched{Message: message, Cause: s.messages[message].result()})
	}
	if q.Like != nil {
		s.Upload, s.Like = new(uploadRow(q.Like)), s.lookalikes.ranked(s.ByTicket)
	}
	return s.Summary, nil
}

func groupOf(groups map[string]*group, key string) *group {
	if groups[key] == nil {
		groups[key] = new(group)
	}
	return groups[key]
}

// hitsIn gives one hit for each signature. Findings are ranked, so the first is the one that matters most.
func hitsIn(v visit) []rollup.Hit {
	var hits []rollup.Hit
	for _, f := range v.asked {
		if i := slices.IndexFunc(hits, func(hit rollup.Hit) bool { return hit.Signature == f.Signature }); i >= 0 {
			hits[i].Findings++
			continue
		}
		hit := rollup.Hit{Source: v.Source, Signature: f.Signature, State: f.State, Title: f.Title, Findings: 1}
		if i := slices.IndexFunc(v.report.Findings, func(cause report.Finding) bool { return f.CausedBy != nil && cause.ID == *f.CausedBy }); i >= 0 {
			hit.CausedBy = v.report.Findings[i].Signature
		}
		hits = append(hits, hit)
	}
	return hits
}

// WriteFindings writes JSON Lines: each finding, with the ticket and bundle that it is from.
func (a *Archive) WriteFindings(ctx context.Context, w io.Writer, q Question) error {
	return a.eachAsked(ctx, q, func(v visit, f *report.Finding) error {
		return terminal.WriteJSON(w, struct {
			rollup.Source
			*report.Finding
		}{v.Source, f}, "")
	})
}
