package analyze

import (
	"context"
	"slices"

	"winnow/analyze/report"
)

// withGuests moves each guest cluster's case into that of its management cluster.
func withGuests(cases []*Case) []*Case {
	var outer []*Case
	for _, c := range cases {
		if i := slices.IndexFunc(cases, func(host *Case) bool { return host.Graph == c.Graph.Management }); i >= 0 {
			cases[i].guests = append(cases[i].guests, c)
		} else {
			outer = append(outer, c)
		}
	}
	return outer
}

// diagnoseClusters gives one report on the case and its guests.
func (c *Case) diagnoseClusters(ctx context.Context) (*report.Report, error) {
	var names []string
	var reports []*report.Report
	for _, cluster := range append([]*Case{c}, c.guests...) {
		found, err := c.engine.diagnose(ctx, &cluster.World, Complaint{})
		if err != nil || c.guests == nil {
			return found, err
		}
		names, reports = append(names, cluster.Graph.Cluster), append(reports, found)
	}
	return report.Join(names, reports), nil
}
