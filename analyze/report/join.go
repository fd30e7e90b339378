package report

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
)

// Cluster is one of the clusters in a joined report.
type Cluster struct {
	Name      string `json:"name"`
	ClusterID string `json:"clusterID"`
	Version   string `json:"version"`
}

// Join makes one report of those on a management cluster, which comes first, and on its guests. It uses them up.
// Among causes that do equal harm the management cluster's lead, since a guest depends on it.
func Join(names []string, reports []*Report) *Report {
	all := &Report{Schema: Schema, Bundle: reports[0].Bundle}
	all.Bundle.Objects, all.Bundle.Logs, all.Bundle.Hosts = 0, 0, nil
	taken, listed := map[string]bool{}, map[Problem]bool{}
	var trees [][]Finding
	for i, r := range reports {
		r.placeOn(names[i], taken)
		b := &all.Bundle
		b.Clusters = append(b.Clusters, Cluster{names[i], r.Bundle.ClusterID, r.Bundle.Version})
		b.Inputs, b.Formats, b.Hosts = union(b.Inputs, r.Bundle.Inputs), union(b.Formats, r.Bundle.Formats), union(b.Hosts, r.Bundle.Hosts)
		b.Objects, b.Logs, b.Complete = b.Objects+r.Bundle.Objects, b.Logs+r.Bundle.Logs, b.Complete && r.Bundle.Complete
		c := &all.Checked
		c.Judged, c.NotCollected = append(c.Judged, r.Checked.Judged...), append(c.NotCollected, r.Checked.NotCollected...)
		c.PassedOver = union(c.PassedOver, r.Checked.PassedOver)
		all.Leads, all.Unchecked = append(all.Leads, r.Leads...), append(all.Unchecked, r.Unchecked...)
		for _, problem := range r.Problems {
			if !listed[problem] {
				listed[problem], all.Problems = true, append(all.Problems, problem)
			}
		}
		for j, f := range r.Findings { // a root is followed by its symptoms
			if f.CausedBy == nil || j == 0 {
				trees = append(trees, nil)
			}
			trees[len(trees)-1] = append(trees[len(trees)-1], f)
		}
	}
	slices.SortStableFunc(trees, func(a, b []Finding) int { return harm(b) - harm(a) })
	all.Findings = slices.Concat(trees...)
	return all
}

func harm(tree []Finding) int {
	worst := 0
	for _, f := range tree {
		if f.Stands() {
			worst = max(worst, min(f.Severity.Rank(), Error.Rank()))
		}
	}
	return worst
}

func union[T comparable](a, b []T) []T {
	seen := map[T]bool{}
	return slices.DeleteFunc(slices.Concat(a, b), func(item T) bool {
		again := seen[item]
		seen[item] = true
		return again
	})
}

// placeOn says of all that r names which cluster it is on, and replaces the IDs that another cluster has taken.
func (r *Report) placeOn(cluster string, taken map[string]bool) {
	own := func(id string) string {
		if !taken[id] {
			return id
		}
		sum := sha256.Sum256([]byte(id + cluster))
		return hex.EncodeToString(sum[:6])
	}
	for i := range r.Findings {
		f := &r.Findings[i]
		f.ID, f.Subject.Cluster = own(f.ID), cluster
		if f.CausedBy != nil {
			f.CausedBy = new(own(*f.CausedBy))
		}
		for _, subjects := range [][]Subject{f.Also, f.Workloads} {
			for j := range subjects {
				subjects[j].Cluster = cluster
			}
		}
	}
	for i := range r.Leads {
		r.Leads[i].For, r.Leads[i].Subject.Cluster = own(r.Leads[i].For), cluster
	}
	for i := range r.Unchecked {
		r.Unchecked[i].Subject.Cluster = cluster
	}
	for _, areas := range [][]Area{r.Checked.Judged, r.Checked.NotCollected} {
		for i := range areas {
			areas[i].Cluster = cluster
		}
	}
	for _, f := range r.Findings {
		taken[f.ID] = true
	}
}
