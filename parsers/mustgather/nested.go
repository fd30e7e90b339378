package mustgather

import (
	"cmp"
	"path"
	"strings"
	"time"

	"winnow/parsers/bundle"
	"winnow/parsers/graph"
)

// nestedRunSlack is how long after its first tree a plug-in's gather may still start another.
const nestedRunSlack = time.Hour

// joinOuterTree puts the further inspect trees that a plug-in writes inside its own into one run.
func joinOuterTree(part *bundle.Part) {
	outer := part.Outer
	if outer == nil || outer.Name == "" || outer.Vacant() || isInspect(part) || part.Role == bundle.Survey && outer.Role == bundle.Survey {
		return
	}
	if own := timestamps(part); len(own) > 0 && own[0].Sub(outer.Graph.CapturedAt).Abs() <= nestedRunSlack {
		outer.Run = cmp.Or(outer.Run, outer.Input+"/"+outer.Root)
		part.Run = outer.Run
	}
}

// guestName knows the trees in which `hypershift dump cluster` keeps clusters other than the management cluster.
func guestName(part *bundle.Part) string {
	directory, name := path.Split(strings.TrimSuffix(part.Root, "/"))
	switch hosted, isHosted := strings.CutPrefix(name, "hostedcluster-"); {
	case part.Outer == nil:
	case isHosted:
		return "guest/" + hosted
	case path.Base(directory) == "external-infra-clusters":
		return "infrastructure/" + name
	}
	return ""
}

// flatLogs is where HyperShift keeps a namespace's logs, each as POD-CONTAINER.log.
const flatLogs = "core/pods/logs"

// nameFlatLogs finds where the pod's name ends, which only the pods can tell.
func nameFlatLogs(part *bundle.Part) {
	for _, log := range part.Graph.Logs {
		if log.Pod != "" || !strings.HasSuffix(path.Dir(log.File), flatLogs) {
			continue
		}
		name := strings.TrimSuffix(strings.TrimSuffix(path.Base(log.File), ".log"), "-previous")
		log.Pod = name
		for end := strings.LastIndexByte(name, '-'); end > 0; end = strings.LastIndexByte(name[:end], '-') {
			if part.Graph.Ref(graph.Key{GroupKind: graph.Pod, Namespace: log.Namespace, Name: name[:end]}).Body.Exists() {
				log.Pod, log.Container = name[:end], name[end+1:]
				break
			}
		}
	}
}
