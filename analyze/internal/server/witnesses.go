package server

import (
	"cmp"
	"slices"
	"strings"

	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/logline"
	"winnow/parsers/spread"
)

type hearingKey struct {
	workload           graph.Key
	trouble, say, node string
}

// docket holds one hearing for the pods of a workload that fail alike.
type docket struct {
	of       map[graph.Key]*hearing
	verdicts lazy.Map[*hearing, *Testimony]
	// holding are the logs that hold a hearing's marks and terms.
	holding map[string][]*logline.Source
}

const (
	// maxSought bounds the words that are looked for in all logs, and maxHolders the logs that are heard for one of them.
	maxSought  = 1024
	maxHolders = 12
	// In a larger outage, only pods are heard.
	maxHearings = 64
)

func (p *Probe) newDocket(patients []Patient) *docket {
	d := &docket{of: map[graph.Key]*hearing{}}
	type opening struct {
		Patient
		pod *graph.Object
		key hearingKey
	}
	all := spread.Map(patients, func(patient Patient) opening {
		pod := cmp.Or(p.podFor(patient), patient.Object)
		key := hearingKey{workload: p.graph.Anchor(pod.Key), trouble: patient.Trouble}
		if len(patient.Messages) > 0 {
			key.say = logline.Template(patient.Messages[0].Text)
		}
		if isStuck(pod) && patient.Trouble != "" {
			key.node = nodeOf(pod)
		}
		return opening{patient, pod, key}
	})
	var firsts []opening
	numbers, numberOf, stuck := map[hearingKey]int{}, map[graph.Key]int{}, map[string]map[graph.Key]bool{}
	for _, o := range all {
		if o.pod.GroupKind != graph.Pod && (!o.Severe || o.Since.IsZero() || len(firsts) >= maxHearings) {
			continue
		}
		if node := o.key.node; node != "" {
			if stuck[node] == nil {
				stuck[node] = map[graph.Key]bool{}
			}
			stuck[node][o.key.workload] = true
		}
		if _, opened := numbers[o.key]; !opened {
			numbers[o.key], firsts = len(firsts), append(firsts, o)
		}
		numberOf[o.Key] = numbers[o.key]
	}
	hearings := spread.Map(firsts, func(o opening) *hearing { return p.newHearing(o.Patient, o.pod) })
	var sought []string
	for _, h := range hearings {
		if h.stuck = stuck; len(sought) < maxSought {
			sought = append(sought, h.sought()...)
		}
	}
	for patient, number := range numberOf {
		d.of[patient] = hearings[number]
	}
	slices.Sort(sought)
	d.holding = p.logs.Scan.Holding(slices.DeleteFunc(slices.Clone(p.graph.Logs), func(log *logline.Source) bool { return !isCurrent(log) }), slices.Compact(sought))
	return d
}

// podFor is the pod whose trouble a patient has: itself, that of a Job or another run, or one that a Service lacks.
func (p *Probe) podFor(patient Patient) *graph.Object {
	switch {
	case patient.GroupKind == graph.Pod:
		return patient.Object
	case patient.Kind == "Job" || patient.Kind == "Build" || patient.Kind == "TaskRun" || patient.GroupKind == graph.Service && patient.Trouble != "":
		for _, pod := range slices.Backward(p.graph.Pods(patient.Object)) {
			if !pod.Is("Ready", "True") {
				return pod
			}
		}
	}
	return nil
}

func (d *docket) testimony(patient Patient) *Testimony {
	h := d.of[patient.Key]
	if h == nil {
		return nil
	}
	best := d.verdicts.Get(h, func() *Testimony { return d.hear(h) })
	if best == nil {
		return nil
	}
	return new(*best)
}

// hear goes from the nearest servers to the farthest, until one settles the matter.
func (d *docket) hear(h *hearing) (best *Testimony) {
	if h.Known {
		return cmp.Or(h.parts(), h.strangers())
	}
	isPod := h.pod.GroupKind == graph.Pod
	ask := func(asks bool, witnesses ...func() *Testimony) {
		if asks && (best == nil || !best.Settles) {
			for _, witness := range witnesses {
				best = weightier(best, witness())
			}
		}
	}
	// A pod that has not started has called nobody.
	calls, troubled := isPod && !h.waits(Patient{Object: h.pod}), h.Trouble != ""
	if calls {
		best = h.servers(nil)
	}
	if calls && troubled {
		best = weightier(best, weightier(h.fronts(), h.injectors()))
	}
	ask(troubled && isPod, func() *Testimony { return h.bystanders(d.holding) }, h.sidecars)
	ask(troubled, h.platform, h.parts)
	if (best == nil || !best.Settles) && h.isJammed() && h.journal() != nil && h.journal().Settles {
		return h.journal()
	}
	ask(best == nil, h.strangers)
	return best
}

