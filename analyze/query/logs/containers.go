package logs

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/columns"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

func (s *search) containerLogs(g *graph.Graph) error {
	if s.selects != nil {
		return s.selectedLogs(g)
	}
	pod, err := s.findPod(g)
	if err != nil {
		return err
	}
	return s.podLogs(g, pod)
}

// selectedLogs gives one pod's lines after another's. A pod that lacks the log does not end the list.
func (s *search) selectedLogs(g *graph.Graph) error {
	why, missing := browse.Coverage(g, s.kind, s.Namespace)
	if missing != nil {
		return missing
	} else if why != "" {
		s.notes.Partial([]graph.KindInfo{s.kind}, s.Namespace, why)
	}
	var failures []error
	for _, pod := range browse.List(g, s.kind, s.Namespace) {
		if s.selects(pod) {
			failures = append(failures, s.podLogs(g, pod))
		}
	}
	if failures == nil {
		s.notes.Add("no matching pods found%s", browse.Where(s.kind, s.Namespace))
	}
	return errors.Join(failures...)
}

func (s *search) podLogs(g *graph.Graph, pod *graph.Object) error {
	all := g.PodLogs(pod.Key)
	containers, err := s.containers(pod, all)
	if err != nil {
		return err
	}
	// A log that does not name its container may be of any.
	unnamed := !slices.ContainsFunc(all, func(log *logline.Source) bool { return slices.Contains(containers, log.Container) })
	chosen := slices.DeleteFunc(slices.Clone(all), func(log *logline.Source) bool {
		return log.Previous != s.Previous || !slices.Contains(containers, log.Container) && (log.Container != "" || !unnamed && !s.AllContainers)
	})
	if len(chosen) == 0 {
		return s.noLog(pod, containers[0])
	}
	if slices.ContainsFunc(chosen, func(log *logline.Source) bool { return log.Rotated }) {
		s.notes.Add("merging %d files; the rotated ones may be of earlier runs of the container", len(chosen))
	}
	return s.lines(g, chosen, func(*cursor) bool { return true })
}

func (s *search) findPod(g *graph.Graph) (*graph.Object, error) {
	object, err := browse.Find(g, s.kind, s.Namespace, s.name)
	if err != nil {
		return s.podOfLogs(g, err)
	} else if s.kind.GroupKind == graph.Pod {
		return object, nil
	}
	pods := slices.Clone(g.Pods(object))
	if len(pods) == 0 {
		missing := &browse.MissingError{What: "pods of " + object.String()}
		if !g.Listed(graph.Pod, object.Namespace) {
			missing.Collect = graph.InspectNamespace(object.Namespace)
		}
		return nil, missing
	}
	merit := func(pod *graph.Object) (merit int) {
		if slices.ContainsFunc(g.PodLogs(pod.Key), func(log *logline.Source) bool { return log.Previous == s.Previous }) {
			merit += 2
		}
		if pod.Is("Ready", "True") {
			merit++
		}
		return merit
	}
	slices.SortFunc(pods, func(a, b *graph.Object) int { return cmp.Or(merit(b)-merit(a), a.Compare(b.Key)) })
	if len(pods) > 1 {
		var others []string
		for _, pod := range pods[1:] {
			others = append(others, pod.Name)
		}
		s.notes.Add("found %d pods, using pod/%s; the others: %s", len(pods), pods[0].Name, browse.Some(others, 5))
	}
	return pods[0], nil
}

// podOfLogs stands for a pod that left logs but no manifest. For a workload it only gives a hint, since a name alone does not prove whose pod it is.
func (s *search) podOfLogs(g *graph.Graph, failure error) (*graph.Object, error) {
	pods, found := map[string]bool{}, map[string]bool{}
	for _, log := range g.Logs {
		if s.mayOwn(log.Namespace, log.Pod) {
			pods[log.Pod], found[log.Namespace] = true, true
		}
	}
	_, missing := errors.AsType[*browse.MissingError](failure)
	switch namespaces := slices.Sorted(maps.Keys(found)); {
	case len(pods) > 0 && s.kind.GroupKind != graph.Pod:
		s.notes.Add("pods of a like name that have logs: %s", browse.SomeKeys(pods, 5))
	case missing && len(namespaces) == 1:
		return g.Ref(graph.Key{GroupKind: graph.Pod, Namespace: namespaces[0], Name: s.name}), nil
	case missing && len(namespaces) > 1:
		return nil, browse.Ambiguous("Pod "+s.name, namespaces)
	}
	return nil, failure
}

func (s *search) containers(pod *graph.Object, logs []*logline.Source) ([]string, error) {
	var names []string
	for _, list := range []string{"containers", "initContainers", "ephemeralContainers"} {
		for container := range pod.Body.Get("spec", list).Items() {
			names = append(names, container.Field("name").Str())
		}
	}
	for _, log := range logs {
		if log.Container != "" && !slices.Contains(names, log.Container) {
			names = append(names, log.Container)
		}
	}
	switch {
	case len(names) == 0:
		return []string{s.Container}, nil
	case s.AllContainers:
		return names, nil
	case slices.Contains(names, s.Container):
		return []string{s.Container}, nil
	case s.Container != "":
		return nil, fmt.Errorf("%s has no container %q; choose one of %s", pod.Key, s.Container, browse.Some(names, 20))
	}
	preferred := cmp.Or(pod.Annotation("kubectl.kubernetes.io/default-container"), pod.Annotation("kubectl.kubernetes.io/default-logs-container"))
	name := names[max(0, slices.Index(names, preferred))]
	if note := fmt.Sprintf("using container %s, of %s", name, browse.Some(names, 20)); len(names) > 1 && note != s.choice {
		s.notes.Add("%s", note)
		s.choice = note
	}
	return []string{name}, nil
}

// noLog tells a log that never was from one that is empty or was not collected.
func (s *search) noLog(pod *graph.Object, container string) error {
	what := fmt.Sprintf("log of container %s in %s", container, pod.Key)
	if s.AllContainers {
		what = fmt.Sprintf("log of any container in %s", pod.Key)
	}
	if s.Previous {
		what = "previous " + what
	}
	filter := "[name=" + container + "]"
	statuses := columns.At(pod.Body.Field("status"), "containerStatuses"+filter+"|initContainerStatuses"+filter)
	if len(statuses) > 0 && !s.AllContainers && statuses[0].Field("restartCount").Int() == 0 && !statuses[0].Get("lastState", "terminated").Exists() {
		if waiting := statuses[0].Get("state", "waiting"); waiting.Exists() {
			return &browse.MissingError{What: fmt.Sprintf("%s, which has not started (%s)", what, waiting.Field("reason").Str())}
		}
		if s.Previous {
			return &browse.MissingError{What: what + ", which never restarted"}
		}
	}
	if pod.Body.Exists() && !pod.Body.Get("spec", "nodeName").Exists() {
		return &browse.MissingError{What: what + ", which is not scheduled"}
	}
	if s.files[logline.Source{Namespace: pod.Namespace, Pod: pod.Name, Container: container, Previous: s.Previous}] {
		s.notes.Add("the %s is empty", what)
		return nil
	}
	return &browse.MissingError{What: what, Collect: graph.InspectNamespace(pod.Namespace)}
}
