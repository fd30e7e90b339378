// Package diff says what changed between two bundles, by meaning.
package diff

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"winnow/analyze"
	"winnow/analyze/query/browse"
	"winnow/analyze/report"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Schema names the version of the JSON form.
const Schema = "winnow.diff/v1"

// Result is the difference between two bundles. Its texts are masked as they are compared, which takes the name and kind of each field.
// They are not escaped, and its lists are never nil.
type Result struct {
	Schema   string        `json:"schema"`
	Before   report.Bundle `json:"before"`
	After    report.Bundle `json:"after"`
	Warnings []string      `json:"warnings"`
	// Version says how the install or update has moved. It is empty unless both sides have a ClusterVersion.
	Version   string           `json:"version,omitempty"`
	Operators []OperatorChange `json:"operators"`
	Findings  []Finding        `json:"findings"`
	Objects   []Object         `json:"objects"`
	// NotCollected lists the objects that only one side holds, and of which the other proves nothing.
	NotCollected []Gap `json:"notCollected"`
}

// Diagnosed is one side of a comparison.
type Diagnosed struct {
	Graph  *graph.Graph
	Report *report.Report
}

// Load diagnoses both bundles at the same time, and compares them.
func Load(ctx context.Context, engine *analyze.Engine, before, after analyze.Source) (*Result, error) {
	var cases [2]Diagnosed
	group, ctx := errgroup.WithContext(ctx)
	for i, source := range []analyze.Source{before, after} {
		group.Go(func() error {
			c, found, err := analyze.Diagnose(ctx, source, analyze.Needs{Engine: engine, Trim: Trim(engine)})
			if err == nil {
				cases[i] = Diagnosed{c.Graph, found}
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return Compare(cases[0], cases[1]), nil
}

// Trim keeps what the signatures need, and all that Compare compares.
func Trim(engine *analyze.Engine) func(*graph.Object) (bool, []manifest.Value) {
	return func(object *graph.Object) (bool, []manifest.Value) {
		if isChurn(object) || object.GroupKind == graph.CRD {
			return engine.Trim(object)
		}
		return true, []manifest.Value{object.Body.Get("metadata", "managedFields")}
	}
}

// Compare takes two cases that were read with Trim.
func Compare(before, after Diagnosed) *Result {
	r := &Result{
		Schema: Schema, Before: before.Report.Bundle, After: after.Report.Bundle,
		Version: versionChange(before.Graph, after.Graph), Operators: operatorChanges(before.Graph, after.Graph), Findings: compareFindings(before, after),
	}
	r.Objects, r.NotCollected = compareObjects(before.Graph, after.Graph)
	r.Warnings = warnings(r.Before, r.After)
	return r
}

func warnings(before, after report.Bundle) []string {
	all := []string{}
	switch {
	case before.ClusterID != "" && after.ClusterID != "":
		if before.ClusterID != after.ClusterID {
			all = append(all, fmt.Sprintf("These are different clusters: %s and %s.", before.ClusterID, after.ClusterID))
		}
	case len(before.Hosts) > 0 && len(after.Hosts) > 0:
		if !slices.ContainsFunc(before.Hosts, func(host string) bool { return slices.Contains(after.Hosts, host) }) {
			all = append(all, fmt.Sprintf("These are different hosts: %s and %s.", browse.Some(before.Hosts, 3), browse.Some(after.Hosts, 3)))
		}
	}
	if !after.CapturedAt.IsZero() && after.CapturedAt.Before(before.CapturedAt) {
		all = append(all, fmt.Sprintf("The order is reversed: the second bundle was captured %s before the first.", browse.Age(after.CapturedAt, before.CapturedAt)))
	}
	if !slices.Equal(before.Formats, after.Formats) {
		all = append(all, fmt.Sprintf("The formats differ (%s; %s), and may keep different fields.", strings.Join(before.Formats, ", "), strings.Join(after.Formats, ", ")))
	}
	for _, side := range []report.Bundle{before, after} {
		if !side.Complete {
			all = append(all, strings.Join(side.Inputs, ", ")+" is damaged or was cut short.")
		}
	}
	return all
}

func subjectOf(key graph.Key) report.Subject { return analyze.SubjectOf(browse.MaskKey(key)) }

// presence also counts an object as absent when its namespace is.
func presence(g *graph.Graph, key graph.Key) graph.Presence {
	_, own := g.Lookup(key)
	if own == graph.NotCollected && key.Namespace != "" {
		if _, namespace := g.Lookup(graph.Key{GroupKind: graph.Namespace, Name: key.Namespace}); namespace == graph.Absent {
			return graph.Absent
		}
	}
	return own
}

// newerThan says that the object did not exist at that time, whatever was collected then.
func newerThan(object *graph.Object, at time.Time) bool {
	return !at.IsZero() && object.Time().After(at)
}
