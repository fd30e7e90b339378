package mustgather

import (
	"slices"
	"strings"

	"winnow/parsers/bundle"
	"winnow/parsers/graph"
)

// Kinds that oc writes one file each leave no trace when there are none, so their coverage has to be inferred.

var olmKinds = []graph.GroupKind{graph.Subscription, graph.CSV, graph.InstallPlan, graph.OperatorGroup, graph.CatalogSource}

// clusterKinds are listed in full by the default image. A witness is an object that only a full listing holds:
// older images reach some objects of these kinds through the operators that relate to them.
var clusterKinds = []struct {
	kind    graph.GroupKind
	witness string
}{
	{kind: graph.Node}, {kind: graph.PersistentVolume}, {kind: graph.StorageClass}, {kind: graph.MachineConfigPool},
	{kind: graph.MutatingWebhook}, {kind: graph.ValidatingWebhook},
	{kind: graph.GroupKind{Group: "machineconfiguration.openshift.io", Kind: "MachineConfig"}},
	{kind: graph.GroupKind{Group: "certificates.k8s.io", Kind: "CertificateSigningRequest"}},
	{kind: graph.GroupKind{Group: "storage.k8s.io", Kind: "VolumeAttachment"}},
	{kind: graph.GroupKind{Group: "storage.k8s.io", Kind: "CSIDriver"}},
	{kind: graph.GroupKind{Group: "storage.k8s.io", Kind: "CSINode"}},
	{kind: graph.GroupKind{Group: "operator.openshift.io", Kind: "ImageContentSourcePolicy"}},
	{graph.CRD, "clusterversions.config.openshift.io"},
	{graph.APIService, "v1.apps"},
}

const globalCatalogNamespace = "openshift-marketplace"

// inferCoverage is for a gather that ran to its end and arrived whole.
func inferCoverage(part *bundle.Part) {
	// An inspect or another image may have asked for objects by name, which looks the same on disk as asking for all.
	if !isDefaultImage(part) {
		return
	}
	g := part.Graph
	everywhere := listsOLMEverywhere(part)
	for _, kind := range olmKinds {
		switch {
		case lost(part, kind) || len(g.List(kind, graph.AllNamespaces)) == 0 && !everywhere:
		case everywhere:
			g.MarkListed(kind, graph.AllNamespaces)
		default:
			// Where a namespace's Subscriptions were gathered, so were its objects of each OLM kind that the gather asked for.
			for _, subscription := range g.List(graph.Subscription, graph.AllNamespaces) {
				g.MarkListed(kind, subscription.Namespace)
			}
			if kind == graph.CatalogSource && len(g.List(kind, globalCatalogNamespace)) > 0 {
				g.MarkListed(kind, globalCatalogNamespace)
			}
		}
	}
	for _, listed := range clusterKinds {
		witnesses := func(object *graph.Object) bool { return listed.witness == "" || object.Name == listed.witness }
		if !lost(part, listed.kind) && slices.ContainsFunc(g.List(listed.kind, graph.AllNamespaces), witnesses) {
			g.MarkListed(listed.kind, graph.AllNamespaces)
		}
	}
}

// listsOLMEverywhere looks for the global OperatorGroup, which every cluster has and no operator relates to,
// beside the CSV that OLM installs for itself.
func listsOLMEverywhere(part *bundle.Part) bool {
	return part.Scopes[bundle.Scope{Kind: graph.OperatorGroup, Namespace: "openshift-operators"}] &&
		part.Scopes[bundle.Scope{Kind: graph.CSV, Namespace: "openshift-operator-lifecycle-manager"}]
}

// lost says that a file of the kind was unreadable, or that a request for the kind failed.
func lost(part *bundle.Part, kind graph.GroupKind) bool {
	if slices.ContainsFunc(part.Graph.Problems, func(p graph.Problem) bool {
		return p.Kind != graph.PassedOver && strings.Contains(p.File, "/"+kind.Plural()+"/")
	}) {
		return true
	}
	for _, skipped := range strings.Split(part.Notes[containerOutput], "skipping gathering ")[1:] {
		skipped, _, _ = strings.Cut(skipped, "\n")
		if strings.HasPrefix(skipped, kind.Plural()) && !strings.Contains(skipped, "not found") {
			return true
		}
	}
	return false
}
