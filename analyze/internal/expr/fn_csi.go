package expr

import (
	"slices"
	"strings"

	"winnow/parsers/graph"
)

func csiFunctions() []Function {
	return []Function{
		{Usage: "driverPods(driver, sidecar)", reads: anyObjects, gives: "[]Pod", call: driverPods,
			Doc: "The collected pods of a CSI driver that have a container named like the sidecar, such as provisioner, attacher or registrar."},
	}
}

type podsWithSidecar string

// commonDriverWords do not tell one driver from another.
var commonDriverWords = []string{"csi", "com", "io", "org", "k8s", "openshift", "storage", "kubernetes", "driver"}

// driverPods goes by the driver's name in the pod's spec. A controller often lacks it, and is known by a word of it in its own name.
func driverPods(s *Scope, a []Value) Value {
	driver, sidecar := text(a[0]), text(a[1])
	if driver == "" {
		return emptyList
	}
	candidates := remember(s.World, podsWithSidecar(sidecar), func() []*graph.Object {
		return podsWhere(s.Graph.List(graph.Pod, graph.AllNamespaces), func(pod *graph.Object) bool {
			for container := range pod.Body.Get("spec", "containers").Items() {
				if strings.Contains(container.Field("name").Str(), sidecar) {
					return true
				}
			}
			return false
		})
	})
	if named := podsWhere(candidates, func(pod *graph.Object) bool { return pod.Body.Field("spec").MayContain(driver) }); len(named) > 0 {
		return ObjectList(named)
	}
	for word := range strings.FieldsFuncSeq(driver, func(r rune) bool { return strings.ContainsRune(".-/", r) }) {
		if !slices.Contains(commonDriverWords, word) {
			return ObjectList(podsWhere(candidates, func(pod *graph.Object) bool { return strings.Contains(pod.Name, word) }))
		}
	}
	return emptyList
}

func podsWhere(pods []*graph.Object, test func(*graph.Object) bool) []*graph.Object {
	return slices.DeleteFunc(slices.Clone(pods), func(pod *graph.Object) bool { return !test(pod) })
}
