package summary

import (
	"cmp"
	"net/url"
	"strings"

	"winnow/parsers/graph"
)

// ClusterName is what its owners call a cluster, or else its id or the name of its only host. It is empty if nothing tells.
func ClusterName(g *graph.Graph) string {
	infrastructure := g.Ref(graph.Key{GroupKind: graph.GroupKind{Group: "config.openshift.io", Kind: "Infrastructure"}, Name: "cluster"})
	status := infrastructure.Body.Field("status")
	var name, host string
	if address, err := url.Parse(status.Field("apiServerURL").Str()); err == nil {
		if domain, ok := strings.CutPrefix(address.Hostname(), "api."); ok {
			name, _, _ = strings.Cut(domain, ".")
		}
	}
	if hosts := g.List(graph.Host, graph.AllNamespaces); len(hosts) == 1 {
		host = hosts[0].Name
	}
	shortID, _, _ := strings.Cut(g.ClusterID, "-")
	return cmp.Or(name, status.Field("infrastructureName").Str(), shortID, host)
}
