package setting

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"winnow/analyze/internal/reach"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/manifest"
	"winnow/parsers/spread"
)

// twin holds a failing pod against the working one of another workload that is most like it, and names the differences that bear on the failure.
func (p *Probe) twin(t Trouble) []Suspect {
	if t.Subject.GroupKind != graph.Pod || reach.Platform(t.Subject.Namespace) || t.Subject.Is("PodScheduled", "False") {
		return nil
	}
	other := p.twinOf(t)
	if other == nil {
		return nil
	}
	var apt, rest []difference
	stale := false
	s, sameProgram := Suspect{Object: t.Subject}, repositoryOf(t.Subject) == other.image
	for _, d := range p.differences(t.Subject, other.pod, sameProgram) {
		if at := t.Apt(d.plain); at >= 0 {
			if apt = append(apt, d); len(apt) == 1 {
				s.Failure, s.Value, s.Label = at, d.at.Value, d.at.label
				stale = d.at.holder != t.Subject && d.at.holder != nil && d.at.holder.GroupKind == graph.Pod
			}
		} else if sameProgram {
			rest = append(rest, d)
		}
	}
	if len(apt)+len(rest) <= fewDifferences {
		apt = append(apt, rest...)
	}
	if len(apt) == 0 || len(apt) > 2*fewDifferences {
		return nil
	}
	if stale {
		s.Value = p.settingsAround(t.Subject)[apt[0].path].Value
	}
	var named []string
	for _, d := range apt[:min(len(apt), fewDifferences)] {
		named = append(named, fmt.Sprintf("%s = %s (there: %s)", d.path, cmp.Or(d.at.Value.Str(), "unset"), cmp.Or(d.there, "unset")))
	}
	s.Says = fmt.Sprintf("differs from %s, which is much like it and works, in %s", p.graph.Workload(other.pod), strings.Join(named, "; "))
	return []Suspect{s}
}

// difference is a setting in which a pod and its twin differ.
type difference struct {
	path string
	// at may lie in a replica of the pod.
	at    placed
	there string
	// plain is the path with both values, to tell its topic by.
	plain string
}

// comparison is all that the differences between a pod and its twin depend on.
type comparison struct {
	likeness reach.Likeness
	twin     *graph.Object
}

func (p *Probe) differences(pod, twin *graph.Object, sameProgram bool) []difference {
	return p.compared.Get(comparison{p.likenessAround(pod), twin}, func() (all []difference) {
		mine, theirs := p.settingsAround(pod), p.twins.Get(twin, func() map[string]placed { return p.settingsAround(twin) })
		add := func(path string, a, b placed) {
			if a.plain != b.plain && a.Value.Str() != b.Value.Str() && (sameProgram || !ofProgram().MatchString(path)) {
				all = append(all, difference{path, a, b.Value.Str(), path + "=" + a.plain + " " + b.plain})
			}
		}
		for path, a := range mine {
			add(path, a, theirs[path])
		}
		for path, b := range theirs {
			if _, both := mine[path]; !both {
				add(path, placed{}, b)
			}
		}
		slices.SortFunc(all, func(a, b difference) int { return strings.Compare(a.path, b.path) })
		return all
	})
}

const fewDifferences = 3

// ofProgram paths differ between any two programs.
var ofProgram = lazy.Regexp(`^(?:resources|args|command|ports|env.*PORT)`)

func mainContainer(pod *graph.Object) manifest.Value {
	return pod.Body.Get("spec", "containers").Index(0)
}

func repositoryOf(pod *graph.Object) string {
	image, _, _ := strings.Cut(mainContainer(pod).Field("image").Str(), "@")
	if tag := strings.LastIndex(image, ":"); tag > strings.LastIndex(image, "/") {
		return image[:tag]
	}
	return image
}

// Working knows the pods that one inquiry takes to be well.
type Working struct {
	Troubled func(graph.Key) bool

	withImage, inNamespace lazy.Map[string, []*peer]
}

// peer is what a likeness of pods is judged by.
type peer struct {
	pod *graph.Object
	// rank is its index among all pods with its image, or in its namespace.
	rank      int
	anchor    graph.Key
	image     string
	variables []string
	dials     []*graph.Object
}

func variablesOf(pod *graph.Object) (names []string) {
	for variable := range mainContainer(pod).Field("env").Items() {
		names = append(names, variable.Field("name").Str())
	}
	return names
}

// peersOf are the working pods with an image or in a namespace, one for each workload.
func (p *Probe) peersOf(w *Working, image, namespace string) []*peer {
	type index struct{}
	alike := lazy.Remember(&p.memo, index{}, p.indexImages)[image]
	first := w.withImage.Get(image, func() []*peer { return p.peersAmong(w, alike) })
	peers := slices.Clip(first)
	for _, neighbour := range w.inNamespace.Get(namespace, func() []*peer { return p.peersAmong(w, p.graph.List(graph.Pod, namespace)) }) {
		if neighbour.rank < maxCompared-len(alike) && !slices.ContainsFunc(first, func(other *peer) bool { return other.anchor == neighbour.anchor }) {
			peers = append(peers, neighbour)
		}
	}
	return peers
}

