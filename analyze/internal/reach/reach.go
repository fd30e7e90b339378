// Package reach finds the objects whose settings bear on another. It goes by the shape of fields, and so serves kinds that it has never seen.
package reach

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"winnow/parsers/graph"
	"winnow/parsers/lazy"
)

// Index answers for one graph, on any goroutine.
type Index struct {
	*graph.Graph
	kinds      func() kindTable
	around     lazy.Map[graph.Key, Set]
	backends   lazy.Map[graph.Key, []*graph.Object]
	references lazy.Map[graph.Key, []Reference]
	selectors  lazy.Map[graph.Key, []Selector]
	likenesses lazy.Map[*graph.Object, Likeness]
	selected   lazy.Map[labelled, []*graph.Object]
	// These go by namespace.
	settings  lazy.Map[string, []*graph.Object]
	selecting lazy.Map[string, []selecting]
	referrers lazy.Map[string, map[graph.Key][]*graph.Object]
}

// New returns an index, and leaves all work until it is asked.
func New(g *graph.Graph) *Index {
	x := &Index{Graph: g}
	x.kinds = sync.OnceValue(x.listKinds)
	return x
}

// Kinds is the graph's, sorted once. The result is shared.
func (x *Index) Kinds() []graph.GroupKind { return x.kinds().all }

// Set is some collected objects, the nearest first.
type Set []*graph.Object

// Has says whether an object is among them.
func (s Set) Has(key graph.Key) bool {
	return slices.ContainsFunc(s, func(o *graph.Object) bool { return o.Name == key.Name && o.Key == key })
}

// maxSet bounds the work for an object that much refers to.
const maxSet = 100

func (s *Set) add(objects ...*graph.Object) {
	for _, o := range objects {
		if len(*s) < maxSet && o.Body.Exists() && !s.Has(o.Key) {
			*s = append(*s, o)
		}
	}
}

// Around is an object with its owners and namespace, what they refer to, and what selects or names any of those: for a pod, its
// Services and their Routes, its policies, and its volumes with their classes.
func (x *Index) Around(o *graph.Object) Set {
	return x.around.Get(o.Key, func() (set Set) {
		set.add(o)
		for i := 0; i < len(set); i++ { //nolint:intrange // the set grows
			for _, owner := range x.Owners(set[i]) {
				set.add(x.Ref(owner))
			}
		}
		if o.GroupKind == graph.Service {
			for _, pod := range x.Backend(o) {
				set.add(x.Around(pod)...)
			}
		}
		x.follow(&set, 0)
		followed := len(set)
		set.add(x.selectorsOf(o)...)
		for i := 0; i < len(set); i++ { //nolint:intrange // the set grows
			// Many things share a Secret, a class or a node, and have no more to do with each other.
			if named := set[i]; named.Namespace != "" && named.GroupKind != graph.ConfigMap && named.GroupKind != graph.Secret {
				set.add(x.Referrers(named.Key)...)
			}
		}
		if o.Is("PodScheduled", "False") {
			set.add(x.List(machineAutoscalerKind, graph.AllNamespaces)...)
		}
		x.follow(&set, followed)
		set.add(x.Ref(graph.Key{GroupKind: graph.Namespace, Name: o.Namespace}))
		return set
	})
}

// selecting is a selector with the object that holds it.
type selecting struct {
	Selector
	holder *graph.Object
}

// labelled is all that a selector sees of an object.
type labelled struct {
	kind      graph.GroupKind
	namespace string
	labels    Likeness
}

// selectorsOf are the objects of its namespace that select an object.
func (x *Index) selectorsOf(o *graph.Object) []*graph.Object {
	return x.selected.Get(labelled{o.GroupKind, o.Namespace, Likeness(0).WithValue(o.Body.Get("metadata", "labels"))}, func() (holders []*graph.Object) {
		for _, s := range x.selectingIn(o.Namespace) {
			if s.Takes(o) {
				holders = append(holders, s.holder)
			}
		}
		return holders
	})
}

func (x *Index) selectingIn(namespace string) []selecting {
	return x.selecting.Get(namespace, func() (all []selecting) {
		for _, holder := range x.Settings(namespace) {
			for _, s := range x.Selectors(holder) {
				all = append(all, selecting{s, holder})
			}
		}
		return all
	})
}

var (
	machineAutoscalerKind = graph.GroupKind{Group: "autoscaling.openshift.io", Kind: "MachineAutoscaler"}
	csiDriverKind         = graph.GroupKind{Group: "storage.k8s.io", Kind: "CSIDriver"}
)

