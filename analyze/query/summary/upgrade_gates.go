package summary

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"winnow/parsers/graph"
	"winnow/signatures"
)

// The checks of what bars the next minor release.

const (
	ackRequired  = "AdminAckRequired"
	incompatible = "IncompatibleOperatorsInstalled"
	// kubernetesLead is how far the minor version of Kubernetes 1 is ahead of that of OpenShift 4.
	kubernetesLead = 13
)

func (u *update) upgradeable() Check {
	var obstacles []Item
	if u.cluster.Is("UpgradeableClusterVersionOverrides", "False") || u.refusal() == "ClusterVersionOverridesSet" {
		obstacles = append(obstacles, Item{Subject: u.cluster.String(), Detail: "Its spec.overrides blocks every update"})
	} else if u.patch() {
		return minorOnly()
	}
	objectors := where(u.g.List(graph.ClusterOperator, graph.AllNamespaces), func(o *graph.Object) bool { return o.Is("Upgradeable", "False") })
	// Acknowledgements and operators' limits have their own checks.
	for _, operator := range objectors {
		if text(operator.Condition("Upgradeable"), "reason") != incompatible && !u.patch() {
			obstacles = append(obstacles, Item{Subject: operator.String(), Detail: messageIf(operator, "Upgradeable", "False")})
		}
	}
	if len(obstacles) == 0 && u.cluster.Is("Upgradeable", "False") && u.refusal() != ackRequired && u.refusal() != incompatible {
		obstacles = append(obstacles, Item{Subject: u.cluster.String(), Detail: messageIf(u.cluster, "Upgradeable", "False")})
	}
	return judged(obstacles, "the update would be refused", u.conditionsGap(), "nothing reports Upgradeable=False"+when(u.refusal() != "" || len(objectors) > 0, ", but for the next two checks"))
}

// refusal is the reason of the ClusterVersion's Upgradeable=False.
func (u *update) refusal() string {
	return when(u.cluster.Is("Upgradeable", "False"), text(u.cluster.Condition("Upgradeable"), "reason"))
}

func (u *update) conditionsGap() graph.Gap {
	if u.cluster.Body.Get("status", "conditions").Len() == 0 {
		return graph.GapFor(graph.ClusterVersion, graph.AllNamespaces)
	}
	return graph.Gap{}
}

func (u *update) acknowledgements() Check {
	if u.patch() {
		return minorOnly()
	}
	var obstacles []Item
	gates := u.g.Ref(graph.Key{GroupKind: graph.ConfigMap, Namespace: "openshift-config-managed", Name: "admin-gates"})
	acks := u.g.Ref(graph.Key{GroupKind: graph.ConfigMap, Namespace: "openshift-config", Name: "admin-acks"})
	for gate, asks := range gates.Body.Field("data").Fields() {
		if u.from != nil && acks.Body.Exists() && strings.HasPrefix(gate, fmt.Sprintf("ack-%d.%d-", u.from.Major(), u.from.Minor())) && text(acks.Body, "data", gate) != "true" {
			obstacles = append(obstacles, Item{Subject: gate, Detail: asks.Str()})
		}
	}
	asked := cmp.Or(messageIf(u.cluster, "UpgradeableAdminAckRequired", "False"), when(u.refusal() == ackRequired, messageIf(u.cluster, "Upgradeable", "False")))
	if len(obstacles) == 0 && asked != "" {
		obstacles = append(obstacles, Item{Subject: u.cluster.String(), Detail: asked})
	}
	gap := u.conditionsGap()
	if u.leaps() {
		gap = graph.Gap{Missing: "a gather at each minor release on the way; none is due for the first step", Collect: "oc adm must-gather"}
	}
	return judged(obstacles, "an administrator must agree in ConfigMap openshift-config/admin-acks", gap, "no acknowledgement is due")
}

