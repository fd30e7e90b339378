// Package placement works out, node by node, what keeps a pod from being scheduled.
//
// The scheduler's message counts each node under the first test that it fails, so it also lists nodes that were never meant for the pod.
package placement

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/component-helpers/resource"
	scheduling "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Obstacle is the reason that holds on every node which the pod could use.
type Obstacle string

// The obstacles, in the order in which they are ruled out.
const (
	NoWorkers Obstacle = "no-workers"
	Selector  Obstacle = "selector"
	Taint     Obstacle = "taint"
	LostNodes Obstacle = "lost-nodes"
	Cordoned  Obstacle = "cordoned"
	TooLarge  Obstacle = "resources"
	// None leaves it to the pods and volumes that are already placed.
	None Obstacle = ""
)

// Verdict says why a pod has no node.
type Verdict struct {
	Obstacle Obstacle
	// Nodes are those on which the obstacle holds. Out are those that would do, but are cordoned or unwell.
	Nodes, Out []*graph.Object
	// Details name the taints, or the requests that no node can meet.
	Details []string
}

type node struct {
	*graph.Object
	typed      corev1.Node
	masterOnly bool
}

// Cluster is the nodes of a bundle, ready to be asked about any number of pods.
type Cluster []*node

// NewCluster reads the nodes.
func NewCluster(nodes []*graph.Object) Cluster {
	cluster := make(Cluster, len(nodes))
	for i, object := range nodes {
		n := &node{Object: object}
		decode(object.Body.Field("metadata"), &n.typed.ObjectMeta)
		decode(object.Body.Field("spec"), &n.typed.Spec)
		_ = runtime.DefaultUnstructuredConverter.FromUnstructured( // a faulty quantity leaves the size unknown
			map[string]any{"allocatable": object.Body.Get("status", "allocatable").Decode()}, &n.typed.Status)
		cluster[i], n.masterOnly = n, n.controlPlaneOnly()
	}
	return cluster
}

func decode(value manifest.Value, into any) {
	fields, _ := value.Decode().(map[string]any)
	_ = runtime.DefaultUnstructuredConverter.FromUnstructured(fields, into) // what is faulty stays unknown
}

// demands are the parts of a pod's spec, or of a container, that bear on where it can run.
func demands(spec manifest.Value) map[string]any {
	fields := map[string]any{}
	for name, value := range spec.Fields() {
		switch name {
		case "containers", "initContainers":
			containers := []any{}
			for container := range value.Items() {
				containers = append(containers, demands(container))
			}
			fields[name] = containers
		case "name", "nodeSelector", "affinity", "tolerations", "overhead", "resources", "restartPolicy":
			fields[name] = value.Decode()
		}
	}
	return fields
}

// Place tests the pod against each node.
func (c Cluster) Place(object *graph.Object) Verdict {
	var pod corev1.Pod
	if runtime.DefaultUnstructuredConverter.FromUnstructured(demands(object.Body.Field("spec")), &pod.Spec) != nil {
		return Verdict{}
	}
	required := nodeaffinity.GetRequiredNodeAffinity(&pod)
	selected := c.where(func(n *node) bool {
		matches, _ := required.Match(&n.typed)
		return matches
	})
	tolerable := func(n *node) bool { return len(n.untolerated(&pod, false)) == 0 }
	// A control-plane node that is closed to the pod is closed by design.
	meant := selected.where(func(n *node) bool { return !n.masterOnly || tolerable(n) && !n.typed.Spec.Unschedulable })
	switch {
	case len(meant) > 0:
	case !slices.ContainsFunc(c, func(n *node) bool { return !n.masterOnly }) && wantsWorker(&pod, selected.where(tolerable)):
		return Verdict{Obstacle: NoWorkers, Nodes: c.objects()}
	case len(selected) == 0, len(selected) < len(c) && !picksNodes(&pod):
		return Verdict{Obstacle: Selector}
	default:
		meant = selected
	}
	tolerated := meant.where(tolerable)
	if len(tolerated) == 0 {
		return Verdict{Obstacle: Taint, Nodes: meant.objects(), Details: meant.taints(&pod)}
	}
	inService := func(n *node) bool { return len(n.untolerated(&pod, true)) == 0 }
	open, out := tolerated.where(inService), tolerated.where(func(n *node) bool { return !inService(n) })
	if len(open) == 0 {
		if lost := out.where(func(n *node) bool { return n.unwell(&pod) }); len(lost) > 0 {
			return Verdict{Obstacle: LostNodes, Nodes: lost.objects(), Out: out.objects()}
		}
		return Verdict{Obstacle: Cordoned, Nodes: out.objects(), Out: out.objects()}
	}
	if excess := tolerated.excess(&pod); excess != nil {
		return Verdict{Obstacle: TooLarge, Nodes: tolerated.objects(), Details: excess}
	}
	return Verdict{Nodes: open.objects(), Out: out.objects()}
}

