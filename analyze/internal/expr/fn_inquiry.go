package expr

import (
	"slices"
	"sync"
	"time"

	"cel.dev/cel-go/common/types"

	"winnow/parsers/graph"
	"winnow/parsers/lazy"
)

// Inquiry is what one diagnosis knows beyond the bundle: what the user asked about, and what has been found so far.
type Inquiry struct {
	Asked map[graph.Key]bool
	// Troubles are set only for the signatures that investigate. Those of an object come most specific first.
	Troubles map[graph.Key][]*Trouble

	memo sync.Map
}

// Trouble is a warning or error that stands on an object.
type Trouble struct {
	Subject, Root       *graph.Object
	Signature, Severity string
	// Cause is the signature of its root cause. Explained says that this is a known issue or a conclusive class.
	Cause     string
	Explained bool
	Since     time.Time
	// Messages may be called from any goroutine.
	Messages func() []Quote
	// Symptom says that it is a known issue which a setting may lie behind, and Stands that it is a root or in the group of one.
	Symptom, Stands bool
	// Gist is its title, and Evidence what it quotes. Both may be nil.
	Gist     func() string
	Evidence func() []Quote

	record lazy.Value[Value]
}

func inquiryFunctions() []Function {
	return []Function{
		{Usage: "asked(object)", reads: nothingMore, call: onObject(func(s *Scope, o *graph.Object, _ []Value) Value {
			return types.Bool(s.inquiry().Asked[o.Key])
		}), Doc: "Whether analyze --for or -n names the object, or something that depends on it."},
		{Usage: "troubles(objects)", reads: anyObjects, gives: "[]trouble", call: func(s *Scope, a []Value) Value {
			var all []*Trouble
			for _, o := range Objects(a[0]) {
				all = append(all, s.inquiry().Troubles[o.Key]...)
			}
			return mapList(all, (*Trouble).value)
		}, Doc: "In a signature that investigates: the warnings and errors that stand on the objects, most specific first. Each has subject, signature, severity, " +
			"since, messages, the signature (cause) and subject (root) of its root cause, and explained, which says that this is a known issue or a conclusive class."},
		{Usage: "troubled(kind)", reads: anyObjects, gives: "[]kind", call: func(s *Scope, a []Value) Value {
			kind, _ := graph.ParseKind(text(a[0]))
			return lazy.Remember(&s.inquiry().memo, kind, func() Value {
				return ObjectList(slices.DeleteFunc(slices.Clone(s.Graph.List(kind, graph.AllNamespaces)), func(o *graph.Object) bool {
					return s.inquiry().Troubles[o.Key] == nil
				}))
			})
		}, Doc: "In a signature that investigates: the objects of a kind on which a warning or error stands."},
	}
}

func (s *Scope) inquiry() *Inquiry {
	if s.Inquiry == nil {
		return &s.plain
	}
	return s.Inquiry
}

func (t *Trouble) value() Value { return t.record.Get(t.describe) }

func (t *Trouble) describe() Value {
	messages := mapList(t.Messages(), func(q Quote) Value {
		if q.Hit != nil {
			return Hit(q.Hit)
		}
		return &record{quote: q, fields: map[string]Value{"text": textValue(q.Text), "gist": textValue(q.Text), "time": timeValue(q.Time)}}
	})
	return &record{fields: map[string]Value{
		"subject": Object(t.Subject), "root": Object(t.Root), "signature": textValue(t.Signature), "severity": textValue(t.Severity),
		"cause": textValue(t.Cause), "explained": types.Bool(t.Explained), "since": timeValue(t.Since), "messages": messages,
	}}
}
