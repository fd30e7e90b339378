package change

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"winnow/analyze/internal/reach"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
)

// Trouble is an object that fails, or that the user asked about.
type Trouble struct {
	Subject *graph.Object
	Since   time.Time
	// WorkloadSince is when its workload began to fail. That outlasts pods that were replaced.
	WorkloadSince time.Time
	Failures      []string
	// Conclusive says that its error is a cause in itself.
	Conclusive bool
	// Called are the Services that it calls.
	Called []*graph.Object
	// Rival is how good an account of it another probe has: Fits for a lead, Shows for a cause.
	Rival func() Proof
	// Fellows are pods of other workloads that fail on the same address.
	Fellows func() []*graph.Object
	// Ailing is set for a subject that is Ready, and knows the Ready pods that fail too.
	Ailing func(graph.Key) bool

	workload     *graph.Object
	own, behind  reach.Set
	dependencies []graph.Edge
	// earliest allows for a pod whose readiness flips with each restart.
	earliest time.Time
}

// Proof is how far a change is shown to be the cause.
type Proof int

// The degrees of proof.
const (
	Coincides Proof = iota // it came just before
	Fits                   // the failure is of the sort that it brings about, or began with it and spares what lacks it
	Shows                  // the changed value is in the failure, or in the pod and at odds with it
)

// Way is how a change reached the subject.
type Way string

// The ways.
const (
	Edited   Way = "edit"
	Imposed  Way = "admission"
	Revised  Way = "revision"
	Upgraded Way = "upgrade"
)

// Change is one that bears on a trouble.
type Change struct {
	Edit
	Way   Way
	Proof Proof
	// Fields come most telling first.
	Fields []Field
	// InPod is what admission put into the pod. Its place may be in a replica.
	InPod Field
	// Failure is an index into the trouble's, or -1.
	Failure int
	// Previous is the last good revision, and Healthy says that it still has ready pods.
	Previous *graph.Object
	Healthy  bool
	// Bears says that it is known to reach the subject, and is not merely near it.
	Bears bool

	// closeness ranks changes of equal proof, and is zero for what is known to bear on the subject.
	closeness int
	// prompt says that the trouble followed so closely that the change fits if it is the only one.
	prompt bool
}

// How long before a trouble a change may lie, by its proof. Settings often take hold only when a pod is next made.
const (
	coincidesWithin = time.Hour
	fitsWithin      = 72 * time.Hour
	showsWithin     = 14 * 24 * time.Hour
	// established is how long something must have been there for a later write to be a change rather than its installation.
	established = 10 * time.Minute
	clockSlack  = 2 * time.Minute
	// restartCycle is the longest back-off, and a little for the run.
	restartCycle = 6 * time.Minute
)

// Probe answers for one bundle, on any goroutine. It works each shared answer out once.
type Probe struct {
	graph *reach.Index
	rules *Rules

	readyNodes func() int
	liveRows   func() []int
	mutators   func() []*graph.Object
	holders    func() map[graph.Key]*graph.Object

	added            lazy.Map[part[reach.Likeness], []Field]
	bearingOn        lazy.Map[part[int], []setting]
	decided          lazy.Map[*graph.Object, []Edit]
	editFields       lazy.Map[part[string], []Field]
	editsByNamespace lazy.Map[string, []Edit]
	editedOfKind     lazy.Map[graph.Key, []*graph.Object]
	historiesOfKind  lazy.Map[graph.Key, map[graph.Key][]*graph.Object]
	leaves, rendered lazy.Map[graph.Key, []Field]
	revisions        lazy.Map[graph.Key, Revision]
	setters          lazy.Map[part[string], Edit]
	upgrades         lazy.Map[graph.Key, []*graph.Object]
	working          lazy.Map[graph.Key, map[graph.Key]bool]
	youngest         lazy.Map[part[bool], time.Time]
}

// part is the key of one of several answers about an object.
type part[T comparable] struct {
	of    graph.Key
	which T
}

