package change

import (
	"slices"
	"strings"
	"time"

	"winnow/analyze/internal/reach"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

var (
	sccKind           = graph.GroupKind{Group: "security.openshift.io", Kind: "SecurityContextConstraints"}
	networkPolicyKind = graph.GroupKind{Group: "networking.k8s.io", Kind: "NetworkPolicy"}
)

// setting is an edit with those of its fields that a bearing speaks of.
type setting struct {
	Edit
	fields []Field
}

// fewFields is the most that an edit may list for each to be taken as changed.
const fewFields = 6

// edited weighs the edits of every object that bears on the subject.
func (p *Probe) edited(t *Trouble) (changes []Change) {
	subject := t.Subject.String()
	timely := func(at time.Time) bool { return t.follows(at, showsWithin) && p.existed(t, at) }
	for _, row := range p.liveRows() {
		b := p.rules.bearings[row]
		if !b.whom(subject) {
			continue
		}
		for _, source := range p.sources(b, t) {
			if !source.Body.Exists() || !slices.ContainsFunc(p.decisions(source), func(e Edit) bool { return timely(e.Time) }) {
				continue
			}
			for _, s := range p.settings(row, source) {
				// A revision says exactly what an edit of the template changed.
				if source == t.workload && strings.HasPrefix(s.fields[0].Path, "spec.template") && p.hasHistory(t.Subject) {
					continue
				}
				if !timely(s.Time) {
					continue
				}
				c := Change{Edit: s.Edit, Way: Edited, Fields: s.fields, Failure: -1, Bears: !b.leadOnly && reach.Configures(source) && t.ofPlatform()}
				if !b.leadOnly && !p.workedAfter(t, s.Time) {
					p.weigh(b, &c, t)
				}
				if c.Proof > Coincides {
					c.closeness = forValue
				}
				if c.Proof > Coincides || t.follows(s.Time, coincidesWithin) {
					changes = append(changes, c)
				}
			}
		}
	}
	return changes
}

// listLiveRows leaves out the bearings for which the bundle holds no edit, whoever the subject is.
func (p *Probe) listLiveRows() (rows []int) {
	for row, b := range p.rules.bearings {
		live := len(p.graph.List(b.kind, graph.AllNamespaces)) > 0
		if b.name != "" {
			live = len(p.decisions(p.graph.Ref(graph.Key{GroupKind: b.kind, Namespace: b.namespace, Name: b.name}))) > 0
		} else if b.clusterWide {
			live = slices.ContainsFunc(p.graph.List(b.kind, graph.AllNamespaces), func(o *graph.Object) bool { return len(p.decisions(o)) > 0 })
		}
		if live {
			rows = append(rows, row)
		}
	}
	return rows
}

// existed says that the subject's workload, or the namespace of a pod without a lasting one, was established at a time.
func (p *Probe) existed(t *Trouble, at time.Time) bool {
	if t.workload.Body.Exists() && t.workload.GroupKind != graph.Pod && t.workload.Kind != "Job" {
		return predates(t.workload, at)
	}
	namespace := p.namespaceOf(t.Subject)
	return predates(t.Subject, at) || namespace.Body.Exists() && predates(namespace, at)
}

func (p *Probe) namespaceOf(o *graph.Object) *graph.Object {
	return p.graph.Ref(graph.Key{GroupKind: graph.Namespace, Name: o.Namespace})
}

func (p *Probe) weigh(b bearing, c *Change, t *Trouble) {
	if b.failure != nil {
		if c.Failure = slices.IndexFunc(t.Failures, b.failure); c.Failure < 0 {
			return
		}
		if t.follows(c.Time, fitsWithin) {
			c.Proof = Fits
		}
	}
	for i, f := range c.Fields {
		at := t.shows(f)
		if inPod, ok := strings.CutPrefix(f.Path, "spec.template.spec."); ok && at < 0 && len(c.Fields) <= fewFields {
			at = p.rules.effectOf(Field{Path: inPod}, t.Failures)
		}
		if at >= 0 {
			c.Fields, c.Failure = first(c.Fields, i), at
			if len(c.Fields) <= fewFields || b.failure != nil {
				c.Proof = Shows
			} else if t.follows(c.Time, coincidesWithin) {
				c.Proof = Fits
			}
			return
		}
	}
	if related, failure := p.related(t, c.Object, c.Fields); failure >= 0 {
		c.Fields = related
	}
}

// maxFields bounds the work that one large object makes for each troubled pod.
const maxFields = 200

func (p *Probe) settings(row int, source *graph.Object) []setting {
	return p.bearingOn.Get(part[int]{source.Key, row}, func() (settings []setting) {
		for _, edit := range p.decisions(source) {
			fields := slices.DeleteFunc(edit.Fields(), func(f Field) bool { return !p.rules.bearings[row].fields(f.Path) })
			if len(fields) > 0 {
				settings = append(settings, setting{edit, fields[:min(len(fields), maxFields)]})
			}
		}
		return settings
	})
}

// decisions are the edits of an object that are not routine.
func (p *Probe) decisions(o *graph.Object) []Edit {
	if !o.Body.Exists() || reach.MachineMade(o.GroupKind) {
		return nil
	}
	return p.decided.Get(o, func() []Edit { return slices.DeleteFunc(Edits(o), p.rules.Routine) })
}

// sources are the objects of a bearing's kind that reach the subject.
func (p *Probe) sources(b bearing, t *Trouble) []*graph.Object {
	subject := t.Subject
	switch {
	case b.name != "":
		return []*graph.Object{p.graph.Ref(graph.Key{GroupKind: b.kind, Namespace: b.namespace, Name: b.name})}
	case b.kind == subject.GroupKind:
		return []*graph.Object{subject}
	case b.kind == t.workload.GroupKind:
		return []*graph.Object{t.workload}
	case b.kind.RunsPods():
		return nil
	}
	switch b.kind {
	case graph.ConfigMap, graph.Secret, graph.ServiceAccount, graph.PersistentVolumeClaim, graph.Node:
		var sources []*graph.Object
		for _, edge := range t.dependencies {
			if edge.To.GroupKind == b.kind {
				sources = append(sources, p.graph.Ref(edge.To))
			}
		}
		return sources
	case graph.Namespace:
		return []*graph.Object{p.namespaceOf(subject)}
	case sccKind:
		return []*graph.Object{p.sccOf(subject)}
	case graph.MutatingWebhook:
		return p.webhooksOf(subject)
	}
	namespace := subject.Namespace
	if b.clusterWide {
		namespace = graph.AllNamespaces
	} else if namespace == "" {
		return nil
	}
	edited := p.editedIn(b.kind, namespace)
	// What guards a server turns its clients away, wherever they are.
	if namespace != graph.AllNamespaces && slices.Contains(p.rules.guards, b.kind.Kind) {
		for _, other := range t.namespaces()[1:] {
			edited = slices.Concat(edited, slices.DeleteFunc(slices.Clone(p.editedIn(b.kind, other)), func(o *graph.Object) bool {
				return p.tie(t, o) == unreached
			}))
		}
	}
	if b.kind == networkPolicyKind {
		return slices.DeleteFunc(slices.Clone(edited), func(policy *graph.Object) bool { return !admits(policy.Body.Get("spec", "podSelector"), subject) })
	}
	return edited
}

func (p *Probe) editedIn(kind graph.GroupKind, namespace string) []*graph.Object {
	return p.editedOfKind.Get(graph.Key{GroupKind: kind, Namespace: namespace}, func() []*graph.Object {
		return slices.DeleteFunc(slices.Clone(p.graph.List(kind, namespace)), func(o *graph.Object) bool { return len(p.decisions(o)) == 0 })
	})
}

func (p *Probe) sccOf(pod *graph.Object) *graph.Object {
	return p.graph.Ref(graph.Key{GroupKind: sccKind, Name: pod.Annotation("openshift.io/scc")})
}

// admits applies a selector that, when empty, takes everything.
func admits(selector manifest.Value, o *graph.Object) bool {
	return selector.Len() == 0 || graph.Selects(selector, o)
}

// webhooksOf are the mutating webhooks that were called when the pod was made.
func (p *Probe) webhooksOf(pod *graph.Object) (called []*graph.Object) {
	for _, configuration := range p.graph.List(graph.MutatingWebhook, graph.AllNamespaces) {
		for hook := range configuration.Body.Field("webhooks").Items() {
			if takesPods(hook) && admits(hook.Field("objectSelector"), pod) && admits(hook.Field("namespaceSelector"), p.namespaceOf(pod)) &&
				!configuration.Time().After(pod.Time()) {
				called = append(called, configuration)
				break
			}
		}
	}
	return called
}

func takesPods(hook manifest.Value) bool {
	for rule := range hook.Field("rules").Items() {
		for resource := range rule.Field("resources").Items() {
			if name := resource.Str(); name == "pods" || name == "*" {
				return true
			}
		}
	}
	return false
}

// upgraded finds the upgrade of an operator that manages the subject or its server, and an update of the cluster that had just ended.
// One that is under way is in the report anyway.
func (p *Probe) upgraded(t *Trouble) (changes []Change) {
	add := func(o *graph.Object, at time.Time, version Field) {
		if t.follows(at, coincidesWithin) && predates(t.workload, at) {
			changes = append(changes, Change{Edit: Edit{Object: o, Time: at}, Way: Upgraded, Fields: []Field{version}, Failure: -1})
		}
	}
	upgrades := p.upgradesOver(t.workload)
	for _, service := range t.Called {
		for _, pod := range p.graph.Backend(service) {
			upgrades = slices.Concat(upgrades, p.upgradesOver(p.graph.Workload(pod)))
		}
	}
	for _, csv := range upgrades {
		add(csv, csv.Time(), Field{Path: "spec.version", Name: "version", Value: csv.Body.Get("spec", "version"), Before: csv.Body.Get("spec", "replaces")})
	}
	for _, version := range p.graph.List(graph.ClusterVersion, graph.AllNamespaces) {
		if history := version.Body.Get("status", "history"); history.Index(1).Exists() {
			latest := history.Index(0)
			release := Field{Path: "version", Name: "version", Value: latest.Field("version"), Before: history.Index(1).Field("version")}
			if ended := latest.Field("completionTime").Time(); !ended.IsZero() {
				add(version, latest.Field("startedTime").Time(), release)
				add(version, ended, release)
			}
		}
	}
	return changes
}

// upgradesOver are the CSVs that replaced another, and own the object, its kind or that of its owner.
func (p *Probe) upgradesOver(o *graph.Object) []*graph.Object {
	return p.upgrades.Get(o.Key, func() (over []*graph.Object) {
		keys := append(slices.Clone(p.graph.Owners(o)), o.Key)
		for _, csv := range p.graph.List(graph.CSV, graph.AllNamespaces) {
			if csv.Key == o.Key || !csv.Body.Get("spec", "replaces").Exists() {
				continue
			}
			owns := slices.Contains(keys, csv.Key)
			for crd := range csv.Body.Get("spec", "customresourcedefinitions", "owned").Items() {
				owns = owns || slices.ContainsFunc(keys, func(key graph.Key) bool { return key.Kind == crd.Field("kind").Str() })
			}
			if owns {
				over = append(over, csv)
			}
		}
		return over
	})
}
