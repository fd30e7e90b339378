package summary

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
	"unique"

	"winnow/analyze/query/rollup"
	"winnow/analyze/report"
	"winnow/signatures"
)

// counter counts tickets, which come in order, each once however many findings and reports it has.
type counter struct{ tickets, next int }

func (c counter) with(ticket int) counter {
	if ticket >= c.next {
		return counter{c.tickets + 1, ticket + 1}
	}
	return c
}

// tally builds a Spread.
type tally struct {
	counter
	clusters         map[unique.Handle[string]]bool
	versions, months map[string]counter
	first, last      time.Time
}

func (t *tally) add(v visit) {
	if t.clusters == nil {
		t.clusters, t.versions, t.months = map[unique.Handle[string]]bool{}, map[string]counter{}, map[string]counter{}
	}
	t.counter = t.with(v.ticket)
	// A sosreport has no cluster ID, and a loose file not even a host.
	t.clusters[unique.Make(cmp.Or(v.ClusterID, strings.Join(v.report.Bundle.Hosts, " "), v.Ticket))] = true
	month := ""
	if at := v.CapturedAt; !at.IsZero() {
		month = at.Format("2006-01")
		if t.first.IsZero() || at.Before(t.first) {
			t.first = at
		}
		if at.After(t.last) {
			t.last = at
		}
	}
	t.versions[v.Version], t.months[month] = t.versions[v.Version].with(v.ticket), t.months[month].with(v.ticket)
}

func (t *tally) spread() rollup.Spread {
	versions := counts(t.versions)
	slices.SortStableFunc(versions, func(a, b rollup.Count) int {
		switch {
		case signatures.VersionBefore(a.Name, b.Name):
			return -1
		case signatures.VersionBefore(b.Name, a.Name):
			return 1
		}
		return 0
	})
	return rollup.Spread{Tickets: t.tickets, Clusters: len(t.clusters), Versions: versions, Months: counts(t.months), First: t.first, Last: t.last}
}

func counts(byName map[string]counter) []rollup.Count {
	all := make([]rollup.Count, 0, len(byName))
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		all = append(all, rollup.Count{Name: name, Tickets: byName[name].tickets})
	}
	return all
}

// group builds a Cause.
type group struct {
	tally
	cause rollup.Cause
}

func (g *group) add(v visit, f *report.Finding) {
	if g.tickets == 0 {
		g.cause = rollup.Cause{Signature: f.Signature, Layer: f.Layer, Example: rollup.Example{Ticket: v.Ticket, Report: v.Report, Title: f.Title}}
	}
	if f.Severity.Rank() > g.cause.Severity.Rank() {
		g.cause.Severity = f.Severity
	}
	g.tally.add(v)
}

func (g *group) result() rollup.Cause {
	g.cause.Spread = g.spread()
	return g.cause
}

// ranked gives the keys of the groups, the most widespread first.
func (q Question) ranked(groups map[string]*group) []string {
	return slices.SortedFunc(maps.Keys(groups), func(a, b string) int {
		first, second := groups[b].tickets-groups[a].tickets, len(groups[b].clusters)-len(groups[a].clusters)
		if q.ByClusters {
			first, second = second, first
		}
		return cmp.Or(first, second, strings.Compare(a, b))
	})
}