func (p *Probe) peersAmong(w *Working, pods []*graph.Object) (peers []*peer) {
	seen := map[graph.Key]bool{}
	for i, pod := range pods[:min(len(pods), maxCompared)] {
		if w.Troubled(pod.Key) {
			continue
		}
		if anchor := p.graph.Anchor(pod.Key); !seen[anchor] && pod.Is("Ready", "True") {
			peers, seen[anchor] = append(peers, &peer{pod, i, anchor, repositoryOf(pod), variablesOf(pod), p.wiring.Dials(pod)}), true
		}
	}
	return peers
}

func (p *Probe) indexImages() map[string][]*graph.Object {
	pods := slices.DeleteFunc(slices.Clone(p.graph.List(graph.Pod, graph.AllNamespaces)), func(pod *graph.Object) bool { return reach.Platform(pod.Namespace) })
	images := make([]string, len(pods))
	spread.Each(len(pods), func(i int) { images[i] = repositoryOf(pods[i]) })
	byImage := map[string][]*graph.Object{}
	for i, pod := range pods {
		byImage[images[i]] = append(byImage[images[i]], pod)
	}
	return byImage
}

// twinOf goes by the image, by the names of variables, and by the Services that are called.
func (p *Probe) twinOf(t Trouble) (best *peer) {
	const enough = 3
	image, mine, own, bestScore := repositoryOf(t.Subject), variablesOf(t.Subject), p.graph.Anchor(t.Subject.Key), enough-1
	for _, other := range p.peersOf(t.Working, image, t.Subject.Namespace) {
		shared := 0
		for _, name := range other.variables {
			shared += rank(slices.Contains(mine, name))
		}
		score := enough*rank(other.image == image) + rank(other.pod.Namespace == t.Subject.Namespace) + 2*rank(shared > 0 && 2*shared >= max(len(mine), len(other.variables))) +
			2*rank(slices.ContainsFunc(other.dials, func(service *graph.Object) bool { return t.Behind.Has(service.Key) }))
		if score > bestScore && other.anchor != own && !t.Behind.Has(other.anchor) {
			best, bestScore = other, score
		}
	}
	return best
}

// placed is a setting, with its value as it reads without the names of its own workload and namespace.
type placed struct {
	Value        manifest.Value
	holder       *graph.Object
	label, plain string
}

// personal paths differ between any two workloads.
var personal = lazy.Regexp(`(?i)nodeName|hostname|subdomain|kube-api-access|-token-|dockercfg|tolerations|runAsUser|fsGroup$|seLinux|sa\.scc|hash|checksum|revision|version|chart|time$|[.-]uid|job-name|labels\.app$|^name$|^args$|` +
	`clusterIP|nodePort|volumeName|pod-networks|network-status|meta\.helm|metadata\.name|pod-name|pod-index|\.image$|Probe\.|\.ports|\.name$|\.secrets|spec\.host$|\.selector\.|restartedAt`)

var comparedKinds = []string{"Pod", "ServiceAccount", "PersistentVolumeClaim", "Route", "Namespace"}

// likenessAround is shared by pods whose settingsAround differ only in where they stand.
func (p *Probe) likenessAround(pod *graph.Object) reach.Likeness {
	metadata := pod.Body.Field("metadata")
	likeness := p.graph.OfReplica(pod).With(pod.Namespace).With(p.graph.Workload(pod).Name).WithValue(metadata.Field("labels"))
	for key, value := range metadata.Field("annotations").Fields() {
		if !personal().MatchString("annotation " + key) {
			likeness = likeness.With(key).WithValue(value)
		}
	}
	for _, o := range p.graph.Around(pod) {
		if o != pod && slices.Contains(comparedKinds, o.Kind) {
			likeness = likeness.With(o.Group).With(o.Kind).With(o.Namespace).With(o.Name)
		}
	}
	return likeness
}

// settingsAround are those of a pod and of its account, claims, Services, Routes and namespace, by kind and path.
func (p *Probe) settingsAround(pod *graph.Object) map[string]placed {
	all := map[string]placed{}
	workload, main := p.graph.Workload(pod).Name, "spec.containers["+mainContainer(pod).Field("name").Str()+"]."
	names := sync.OnceValue(func() *strings.Replacer { return strings.NewReplacer(workload, "*", pod.Namespace, "*") })
	unnamed := func(text string) string {
		if !strings.Contains(text, workload) && !strings.Contains(text, pod.Namespace) {
			return text
		}
		return names().Replace(text)
	}
	for _, o := range p.graph.Around(pod) {
		if !slices.Contains(comparedKinds, o.Kind) {
			continue
		}
		body, kind := reach.Masked(o), strings.TrimPrefix(o.Kind+" ", "Pod ")
		add := func(s reach.Spot) bool {
			if text := s.Value.Str(); text != "" && len(text) <= longestValue && !strings.Contains(text, "\n") && !strings.Contains(text, "serviceaccount") {
				if path := strings.Replace(s.Path, main, "", 1); !personal().MatchString(path) {
					all[kind+unnamed(path)] = placed{s.Value, o, s.Label(), unnamed(text)}
				}
			}
			return true
		}
		reach.Walk(body, add)
		for label, value := range body.Get("metadata", "labels").Fields() {
			add(reach.Spot{Path: "metadata.labels." + label, Key: label, Value: value})
		}
	}
	return all
}
