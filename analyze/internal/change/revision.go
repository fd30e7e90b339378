package change

import (
	"slices"
	"strings"

	"winnow/analyze/internal/reach"
	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/manifest"
)

var controllerRevisionKind = graph.GroupKind{Group: "apps", Kind: "ControllerRevision"}

const revisionLabel = "controller-revision-hash"

// IsRevision says that an object holds one version of a workload's pod template.
func IsRevision(o *graph.Object) bool {
	return o.Kind == "ReplicaSet" || o.Kind == "ReplicationController" || o.GroupKind == controllerRevisionKind ||
		o.Kind == "Job" && o.Body.Get("metadata", "ownerReferences").Index(0).Field("kind").Str() == "CronJob"
}

func templateOf(o *graph.Object) manifest.Value {
	if o.GroupKind == controllerRevisionKind {
		return o.Body.Get("data", "spec", "template")
	}
	return o.Body.Get("spec", "template")
}

func podSpecOf(o *graph.Object) manifest.Value { return templateOf(o).Field("spec") }

// stamp is a label or annotation that differs with each revision or release, and changes nothing.
var stamp = lazy.Regexp(`(?i)hash|checksum|sha\d*$|restartedAt|revision|version|chart|time|date|uid$|job-name|commit|build|rollme|openshift\.io/|[./]deployment$`)

// differences are those of the pod specs, of the ConfigMaps where one takes another's place, and of the labels and annotations.
func (p *Probe) differences(previous, current *graph.Object) []Field {
	fields := compare(secret.Field("spec", podSpecOf(previous)), secret.Field("spec", podSpecOf(current)))
	for _, f := range fields {
		if strings.Contains(f.Path, "configMap") && f.Name == "name" {
			data := func(name manifest.Value) manifest.Value {
				return secret.Object("ConfigMap", p.graph.Ref(graph.Key{GroupKind: graph.ConfigMap, Namespace: current.Namespace, Name: name.Str()}).Body).Field("data")
			}
			if before, after := data(f.Before), data(f.Value); before.Exists() && after.Exists() {
				fields = append(fields, under("data.", compare(before, after))...)
			}
		}
	}
	metadata := compare(secret.Field("metadata", templateOf(previous).Field("metadata")), secret.Field("metadata", templateOf(current).Field("metadata")))
	return append(fields, under("metadata.", slices.DeleteFunc(metadata, func(f Field) bool { return stamp().MatchString(f.Path) }))...)
}

func under(prefix string, fields []Field) []Field {
	for i := range fields {
		fields[i].Path = prefix + fields[i].Path
	}
	return fields
}

// revisionOf returns the object whose template a pod was made from, or nil.
func (p *Probe) revisionOf(pod *graph.Object) *graph.Object {
	owners := p.graph.Owners(pod)
	if pod.GroupKind != graph.Pod || len(owners) == 0 {
		return nil
	}
	if hash := pod.Label(revisionLabel); hash != "" {
		name := owners[0].Name + "-" + strings.TrimPrefix(hash, owners[0].Name+"-")
		if revision, _ := p.graph.Lookup(graph.Key{GroupKind: controllerRevisionKind, Namespace: pod.Namespace, Name: name}); revision != nil {
			return revision
		}
	}
	owner, _ := p.graph.Lookup(owners[0])
	return owner
}

// Revision is how a pod template differs from the last good one.
type Revision struct {
	Previous *graph.Object
	Fields   []Field
	// Healthy says that the previous one still has ready pods, and works that this one has.
	Healthy, works bool
}

// Revision compares a revision with the latest earlier one that has ready pods, or else with the one before it.
func (p *Probe) Revision(current *graph.Object) Revision {
	return p.revisions.Get(current.Key, func() (r Revision) {
		owners := p.graph.Owners(current)
		if len(owners) == 0 {
			return r
		}
		working := p.workingRevisions(owners[0])
		for _, older := range p.histories(current)[owners[0]] {
			if older.Time().Before(current.Time()) && !r.Healthy && (r.Previous == nil || working[older.Key]) {
				r.Previous, r.Healthy = older, working[older.Key]
			}
		}
		if r.Previous != nil {
			r.Fields, r.works = p.differences(r.Previous, current), working[current.Key]
		}
		return r
	})
}

// histories are the revisions of one kind in a namespace, by owner and newest first.
func (p *Probe) histories(like *graph.Object) map[graph.Key][]*graph.Object {
	return p.historiesOfKind.Get(graph.Key{GroupKind: like.GroupKind, Namespace: like.Namespace}, func() map[graph.Key][]*graph.Object {
		all := slices.Clone(p.graph.List(like.GroupKind, like.Namespace))
		slices.SortStableFunc(all, func(a, b *graph.Object) int { return b.Time().Compare(a.Time()) })
		histories := map[graph.Key][]*graph.Object{}
		for _, revision := range all {
			if owners := p.graph.Owners(revision); len(owners) > 0 && podSpecOf(revision).Exists() {
				histories[owners[0]] = append(histories[owners[0]], revision)
			}
		}
		return histories
	})
}

