package analyze

import (
	"slices"
	"strings"

	"winnow/analyze/report"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// area is a part of a cluster that a report can speak for, if the bundle holds one of its kinds or such a log.
type area struct {
	name      string
	kinds     []graph.GroupKind
	log       func(*logline.Source) bool
	openShift bool
}

var areas = []area{
	{name: "cluster operators", kinds: []graph.GroupKind{graph.ClusterOperator}, openShift: true},
	{name: "updates", kinds: []graph.GroupKind{graph.ClusterVersion}, openShift: true},
	{name: "nodes", kinds: []graph.GroupKind{graph.Node}},
	{name: "machine config", kinds: []graph.GroupKind{graph.MachineConfigPool}, openShift: true},
	{name: "etcd", kinds: []graph.GroupKind{graph.EtcdMember}, log: func(log *logline.Source) bool { return log.Container == "etcd" }},
	{name: "OLM operators", kinds: []graph.GroupKind{graph.Subscription, graph.CSV}, openShift: true},
	{name: "workloads", kinds: []graph.GroupKind{graph.Pod, graph.Deployment}},
	{name: "services", kinds: []graph.GroupKind{graph.Service}},
	{name: "storage", kinds: []graph.GroupKind{graph.PersistentVolumeClaim, graph.PersistentVolume}},
	{name: "events", kinds: []graph.GroupKind{graph.Event}},
	{name: "alerts", kinds: []graph.GroupKind{graph.Alert}, openShift: true},
	{name: "container logs", log: func(log *logline.Source) bool { return !log.Journal }},
	{name: "host logs", log: func(log *logline.Source) bool { return log.Journal }},
	{name: "host state", kinds: []graph.GroupKind{graph.Host}},
}

// namespacesIn says whether the area was collected, and from which namespaces.
func (a area) namespacesIn(g *graph.Graph) (namespaces []string, collected bool) {
	for _, kind := range a.kinds {
		namespaces = append(namespaces, g.ListedIn(kind)...)
		for _, object := range g.List(kind, graph.AllNamespaces) {
			if kind == graph.Host && object.Body.Field("installRole").Exists() {
				continue // an installer bundle holds only its logs
			}
			if len(namespaces) == 0 || namespaces[len(namespaces)-1] != object.Namespace {
				namespaces = append(namespaces, object.Namespace)
			}
		}
	}
	collected = len(namespaces) > 0 || a.log != nil && slices.ContainsFunc(g.Logs, a.log)
	slices.Sort(namespaces)
	return slices.DeleteFunc(slices.Compact(namespaces), func(name string) bool { return name == graph.AllNamespaces }), collected
}

func (r *run) checked() report.Checked {
	g := r.world.Graph
	var checked report.Checked
	for _, p := range g.Problems {
		if p.Kind == graph.PassedOver {
			checked.PassedOver = append(checked.PassedOver, report.PassedOver{Input: p.Input, File: p.File, Reason: p.Message})
		}
	}
	// A selection skips the files that it cannot need, so it can speak for no area.
	if selection := r.engine.selection; !selection.All() {
		checked.Judged = []report.Area{{Name: "only the " + report.Plural(len(slices.DeleteFunc(ids(r.engine.rules), func(id string) bool { return !selection.Chooses(id) })), "chosen signature")}}
		return checked
	}
	plain := g.PlainKubernetes()
	for _, a := range areas {
		switch namespaces, collected := a.namespacesIn(g); {
		case collected:
			checked.Judged = append(checked.Judged, report.Area{Name: a.name, Namespaces: len(namespaces)})
		case !a.openShift || !plain:
			checked.NotCollected = append(checked.NotCollected, report.Area{Name: a.name, Reason: a.lack()})
		}
	}
	return checked
}

func (a area) lack() string {
	var wanted []string
	for _, kind := range a.kinds {
		wanted = append(wanted, kind.Kind)
	}
	if a.log != nil {
		wanted = append(wanted, "such log")
	}
	return "the input holds no " + strings.Join(wanted, " or ")
}

var problemKinds = map[graph.ProblemKind]report.ProblemKind{
	graph.Unparsed: report.Unparsed, graph.Unread: report.Unread, graph.Damaged: report.Damaged, graph.OverLimit: report.Limit, graph.CutShort: report.CutShort,
}

func (r *run) problems() []report.Problem {
	var problems []report.Problem
	for _, p := range r.world.Graph.Problems {
		kind, listed := problemKinds[p.Kind]
		if p.Kind == graph.Unparsed && r.engine.judges(p.Holds) {
			kind = report.Unread
		}
		if listed {
			problems = append(problems, report.Problem{Kind: kind, Input: p.Input, File: p.File, Line: p.Line, Message: p.Message})
		}
	}
	return problems
}

// judges says that an object of the kind could have been a finding.
func (e *Engine) judges(kind graph.GroupKind) bool {
	custom := kind.Kind == "" && kind.Group != ""
	return slices.ContainsFunc(e.rules, func(r *rule) bool {
		// Some gathers name a directory PLURAL.GROUP, which passes for a group.
		return custom && r.anyKind || slices.ContainsFunc(r.kinds, func(judged graph.GroupKind) bool {
			return judged == kind || custom && strings.HasSuffix("."+kind.Group, "."+judged.Group)
		})
	})
}
