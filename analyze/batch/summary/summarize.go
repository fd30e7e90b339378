package summary

import (
	"context"
	"io"
	"maps"
	"slices"

	"winnow/analyze"
	"winnow/analyze/batch/store"
	"winnow/analyze/query/rollup"
	"winnow/analyze/render/terminal"
	"winnow/analyze/report"
)

// Question narrows a summary or an export to some signatures.
type Question struct {
	// Signatures are ids or globs; none asks for all.
	Signatures []string
	// Known ids may be asked for even if no report holds them. Any other is taken for a slip.
	Known []string
	// ByClusters ranks by distinct clusters before tickets.
	ByClusters bool
}

// ask walks the reports with only the findings that were asked for.
func (a *Archive) ask(ctx context.Context, q Question, use func(v visit, asked []*report.Finding) error) error {
	selection, seen := analyze.Selection{Only: q.Signatures}, map[string]bool{}
	err := a.walk(ctx, func(v visit) error {
		var asked []*report.Finding
		for i, f := range v.report.Findings {
			if seen[f.Signature] = true; selection.Chooses(f.Signature) {
				asked = append(asked, &v.report.Findings[i])
			}
		}
		return use(v, asked)
	})
	if err != nil || selection.All() {
		return err
	}
	return selection.Check(slices.Concat(q.Known, slices.Sorted(maps.Keys(seen))))
}

// Summarize reads each report once, or twice if they hold more messages than it can count at a time.
func (a *Archive) Summarize(ctx context.Context, q Question) (*rollup.Summary, error) {
	s := &rollup.Summary{Schema: rollup.Schema, Signatures: q.Signatures, Causes: []rollup.Cause{}, Unmatched: []rollup.Unmatched{}}
	if q.Signatures != nil {
		s.Hits = []rollup.Hit{}
	}
	var all tally
	causes, messages, troubled := map[string]*group{}, map[string]*group{}, map[int]bool{}
	common := candidates{counts: map[string]counter{}}
	err := a.ask(ctx, q, func(v visit, asked []*report.Finding) error {
		s.Reports++
		all.add(v)
		if slices.ContainsFunc(v.report.Findings, report.Finding.Notable) {
			troubled[v.ticket] = true
		}
		if s.Hits != nil {
			s.Hits = append(s.Hits, hitsIn(v, asked)...)
		}
		for _, f := range asked {
			if isCause(f) {
				groupOf(causes, f.Signature).add(v, f)
			}
			if isUnmatched(f) {
				message := messageOf(f)
				if common.add(message, v.ticket); !common.dropped {
					groupOf(messages, message).add(v, f)
				}
			}
		}
		return nil
	})
	if err == nil && common.dropped {
		clear(messages)
		err = a.recount(ctx, q, common, messages)
	}
	if err != nil {
		return nil, err
	}
	s.Spread, s.Pending, s.Selections, s.Unreadable = all.spread(), a.Pending, a.Selections, a.Unreadable
	for i, e := range a.entries {
		if e.Status == store.Done && !troubled[i] {
			s.Clean++
		}
	}
	for _, signature := range q.ranked(causes) {
		s.Causes = append(s.Causes, causes[signature].result())
	}
	for _, message := range q.ranked(messages)[:min(len(messages), MaxUnmatched)] {
		s.Unmatched = append(s.Unmatched, rollup.Unmatched{Message: message, Cause: messages[message].result()})
	}
	return s, nil
}

func (a *Archive) recount(ctx context.Context, q Question, common candidates, messages map[string]*group) error {
	return a.ask(ctx, q, func(v visit, asked []*report.Finding) error {
		for _, f := range asked {
			if !isUnmatched(f) {
				continue
			}
			if message := messageOf(f); common.counts[message].tickets > 0 {
				groupOf(messages, message).add(v, f)
			}
		}
		return nil
	})
}

func groupOf(groups map[string]*group, key string) *group {
	if groups[key] == nil {
		groups[key] = new(group)
	}
	return groups[key]
}

// hitsIn gives one hit for each signature. Findings are ranked, so the first is the one that matters most.
func hitsIn(v visit, asked []*report.Finding) []rollup.Hit {
	var hits []rollup.Hit
	for _, f := range asked {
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
	return a.ask(ctx, q, func(v visit, asked []*report.Finding) error {
		for _, f := range asked {
			if err := terminal.WriteJSON(w, struct {
				rollup.Source
				*report.Finding
			}{v.Source, f}, ""); err != nil {
				return err
			}
		}
		return nil
	})
}