func (u *update) operatorLimits() Check {
	if u.patch() {
		return minorOnly()
	}
	var obstacles []Item
	vetoed := of("olm.blocks-cluster-upgrade")
	for _, csv := range u.g.List(graph.CSV, graph.AllNamespaces) {
		if limit := maxOpenShiftVersion(csv); limit != nil && u.to != nil && !csv.IsCopiedCSV() && limit.LessThan(u.to) && !sameMinor(limit, u.to) && !u.covers(vetoed, csv.Key) {
			obstacles = append(obstacles, Item{Subject: csv.String(), Detail: "Its maxOpenShiftVersion is " + limit.String()})
		}
	}
	gap := u.lacks(graph.CSV)
	// OLM judges every operator, but only for the next minor release.
	if !u.leaps() && u.g.Ref(graph.Key{GroupKind: graph.ClusterOperator, Name: "operator-lifecycle-manager"}).Is("Upgradeable", "True") {
		gap = graph.Gap{}
	} else if u.to == nil {
		gap = u.conditionsGap()
	}
	obstacles = append(u.reported(vetoed), obstacles...)
	if len(obstacles) == 0 {
		for _, o := range append(slices.Clone(u.g.List(graph.ClusterOperator, graph.AllNamespaces)), u.cluster) {
			if o.Is("Upgradeable", "False") && text(o.Condition("Upgradeable"), "reason") == incompatible {
				obstacles = append(obstacles, Item{Subject: o.String(), Detail: messageIf(o, "Upgradeable", "False")})
			}
		}
	}
	return judged(obstacles, "operators must be updated first", gap, "no operator's maxOpenShiftVersion is below the target")
}

// maxOpenShiftVersion is nil if the CSV declares none that parses. OLM itself reports one that does not.
func maxOpenShiftVersion(csv *graph.Object) *version.Version {
	var declared struct {
		Properties []struct {
			Type  string
			Value json.RawMessage
		}
	}
	if json.Unmarshal([]byte(csv.Annotation("operatorframework.io/properties")), &declared) != nil &&
		json.Unmarshal([]byte(csv.Annotation("olm.properties")), &declared.Properties) != nil {
		return nil
	}
	for _, property := range declared.Properties {
		if property.Type == "olm.maxOpenShiftVersion" {
			limit, _ := version.ParseGeneric(strings.Trim(string(property.Value), `"`))
			return limit
		}
	}
	return nil
}

func (u *update) removedAPIs() Check {
	if u.patch() {
		return minorOnly()
	}
	if u.to == nil {
		return withoutVersion()
	}
	// Past OpenShift 4, every announced removal counts.
	kubernetes := when(u.to.Major() == 4, fmt.Sprintf("1.%d", u.to.Minor()+kubernetesLead))
	var obstacles, later []Item
	for _, f := range where(u.findings, of("api.removed-api-in-use")) {
		_, callers, _ := strings.Cut(f.Summary, "Callers: ")
		callers, _, _ = strings.Cut(callers, ". ")
		for _, key := range f.Members {
			removed := text(u.g.Ref(key).Body, "status", "removedInRelease")
			item := Item{Subject: key.Name, Finding: f.ID, Detail: fmt.Sprintf("Kubernetes %s removes it; use %s. Called by %s", removed, successor(key.Name, removed), strings.TrimSuffix(callers, "."))}
			if signatures.VersionBefore(kubernetes, removed) {
				later = append(later, item)
			} else {
				obstacles = append(obstacles, item)
			}
		}
	}
	c := judged(obstacles, "clients call APIs that the target no longer serves", u.lacks(graph.GroupKind{Group: "apiserver.openshift.io", Kind: "APIRequestCount"}),
		"in the last day, no workload called an API that the target removes")
	c.Notes = later
	return c
}

// successor names what replaces the API of an APIRequestCount, which is called RESOURCE.VERSION.GROUP.
func successor(name, removedIn string) string {
	resource, rest, _ := strings.Cut(name, ".")
	_, group, _ := strings.Cut(rest, ".")
	switch {
	case resource == "podsecuritypolicies":
		return "Pod Security admission"
	case group == "extensions":
		return "networking.k8s.io/v1"
	case group == "autoscaling":
		return "autoscaling/v2"
	case group == "flowcontrol.apiserver.k8s.io" && removedIn == "1.26":
		return group + "/v1beta2"
	case group == "flowcontrol.apiserver.k8s.io" && removedIn == "1.29":
		return group + "/v1beta3, then v1"
	}
	return group + "/v1"
}
