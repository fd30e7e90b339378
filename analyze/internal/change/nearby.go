package change

import (
	"slices"
	"sort"
	"strings"
	"time"

	"winnow/analyze/internal/naming"
	"winnow/analyze/secret"
	"winnow/parsers/graph"
)

const (
	// justBefore is how closely a trouble must follow a change for that alone to throw suspicion on it.
	justBefore = 15 * time.Minute
	// maxNearby bounds the work after a deployment tool has rewritten a namespace.
	maxNearby = 30
)

// How closely a change that no row of bearsOn speaks of is tied to a trouble. Each word shared with the failure adds one.
const (
	inCluster = iota - 4
	inNamespace
	ofServer
)

// nearby finds what anyone changed, of any kind, in the namespaces of the subject and its servers, or at cluster scope.
func (p *Probe) nearby(t *Trouble) (changes []Change) {
	if t.Failures == nil {
		return nil
	}
	said := wordsOf(strings.Join(t.Failures, " "))
	for word := range wordsOf(t.Subject.Namespace + " " + t.Subject.Name + " " + t.Subject.Kind) {
		delete(said, word)
	}
	for _, namespace := range append(t.namespaces(), "") {
		edits := p.editsIn(namespace)
		edits = edits[sort.Search(len(edits), func(i int) bool { return edits[i].Time.Sub(t.Since) <= clockSlack }):]
		for _, s := range edits[:min(len(edits), maxNearby)] {
			if !t.follows(s.Time, coincidesWithin) || !p.existed(t, s.Time) {
				continue
			}
			tie, reaches := p.tie(t, s.Object)
			if !reaches {
				continue
			}
			c := once(p, "worded "+s.Time.String()+s.Manager.Str(), s.Object.Key, func() worded { return wordedOf(s) })
			shared := 0
			for word := range said {
				if c.words[word] {
					shared++
				}
			}
			// A cluster has many tenants, and a platform namespace much going on.
			if len(c.fields) > 0 && (shared > 0 || tie > inCluster || t.follows(s.Time, justBefore) && s.Manager.Exists()) {
				changes = append(changes, Change{Edit: s, Way: Edited, Fields: c.fields, Failure: -1, closeness: tie + min(shared, 3), unlisted: tie == inNamespace || tie == inCluster && shared > 1})
			}
		}
	}
	return changes
}

type worded struct {
	fields []Field
	words  map[string]bool
}

func wordedOf(e Edit) worded {
	fields := e.Fields()
	fields = fields[:min(len(fields), maxFields)]
	text := []string{e.Object.Kind, e.Object.Name}
	for _, f := range fields {
		text = append(text, f.Name, brief(f.Value))
	}
	return worded{fields, wordsOf(strings.Join(text, " "))}
}

// plainWords turn up in any message and any manifest.
var plainWords = []string{"error", "failed", "false", "https", "cluster", "openshift", "kubernetes", "default", "container", "namespace", "local", "status", "ready", "probe", "redacted"}

func wordsOf(text string) map[string]bool {
	words := map[string]bool{}
	for word := range naming.Words(strings.ToLower(text)) {
		if len(word) > 4 && !slices.Contains(plainWords, word) {
			words[word] = true
		}
	}
	return words
}

// namespaces are those of the subject and of the Services that it calls.
func (t *Trouble) namespaces() (all []string) {
	for _, o := range append([]*graph.Object{t.Subject}, t.Called...) {
		if o.Namespace != "" && !slices.Contains(all, o.Namespace) {
			all = append(all, o.Namespace)
		}
	}
	return all
}

// editsIn are the decisions in a namespace, or at cluster scope, newest first.
func (p *Probe) editsIn(namespace string) []Edit {
	return once(p, "edits in", graph.Key{Namespace: namespace}, func() (edits []Edit) {
		for _, kind := range p.graph.Kinds() {
			if kind.Group == graph.DerivedGroup || kind == graph.Host || slices.Contains(machineMade, kind.Kind) || slices.Contains(p.rules.inert, kind.Kind) {
				continue
			}
			for _, o := range p.graph.List(kind, namespace) {
				if o.Namespace == namespace {
					edits = append(edits, slices.DeleteFunc(Edits(o), p.rules.Routine)...)
				}
			}
		}
		slices.SortStableFunc(edits, func(a, b Edit) int { return b.Time.Compare(a.Time) })
		return edits
	})
}

// byReference are the kinds that reach only the pods that refer to them.
var byReference = []string{"ConfigMap", "Secret", "ServiceAccount", "PersistentVolumeClaim", "PersistentVolume", "Service", "Route", "Ingress", "CronJob", "Node", "Namespace", "StorageClass"}

