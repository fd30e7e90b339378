// Package dossier gathers a report with what a reader wants beside it.
package dossier

import (
	"context"

	"winnow/analyze"
	"winnow/analyze/query/browse"
	"winnow/analyze/query/excerpt"
	"winnow/analyze/query/summary"
	"winnow/analyze/query/timeline"
	"winnow/analyze/report"
	"winnow/parsers/archive"
)

// Landmarks are the types of entry in a dossier's timeline.
var Landmarks = []timeline.Type{timeline.Update, timeline.Change, timeline.Reboot, timeline.Restart}

// Dossier is a report in its setting.
type Dossier struct {
	Report   *report.Report
	Summary  *summary.Summary
	Timeline *timeline.Timeline
	Excerpts map[report.Evidence][]excerpt.Line
}

// Gather diagnoses a case, and reads the lines around the evidence that pick chooses.
func Gather(ctx context.Context, source analyze.Source, engine *analyze.Engine, complaint browse.Complaint, limits archive.Limits, pick func(*report.Report) []report.Evidence) (*Dossier, error) {
	var latency summary.EtcdLatency
	var logs timeline.Recorder
	opened, found, err := complaint.Diagnose(ctx, source, analyze.Needs{Engine: engine, Watchers: []analyze.Watcher{&latency, &logs}})
	if err != nil {
		return nil, err
	}
	c := &Dossier{Report: found}
	quoted := make(chan struct{})
	go func() {
		defer close(quoted)
		c.Excerpts = excerpt.Read(ctx, pick(found), opened.Store, limits)
	}()
	c.Summary, c.Timeline = summary.Build(opened.Graph, found, &latency), timeline.Build(opened.Graph, &logs, Landmarks...)
	<-quoted
	return c, ctx.Err()
}
