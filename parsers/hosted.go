package parsers

import (
	"slices"

	"winnow/parsers/graph"
)

// management is the name of a cluster that runs the control planes of others.
const management = "management"

// linkGuests names the clusters of a HyperShift dump, and ties each guest to its management cluster. Each group has its case.
func linkGuests(groups []group, cases []*graph.Graph) {
	for i, members := range groups {
		at := slices.IndexFunc(members, func(p *piece) bool { return p.parts[0].Guest != "" })
		if at < 0 {
			continue
		}
		guest := members[at].parts[0]
		host := slices.IndexFunc(groups, func(other group) bool {
			return slices.ContainsFunc(other, func(p *piece) bool { return p.parts[0] == guest.Outer && p.parts[0].Guest == "" })
		})
		if host >= 0 && host != i {
			cases[i].Cluster, cases[i].Management, cases[host].Cluster = guest.Guest, cases[host], management
		}
	}
}
