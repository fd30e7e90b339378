// Package allocation sums what the pods on each node request and may use, as the scheduler counts it.
package allocation

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	helpers "k8s.io/component-helpers/resource"

	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Use is what one pod, or several, request and are limited to.
type Use struct{ Requests, Limits corev1.ResourceList }

// Pod is a pod that has not ended.
type Pod struct {
	*graph.Object
	Use
}

// Node has the sums over its pods. They are lower bounds unless the bundle has every pod of the cluster.
type Node struct {
	Use
	Allocatable corev1.ResourceList
	// Pods are in order of namespace and name.
	Pods []Pod
}

// ByNode gives each collected node by its name. The graph's pods must have their containers' resources.
func ByNode(g *graph.Graph) map[string]*Node {
	nodes := map[string]*Node{}
	for _, node := range g.List(graph.Node, graph.AllNamespaces) {
		allocatable := node.Body.Get("status", "allocatable")
		if allocatable.Len() == 0 {
			allocatable = node.Body.Get("status", "capacity")
		}
		nodes[node.Name] = &Node{Use: Use{corev1.ResourceList{}, corev1.ResourceList{}}, Allocatable: amounts(allocatable)}
	}
	for _, pod := range g.List(graph.Pod, graph.AllNamespaces) {
		node, phase := nodes[pod.Body.Get("spec", "nodeName").Str()], pod.Body.Get("status", "phase").Str()
		if node == nil || phase == "Succeeded" || phase == "Failed" {
			continue
		}
		use := useOf(pod.Body.Field("spec"))
		node.Pods = append(node.Pods, Pod{pod, use})
		add(node.Requests, use.Requests)
		add(node.Limits, use.Limits)
	}
	return nodes
}

// Percent is the share of the node's resource that a list takes, rounded down. It is 0 if the node has none.
func (n *Node) Percent(list corev1.ResourceList, name corev1.ResourceName) int64 {
	part, whole := list[name], n.Allocatable[name]
	if whole.Sign() <= 0 {
		return 0
	}
	const slack = 1e-9 // keeps an exact share from being rounded to the one below
	return int64(100*part.AsApproximateFloat64()/whole.AsApproximateFloat64() + slack)
}

func add(sums, more corev1.ResourceList) {
	for name, amount := range more {
		sum := sums[name]
		sum.Add(amount)
		sums[name] = sum
	}
}

func useOf(spec manifest.Value) Use {
	pod := &corev1.Pod{Spec: corev1.PodSpec{
		Containers: containers(spec.Field("containers")), InitContainers: containers(spec.Field("initContainers")),
		Overhead: amounts(spec.Field("overhead")), Resources: new(requirements(spec)),
	}}
	return Use{helpers.PodRequests(pod, helpers.PodResourcesOptions{}), helpers.PodLimits(pod, helpers.PodResourcesOptions{})}
}

func containers(list manifest.Value) (all []corev1.Container) {
	for item := range list.Items() {
		all = append(all, corev1.Container{Resources: requirements(item), RestartPolicy: new(corev1.ContainerRestartPolicy(item.Field("restartPolicy").Str()))})
	}
	return all
}

func requirements(owner manifest.Value) corev1.ResourceRequirements {
	return corev1.ResourceRequirements{Requests: amounts(owner.Get("resources", "requests")), Limits: amounts(owner.Get("resources", "limits"))}
}

// amounts leaves out what is no quantity, and one whose exponent would take time and memory to apply.
func amounts(v manifest.Value) corev1.ResourceList {
	list := corev1.ResourceList{}
	for name, value := range v.Fields() {
		if _, exponent, _ := strings.Cut(strings.ToLower(value.Str()), "e"); len(exponent) <= 3 {
			if amount, err := resource.ParseQuantity(value.Str()); err == nil {
				list[corev1.ResourceName(name)] = amount
			}
		}
	}
	return list
}
