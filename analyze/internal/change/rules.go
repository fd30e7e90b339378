package change

import (
	"fmt"
	"slices"
	"strings"

	"winnow/analyze/internal/reach"
	"winnow/analyze/internal/topic"
	"winnow/parsers/graph"
)

// Rules are the catalogue's word lists on change: what bears on what, and how it shows.
type Rules struct {
	topic.Patterns
	Topics *topic.Table

	bearings      []bearing
	effects       []effect
	governs       map[string]topic.Pattern
	routine, hand topic.Pattern
	// inert kinds break no workload, and guards act on the calls that come into their namespace.
	inert, guards []string
}

// bearing is a row of the list bearsOn.
type bearing struct {
	kind            graph.GroupKind
	namespace, name string
	fields, whom    topic.Pattern
	// failure is how such a change makes things fail. Without it, only a changed value can show.
	failure  topic.Pattern
	leadOnly bool
	// clusterWide says that objects of the kind reach every namespace.
	clusterWide bool
}

// effect is a row of the list podFieldEffects.
type effect struct{ field, failure topic.Pattern }

// NewRules reads the word lists of signatures/shared/change.yaml. A faulty row shows in Err.
func NewRules(words map[string][]string) *Rules {
	r := &Rules{inert: words["inertKinds"], guards: words["guardKinds"], governs: map[string]topic.Pattern{}}
	anyOf := func(list string) topic.Pattern { return r.Of("^(?:" + strings.Join(words[list], "|") + ")$") }
	r.routine, r.hand, r.Topics = anyOf("routineManagers"), anyOf("handManagers"), topic.NewTable(words["topics"], &r.Patterns)
	for _, row := range words["podFieldEffects"] {
		field, failure, ok := strings.Cut(row, " ")
		if !ok {
			r.Refuse(fmt.Errorf("podFieldEffects: %q needs a field and a failure", row))
			continue
		}
		r.effects = append(r.effects, effect{r.Of(field), r.Of("(?i)" + failure)})
	}
	for _, row := range words["governs"] {
		kinds, whom, _ := strings.Cut(row, " ")
		for kind := range strings.SplitSeq(kinds, ",") {
			r.governs[kind] = r.Of("(?i)" + whom)
		}
	}
	for _, row := range words["bearsOn"] {
		columns := strings.SplitN(row, " ", 4)
		source := strings.Split(columns[0], "/")
		kind, known := graph.ParseKind(source[0])
		if len(columns) < 4 || !known {
			r.Refuse(fmt.Errorf("bearsOn: %q needs a kind, fields, whom they bear on, and a failure", row))
			continue
		}
		b := bearing{kind: kind, fields: r.Of(columns[1]), whom: r.Of(columns[2]), leadOnly: columns[3] == "lead"}
		b.clusterWide = kind.ClusterScoped() || kind == graph.IngressController || kind.Group == "operator.openshift.io"
		if len(source) == 3 {
			b.namespace, b.name = source[1], source[2]
		}
		if !b.leadOnly && columns[3] != "value" {
			b.failure = r.Of("(?i)" + columns[3])
		}
		r.bearings = append(r.bearings, b)
	}
	return r
}

// Routine says that the platform made the edit in the course of its work.
func (r *Rules) Routine(e Edit) bool {
	if e.Manager.Exists() {
		return r.routine(e.Manager.Str())
	}
	o := e.Object
	return o.Body.Get("metadata", "ownerReferences").Len() > 0 || reach.Platform(o.Namespace) && o.Namespace != "openshift-config" && o.Name != "cluster-monitoring-config" ||
		o.Annotation("machineconfiguration.openshift.io/generated-by-controller-version") != "" || o.Annotation(releaseMark) != ""
}

const releaseMark = "include.release.openshift.io/self-managed-high-availability"

// isInert goes by the kind's name, which Image and Project share with a part of the cluster's setup.
func (r *Rules) isInert(kind graph.GroupKind) bool {
	return slices.Contains(r.inert, kind.Kind) && kind.Group != "config.openshift.io"
}

// byHand says that a person or a deployment tool made the edit.
func (r *Rules) byHand(e Edit) bool { return r.hand(e.Manager.Str()) }

// effectOf returns the index of the failure that a field of a pod is known to bring about, or -1.
func (r *Rules) effectOf(f Field, failures []string) int {
	for _, e := range r.effects {
		if e.field(f.Path) {
			if at := slices.IndexFunc(failures, e.failure); at >= 0 {
				return at
			}
		}
	}
	return -1
}
