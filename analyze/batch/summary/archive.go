// Package summary sums up the output folders of batch runs. It holds the reports of one ticket at a time.
package summary

import (
	"context"
	"maps"
	"slices"

	"winnow/analyze"
	"winnow/analyze/batch/store"
	"winnow/analyze/query/rollup"
	"winnow/analyze/report"
)

// Archive is the tickets of one or more output folders. A ticket that several hold counts once.
type Archive struct {
	entries []entry
	// Coverage is complete once the reports have been walked.
	rollup.Coverage
}

type entry struct {
	store store.Store
	store.Record
}

// progress orders the states of a ticket, from the one that tells least.
var progress = []store.Status{rollup.Lost, store.Pending, store.Failed, store.Partial, store.Done}

// outdoes prefers the record that got further, and then the one that was made with all signatures.
func (e entry) outdoes(other entry) bool {
	ahead := slices.Index(progress, e.Status) - slices.Index(progress, other.Status)
	return ahead > 0 || ahead == 0 && e.Selection.All() && !other.Selection.All()
}

// Open reads the records of the folders.
func Open(folders []string) (*Archive, error) {
	best := map[string]entry{}
	for _, folder := range folders {
		out, err := store.Open(folder)
		if err != nil {
			return nil, err
		}
		stored, err := out.List()
		if err != nil {
			return nil, err
		}
		for key, files := range stored {
			if !files.HasRecord {
				continue
			}
			record, err := out.Record(key)
			if err != nil {
				record = store.Record{Ticket: key, Status: rollup.Lost, Problem: err.Error()}
			}
			if held, ok := best[key]; !ok || (entry{out, record}).outdoes(held) {
				best[key] = entry{out, record}
			}
		}
	}
	a := &Archive{Coverage: rollup.Coverage{Unreadable: []rollup.Unreadable{}, Selections: []analyze.Selection{}}}
	for _, key := range slices.Sorted(maps.Keys(best)) {
		a.add(best[key])
	}
	return a, nil
}

func (a *Archive) add(e entry) {
	a.entries = append(a.entries, e)
	switch e.Status {
	case store.Pending:
		a.Pending++
	case store.Done:
	default:
		a.Unreadable = append(a.Unreadable, rollup.Unreadable{Ticket: e.Ticket, Status: string(e.Status), Problem: e.Problem})
	}
	if !e.Selection.All() && !slices.ContainsFunc(a.Selections, func(s analyze.Selection) bool {
		return slices.Equal(s.Only, e.Selection.Only) && slices.Equal(s.Skip, e.Selection.Skip)
	}) {
		a.Selections = append(a.Selections, e.Selection)
	}
}

// visit is one report of a walk.
type visit struct {
	rollup.Source
	// ticket is the index of its entry. The reports of a ticket come together.
	ticket int
	report *report.Report
	// asked are the findings that the question is about.
	asked []*report.Finding
}

func (a *Archive) walk(ctx context.Context, use func(ticket) error) error {
	for i := range a.entries {
		e := &a.entries[i]
		t := ticket{entry: e}
		for _, stored := range e.Reports {
			if err := ctx.Err(); err != nil {
				return err
			}
			read, err := e.store.Report(stored)
			if err != nil {
				if e.Status != rollup.Lost {
					e.Status, e.Problem = rollup.Lost, err.Error()
					a.Unreadable = append(a.Unreadable, rollup.Unreadable{Ticket: e.Ticket, Status: rollup.Lost, Problem: e.Problem})
				}
				continue
			}
			b := read.Bundle
			source := rollup.Source{Ticket: e.Ticket, Report: e.store.ReportPath(stored.File), ClusterID: b.ClusterID, Version: b.Version, CapturedAt: b.CapturedAt, Complete: b.Complete}
			t.visits = append(t.visits, visit{Source: source, ticket: i, report: read})
		}
		if err := use(t); err != nil {
			return err
		}
	}
	return nil
}
