package change

import (
	"slices"
	"sort"
	"strings"
	"time"

	"winnow/analyze/internal/reach"
	"winnow/parsers/graph"
)

const (
	// justBefore is how closely a trouble must follow a change for that alone to throw suspicion on it.
	justBefore = 15 * time.Minute
	// maxNearby bounds the work after a deployment tool has rewritten a namespace.
	maxNearby = 30
)

// tie is how a change that no row of bearsOn speaks of can reach a trouble.
type tie int

const (
	unreached tie = iota - 6
	inCluster
	inNamespace
	governing // it sets up the part of the platform that fails
	ofServer
	ofSubject
)

// What raises the closeness of a change.
const forTopic, forValue = 4, 6

// nearby weighs what anyone changed, of any kind: around the subject and its servers, in their namespaces, and in the cluster's setup.
func (p *Probe) nearby(t *Trouble) (changes []Change) {
	if t.Failures == nil {
		return nil
	}
	weigh := func(edits []Edit) {
		for _, e := range edits {
			if !t.follows(e.Time, fitsWithin) || !p.existed(t, e.Time) || e.Created && p.descends(t.Subject, e.Object) {
				continue
			}
			if tie := p.tie(t, e.Object); tie != unreached {
				changes = append(changes, p.weighNearby(t, Change{Edit: e, Way: Edited, Fields: p.fieldsOf(e)}, tie)...)
			}
		}
	}
	owners := p.graph.Owners(t.Subject)
	for _, o := range slices.Concat(t.own, t.behind) {
		if o.Key == t.Subject.Key || slices.Contains(owners, o.Key) || !p.rules.isInert(o.GroupKind) {
			weigh(p.decisions(o))
		}
	}
	for _, namespace := range append(t.namespaces(), "") {
		around := p.editsIn(namespace)
		around = around[sort.Search(len(around), func(i int) bool { return around[i].Time.Sub(t.Since) <= clockSlack }):]
		weigh(around[:min(len(around), maxNearby)])
	}
	for _, service := range t.Called {
		for _, pod := range p.graph.Backend(service) {
			if c, r := p.rollout(pod); len(r.Fields) > 0 && c.Object != t.workload && t.follows(c.Time, coincidesWithin) && p.existed(t, c.Time) {
				c.Way = Edited
				changes = append(changes, p.weighNearby(t, c, ofServer)...)
			}
		}
	}
	return changes
}

// descends says that an object is, or was made by, another, whose creation is therefore no change to it.
func (p *Probe) descends(o, ancestor *graph.Object) bool {
	const generations = 5
	for range generations {
		owners := p.graph.Owners(o)
		if o.Key == ancestor.Key || len(owners) == 0 {
			break
		}
		o = p.graph.Ref(owners[0])
	}
	return o.Key == ancestor.Key
}

// fieldsOf leaves the edit of a pod template to its revision, which says exactly what changed, and of many fields, most are as they were.
func (p *Probe) fieldsOf(e Edit) []Field {
	return p.editFields.Get(part[string]{e.Object.Key, e.Time.String() + e.Manager.Str()}, func() []Field {
		fields := e.Fields()
		if e.Object.RunsPods() && slices.ContainsFunc(fields, func(f Field) bool { return strings.Contains(f.Path, "spec.template") }) {
			if pods := p.graph.Backend(e.Object); len(fields) > fewFields || len(pods) > 0 && p.hasHistory(pods[0]) {
				return nil
			}
		}
		return fields[:min(len(fields), maxFields)]
	})
}

