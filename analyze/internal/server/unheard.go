package server

import (
	"strings"
	"time"

	"winnow/analyze/internal/logscan"
	"winnow/parsers/graph"
)

// sustained is how long an error must have gone on before it counts although nothing is seen to suffer.
const sustained = 10 * time.Minute

// Struggle is the grave error that a pod has kept logging up to capture, if any.
func (p *Probe) Struggle(pod *graph.Object) (best *Testimony) {
	for _, log := range p.graph.PodLogs(pod.Key) {
		now := p.graph.MomentOfLog(log).At
		if !isCurrent(log) || p.scan.Failing(log, p.graph.CapturedAt, now.Add(-lasting)) < repeated {
			continue
		}
		for _, l := range p.linesOf(log) {
			if !l.failure || now.Sub(l.Time) > lasting || !p.grave().MatchString(l.whole()) {
				continue
			}
			if t := p.traitsOf(l); !t.noise && !t.routine && goesOn(l.Hit, t, now) {
				best = weightier(best, &Testimony{Pod: pod, Role: "server", Line: l.Hit, Cause: l.cause, Settles: p.serves(pod), weight: weigh(l, t, false)})
			}
		}
	}
	return best
}

// goesOn says that an error has recurred for long, and is not overdue at its own pace.
func goesOn(hit *logscan.Hit, t traits, now time.Time) bool {
	span := hit.Time.Sub(t.first)
	return t.count >= repeated && span >= sustained && now.Sub(hit.Time) < max(current, 2*span/time.Duration(t.count-1))
}

// serves says that others rely on the pod without being able to tell that it fails.
func (p *Probe) serves(pod *graph.Object) bool {
	return isController(pod) || isPlatform(pod.Namespace)
}

func isPlatform(namespace string) bool {
	return namespace == "kube-system" || strings.HasPrefix(namespace, "openshift-")
}
