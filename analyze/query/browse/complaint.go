package browse

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"winnow/analyze"
	"winnow/analyze/report"
	"winnow/parsers/graph"
)

// Complaint is the scope of a diagnosis as a user gives it. Its zero value is the whole bundle.
type Complaint struct {
	// For is KIND/NAME.
	For, Namespace string
	Since          time.Duration
}

// Diagnose opens a case with needs that have an Engine, and reports what bears on the complaint.
func (c Complaint) Diagnose(ctx context.Context, source analyze.Source, needs analyze.Needs) (*analyze.Case, *report.Report, error) {
	if c == (Complaint{}) {
		needs.Guests = true
		return analyze.Diagnose(ctx, source, needs)
	}
	if c.Since < 0 {
		return nil, nil, errors.New("--since counts back from capture time, and cannot be negative")
	}
	opened, err := source.Open(ctx, needs)
	if err != nil {
		return nil, nil, err
	}
	scope := analyze.Complaint{Namespace: c.Namespace, Since: c.Since}
	inNamespace := func(o *graph.Object) bool { return o.Namespace == c.Namespace }
	// What was not collected must not pass for healthy, and exit status 1 is kept for a fault.
	if c.For != "" {
		if scope.Object, err = FindOne(opened.Graph, []string{c.For}, c.Namespace); err != nil {
			return nil, nil, errors.New("--for: " + err.Error())
		}
	} else if c.Namespace != "" && !slices.ContainsFunc(opened.Graph.Objects(), inNamespace) {
		return nil, nil, fmt.Errorf("nothing was collected in namespace %s; collect with: %s", c.Namespace, graph.InspectNamespace(c.Namespace))
	}
	found, err := opened.Investigate(ctx, scope)
	return opened, found, err
}