// weighNearby lets a change fit if it was made by hand, is about what fails, and came in time. Otherwise it is a lead, if it came in the hour before.
func (p *Probe) weighNearby(t *Trouble, c Change, tie tie) []Change {
	if len(c.Fields) == 0 {
		return nil
	}
	c.Fields, c.Failure = p.related(t, c.Object, c.Fields)
	related, shared := c.Failure >= 0, min(t.sharedWords(c.Object, c.Fields), 3)
	// A server's settings are nothing to a failure that is not a call.
	if tie == ofServer && p.rules.Topics.Links(calls, t.Failures) < 0 {
		related, tie = false, inNamespace
	} else {
		c.prompt = t.follows(p.takesHold(t, c, tie), justBefore) && c.Manager.Exists() &&
			(tie == inNamespace && !p.listed(c.Object) || tie > inNamespace && p.rules.byHand(c.Edit) || tie == inCluster && (shared > 1 || t.ofPlatform() && reach.Configures(c.Object) && p.rules.byHand(c.Edit)))
	}
	c.closeness, c.Bears = int(tie)+shared, tie >= governing || related
	if related {
		if c.closeness += forTopic; t.shows(c.Fields[0]) >= 0 {
			c.closeness += forValue - forTopic
		}
		if p.rules.byHand(c.Edit) && p.inTime(t, c, tie) && !p.workedAfter(t, p.rolledOut(c)) && t.Rival() < Shows {
			c.Proof = Fits
			return []Change{c}
		}
	}
	// A pod runs the same whatever leads to it.
	if !related && tie == ofSubject && t.Subject.GroupKind == graph.Pod && (c.Object.GroupKind == graph.Route || c.Object.Kind == "Ingress") && t.Ailing == nil {
		return nil
	}
	// A cluster has many tenants, and a platform namespace much going on.
	if c.Failure = -1; c.prompt || t.follows(c.Time, coincidesWithin) && (related || shared > 0 || tie > inCluster || t.follows(c.Time, justBefore) && c.Manager.Exists()) {
		return []Change{c}
	}
	return nil
}

// calls is the mark, in the list topics, of any failed call.
const calls = "(call)"

// inTime allows a setting as long as it may take to be felt. Where a manager owns many fields, the related one may be old, so the trouble must follow closely.
func (p *Probe) inTime(t *Trouble, c Change, tie tie) bool {
	few := len(c.Fields) <= fewFields || c.Created
	switch {
	case tie == governing && few && (!c.Created || t.follows(c.Time, 4*rolloutWithin)):
		return t.follows(c.Time, fitsWithin)
	case reach.Configures(c.Object) && few, few && t.shows(c.Fields[0]) >= 0:
		return t.follows(c.Time, rolloutWithin)
	case tie == inCluster || !few:
		return t.follows(p.takesHold(t, c, tie), justBefore)
	}
	return t.follows(p.takesHold(t, c, tie), coincidesWithin)
}

// takesHold is when the subject or its server next started, for what pods read only then; and else the time of the change.
func (p *Probe) takesHold(t *Trouble, c Change, tie tie) time.Time {
	if tie < ofServer || !slices.Contains([]string{"ConfigMap", "Secret", "ServiceAccount", "Namespace", "PersistentVolume"}, c.Object.Kind) {
		return c.Time
	}
	side := t.own
	if tie == ofServer {
		side = t.behind
	}
	for _, o := range side {
		if o.GroupKind == graph.Pod && o.Time().After(c.Time) && o.Time().Sub(t.Since) <= clockSlack && !t.follows(c.Time, justBefore) {
			return o.Time()
		}
	}
	return c.Time
}

// rolledOut is when a change was in force everywhere. Pods that were made before then may have escaped it.
func (p *Probe) rolledOut(c Change) time.Time {
	if reach.Configures(c.Object) {
		return c.Time.Add(justBefore)
	}
	return c.Time
}

func (p *Probe) listed(o *graph.Object) bool {
	return slices.ContainsFunc(p.rules.bearings, func(b bearing) bool { return b.kind == o.GroupKind })
}