// NewProbe returns the probe of a bundle.
func NewProbe(g *reach.Index, rules *Rules) *Probe {
	p := &Probe{graph: g, rules: rules}
	p.mutators, p.holders = sync.OnceValue(p.listMutators), sync.OnceValue(p.indexSetup)
	p.readyNodes, p.liveRows = sync.OnceValue(p.countReadyNodes), sync.OnceValue(p.listLiveRows)
	return p
}

// Before returns the changes that bear on a trouble, one for each object: the best proved first, then the closest, then the latest.
func (p *Probe) Before(t *Trouble) []Change {
	t.workload, t.earliest = p.graph.Workload(t.Subject), t.Since
	if t.Subject.GroupKind == graph.Pod {
		var restarts int64
		for status := range t.Subject.Body.Get("status", "containerStatuses").Items() {
			restarts = max(restarts, min(status.Field("restartCount").Int(), 1<<20))
		}
		t.earliest = slices.MaxFunc([]time.Time{t.Since.Add(-time.Duration(restarts) * restartCycle), t.Subject.Time()}, time.Time.Compare)
	}
	t.dependencies = p.graph.Dependencies(t.Subject)
	if t.Failures != nil {
		t.own, t.behind = p.graph.Around(t.Subject), p.graph.Behind(t.Called)
	}
	changes := slices.Concat(p.imposed(t), p.revised(t), p.edited(t), p.upgraded(t), p.rerendered(t), p.nearby(t))
	if len(changes) == 0 {
		return nil
	}
	slices.SortStableFunc(changes, func(a, b Change) int {
		return cmp.Or(int(b.Proof-a.Proof), b.closeness-a.closeness, b.Time.Compare(a.Time))
	})
	seen, prompt := map[graph.Key]bool{}, map[graph.Key]bool{}
	for _, c := range changes {
		prompt[c.Object.Key] = prompt[c.Object.Key] || c.prompt
	}
	changes = slices.DeleteFunc(changes, func(c Change) bool {
		again := seen[c.Object.Key]
		seen[c.Object.Key] = true
		return again
	})
	if prompt[changes[0].Object.Key] {
		p.suspectSole(t, changes)
	}
	for i, c := range changes {
		if c.Proof == Fits && p.cleared(t, c) {
			changes[i].Proof, changes[i].Failure, changes[i].Bears = Coincides, -1, false
		}
	}
	slices.SortStableFunc(changes, func(a, b Change) int { return int(b.Proof - a.Proof) })
	return changes
}

// follows says that the trouble began after a time, and within a window of it.
func (t *Trouble) follows(at time.Time, window time.Duration) bool {
	return at.Sub(t.Since) <= clockSlack && t.earliest.Sub(at) <= window && (t.WorkloadSince.IsZero() || at.Sub(t.WorkloadSince) <= established)
}

// predates says that an object was established at a time. One without a date may have been.
func predates(o *graph.Object, at time.Time) bool { return at.Sub(o.Time()) >= established }

// workedAfter says that the pod, or one of its workload, was made after a time and ran well all the same.
func (p *Probe) workedAfter(t *Trouble, at time.Time) bool {
	if t.Subject.GroupKind != graph.Pod {
		return false
	}
	made := t.Subject.Time()
	return made.After(at) && t.earliest.Sub(made) > coincidesWithin || p.youngest.Get(part[bool]{t.workload.Key, t.Ailing != nil}, func() (youngest time.Time) {
		for _, pod := range p.graph.Pods(t.workload) {
			if pod.Time().After(youngest) && (t.Ailing == nil || !t.Ailing(pod.Key)) && steady(pod) {
				youngest = pod.Time()
			}
		}
		return youngest
	}).After(at)
}

// steady is a pod that is ready, and not merely between two crashes.
func steady(pod *graph.Object) bool {
	for status := range pod.Body.Get("status", "containerStatuses").Items() {
		if status.Field("restartCount").Int() > 1 {
			return false
		}
	}
	return pod.Is("Ready", "True")
}

// first moves a field to the front of a copy.
func first(fields []Field, i int) []Field {
	return slices.Concat(fields[i:i+1], fields[:i], fields[i+1:])
}