// wantsWorker says that a pod which no control-plane node takes asks for nothing but an ordinary node.
func wantsWorker(pod *corev1.Pod, takers Cluster) bool {
	for label := range pod.Spec.NodeSelector {
		if label != rolePrefix+"worker" && label != corev1.LabelOSStable && label != "beta."+corev1.LabelOSStable {
			return false
		}
	}
	return len(takers) == 0 && (pod.Spec.Affinity == nil || pod.Spec.Affinity.NodeAffinity == nil || len(pod.Spec.NodeSelector) > 0)
}

// picksNodes says that the pod asks for certain nodes, and does not merely shun others.
func picksNodes(pod *corev1.Pod) bool {
	if affinity := pod.Spec.Affinity; affinity != nil && affinity.NodeAffinity != nil && affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution != nil {
		for _, term := range affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms {
			for _, demand := range slices.Concat(term.MatchExpressions, term.MatchFields) {
				if demand.Operator != corev1.NodeSelectorOpNotIn && demand.Operator != corev1.NodeSelectorOpDoesNotExist {
					return true
				}
			}
		}
	}
	return len(pod.Spec.NodeSelector) > 0
}

func (c Cluster) where(test func(*node) bool) Cluster {
	return slices.DeleteFunc(slices.Clone(c), func(n *node) bool { return !test(n) })
}

func (c Cluster) objects() []*graph.Object {
	var objects []*graph.Object
	for _, n := range c {
		objects = append(objects, n.Object)
	}
	return objects
}

func (c Cluster) taints(pod *corev1.Pod) []string {
	var taints []string
	for _, n := range c {
		for _, taint := range n.untolerated(pod, false) {
			taints = append(taints, taint.ToString())
		}
	}
	slices.Sort(taints)
	return slices.Compact(taints)
}

// excess names the requests that even an empty node could not meet.
func (c Cluster) excess(pod *corev1.Pod) []string {
	var excess []string
	for name, wanted := range resource.PodRequests(pod, resource.PodResourcesOptions{}) {
		roomiest := slices.MaxFunc(c, func(a, b *node) int {
			room := a.typed.Status.Allocatable[name]
			return room.Cmp(b.typed.Status.Allocatable[name])
		}).typed.Status.Allocatable
		if room := roomiest[name]; len(roomiest) > 0 && wanted.Cmp(room) > 0 {
			has := room.String()
			if strings.HasSuffix(has, "Ki") { // as a kubelet reports memory
				has = fmt.Sprintf("%.1fGi", room.AsApproximateFloat64()/(1<<30))
			}
			excess = append(excess, fmt.Sprintf("%s %s, where the largest node has %s", name, &wanted, has))
		}
	}
	slices.Sort(excess)
	return excess
}

const (
	rolePrefix      = "node-role.kubernetes.io/"
	lifecyclePrefix = "node.kubernetes.io/"
)

func (n *node) controlPlaneOnly() bool {
	has := func(role string) bool {
		_, labelled := n.typed.Labels[rolePrefix+role]
		return labelled || n.typed.Labels["kubernetes.io/role"] == role
	}
	return (has("master") || has("control-plane")) && !has("worker")
}

// untolerated gives the taints that someone has set or, with lifecycle, those that Kubernetes sets on a cordoned or unwell node.
func (n *node) untolerated(pod *corev1.Pod, lifecycle bool) []corev1.Taint {
	taints := slices.Clone(n.typed.Spec.Taints)
	if n.typed.Spec.Unschedulable {
		taints = append(taints, corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule})
	}
	return slices.DeleteFunc(taints, func(taint corev1.Taint) bool {
		return taint.Effect == corev1.TaintEffectPreferNoSchedule || strings.HasPrefix(taint.Key, lifecyclePrefix) != lifecycle ||
			scheduling.TolerationsTolerateTaint(logr.Discard(), pod.Spec.Tolerations, &taint, true)
	})
}

func (n *node) unwell(pod *corev1.Pod) bool {
	return slices.ContainsFunc(n.untolerated(pod, true), func(taint corev1.Taint) bool { return taint.Key != corev1.TaintNodeUnschedulable })
}
