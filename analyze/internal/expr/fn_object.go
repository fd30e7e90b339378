package expr

import (
	"slices"
	"strings"

	"cel.dev/cel-go/common/types"

	"winnow/parsers/graph"
)

func objectFunctions() []Function {
	return []Function{
		{Usage: "condition(object, type)", reads: nothingMore, gives: "condition", call: onObject(func(s *Scope, o *graph.Object, a []Value) Value {
			return s.conditionOf(o, text(a[0])).value
		}), Doc: "The status condition of that type, or null."},
		{Usage: "is(object, type, status, reason?)", reads: nothingMore, call: isCondition,
			Doc: "Whether the condition has that status, and that reason or one of a list of reasons."},
		{Usage: "events(objects)", reads: objectsOf(graph.Event), gives: "[]Event", call: func(s *Scope, a []Value) Value { return eventsAbout(a[0], s.Graph.Events) },
			Doc: "The events about one or more objects, newest first."},
		{Usage: "warnings(objects)", reads: objectsOf(graph.Event), gives: "[]Event", call: func(s *Scope, a []Value) Value { return eventsAbout(a[0], s.Graph.Warnings) },
			Doc: "The Warning events among those."},
		{Usage: "involved(event)", reads: anyObjects, gives: "Object", call: onObject(func(s *Scope, o *graph.Object, _ []Value) Value {
			return Object(s.Graph.Ref(s.Graph.Involved(o)))
		}), Doc: "The object that an event is about, or a stand-in."},
		{Usage: "pods(object)", reads: anyObjects, gives: "[]Pod", call: onObject(podsOf),
			Doc: "The pods of a workload, CSV, Service, budget, webhook, APIService, broker, catalog, operator, namespace or node; unknown if not collected."},
		{Usage: "containers(pod)", reads: nothingMore, gives: "[]core/ContainerStatus", call: onObject(containersOf),
			Doc: "The statuses of a pod's init containers and containers."},
		{Usage: "owner(object)", reads: anyObjects, gives: "Object", call: onObject(func(s *Scope, o *graph.Object, _ []Value) Value {
			if owners := s.Graph.Owners(o); len(owners) > 0 {
				return Object(s.Graph.Ref(owners[0]))
			}
			return Null
		}), Doc: "The first owner, or a stand-in for it; null if there is none."},
		{Usage: "workload(pod)", reads: anyObjects, gives: "Object", call: onObject(func(s *Scope, o *graph.Object, _ []Value) Value { return Object(s.Graph.Workload(o)) }),
			Doc: "The Deployment, DaemonSet, StatefulSet, Job or CronJob above a pod; else the pod itself."},
		{Usage: "dependencies(object, kind?)", reads: anyObjects, gives: "[]kind", call: onObject(func(s *Scope, o *graph.Object, a []Value) Value {
			return s.neighbours(s.Graph.Dependencies(o), func(e graph.Edge) graph.Key { return e.To }, a)
		}), Doc: "The collected objects that this one directly depends on."},
		{Usage: "dependents(object, kind?)", reads: anyObjects, gives: "[]kind", call: onObject(func(s *Scope, o *graph.Object, a []Value) Value {
			from := func(e graph.Edge) graph.Key { return e.From }
			if kind, given := graph.ParseKind(optionalText(a, 0)); given {
				return s.neighbours(s.Graph.DependentsOfKind(kind, o.Key), from, nil)
			}
			return s.neighbours(s.Graph.Dependents(o.Key), from, nil)
		}), Doc: "The collected objects that directly depend on this one."},
		{Usage: "selects(selector, object)", reads: nothingMore, call: func(_ *Scope, a []Value) Value {
			o, ok := a[1].(object)
			return types.Bool(ok && graph.Selects(bodyOf(a[0]), o.Object))
		}, Doc: "Whether a label selector, or a map of labels, from a manifest matches the object."},
		{Usage: "node(object)", reads: nothingMore, gives: "Node", call: onObject(func(s *Scope, o *graph.Object, _ []Value) Value { return s.machineOf(graph.Node, o) }),
			Doc: "The Node of a pod or Host, or null."},
		{Usage: "host(object)", reads: nothingMore, gives: "Host", call: onObject(func(s *Scope, o *graph.Object, _ []Value) Value { return s.machineOf(graph.Host, o) }),
			Doc: "The Host of a pod or Node, or null."},
	}
}