// tie says whether a change of an object can reach the subject, and how closely.
func (p *Probe) tie(t *Trouble, o *graph.Object) (int, bool) {
	ends := []*graph.Object{t.Subject}
	for _, service := range t.Called {
		pods := p.oneBehind(service)
		ends = append(ends, pods...)
		if o.Key == service.Key || slices.ContainsFunc(pods, func(pod *graph.Object) bool {
			return p.graph.Workload(pod).Key == o.Key || o.Namespace != "" && slices.ContainsFunc(p.dependencies(pod), func(e graph.Edge) bool { return e.To == o.Key })
		}) {
			return ofServer, o.Key != t.workload.Key
		}
	}
	if o.Key == t.Subject.Key || slices.Contains(p.graph.Owners(t.Subject), o.Key) {
		return ofServer, !o.RunsPods()
	}
	if o.GroupKind == graph.Node && o.Name == t.Subject.Body.Get("spec", "nodeName").Str() {
		return ofServer, predates(o, t.Since.Add(-coincidesWithin))
	}
	if o.RunsPods() || slices.Contains(byReference, o.Kind) {
		return 0, false
	}
	if o.Namespace == "" {
		return inCluster, true
	}
	for _, name := range []string{"podSelector", "selector", "workloadSelector"} {
		if selector := o.Body.Get("spec", name); selector.Field("matchLabels").Exists() {
			return inNamespace, slices.ContainsFunc(ends, func(end *graph.Object) bool { return end.Namespace == o.Namespace && admits(selector, end) })
		}
	}
	return inNamespace, true
}

// oneBehind is the pod, if any, that stands for those of a Service.
func (p *Probe) oneBehind(service *graph.Object) []*graph.Object {
	return once(p, "behind", service.Key, func() []*graph.Object {
		pods := p.graph.Pods(service)
		return pods[:min(len(pods), 1)]
	})
}

func (p *Probe) dependencies(o *graph.Object) []graph.Edge {
	return once(p, "dependencies", o.Key, func() []graph.Edge { return p.graph.Dependencies(o) })
}

// suspectSole lets a change fit if it is the only one, a known hand made it just before a whole workload stopped working, and nothing else accounts for that.
// Kinds that bearsOn knows have been judged there.
func (p *Probe) suspectSole(t *Trouble, changes []Change) {
	if len(changes) != 1 || t.Conclusive || t.Subject.GroupKind != graph.Pod || !started(t.Subject) {
		return
	}
	c := &changes[0]
	listed := slices.ContainsFunc(p.rules.bearings, func(b bearing) bool { return b.kind == c.Object.GroupKind })
	if c.unlisted && !listed && c.Manager.Exists() && t.follows(c.Time, justBefore) && !p.workedAfter(t, time.Time{}) && !p.workedAfter(t, c.Time) && !t.Rivalled() {
		c.Proof, c.Failure = Fits, 0
	}
}

var machineConfigKind = graph.GroupKind{Group: "machineconfiguration.openshift.io", Kind: "MachineConfig"}

// rolloutWithin allows for a pool that takes its nodes one by one.
const rolloutWithin = 6 * time.Hour

// rerendered tells how the rendered config of the subject's node differs from the one before it.
func (p *Probe) rerendered(t *Trouble) []Change {
	node := t.Subject
	if node.GroupKind != graph.Node {
		node = p.graph.Ref(graph.Key{GroupKind: graph.Node, Name: node.Body.Get("spec", "nodeName").Str()})
	}
	current, _ := p.graph.Lookup(graph.Key{GroupKind: machineConfigKind, Name: node.Annotation("machineconfiguration.openshift.io/desiredConfig")})
	if current == nil || t.Failures == nil || !t.follows(current.Time(), rolloutWithin) || !predates(node, current.Time()) || !p.existed(t, current.Time()) {
		return nil
	}
	fields := once(p, "rendered", current.Key, func() []Field {
		var previous *graph.Object
		pool := current.Name[:strings.LastIndex(current.Name, "-")+1]
		for _, other := range p.graph.List(machineConfigKind, graph.AllNamespaces) {
			if other.Name[:strings.LastIndex(other.Name, "-")+1] == pool && other.Time().Before(current.Time()) && (previous == nil || other.Time().After(previous.Time())) {
				previous = other
			}
		}
		if previous == nil {
			return nil
		}
		return compare(secret.Object(previous.Kind, previous.Body).Field("spec"), secret.Object(current.Kind, current.Body).Field("spec"))
	})
	if len(fields) == 0 {
		return nil
	}
	return []Change{{Edit: Edit{Object: current, Time: current.Time()}, Way: Revised, Fields: fields, Failure: -1, closeness: inNamespace}}
}
