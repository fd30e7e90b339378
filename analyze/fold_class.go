package analyze

import (
	"slices"
	"strings"

	"winnow/analyze/internal/expr"
	"winnow/parsers/graph"
)

// classIn lets one member of a health finding speak for the group: often only one pod's log or events were collected.
func (k *folder) classIn(f *finding) *finding {
	for _, m := range f.matches {
		if class := k.classOf[m]; class != nil {
			return class
		}
	}
	return nil
}

// related keeps an error that is a cause in itself from folding under a workload that merely fails nearby.
// That workload must show the same class of error, or be named outside the error's own words.
func (k *folder) related(m *match, cause *finding) bool {
	if !m.rule.Conclusive || cause.subject.GroupKind != graph.Pod && !cause.subject.RunsPods() ||
		slices.ContainsFunc(k.on[cause.subject.Key], func(other *finding) bool { return other.rule == m.rule }) {
		return true
	}
	own, _ := expr.Matched(m.values[errorVariable])
	workload := k.graph.Workload(cause.subject)
	return slices.ContainsFunc(m.messages(), func(message expr.Quote) bool {
		rest := strings.ReplaceAll(message.Text, own, " ")
		// A workload's messages name it as a matter of course, which says nothing about its other pods.
		return namesObject(rest, cause.subject.Name) || workload.Key != m.subject.Key && namesObject(rest, workload.Name)
	})
}

// namesObject does not find console in openshift-console.
func namesObject(text, name string) bool {
	return slices.Contains(strings.FieldsFunc(text, func(r rune) bool { return !isAlphanumeric(r) && r != '-' }), name)
}

// widen turns a link round. A known issue that explains only some of the pods with one conclusive error, and
// itself reports that error, is one more victim of it. One on a node or the cluster may still be the cause of all.
func (k *folder) widen(findings []*finding) {
	for _, f := range findings {
		if f.cause != nil || !f.rule.Conclusive || f.shared == "" || f.subject.GroupKind != graph.Pod {
			continue
		}
		for _, m := range f.matches {
			claimant := k.byExplains(f, m)
			if claimant == nil || claimant.cause != nil || claimant.generic() || claimant.subject.Namespace == "" {
				continue
			}
			if slices.ContainsFunc(claimant.messages(), func(message expr.Quote) bool { return f.rule.recognises.Find(message, 1) != nil }) {
				claimant.cause = f
			}
		}
	}
}

// kinship is the class's group. Where it has none, operators that report the same error share a cause all the same.
func (f *finding) kinship() string {
	if f.shared != "" || f.trouble == nil || f.subject.GroupKind != graph.ClusterOperator {
		return f.shared
	}
	words, _ := expr.Matched(f.values[errorVariable])
	return words
}

// joinKin leaves one root where objects of several kinds fall into one group of an error class.
func joinKin(findings []*finding) {
	type kin struct {
		rule           *rule
		variant, group string
	}
	roots := slices.DeleteFunc(slices.Clone(findings), func(f *finding) bool { return f.cause != nil || f.kinship() == "" })
	slices.SortStableFunc(roots, func(a, b *finding) int { return remoteness(a.subject.GroupKind) - remoteness(b.subject.GroupKind) })
	first := map[kin]*finding{}
	for _, f := range roots {
		key := kin{f.rule, f.variant.Name.Value, f.kinship()}
		if f.cause = first[key]; f.cause == nil {
			first[key] = f
		}
	}
}

// remoteness is how far an object of the kind tends to be from where an error arises.
func remoteness(kind graph.GroupKind) int {
	switch kind {
	case graph.Pod:
		return 0
	case graph.ClusterOperator:
		return 2
	case graph.ClusterVersion:
		return 3
	}
	return 1
}
