package graph

import (
	_ "embed"
	"strings"
	"sync"
)

// GroupKind names a type of object. The core group is empty.
type GroupKind struct{ Group, Kind string }

func (gk GroupKind) String() string {
	if gk.Group == "" {
		return gk.Kind
	}
	return gk.Kind + "." + gk.Group
}

// The kinds that Go code reasons about. Signatures name any kind as text.
var (
	Host  = GroupKind{"", "Host"}
	Event = GroupKind{"", "Event"}

	ConfigMap             = GroupKind{"", "ConfigMap"}
	Namespace             = GroupKind{"", "Namespace"}
	Node                  = GroupKind{"", "Node"}
	PersistentVolume      = GroupKind{"", "PersistentVolume"}
	PersistentVolumeClaim = GroupKind{"", "PersistentVolumeClaim"}
	Pod                   = GroupKind{"", "Pod"}
	Secret                = GroupKind{"", "Secret"}
	Service               = GroupKind{"", "Service"}
	ServiceAccount        = GroupKind{"", "ServiceAccount"}

	DaemonSet           = GroupKind{"apps", "DaemonSet"}
	Deployment          = GroupKind{"apps", "Deployment"}
	StatefulSet         = GroupKind{"apps", "StatefulSet"}
	APIService          = GroupKind{"apiregistration.k8s.io", "APIService"}
	CRD                 = GroupKind{"apiextensions.k8s.io", "CustomResourceDefinition"}
	Lease               = GroupKind{"coordination.k8s.io", "Lease"}
	MutatingWebhook     = GroupKind{"admissionregistration.k8s.io", "MutatingWebhookConfiguration"}
	ValidatingWebhook   = GroupKind{"admissionregistration.k8s.io", "ValidatingWebhookConfiguration"}
	PodDisruptionBudget = GroupKind{"policy", "PodDisruptionBudget"}
	StorageClass        = GroupKind{"storage.k8s.io", "StorageClass"}

	ClusterOperator   = GroupKind{"config.openshift.io", "ClusterOperator"}
	ClusterVersion    = GroupKind{"config.openshift.io", "ClusterVersion"}
	IngressController = GroupKind{"operator.openshift.io", "IngressController"}
	Machine           = GroupKind{"machine.openshift.io", "Machine"}
	MachineConfigPool = GroupKind{"machineconfiguration.openshift.io", "MachineConfigPool"}
	Route             = GroupKind{"route.openshift.io", "Route"}

	CatalogSource = GroupKind{olmGroup, "CatalogSource"}
	CSV           = GroupKind{olmGroup, "ClusterServiceVersion"}
	InstallPlan   = GroupKind{olmGroup, "InstallPlan"}
	OperatorGroup = GroupKind{olmGroup, "OperatorGroup"}
	Subscription  = GroupKind{olmGroup, "Subscription"}

	Alert         = GroupKind{DerivedGroup, "Alert"}
	AuditLog      = GroupKind{DerivedGroup, "AuditLog"}
	PriorityLevel = GroupKind{DerivedGroup, "PriorityLevel"}
	ScrapeReport  = GroupKind{DerivedGroup, "ScrapeReport"}
	RuleReport    = GroupKind{DerivedGroup, "RuleReport"}
	CephStatus    = GroupKind{DerivedGroup, "CephStatus"}
	EtcdMember    = GroupKind{DerivedGroup, "EtcdMember"}
)

// DerivedGroup holds the kinds that winnow builds from files that are not manifests.
const DerivedGroup = "winnow"

const (
	olmGroup            = "operators.coreos.com"
	serviceCatalogGroup = "servicecatalog.k8s.io"
)

// KindOf gives the kind of a manifest, under today's group where a kind has moved.
func KindOf(apiVersion, kind string) GroupKind {
	group, _, grouped := strings.Cut(apiVersion, "/")
	if apiVersion == "" || group == "extensions" {
		if known, ok := LookupKind(kind); ok && known.Kind == kind {
			return known.GroupKind
		}
	}
	if !grouped {
		group = ""
	}
	return GroupKind{group, kind}
}

// KindInfo describes a kind that is known without its CRD.
type KindInfo struct {
	GroupKind
	Plural        string
	ShortNames    []string
	ClusterScoped bool
}

// Columns: Kind.group, plural, scope, short names. Where two groups share a name, the earlier row owns the bare one.
//
//go:embed kinds.txt
var kindTable string

// KnownKinds lists the built-in Kubernetes and OpenShift kinds.
var KnownKinds = sync.OnceValue(func() []KindInfo {
	var kinds []KindInfo
	for line := range strings.Lines(kindTable) {
		columns := strings.Fields(line)
		kind, group, _ := strings.Cut(columns[0], ".")
		kinds = append(kinds, KindInfo{GroupKind{group, kind}, columns[1], columns[3:], columns[2] == "cluster"})
	}
	return kinds
})

var kindsByName = sync.OnceValue(func() map[string]KindInfo {
	index := map[string]KindInfo{}
	for _, info := range KnownKinds() {
		for _, name := range append([]string{info.Kind, strings.ToLower(info.Kind), info.Plural}, info.ShortNames...) {
			if _, taken := index[name]; !taken {
				index[name] = info
			}
			if info.Group != "" {
				index[name+"."+info.Group] = info
			}
		}
	}
	return index
})

// LookupKind finds a known kind by Kind, singular, plural or short name, with or without its group.
func LookupKind(name string) (KindInfo, bool) {
	info, ok := kindsByName()[name]
	return info, ok
}

// ParseKind reads the name of a known kind, or any other written as Kind.group.
func ParseKind(name string) (GroupKind, bool) {
	if info, ok := LookupKind(name); ok {
		return info.GroupKind, true
	}
	kind, group, _ := strings.Cut(name, ".")
	return GroupKind{group, kind}, kind != "" && group != "" && kind != strings.ToLower(kind)
}

// Resource is the name by which oc knows the kind. It keeps its group wherever another product may use the same word.
func (gk GroupKind) Resource() string {
	info, _ := LookupKind(gk.Kind)
	builtIn := !strings.Contains(gk.Group, ".") || strings.HasSuffix(gk.Group, ".k8s.io") && gk.Group != serviceCatalogGroup
	if info.GroupKind == gk && gk != Subscription && (builtIn || len(info.ShortNames) > 0) {
		return strings.ToLower(gk.Kind)
	}
	return strings.ToLower(gk.String())
}

// Plural names the kind in prose and in paths.
func (gk GroupKind) Plural() string {
	if info, ok := LookupKind(gk.String()); ok {
		return info.Plural
	}
	return gk.Kind + " objects"
}

// ClusterScoped says whether the kind is known to have no namespace.
func (gk GroupKind) ClusterScoped() bool {
	info, _ := LookupKind(gk.String())
	return info.ClusterScoped
}
