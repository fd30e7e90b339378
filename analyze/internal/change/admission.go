package change

import (
	"slices"
	"strings"
	"time"

	"winnow/analyze/internal/reach"
	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/manifest"
)

var (
	schedulerKind  = graph.GroupKind{Group: "config.openshift.io", Kind: "Scheduler"}
	limitRangeKind = graph.GroupKind{Kind: "LimitRange"}

	// stock is what Kubernetes and its controllers add to any pod.
	stock = lazy.Regexp(`^(?:nodeName|hostname|subdomain|priority|preemptionPolicy|enableServiceLinks|serviceAccount|tolerations|imagePullSecrets|affinity)|` +
		`kube-api-access|-token-|/serviceaccount\]|persistentVolumeClaim`)
)

// imposed finds what admission put into a pod that its template does not ask for, where the pod fails by it.
func (p *Probe) imposed(t *Trouble) (changes []Change) {
	pod := t.Subject
	if t.Failures == nil || pod.GroupKind != graph.Pod {
		return nil
	}
	origin := p.revisionOf(pod)
	var added []Field
	var template manifest.Value
	if origin != nil && podSpecOf(origin).Exists() {
		template = podSpecOf(origin)
		added = p.addedTo(pod, origin)
	} else {
		origin, template, added = nil, pod.Body.Field("spec"), slices.DeleteFunc(defaulted(pod), unremarkable)
	}
	for _, f := range added {
		container := containerOf(f)
		if container != "" && !failing(pod, container) {
			continue
		}
		failure, injected := p.rules.effectOf(f, t.Failures), container != "" && !hasContainer(template, container)
		named := false
		if injected && f.Name == "image" {
			failure = min(len(t.Failures)-1, 0)
		} else if failure < 0 && strings.Contains(f.Path, ".env[") {
			failure = t.shows(f)
			named = !injected
		}
		if failure < 0 {
			continue
		}
		if c, found := p.imposer(t, f, origin); found {
			c.Way, c.InPod, c.Failure = Imposed, f, failure
			namespace := p.namespaceOf(pod)
			// Without managedFields, the generation still tells that the setting was edited, though not when.
			if !c.Manager.Exists() && c.Object.Body.Get("metadata", "generation").Int() > 1 {
				c.Proof, c.Time = Shows, time.Time{}
			} else if t.follows(c.Time, showsWithin) && (predates(t.workload, c.Time) || namespace.Body.Exists() && predates(namespace, c.Time)) {
				c.Proof = Shows
			} else if named && !p.workedAfter(t, c.Time) {
				c.Proof = Fits // however old the injector is, the failure quotes its work
			}
			changes = append(changes, c)
		}
	}
	return changes
}

func unremarkable(f Field) bool { return !f.Value.Exists() || stock().MatchString(f.Path) }

// addedTo are the fields that a pod has beyond the template that it was made from. They may lie in a replica of it.
func (p *Probe) addedTo(pod, origin *graph.Object) []Field {
	return p.added.Get(part[reach.Likeness]{origin.Key, p.graph.OfReplica(pod)}, func() []Field {
		return slices.Clone(slices.DeleteFunc(compare(secret.Field("spec", podSpecOf(origin)), secret.Field("spec", pod.Body.Field("spec"))), unremarkable))
	})
}

// defaulted are the limits that a pod's annotation puts down to a LimitRange. Builds and pipelines have no template that would show them.
func defaulted(pod *graph.Object) (fields []Field) {
	note := pod.Annotation("kubernetes.io/limit-ranger")
	if note == "" {
		return nil
	}
	return slices.DeleteFunc(leaves(Field{Value: pod.Body.Field("spec")}), func(f Field) bool {
		return !strings.Contains(f.Path, "].resources.limits.") || !slices.ContainsFunc(strings.Split(note, ";"), func(entry string) bool {
			return strings.Contains(entry, f.Name) && strings.Contains(entry, " limit for ") && strings.HasSuffix(entry, "container "+containerOf(f))
		})
	})
}

func containerOf(f Field) string {
	if list, rest, ok := strings.Cut(f.Path, "["); ok && (list == "containers" || list == "initContainers") {
		name, _, _ := strings.Cut(rest, "]")
		return name
	}
	return ""
}

func hasContainer(spec manifest.Value, name string) bool {
	containers := slices.AppendSeq(slices.Collect(spec.Field("containers").Items()), spec.Field("initContainers").Items())
	return slices.ContainsFunc(containers, func(c manifest.Value) bool { return c.Field("name").Str() == name })
}

// failing is false for a container that is well or only waits for another. In a pod that was never placed, any may be at fault.
func failing(pod *graph.Object, container string) bool {
	all := statuses(pod)
	return len(all) == 0 || slices.ContainsFunc(all, func(status manifest.Value) bool {
		waiting := status.Get("state", "waiting", "reason").Str()
		return status.Field("name").Str() == container && waiting != "PodInitializing" && waiting != "ContainerCreating" &&
			(!status.Field("ready").Bool() || status.Field("restartCount").Int() > 1)
	})
}

