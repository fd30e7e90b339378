package htmlpage

import (
	"cmp"
	"fmt"
	"slices"

	"winnow/analyze/query/timeline"
	"winnow/analyze/report"
	"winnow/parsers/graph"
)

const (
	mostLandmarkRows = 10
	likeLandmarks    = 4 // of one type get a row
	mostLandmarks    = 200
)

// landmark is an update, change, reboot or restart.
type landmark struct {
	timeline.Entry
	Anchor, Label, Place string
	// On is the first finding about its object.
	On *finding
}

// troubled gives the first finding about each object: one that it affects, that object's workload, or the subject of one of its leads.
func (o outline) troubled() map[graph.Key]*finding {
	byKey := map[graph.Key]*finding{}
	for _, f := range slices.Backward(o.listed) {
		if !f.Notable() {
			continue
		}
		subjects := append(f.Lasting(), f.Subject)
		for _, l := range f.Leads {
			subjects = append(subjects, l.Subject)
		}
		for _, subject := range subjects {
			byKey[subject.Key()] = f
		}
		for _, member := range f.Members {
			byKey[member] = f
		}
	}
	return byKey
}

// urgency puts first what may explain a trouble. Restarts mostly follow from one.
func (l *landmark) urgency() int {
	switch {
	case l.Type == timeline.Update:
		return 0
	case l.Type != timeline.Restart && l.On != nil:
		return 1
	case l.Type != timeline.Restart:
		return 2
	case l.On != nil:
		return 3
	}
	return 4
}

// addLandmarks lists the entries, and gives the most telling ones a row among the troubles.
func (p *plot) addLandmarks(b report.Bundle, entries []timeline.Entry, troubled map[graph.Key]*finding) {
	var all []*landmark
	for i, e := range entries {
		subject := report.Subject{Kind: e.Subject.Kind, Namespace: e.Subject.Namespace, Name: e.Subject.Name}
		all = append(all, &landmark{e, fmt.Sprint("at-", i+1), subject.String() + ": " + e.Text, b.Place("", e.File, e.Line, placeColumns), troubled[e.Subject]})
	}
	slices.SortStableFunc(all, func(a, b *landmark) int { return cmp.Or(a.urgency()-b.urgency(), b.At.Compare(a.At)) })
	p.Landmarks = first(all, mostLandmarks)
	drawn, ofType, restarted := 0, map[timeline.Type]int{}, map[*finding]bool{}
	for _, l := range p.Landmarks.Shown {
		if l.Type == timeline.Restart { // the latest speaks for the others of its finding
			if restarted[l.On] {
				continue
			}
			restarted[l.On] = true
		}
		if ofType[l.Type]++; ofType[l.Type] <= likeLandmarks && drawn < mostLandmarkRows {
			p.Rows, drawn = append(p.Rows, row{At: l.At, Anchor: l.Anchor, Label: l.Label, Sort: string(l.Type), Level: busy, Landmark: true}), drawn+1
		}
	}
	slices.SortStableFunc(p.Landmarks.Shown, func(a, b *landmark) int { return a.At.Compare(b.At) })
}