// onObject gives null for anything but an object.
func onObject(call func(s *Scope, o *graph.Object, rest []Value) Value) func(*Scope, []Value) Value {
	return func(s *Scope, a []Value) Value {
		if o, ok := a[0].(object); ok {
			return call(s, o.Object, a[1:])
		}
		return Null
	}
}

func containersOf(s *Scope, pod *graph.Object, _ []Value) Value {
	return s.desk.recall(question{about: pod.Body, function: "containers"}, func() origin {
		status := pod.Body.Field("status")
		return origin{value: List(slices.Concat(Items(fromManifest(status.Field("initContainerStatuses"))), Items(fromManifest(status.Field("containerStatuses")))))}
	}).value
}

func (s *Scope) conditionOf(o *graph.Object, conditionType string) origin {
	return s.desk.recall(question{o.Body, "condition", conditionType}, func() origin {
		condition := o.Condition(conditionType)
		return origin{value: fromManifest(condition), from: condition}
	})
}

func isCondition(s *Scope, a []Value) Value {
	o, ok := a[0].(object)
	if !ok {
		return types.False
	}
	condition := s.conditionOf(o.Object, text(a[1])).from
	if !strings.EqualFold(condition.Field("status").Peek(), text(a[2])) {
		return types.False
	}
	return types.Bool(len(a) == 3 || slices.Contains(Items(a[3]), textValue(condition.Field("reason").Str())))
}

func eventsAbout(about Value, of func(graph.Key) []*graph.Object) Value {
	objects := Objects(about)
	var events []*graph.Object
	for _, o := range objects {
		events = append(events, of(o.Key)...)
	}
	if len(objects) > 1 {
		slices.SortStableFunc(events, func(a, b *graph.Object) int { return b.Time().Compare(a.Time()) })
	}
	return ObjectList(events)
}

type podsKey graph.Key

func podsOf(s *Scope, o *graph.Object, _ []Value) Value {
	pods := remember(s.World, podsKey(o.Key), func() Value { return ObjectList(s.Graph.Pods(o)) })
	if !Holds(pods) {
		for _, namespace := range s.podNamespaces(o) {
			if !s.Graph.Listed(graph.Pod, namespace) {
				return s.NotCollected(graph.GapFor(graph.Pod, namespace))
			}
		}
	}
	return pods
}

// podNamespaces says where an object's pods would be.
func (s *Scope) podNamespaces(o *graph.Object) []string {
	if o.GroupKind == graph.Namespace {
		return []string{o.Name}
	}
	var namespaces []string
	for _, edge := range s.Graph.Dependencies(o) {
		switch {
		case edge.Type == graph.Backend:
			namespaces = append(namespaces, edge.To.Namespace)
		case edge.To.GroupKind == graph.Namespace && !slices.Contains(s.Words["podlessNamespaces"], edge.To.Name):
			namespaces = append(namespaces, edge.To.Name)
		}
	}
	if len(namespaces) == 0 && o.Namespace != "" {
		return []string{o.Namespace}
	}
	return namespaces
}

func (s *Scope) neighbours(edges []graph.Edge, end func(graph.Edge) graph.Key, a []Value) Value {
	kind, filtered := graph.ParseKind(optionalText(a, 0))
	var objects []*graph.Object
	for _, edge := range edges {
		if found, _ := s.Graph.Lookup(end(edge)); found != nil && (!filtered || found.GroupKind == kind) {
			objects = append(objects, found)
		}
	}
	return ObjectList(objects)
}

func (s *Scope) machineOf(kind graph.GroupKind, o *graph.Object) Value {
	name := o.Name
	if o.GroupKind == graph.Pod {
		name = o.Body.Get("spec", "nodeName").Str()
	}
	return Object(s.Graph.OnHost(kind, name))
}
