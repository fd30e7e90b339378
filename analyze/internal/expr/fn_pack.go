package expr

import (
	"cmp"
	"slices"
	"strings"

	"cel.dev/cel-go/common/types"

	"winnow/analyze/internal/pack"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

func packFunctions() []Function {
	return []Function{
		{Usage: "failingStates(object)", reads: objectsOf(graph.CRD), call: onObject(failingStates),
			Doc: "The lasting bad values of the fields in which, by its pack or else by its CRD, an object shows health; errors first. Each has field, value, severity, stuck, messages and time."},
		{Usage: "hasStates(object)", reads: nothingMore, call: onObject(func(s *Scope, o *graph.Object, _ []Value) Value {
			return types.Bool(s.Packs.Judges(o.GroupKind) || s.Packs.Resting(o))
		}), Doc: "Whether a pack says which states of the object are bad, or that it is resting."},
		{Usage: "servedBy(object)", reads: anyObjects, gives: "[]Object", call: onObject(func(s *Scope, o *graph.Object, _ []Value) Value {
			return ObjectList(s.Packs.ServedBy(s.Graph, o))
		}), Doc: "The collected workloads that, by its pack, act on the object."},
		{Usage: "settingsOf(object)", reads: anyObjects, gives: "Object", call: onObject(func(s *Scope, o *graph.Object, _ []Value) Value {
			return Object(s.Packs.Settings(s.Graph, o))
		}), Doc: "The resource to edit so that an operator does not revert a change to the object, which may be that object; null if no pack knows one."},
	}
}

// Noise says that a line of this log explains nothing.
func (w *World) Noise(log *logline.Source, line string) bool {
	return w.Health().Noise(line) || w.Packs.Routine(log, line)
}

type guessFor graph.GroupKind

func (w *World) faults(o *graph.Object) []pack.Fault {
	if w.Packs.Judges(o.GroupKind) || w.Packs.Resting(o) {
		return w.Packs.Faults(o)
	}
	guess := remember(w, guessFor(o.GroupKind), func() pack.Guess {
		if _, builtIn := graph.LookupKind(o.GroupKind.String()); builtIn || o.Group == graph.DerivedGroup {
			return pack.Guess{}
		}
		crds := w.Graph.List(graph.CRD, graph.AllNamespaces)
		at := slices.IndexFunc(crds, func(crd *graph.Object) bool {
			_, group, _ := strings.Cut(crd.Name, ".")
			return group == o.Group && crd.Body.Get("spec", "names", "kind").Str() == o.Kind
		})
		if at < 0 {
			return pack.NewGuess(nil)
		}
		return pack.NewGuess(crds[at])
	})
	return guess.Faults(o)
}

func failingStates(s *Scope, o *graph.Object, _ []Value) Value {
	var states []Value
	for _, fault := range s.faults(o) {
		if since := cmp.Or(fault.Since, o.Time()); !since.IsZero() && !s.lasted(since, fault.Grace) {
			continue
		}
		quote := quoteOfField(fault.Name, fault.Value)
		quote.Time = fault.Since
		states = append(states, &record{quote: quote, fields: map[string]Value{
			"field": textValue(fault.Path), "value": textValue(fault.Value.Str()), "severity": textValue(fault.Severity),
			"stuck": types.Bool(fault.Stuck), "time": timeValue(fault.Since),
			"messages": mapList(fault.Messages, func(f graph.Field) Value {
				return &record{quote: quoteOfField(f.Name, f.Value), fields: map[string]Value{"text": textValue(f.Value.Str())}}
			}),
		}})
	}
	return List(states)
}
