package get

import (
	"context"
	"errors"
	"slices"

	"winnow/analyze"
	"winnow/analyze/query/allocation"
	"winnow/analyze/query/browse"
	"winnow/analyze/report"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Description is an object with all that the bundle says about it.
type Description struct {
	Graph  *graph.Graph
	Object *graph.Object
	// Related has those in trouble first, and Events the oldest.
	Related   []Relation
	Events    []*graph.Object
	Findings  []Diagnosis
	Leads     []report.Lead
	Unchecked []report.Unchecked
	// Allocation is set for a node.
	Allocation *allocation.Node
	// Inside is set for a namespace.
	Inside *Inside
}

// Relation leads to another object. Trouble is its first finding, if that stands.
type Relation struct {
	How, Trouble string
	Key          graph.Key
}

// Diagnosis is a finding with its root cause, which may be itself.
type Diagnosis struct{ Finding, Cause *report.Finding }

// Describe gives the objects that a request's arguments, namespace and labels select, with an error for any that the bundle lacks.
func Describe(ctx context.Context, source analyze.Source, engine *analyze.Engine, request Request, notes *browse.Notes) (all []Description, _ error) {
	targets, err := browse.ParseTargets(request.Arguments)
	if err != nil {
		return nil, err
	}
	selected, err := Filter(request.Labels, "")
	if err != nil {
		return nil, err
	}
	selection := browse.Select(request.Namespace, targets...)
	ofNodes := selection.Covers(graph.Node)
	named := func(name string) bool {
		return slices.ContainsFunc(targets, func(t browse.Target) bool { return t.Name == "" || t.Name == name })
	}
	// All else is trimmed as for analyze, so that the findings are the same.
	trim := func(object *graph.Object) (bool, []manifest.Value) {
		if selection.Covers(object.GroupKind) && named(object.Name) || ofNodes && object.GroupKind == graph.Pod ||
			object.GroupKind == graph.Event && named(object.Body.Get("involvedObject", "name").Str()) {
			return true, []manifest.Value{object.Body.Get("metadata", "managedFields")}
		}
		return engine.Trim(object)
	}
	c, err := browse.Open(ctx, source, analyze.Needs{Engine: engine, Trim: trim}, request.Namespace, notes)
	if err != nil {
		return nil, err
	}
	defer notes.Problems(c.Graph)
	objects, missing := find(notes, c.Graph, targets, request.Namespace)
	held := len(objects)
	if objects = slices.DeleteFunc(objects, func(object *graph.Object) bool { return !selected(object) }); len(objects) == 0 {
		if held > 0 {
			notes.Add("no matching resources found")
		}
		return nil, missing
	}
	diagnosis, err := c.Report(ctx)
	if err != nil {
		return nil, err
	}
	var nodes map[string]*allocation.Node
	if ofNodes {
		nodes = allocation.ByNode(c.Graph)
	}
	about, leads, gaps := diagnosesByMember(diagnosis), indexLeads(diagnosis.Leads), map[graph.Key][]report.Unchecked{}
	for _, gap := range diagnosis.Unchecked {
		gaps[gap.Subject.Key()] = append(gaps[gap.Subject.Key()], gap)
	}
	for _, object := range objects {
		d := Description{Graph: c.Graph, Object: object, Events: inTimeOrder(c.Graph.Events(object.Key)), Findings: about[object.Key], Unchecked: gaps[object.Key]}
		d.relate(about)
		d.lookInside(diagnosis)
		if d.Leads = leads(object.Key, d.Findings); object.GroupKind == graph.Node {
			d.Allocation = nodes[object.Name]
		}
		all = append(all, d)
	}
	return all, missing
}

// indexLeads gives the leads on an object or on its findings, in the report's order.
func indexLeads(all []report.Lead) func(graph.Key, []Diagnosis) []report.Lead {
	bySubject, byFinding := map[graph.Key][]int{}, map[string][]int{}
	for i, lead := range all {
		bySubject[lead.Subject.Key()], byFinding[lead.For] = append(bySubject[lead.Subject.Key()], i), append(byFinding[lead.For], i)
	}
	return func(key graph.Key, findings []Diagnosis) (leads []report.Lead) {
		places := slices.Clone(bySubject[key])
		for _, own := range findings {
			places = append(places, byFinding[own.Finding.ID]...)
		}
		slices.Sort(places)
		for _, i := range slices.Compact(places) {
			leads = append(leads, all[i])
		}
		return leads
	}
}

func diagnosesByMember(found *report.Report) map[graph.Key][]Diagnosis {
	byID, about := map[string]*report.Finding{}, map[graph.Key][]Diagnosis{}
	for i, finding := range found.Findings {
		byID[finding.ID] = &found.Findings[i]
	}
	for i := range found.Findings {
		d := Diagnosis{&found.Findings[i], &found.Findings[i]}
		for d.Cause.CausedBy != nil && byID[*d.Cause.CausedBy] != nil { // causes close no cycle
			d.Cause = byID[*d.Cause.CausedBy]
		}
		for _, member := range d.Finding.Members {
			if held := about[member]; len(held) == 0 || held[len(held)-1] != d {
				about[member] = append(held, d)
			}
		}
	}
	return about
}

func (d *Description) relate(about map[graph.Key][]Diagnosis) {
	seen := map[graph.Key]bool{}
	add := func(how string, key graph.Key) {
		if seen[key] {
			return
		}
		seen[key] = true
		r := Relation{How: how, Key: key}
		if found := about[key]; len(found) > 0 && found[0].Finding.Stands() {
			r.Trouble = string(found[0].Finding.Severity) + ": " + found[0].Finding.Title
		}
		d.Related = append(d.Related, r)
	}
	for _, owner := range d.Graph.Owners(d.Object) {
		add("owned by", owner)
	}
	for _, edge := range d.Graph.Dependencies(d.Object) {
		add(string(edge.Type), edge.To)
	}
	for _, edge := range d.Graph.Dependents(d.Object.Key) {
		if edge.Type != graph.Owns && edge.Type != graph.Contains {
			add("needed by", edge.From)
		}
	}
	slices.SortStableFunc(d.Related, func(a, b Relation) int { return min(1, len(b.Trouble)) - min(1, len(a.Trouble)) })
}

func find(notes *browse.Notes, g *graph.Graph, targets []browse.Target, namespace string) (objects []*graph.Object, err error) {
	for _, target := range targets {
		kind, unknown := browse.ResolveKind(g, target.Kind)
		if unknown != nil {
			return nil, unknown
		}
		if target.Name != "" {
			if object, missing := browse.Find(g, kind, namespace, target.Name); missing != nil {
				err = errors.Join(err, missing)
			} else {
				objects = append(objects, object)
			}
			continue
		}
		switch why, missing := browse.Coverage(g, kind, namespace); {
		case missing != nil:
			err = errors.Join(err, missing)
		case why != "":
			notes.Partial([]graph.KindInfo{kind}, namespace, why)
		case len(browse.List(g, kind, namespace)) == 0:
			notes.Add("no %s found%s", kind.Plural, browse.Where(kind, namespace))
		}
		objects = append(objects, browse.List(g, kind, namespace)...)
	}
	return objects, err
}
