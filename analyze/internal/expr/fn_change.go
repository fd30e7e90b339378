package expr

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"cel.dev/cel-go/common/types"

	"winnow/analyze/internal/change"
	"winnow/analyze/internal/common"
	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/logline"
	"winnow/parsers/manifest"
	"winnow/parsers/spread"
)

func changeFunctions() []Function {
	return []Function{
		{Usage: "changes(object)", gives: "[]change", call: onObject(changesBefore),
			Doc: "In a signature that investigates: the changes that bear on an object and came before its trouble, the best proved first. Each has object, time, manager, " +
				"created, way (edit, admission, revision or upgrade), proof (shows, fits, or empty for a coincidence), fields in words, failure and evidence; " +
				"for admission also inPod, and for a revision previous and healthy."},
	}
}

type (
	changeRules    struct{}
	changeProbe    struct{}
	settledChanges struct{}
)

func (w *World) changeRules() *change.Rules {
	return remember(w, changeRules{}, func() *change.Rules { return change.NewRules(w.Words) })
}

func changesBefore(s *Scope, o *graph.Object, _ []Value) Value {
	c := s.predicamentOf(o)
	return c.changes.Get(func() Value {
		changes := slices.Clone(s.weighedChanges(o))
		// What is known to have broken one thing accounts for the others that it bears on.
		if len(changes) > 0 && changes[0].Proof == change.Coincides && changes[0].Bears && c.failures != nil && !c.known && !c.conclusive &&
			s.settledChanges()[changes[0].Object.Key] && s.rivalOf(o) < change.Shows {
			changes[0].Proof, changes[0].Failure = change.Fits, 0
		}
		if err := s.changeRules().Err(); err != nil {
			return types.WrapErr(err)
		}
		return mapList(changes, func(one change.Change) Value { return changeValue(one, c.values) })
	})
}

func (s *Scope) settledChanges() map[graph.Key]bool {
	return lazy.Remember(&s.inquiry().memo, settledChanges{}, func() map[graph.Key]bool {
		settled := map[graph.Key]bool{}
		for _, changes := range spread.Map(slices.Collect(maps.Values(s.inquiry().Troubles)), func(troubles []*Trouble) []change.Change {
			if troubles[0].Severity == "warning" {
				return nil
			}
			return (&Scope{World: s.World, Inquiry: s.Inquiry, clock: s.clock}).weighedChanges(troubles[0].Subject)
		}) {
			if len(changes) > 0 && changes[0].Proof > change.Coincides {
				settled[changes[0].Object.Key] = true
			}
		}
		return settled
	})
}

func (s *Scope) weighedChanges(o *graph.Object) []change.Change {
	inquiry, c := s.inquiry(), s.predicamentOf(o)
	return c.weighed.Get(func() []change.Change {
		t := &change.Trouble{Subject: c.subject, Since: s.Graph.MomentOf(o).At, Failures: c.texts, Conclusive: c.conclusive, Called: c.called}
		for _, trouble := range inquiry.Troubles[o.Key] {
			if !trouble.Since.IsZero() && trouble.Since.Before(t.Since) {
				t.Since = trouble.Since
			}
		}
		if workload := s.Graph.Workload(o); workload.GroupKind == graph.Deployment && workload.Is("Available", "False") {
			t.WorkloadSince = workload.Condition("Available").Field("lastTransitionTime").Time()
		}
		if troubles := inquiry.Troubles[o.Key]; troubles != nil && troubles[0].Severity == "log" {
			t.Ailing = func(pod graph.Key) bool { return inquiry.Troubles[pod] != nil }
		}
		t.Fellows = func() []*graph.Object { return s.fellowsOf(o) }
		t.Rival = func() change.Proof { return s.rivalOf(o) }
		changes := remember(s.World, changeProbe{}, func() *change.Probe { return change.NewProbe(s.reach(), s.changeRules()) }).Before(t)
		if c.failures == nil || c.known {
			for i := range changes {
				changes[i].Proof = change.Coincides
			}
		}
		return changes
	})
}

// rivalOf is how good an account of a trouble the server and common factor probes have.
func (s *Scope) rivalOf(o *graph.Object) change.Proof {
	testimony, split := s.testimonies()[o.Key], s.splits()[o.Key]
	switch {
	case testimony != nil && testimony.Settles, split != nil && split.Proof > common.Hint:
		return change.Shows
	case testimony != nil, split != nil && o.GroupKind == graph.Pod:
		return change.Fits
	}
	return change.Coincides
}

func quoted(q Quote) Value {
	if q.Hit != nil {
		return Hit(q.Hit)
	}
	masked := secret.Text(q.Text)
	return &record{quote: q, fields: map[string]Value{"text": textValue(masked), "gist": textValue(logline.Gist(masked)), "time": timeValue(q.Time)}}
}

func quotedField(name string, value manifest.Value) Value {
	if !value.Exists() {
		return Null
	}
	// A file holds a carriage return only as an escape, so the quote ends before it.
	quote := quoteOfField(name, value)
	quote.Text, _, _ = strings.Cut(quote.Text, "\r")
	return quoted(quote)
}

func changeValue(c change.Change, failures func() []Value) Value {
	field, failure, inPod := c.Fields[0], Null, ""
	if c.Failure >= 0 {
		failure = failures()[c.Failure]
	}
	if c.InPod.Path != "" {
		inPod = c.InPod.String()
	}
	evidence := []Value{quotedField(field.Name, cmp.Or(field.Value, field.Before)), failure, quotedField("manager", c.Manager)}
	return &record{fields: map[string]Value{
		"object": Object(c.Object), "time": timeValue(c.Time), "manager": textValue(c.Manager.Str()), "created": types.Bool(c.Created),
		"way": textValue(string(c.Way)), "proof": textValue([...]string{"", "fits", "shows"}[c.Proof]),
		"fields": textValue(secret.Text(change.Describe(c.Fields))), "inPod": textValue(secret.Text(inPod)), "failure": failure, "evidence": List(evidence),
		"previous": Object(c.Previous), "healthy": types.Bool(c.Healthy),
	}}
}