func (t *Trouble) ofPlatform() bool {
	return t.Subject.Namespace == "" || reach.Platform(t.Subject.Namespace)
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

// editsIn are the decisions in a namespace, newest first. Those at cluster scope include the cluster's setup, wherever it lies.
func (p *Probe) editsIn(namespace string) []Edit {
	return p.editsByNamespace.Get(namespace, func() (edits []Edit) {
		for _, kind := range p.graph.Kinds() {
			if kind.Group == graph.DerivedGroup || kind == graph.Host || reach.MachineMade(kind) || p.rules.isInert(kind) {
				continue
			}
			for _, o := range p.graph.List(kind, namespace) {
				if o.Namespace == namespace || p.setupOf(o) != nil {
					edits = append(edits, p.decisions(o)...)
				}
			}
		}
		slices.SortStableFunc(edits, func(a, b Edit) int { return b.Time.Compare(a.Time) })
		return edits
	})
}

// setupOf is the part of the cluster's setup that an object is, or that names it; else nil.
func (p *Probe) setupOf(o *graph.Object) *graph.Object {
	if o.Namespace != "" && !reach.Platform(o.Namespace) {
		return nil
	}
	holder := p.holders()[o.Key]
	if holder == nil && reach.Configures(o) {
		return o
	}
	return holder
}

// indexSetup gives, for each object that the cluster's setup names, the part that does.
func (p *Probe) indexSetup() map[graph.Key]*graph.Object {
	holders := map[graph.Key]*graph.Object{}
	for _, setup := range slices.Concat(p.graph.Settings(""), p.graph.List(graph.IngressController, graph.AllNamespaces)) {
		if reach.Configures(setup) {
			for _, r := range p.graph.References(setup) {
				holders[r.To] = setup
			}
		}
	}
	return holders
}

// byReference are the kinds that reach only the pods that refer to them.
var byReference = []string{"ConfigMap", "Secret", "ServiceAccount", "PersistentVolumeClaim", "PersistentVolume", "Service", "Route", "Ingress", "CronJob", "Node", "Namespace", "StorageClass"}

func (p *Probe) tie(t *Trouble, o *graph.Object) tie {
	switch setup := p.setupOf(o); {
	case o.GroupKind == graph.Node && !predates(o, t.Since.Add(-coincidesWithin)):
		return unreached
	case t.own.Has(o.Key):
		return ofSubject
	case setup != nil:
		return p.governs(setup, t)
	case t.behind.Has(o.Key) && o.GroupKind != graph.Node:
		return ofServer
	case o.GroupKind == graph.Node && t.Subject.Is("PodScheduled", "False"):
		return inCluster
	case o.RunsPods() || slices.Contains(byReference, o.Kind):
		return unreached
	case slices.ContainsFunc(p.graph.Selectors(o), func(s reach.Selector) bool { return s.Kind == graph.Pod && s.Namespace != "" }):
		return unreached // or it would be around one of them
	case o.Namespace == "":
		return inCluster
	}
	return inNamespace
}

// governs asks the list of that name whether a part of the cluster's setup has to do with a trouble. One that it lacks may bear on anything.
func (p *Probe) governs(setup *graph.Object, t *Trouble) tie {
	for _, name := range []string{setup.Kind + "/" + setup.Name, setup.GroupKind.String(), setup.Kind} {
		if whom := p.rules.governs[name]; whom != nil {
			if whom(t.Subject.String()) || slices.ContainsFunc(t.Failures, whom) {
				return governing
			}
			return unreached
		}
	}
	return inCluster
}

// suspectSole lets a prompt change fit if no other comes close, a whole workload stopped working, and nothing else accounts for that.
func (p *Probe) suspectSole(t *Trouble, changes []Change) {
	c := &changes[0]
	if c.Proof > Coincides || c.Way != Edited || t.Conclusive && !t.ofPlatform() || t.Subject.GroupKind == graph.Pod && !started(t.Subject) ||
		slices.ContainsFunc(changes[1:], func(other Change) bool { return t.follows(other.Time, justBefore) }) {
		return
	}
	// A ConfigMap's keys say what they are about, so one on another topic than the failure only coincides.
	if c.Object.GroupKind == graph.ConfigMap && p.rules.Topics.Knows(t.Failures) {
		if _, related := p.related(t, c.Object, c.Fields); related < 0 {
			return
		}
	}
	if !p.workedAfter(t, time.Time{}) && !p.workedAfter(t, c.Time) && t.Rival() == Coincides {
		c.Proof, c.Failure = Fits, 0
	}
}