func (p *Probe) workingRevisions(workload graph.Key) map[graph.Key]bool {
	return p.working.Get(workload, func() map[graph.Key]bool {
		working := map[graph.Key]bool{}
		for _, pod := range p.graph.Pods(p.graph.Ref(workload)) {
			if revision := p.revisionOf(pod); revision != nil && !working[revision.Key] && steady(pod) {
				working[revision.Key] = true
			}
		}
		if workload.Kind != "CronJob" {
			return working
		}
		for _, job := range p.graph.List(graph.GroupKind{Group: "batch", Kind: "Job"}, workload.Namespace) {
			if job.Is("Complete", "True") {
				working[job.Key] = true
			}
		}
		return working
	})
}

func (p *Probe) hasHistory(pod *graph.Object) bool {
	current := p.revisionOf(pod)
	return current != nil && IsRevision(current) && p.Revision(current).Previous != nil
}

// rollout is the change that made a pod's revision.
func (p *Probe) rollout(pod *graph.Object) (Change, Revision) {
	current := p.revisionOf(pod)
	if current == nil || !IsRevision(current) {
		return Change{}, Revision{}
	}
	r, workload := p.Revision(current), p.graph.Workload(pod)
	if len(r.Fields) == 0 || !predates(r.Previous, current.Time()) && current.Kind != "Job" {
		return Change{}, Revision{}
	}
	c := Change{Edit: Edit{Object: workload, Time: current.Time()}, Way: Revised, Fields: r.Fields, Failure: -1, Previous: r.Previous, Healthy: r.Healthy}
	for _, edit := range Edits(workload) {
		if edit.Time.Sub(c.Time).Abs() < settling {
			c.Manager = edit.Manager
		}
	}
	return c, r
}

// revised weighs the rollout that made the pod.
func (p *Probe) revised(t *Trouble) []Change {
	c, r := p.rollout(t.Subject)
	if len(r.Fields) == 0 || !t.follows(c.Time, fitsWithin) {
		return nil
	}
	var related int
	if c.Fields, related = p.related(t, c.Object, c.Fields); related >= 0 {
		c.closeness = forTopic
	}
	// The platform's own rollouts are steps of something larger, such as an update.
	if (!r.works || t.Ailing != nil) && !p.workedAfter(t, c.Time) &&
		(!reach.Platform(t.Subject.Namespace) || c.Manager.Exists() && !p.rules.Routine(c.Edit) || len(p.upgradesOver(t.workload)) > 0) {
		p.weighRevision(&c, t, related)
	}
	if c.Proof == Coincides && !t.follows(c.Time, coincidesWithin) {
		return nil
	}
	return []Change{c}
}

func (p *Probe) weighRevision(c *Change, t *Trouble, related int) {
	// Any message about a pull names the image, whatever is wrong with the registry.
	named := func(f Field) int {
		if f.Name == "image" {
			return -1
		}
		return t.shows(f)
	}
	for _, find := range []func(Field) int{named, func(f Field) int { return p.rules.effectOf(f, t.Failures) }} {
		for i, f := range c.Fields {
			if at := find(f); at >= 0 {
				c.Proof, c.Fields, c.Failure = Shows, first(c.Fields, i), at
				if t.Ailing != nil {
					c.Proof = Fits // the pods before may have logged the same
				}
				return
			}
		}
	}
	switch {
	case related >= 0 && (c.Healthy || t.earliest.Sub(t.Subject.Time()) <= justBefore && t.Rival() < Shows):
		c.Proof, c.Failure = Fits, related
	case c.Healthy && !t.Conclusive && started(t.Subject) && t.Ailing == nil:
		c.Proof, c.Failure = Fits, min(len(t.Failures)-1, 0)
	}
}

// started says that a container has run, so that the failure is not the scheduler's, the node's or the registry's.
func started(pod *graph.Object) bool {
	return slices.ContainsFunc(statuses(pod), func(status manifest.Value) bool {
		return status.Field("restartCount").Int() > 0 || status.Get("state", "running").Exists() || status.Get("state", "terminated").Exists()
	})
}

func statuses(pod *graph.Object) []manifest.Value {
	status := pod.Body.Field("status")
	return slices.AppendSeq(slices.Collect(status.Field("initContainerStatuses").Items()), status.Field("containerStatuses").Items())
}