// follow adds what the members from an index on refer to, short of the workloads and Services of others.
func (x *Index) follow(set *Set, from int) {
	for i := from; i < len(*set); i++ {
		o := (*set)[i]
		if o.GroupKind == graph.Pod || o.GroupKind == graph.PersistentVolumeClaim || o.GroupKind == graph.ClusterOperator && i == 0 {
			for _, edge := range x.Dependencies(o) {
				if edge.Type != graph.Needs && edge.Type != graph.Owns && edge.To.GroupKind != graph.Namespace {
					set.add(x.Ref(edge.To))
				}
			}
		}
		if driver := cmp.Or(o.Body.Get("spec", "csi", "driver").Str(), o.Body.Field("provisioner").Str()); driver != "" {
			set.add(x.Ref(graph.Key{GroupKind: csiDriverKind, Name: driver}))
		}
		for _, r := range x.References(o) {
			if i == 0 || !r.To.RunsPods() && r.To.GroupKind != graph.Service {
				set.add(x.Ref(r.To))
			}
		}
	}
}

// Backend is the newest pod, if any, of a Service or workload. It stands for them all.
func (x *Index) Backend(service *graph.Object) []*graph.Object {
	return x.backends.Get(service.Key, func() []*graph.Object {
		pods := x.Pods(service)
		if len(pods) == 0 {
			return nil
		}
		return []*graph.Object{slices.MaxFunc(pods, func(a, b *graph.Object) int { return a.Time().Compare(b.Time()) })}
	})
}

// Behind is what is around the Services that something calls.
func (x *Index) Behind(services []*graph.Object) (set Set) {
	for i, service := range services {
		if i == 0 {
			set = slices.Clip(x.Around(service))
		} else {
			set.add(x.Around(service)...)
		}
	}
	return set
}

// MachineMade says that a kind is bulky or many, and tells of no one's decision. The cluster's build settings only share a name with one.
func MachineMade(kind graph.GroupKind) bool {
	return slices.Contains(machineMade, kind.Kind) && (kind.Kind != "Build" || kind.Group != "config.openshift.io")
}

var machineMade = []string{
	"Pod", "Event", "ReplicaSet", "ReplicationController", "ControllerRevision", "Job", "Endpoints", "EndpointSlice", "Lease", "ClusterOperator",
	"ClusterServiceVersion", "InstallPlan", "PackageManifest", "OperatorCondition", "CustomResourceDefinition", "APIRequestCount",
	"PodNetworkConnectivityCheck", "CertificateSigningRequest", "ImageStream", "Build", "Challenge",
}

// mute kinds are many, and neither name nor select anything that a failure could follow from.
var mute = []string{"ConfigMap", "Secret", "Node", "Namespace", "Project", "Role", "ClusterRole", "ClusterRoleBinding", "MachineConfig", "ControllerConfig", "PersistentVolume",
	"PrometheusRule", "Image", "ImageStreamTag", "Template", "APIService", "FlowSchema", "VolumeAttachment", "CSINode", "User", "Identity", "ServiceAccount", "Operator"}

// Settings are the objects of a namespace, or at cluster scope, that may name or select others. Workloads are not, since their pods speak for them.
func (x *Index) Settings(namespace string) []*graph.Object {
	return x.settings.Get(namespace, func() (all []*graph.Object) {
		for _, kind := range x.Kinds() {
			if kind.Group == graph.DerivedGroup || kind == graph.Host || kind.RunsPods() || MachineMade(kind) || slices.Contains(mute, kind.Kind) {
				continue
			}
			for _, o := range x.List(kind, namespace) {
				if o.Namespace != namespace {
					break
				}
				all = append(all, o)
			}
		}
		return all
	})
}

// Referrers are the objects of its namespace that name an object.
func (x *Index) Referrers(key graph.Key) []*graph.Object {
	return x.referrers.Get(key.Namespace, func() map[graph.Key][]*graph.Object {
		index := map[graph.Key][]*graph.Object{}
		for _, o := range x.Settings(key.Namespace) {
			for _, r := range x.References(o) {
				index[r.To] = append(index[r.To], o)
			}
		}
		return index
	})[key]
}

// Platform says that a namespace is one of the cluster's own.
func Platform(namespace string) bool {
	return strings.HasPrefix(namespace, "openshift-") || strings.HasPrefix(namespace, "kube-")
}

// Configures says that an object is one by which the cluster itself is set up.
func Configures(o *graph.Object) bool {
	if o.Namespace != "" {
		return o.GroupKind == graph.IngressController || o.Namespace == "openshift-config" || o.GroupKind == graph.ConfigMap && strings.HasSuffix(o.Name, "-monitoring-config")
	}
	return slices.ContainsFunc([]string{"config", "operator", "machineconfiguration", "autoscaling", "performance"}, func(group string) bool {
		return strings.HasSuffix("."+o.Group, "."+group+".openshift.io")
	}) && !slices.Contains([]string{"ClusterOperator", "ClusterVersion", "ControllerConfig", "MachineConfigNode"}, o.Kind)
}
