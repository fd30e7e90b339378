package expr

import (
	"cel.dev/cel-go/common/types"

	"winnow/analyze/internal/reach"
	"winnow/analyze/internal/setting"
	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
)

func settingFunctions() []Function {
	return []Function{
		{Usage: "suspects(object)", gives: "[]suspect", call: onObject(suspectsOf),
			Doc: "In a signature that investigates: the settings, however old, that may be behind the object's trouble, the likeliest first. Each has object, says " +
				"(to follow its name), field (a short name, or empty), why, fix, likely (false for a mere lead), proved (the failure states its very effect), failure and evidence."},
		{Usage: "failures(object)", gives: "[]message", call: onObject(failureValues),
			Doc: "In a signature that investigates: what the object says of a trouble that is its own and no known issue, most decisive first."},
		{Usage: "called(object)", gives: "[]Service", call: onObject(func(s *Scope, o *graph.Object, _ []Value) Value { return ObjectList(s.predicamentOf(o).called) }),
			Doc: "In a signature that investigates: the Services that those failures name, and else those in the pod's settings."},
	}
}

type (
	reachIndex   struct{}
	settingProbe struct{}
	workingPods  struct{}
)

func (w *World) reach() *reach.Index {
	return remember(w, reachIndex{}, func() *reach.Index { return reach.New(w.Graph) })
}

func failureValues(s *Scope, o *graph.Object, _ []Value) Value {
	if c := s.predicamentOf(o); c.failures != nil {
		return List(c.values())
	}
	return List(nil)
}

func suspectsOf(s *Scope, o *graph.Object, _ []Value) Value {
	inquiry, c := s.inquiry(), s.predicamentOf(o)
	return c.suspects.Get(func() Value {
		if c.failures == nil {
			return List(nil)
		}
		probe := remember(s.World, settingProbe{}, func() *setting.Probe { return setting.NewProbe(s.reach(), s.wiring(), s.Words) })
		suspects := probe.Suspects(setting.Trouble{
			Subject: c.subject, Failures: c.texts, Own: s.reach().Around(c.subject), Behind: s.reach().Behind(c.called),
			Fellows: func() []*graph.Object { return s.fellowsOf(o) },
			Apt:     func(setting string) int { return s.changeRules().Topics.Links(setting, c.texts) },
			Working: lazy.Remember(&inquiry.memo, workingPods{}, func() *setting.Working {
				return &setting.Working{Troubled: func(key graph.Key) bool { return inquiry.Troubles[key] != nil }}
			}),
		})
		if err := probe.Err(); err != nil {
			return types.WrapErr(err)
		}
		return mapList(suspects, func(suspect setting.Suspect) Value {
			failure := c.values()[suspect.Failure]
			return &record{fields: map[string]Value{
				"object": Object(s.Graph.Workload(suspect.Object)), "says": textValue(secret.Text(suspect.Says)), "why": textValue(suspect.Why), "fix": textValue(suspect.Fix),
				"field": textValue(secret.Text(suspect.Field)), "proved": types.Bool(suspect.Proved && !c.known),
				"likely": types.Bool(suspect.Likely && !c.known), "failure": failure, "evidence": List([]Value{quotedField(suspect.Label, suspect.Value), failure}),
			}}
		})
	})
}