// imposer finds the setting that a field of a pod came from.
func (p *Probe) imposer(t *Trouble, f Field, origin *graph.Object) (Change, bool) {
	pod := t.Subject
	for _, policy := range p.mutators() {
		if c, found := p.settingIn(policy, func(s Field) bool {
			return strings.HasPrefix(s.Path, "spec.") && (strings.Contains(s.Path, "mutate") && strings.Trim(s.Name, "+()") == f.Name && s.Value.Str() == f.Value.Str() ||
				s.Name == "location" && strings.HasSuffix(s.Value.Str(), "."+f.Name))
		}); found && !policy.Time().After(pod.Time()) && !strings.Contains(f.Path, ".env[") && f.Name != "image" {
			return c, true
		}
	}
	switch {
	case strings.HasPrefix(f.Path, "nodeSelector."):
		selects := func(s Field) bool {
			return slices.Contains(strings.Split(strings.ReplaceAll(s.Value.Str(), " ", ""), ","), f.Name+"="+f.Value.Str())
		}
		if c, found := p.settingIn(p.namespaceOf(pod), func(s Field) bool { return strings.HasSuffix(s.Name, "/node-selector") && selects(s) }); found {
			return c, true
		}
		if c, found := p.settingIn(p.graph.Ref(graph.Key{GroupKind: schedulerKind, Name: "cluster"}), selects); found {
			return c, true
		}
	case strings.Contains(f.Path, "].resources."):
		for _, limits := range p.graph.List(limitRangeKind, pod.Namespace) {
			if c, found := p.settingIn(limits, func(s Field) bool {
				return strings.Contains(s.Path, "].default") && s.Name == f.Name && canonicalQuantity(s.Value.Str()) == f.canonical()
			}); found {
				return c, true
			}
		}
	case strings.Contains(f.Path, "securityContext."):
		// Every SCC gives a user and drops capabilities, so only a switch that it spells out is its own doing.
		return p.settingIn(p.sccOf(pod), func(s Field) bool { return s.Path == f.Name && s.Value.Str() == f.Value.Str() })
	}
	// A workload's own template may be newer than its pod.
	if origin == nil || !IsRevision(origin) && origin.Kind != "Job" && hasContainer(podSpecOf(origin), containerOf(f)) {
		return Change{}, false
	}
	return p.webhookBehind(t)
}

// listMutators gives the policies by which Gatekeeper and Kyverno alter pods.
func (p *Probe) listMutators() []*graph.Object {
	return slices.Concat(p.graph.List(graph.GroupKind{Group: "mutations.gatekeeper.sh", Kind: "Assign"}, graph.AllNamespaces),
		p.graph.List(graph.GroupKind{Group: "kyverno.io", Kind: "ClusterPolicy"}, graph.AllNamespaces))
}

// settingIn finds a field of an object, and the edit that last set it.
func (p *Probe) settingIn(o *graph.Object, is func(Field) bool) (Change, bool) {
	fields := p.leaves.Get(o.Key, func() []Field { return leaves(Field{Value: o.Body}) })
	at := slices.IndexFunc(fields, func(f Field) bool { return !strings.HasPrefix(f.Path, "metadata.managedFields") && is(f) })
	if at < 0 {
		return Change{}, false
	}
	return Change{Fields: fields[at : at+1], Edit: p.setters.Get(part[string]{o.Key, fields[at].Path}, func() Edit {
		for _, edit := range Edits(o) {
			if edit.Created || slices.ContainsFunc(edit.Fields(), func(f Field) bool { return f.Path == fields[at].Path }) {
				return edit
			}
		}
		return Edit{Object: o}
	})}, true
}

// webhookBehind names a webhook only if no other is as likely: it is the only one called, or the only one changed of late.
func (p *Probe) webhookBehind(t *Trouble) (Change, bool) {
	latest := func(o *graph.Object) Edit {
		if edits := p.decisions(o); len(edits) > 0 {
			return edits[0]
		}
		return Edit{Object: o, Time: o.Time(), Created: true}
	}
	called := p.webhooksOf(t.Subject)
	if len(called) > 1 {
		called = slices.DeleteFunc(called, func(o *graph.Object) bool { return !t.follows(latest(o).Time, showsWithin) })
	}
	if len(called) != 1 {
		return Change{}, false
	}
	hook := Field{Path: "webhooks[].name", Name: "name", Value: called[0].Body.Field("webhooks").Index(0).Field("name")}
	c := Change{Edit: latest(called[0]), Fields: []Field{hook}}
	// An old injector reaches a namespace on the day that it gets a label.
	for _, s := range p.decisions(p.namespaceOf(t.Subject)) {
		for _, f := range s.Fields() {
			if s.Time.After(c.Time) && strings.HasPrefix(f.Path, "metadata.labels.") && called[0].Body.Field("webhooks").MayContain(f.Name) {
				return Change{Edit: s, Fields: []Field{f}}, true
			}
		}
	}
	return c, true
}
