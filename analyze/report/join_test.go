package report

import (
	"slices"
	"testing"
)

func TestJoinKeepsTheSameTroubleOfTwoClustersApart(t *testing.T) {
	of := func(severity Severity, complete bool) *Report {
		return &Report{Bundle: Bundle{Complete: complete}, Findings: []Finding{
			{ID: "cause", Severity: severity}, {ID: "symptom", Severity: Warning, CausedBy: new("cause")},
		}}
	}
	joined := Join([]string{"management", "guest/a", "guest/b"}, []*Report{of(Warning, true), of(Error, false), of(Critical, true)})
	var clusters []string
	for _, root := range joined.Roots(true) {
		clusters = append(clusters, root.Subject.Cluster)
		if len(root.Symptoms) != 1 || root.Symptoms[0].Subject.Cluster != root.Subject.Cluster {
			t.Errorf("%s has the symptoms %v", root.Subject, root.Symptoms)
		}
	}
	if !slices.Equal(clusters, []string{"guest/a", "guest/b", "management"}) || joined.Bundle.Complete {
		t.Errorf("roots on %v, complete %v", clusters, joined.Bundle.Complete)
	}
}