// sought are the words by which a stranger's log may bear on the pod. The platform's own pods are named all over its logs.
// For a Ready pod, only a line that began with its failure could settle anything, so that must have a date.
func (h *hearing) sought() []string {
	if h.pod.GroupKind != graph.Pod || isPlatform(h.pod.Namespace) || h.Trouble == "" || h.Known || h.ready && !h.dated && !h.Severe {
		return nil
	}
	name := h.graph.Workload(h.pod).Name
	words := slices.Concat(h.terms, h.supplies(), []string{h.pod.Name, h.pod.Namespace + "/" + name, `"` + name + `"`, "'" + name + "'", "=" + name})
	return append(words, h.client.marks[:min(len(h.client.marks), 4*maxTerms-len(words))]...)
}

// supplies are the names of the Secrets and ConfigMaps that the pod uses, which some controller may write.
func (h *hearing) supplies() (found []string) {
	for _, edge := range h.graph.Dependencies(h.pod) {
		if kind, name := edge.To.Kind, edge.To.Name; (kind == "Secret" || kind == "ConfigMap") && !strings.HasSuffix(name, ".crt") && len(found) < maxTerms {
			found = append(found, name)
		}
	}
	return found
}

// bystanders hears any pod whose log names the pod, what it is supplied with, or a term of its failure.
func (h *hearing) bystanders(holding map[string][]*logline.Source) (best *Testimony) {
	heard, supplies := map[*logline.Source]bool{}, h.supplies()
	admits := func(s statement) bool { return !s.everyday && s.mayMatter() }
	for _, word := range h.sought() {
		for _, log := range holding[word][:min(len(holding[word]), maxHolders)] {
			other := h.podOf(log)
			if heard[log] || h.graph.Anchor(other.Key) == h.graph.Anchor(h.pod.Key) || other.Is("Ready", "False") {
				continue
			}
			heard[log] = true
			best = weightier(best, h.hearLog(log, judge{admits, func(g signs) *Testimony { return h.judgeBystander(g, other, supplies) }}))
		}
	}
	return best
}

// reconciles marks a line as a controller's, whatever its pod is called.
var reconciles = lazy.Regexp(`(?i)reconcil|controller|syncing`)

func (h *hearing) judgeBystander(g signs, other *graph.Object, supplies []string) *Testimony {
	if timely := g.lasts || g.novel && g.with; g.tone == calm && !g.named || !timely {
		return nil
	}
	controls := isController(other) || reconciles().MatchString(g.Text)
	supplier := controls && g.tone >= failing && slices.ContainsFunc(supplies, func(name string) bool {
		return names(g.Text, &graph.Object{Key: graph.Key{Namespace: h.pod.Namespace, Name: name}})
	})
	agent := h.isAgent(other) && nodeOf(other) == nodeOf(h.pod)
	began := g.novel && g.near && (!h.ready || h.dated && g.with)
	switch {
	case supplier:
		return h.testify(g, "supplier", g.lasts && (began || !h.ready))
	case g.named:
		acts := h.words.intervention.In(g.Text)
		// A controller that has been busy with a workload ever since it began to fail may be working against it.
		busy := controls && g.lasts && g.novel && g.with && h.dated
		if !acts && !busy && (g.tone == calm || isPlatform(other.Namespace) && !agent) || h.words.effect.In(g.Text) || failedCall().MatchString(g.Text) && g.tone < alarming {
			return nil
		}
		role := "controller"
		if agent {
			role = "node agent"
		}
		t := h.testify(g, role, g.lasts && (began || !h.ready) && (acts || agent && g.tone > calm && g.novel || controls && g.tone == alarming))
		t.Named, t.Intervenes = true, acts
		return t
	case !g.shared || !controls && (other.Namespace != h.pod.Namespace || h.suffersToo(g)):
		return nil
	}
	return h.testify(g, "supplier", g.lasts && !repeats(h.Patient, g.line) && !h.suffersToo(g) && (began || !h.ready && controls && g.tone >= failing && !isPlatform(other.Namespace)))
}

// suffersToo says that a line is only another client's account of the same failure.
func (h *hearing) suffersToo(g signs) bool {
	both := func(matches func(string) bool) bool { return matches(g.Text) && h.says(matches) }
	template := logline.Template(g.Text)
	return g.akin || both(failedCall().MatchString) || both(missesToo().MatchString) || h.says(func(text string) bool { return logline.Template(text) == template })
}
