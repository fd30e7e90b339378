package analyze

import (
	"slices"
	"strings"
	"time"

	"winnow/analyze/internal/expr"
	"winnow/analyze/report"
	"winnow/parsers/graph"
)

// Complaint is what the customer says is wrong. Its zero value is the whole bundle.
type Complaint struct {
	Object    *graph.Object
	Namespace string
	// Since leaves out the troubles that are known to have begun longer before capture.
	Since time.Duration
}

func (c Complaint) String() string {
	var parts []string
	if c.Object != nil {
		parts = append(parts, c.Object.String())
	} else if c.Namespace != "" {
		parts = append(parts, "namespace "+c.Namespace)
	}
	if c.Since > 0 {
		parts = append(parts, "the last "+expr.ShowDuration(c.Since))
	}
	return strings.Join(parts, " in ")
}

// reach is what the complaint names, with its owners and all that it depends on; nil if it names nothing.
// A pod's node is left out, since it bears on the pod only as the cause of a finding.
func (c Complaint) reach(g *graph.Graph) map[graph.Key]bool {
	var queue []*graph.Object
	switch {
	case c.Object != nil:
		queue = append(queue, c.Object)
	case c.Namespace != "":
		queue = slices.DeleteFunc(slices.Clone(g.Objects()), func(o *graph.Object) bool { return o.Namespace != c.Namespace })
		queue = append(queue, g.Ref(graph.Key{GroupKind: graph.Namespace, Name: c.Namespace}))
	default:
		return nil
	}
	reached := map[graph.Key]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		object := queue[0]
		if reached[object.Key] {
			continue
		}
		reached[object.Key] = true
		for _, edge := range g.Dependencies(object) {
			if edge.Type != graph.RunsOn || object.GroupKind != graph.Pod {
				queue = append(queue, g.Ref(edge.To))
			}
		}
		if object.GroupKind == graph.Service {
			queue = append(queue, g.Behind(object.Key)...)
		}
	}
	if c.Object != nil {
		reached[g.Workload(c.Object).Key] = true
	}
	return reached
}

// narrow keeps the findings in the complaint's reach with their causes, wherever those lie, and the leads that bear on either.
func (c Complaint) narrow(r *run, findings []*finding, leads []report.Lead) ([]*finding, []report.Lead) {
	if c == (Complaint{}) {
		return findings, leads
	}
	reached := func(key graph.Key) bool { return r.inquiry.Asked == nil || r.inquiry.Asked[key] }
	kept := map[string]bool{}
	for _, f := range findings {
		touched := keysOf(f.evalAll(f.rule.Affects))
		for _, member := range f.everyone() {
			touched = append(touched, member.Key)
		}
		if recent := c.Since == 0 || f.since.IsZero() || f.scope.Now().At.Sub(f.since) <= c.Since; recent && slices.ContainsFunc(touched, reached) {
			for ; f != nil; f = f.cause {
				kept[f.id()] = true
			}
		}
	}
	leads = slices.DeleteFunc(leads, func(l report.Lead) bool { return !kept[l.For] && !reached(l.Subject.Key()) })
	for i := range leads {
		if !kept[leads[i].For] {
			leads[i].For = ""
		}
	}
	return slices.DeleteFunc(slices.Clone(findings), func(f *finding) bool { return !kept[f.id()] }), leads
}

func countCauses(findings []*finding) int {
	return len(slices.DeleteFunc(slices.Clone(findings), func(f *finding) bool { return f.cause != nil || !f.notable() }))
}
