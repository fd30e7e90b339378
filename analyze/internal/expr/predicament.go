package expr

import (
	"slices"
	"strings"

	"winnow/analyze/internal/change"
	"winnow/analyze/internal/wiring"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
)

// predicament is what the probes of manifests start from. It has no failures if the trouble of something else accounts for the object's.
type predicament struct {
	// subject is the object, or for a Job or Build its latest pod.
	subject  *graph.Object
	failures []Quote
	quotes   lazy.Value[[]Value]
	texts    []string
	called   []*graph.Object
	// conclusive says that its error is a cause in itself, and known that a signature has told the whole story.
	conclusive, known bool

	// The probes' answers about it.
	weighed           lazy.Value[[]change.Change]
	changes, suspects lazy.Value[Value]
}

// values are the failures as signatures see them.
func (c *predicament) values() []Value {
	return c.quotes.Get(func() []Value { return mapSlice(c.failures, quoted) })
}

type predicamentKey graph.Key

func (s *Scope) predicamentOf(o *graph.Object) *predicament {
	return lazy.Remember(&s.inquiry().memo, predicamentKey(o.Key), func() *predicament {
		c, troubles := &predicament{subject: o}, s.inquiry().Troubles[o.Key]
		if own := s.ownTrouble(o); own != nil {
			c.conclusive = own.Explained
		} else if i := slices.IndexFunc(troubles, func(t *Trouble) bool { return t.Explained && t.Signature == t.Cause }); i >= 0 {
			c.known = !troubles[i].Symptom
		} else {
			return c
		}
		if o.Kind == "Job" || o.Kind == "Build" {
			pods := s.Graph.Pods(o)
			if pod, _ := s.Graph.Lookup(graph.Key{GroupKind: graph.Pod, Namespace: o.Namespace, Name: o.Annotation("openshift.io/build.pod-name")}); pod != nil {
				pods = []*graph.Object{pod}
			}
			for _, pod := range pods {
				if c.subject == o || pod.Time().After(c.subject.Time()) {
					c.subject = pod
				}
			}
		}
		c.failures = s.failuresOf(o)
		for _, failure := range c.failures {
			c.texts = append(c.texts, failure.Text)
		}
		if c.failures != nil && o.GroupKind != graph.Node {
			c.called = s.probe().Called(c.subject, c.texts)
		}
		return c
	})
}

// ownTrouble is the object's root trouble, unless a known issue or the trouble of something else accounts for it.
func (s *Scope) ownTrouble(o *graph.Object) *Trouble {
	var own *Trouble
	for _, t := range s.inquiry().Troubles[o.Key] {
		class := strings.HasPrefix(t.Cause, "class.")
		if t.Explained && !class {
			return nil
		}
		if own == nil && t.Signature == t.Cause && (class || t.Stands || t.Root.Key == o.Key || s.Graph.Anchor(t.Root.Key) == s.Graph.Anchor(o.Key)) {
			own = t
		}
	}
	return own
}

// decisive is how many of a trouble's messages tell of its failure. Later ones are often lines of an ordinary start.
const decisive = 3

// failuresOf are a troubled object's messages, and what its containers and probes report.
func (s *Scope) failuresOf(o *graph.Object) []Quote {
	var failures []Quote
	for _, t := range s.inquiry().Troubles[o.Key] {
		messages := t.Messages()
		// The error that a class has recognised may come later.
		if strings.HasPrefix(t.Signature, "class.") && t.Evidence != nil && len(messages) > decisive {
			quoted := t.Evidence()
			messages = slices.Concat(messages[:decisive], slices.DeleteFunc(slices.Clone(messages[decisive:]), func(q Quote) bool {
				return !slices.ContainsFunc(quoted, func(e Quote) bool { return e.Place == q.Place })
			}))
		} else {
			messages = messages[:min(len(messages), decisive)]
		}
		for _, q := range messages {
			if !slices.ContainsFunc(failures, func(known Quote) bool { return known.Text == q.Text }) {
				failures = append(failures, q)
			}
		}
	}
	for _, list := range []string{"initContainerStatuses", "containerStatuses"} {
		for status := range o.Body.Get("status", list).Items() {
			for _, state := range []string{"state", "lastState"} {
				if reason := status.Get(state, "terminated", "reason"); reason.Str() == "OOMKilled" {
					failures = slices.Insert(failures, 0, quoteOfField("reason", reason))
				}
			}
		}
	}
	for _, event := range s.Graph.Events(o.Key) {
		if wiring.TellsOfProbe(event) {
			failures = append(failures, quoteOfEvent(event))
			break
		}
	}
	for _, t := range s.inquiry().Troubles[o.Key] {
		if failures == nil && t.Evidence != nil && o.GroupKind != graph.Pod {
			failures = t.Evidence()
		}
	}
	if failures != nil {
		return failures
	}
	if ended := o.Condition("Ready").Field("reason"); ended.Exists() && (o.GroupKind == graph.Pod || !o.Is("Ready", "True")) {
		failures = append(failures, quoteOfField("reason", ended))
	}
	return failures
}
