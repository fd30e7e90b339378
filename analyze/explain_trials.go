package analyze

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"winnow/analyze/internal/expr"
	"winnow/analyze/internal/logscan"
	"winnow/analyze/report"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
	"winnow/signatures"
)

// trials lists the candidates, and notes why there are none.
func (x *explainer) trials(ctx context.Context) []*trial {
	switch {
	case x.rule.layer == signatures.Class:
		return x.troubleTrials(ctx)
	case x.rule.eachLine != nil:
		return x.lineTrials()
	}
	return x.objectTrials()
}

func (x *explainer) asksAbout(object *graph.Object) bool {
	if x.Only != nil {
		return x.Only.Key == object.Key
	}
	return x.Namespace == "" || object.Namespace == "" || object.Namespace == x.Namespace
}

func (x *explainer) objectTrials() []*trial {
	var trials []*trial
	for _, object := range x.candidates(x.rule, x.kindsOf(x.rule)...) {
		if x.asksAbout(object) {
			trials = append(trials, &trial{subject: object, prepare: func(m *match) { m.reset(expr.Object(object), object) }})
		}
	}
	if x.Only != nil && trials == nil {
		x.note("%s is no candidate: each is %s, and never takes a copied CSV.", x.Only, strings.Join(signatures.Values(x.rule.Each), ", "))
		return nil
	}
	for _, kind := range x.rule.kinds {
		namespace, where := x.Namespace, " in "+x.Namespace
		if namespace == "" || kind.ClusterScoped() {
			namespace, where = graph.AllNamespaces, ""
		}
		switch g := x.world.Graph; {
		case x.Only != nil || len(g.List(kind, namespace)) > 0:
		case g.Listed(kind, namespace):
			x.note("The cluster has no %s%s.", kind.Kind, where)
		default:
			x.note("No %s was collected%s; collect with: %s", kind.Kind, where, graph.GapFor(kind, namespace).Collect)
		}
	}
	return trials
}

func (x *explainer) lineTrials() []*trial {
	found, pattern := x.searches[x.rule.eachLine.search](), x.engine.patterns[x.rule.eachLine.search]
	var trials []*trial
	for i, hit := range found.values {
		if source := found.sources[i]; x.asksAbout(source) {
			trials = append(trials, &trial{subject: source, prepare: func(m *match) { m.reset(hit, source) }})
		}
	}
	switch {
	case trials != nil:
	case !found.collected:
		gap := logGap(pattern, nil)
		x.note("No log that eachLine selects was collected: %s; collect with: %s", gap.Missing, gap.Collect)
	case len(found.values) > 0:
		x.note("Lines match eachLine only elsewhere, as from %s.", found.sources[0])
	default:
		x.note("No line matches eachLine; logs searched: %d.", x.logsSearched(pattern))
	}
	return trials
}

func (r *run) logsSearched(pattern logscan.Pattern) int {
	return len(slices.DeleteFunc(slices.Clone(r.world.Graph.Logs), func(log *logline.Source) bool { return !pattern.Selects(log) }))
}

// troubleTrials gives each standing health finding the match on which the class fires, or else its first.
func (x *explainer) troubleTrials(ctx context.Context) []*trial {
	var trials []*trial
	for i, health := range x.engine.rules {
		if health.layer != signatures.Health {
			continue
		}
		for _, trouble := range x.applyEach(ctx, func(r *rule) bool { return r == health })[i].matches {
			if trouble.state != report.Recovered && x.asksAbout(trouble.subject) {
				trials = append(trials, x.troubleTrial(trouble))
			}
		}
	}
	if trials == nil {
		where := "in the bundle"
		if x.Only != nil {
			where = "on " + x.Only.String()
		}
		x.note("A class is tried only on the messages of health findings, and none stands %s.", where)
	}
	return trials
}

func (x *explainer) troubleTrial(trouble *match) *trial {
	var first *trial
	var lead *logscan.Hit
	for _, message := range trouble.messages() {
		lead = cmp.Or(lead, message.Hit)
		for _, recognised := range x.recognise(x.rule, message, lead, trouble.rule.Investigates) {
			t := &trial{subject: trouble.subject, trouble: trouble, recognised: true, prepare: func(m *match) { m.resetToClass(trouble, recognised) }}
			if fired, _ := x.start(t).decide(); fired {
				return t
			}
			first = cmp.Or(first, t)
		}
	}
	return cmp.Or(first, &trial{subject: trouble.subject, trouble: trouble, prepare: func(m *match) { m.resetToClass(trouble, expr.Null) }})
}
