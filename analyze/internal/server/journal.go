package server

import (
	"slices"
	"strings"

	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// A node serves its pods too, and its journal is its log.

type journalsKey struct{}

func (p *Probe) journals() []*logline.Source {
	return remember(p, journalsKey{}, func() []*logline.Source {
		return slices.DeleteFunc(slices.Clone(p.graph.Logs), func(log *logline.Source) bool { return !log.Journal || log.Rotated || log.Previous })
	})
}

// isHost allows for a journal that gives the short host name.
func isHost(host, node string) bool {
	short, _, _ := strings.Cut(node, ".")
	return host != "" && (host == node || host == short)
}

func (s statement) isFrom(node string) bool {
	return isHost(s.Source.Host, node) || s.Source.Host == "" && isHost(s.host, node)
}

// node is the patient's node, or the patient itself.
func (h *hearing) node() string {
	if h.pod.GroupKind == graph.Node {
		return h.pod.Name
	}
	return nodeOf(h.pod)
}

type nodeKey *hearing

// journal hears the node that the pod runs on.
func (h *hearing) journal() *Testimony {
	return remember(h.Probe, nodeKey(h), func() (best *Testimony) {
		node := h.node()
		admits := func(s statement) bool { return s.standsOut() && s.isFrom(node) }
		for _, log := range h.journals() {
			if log.Host == "" || isHost(log.Host, node) {
				best = weightier(best, h.hearLog(log, judge{admits, h.judgeJournal}))
			}
		}
		return best
	})
}

// judgeJournal takes what the node says of the pod, and else a complaint that began with the trouble.
func (h *hearing) judgeJournal(g signs) *Testimony {
	if h.words.effect.In(g.Text) || h.words.coping.In(g.Text) && g.tone < alarming || repeats(h.Patient, g.line) {
		return nil
	}
	jams := h.isJammed() && g.lasts && (g.named || g.novel && g.near || g.cut && g.tone == alarming) && !h.isCommonplace(g)
	recalls := g.named && (g.lasts || g.near || h.end.Sub(g.Time) < lasting)
	began := g.novel && g.near && (g.tone == alarming || g.shared || g.with && g.lasts && h.isQuiet(g) && !h.isCommonplace(g))
	// A node that is down logs no more, so there its last new error counts.
	fell := h.pod.GroupKind == graph.Node && g.novel && g.near && g.tone >= failing && g.Count >= repeated && !h.isCommonplace(g)
	if !jams && !recalls && !began && !fell {
		return nil
	}
	t := h.testify(g, "node", jams)
	t.Pod, t.Named = h.graph.Ref(graph.Key{GroupKind: graph.Node, Name: h.node()}), g.named
	return t
}

// isJammed says that the pod is stuck on its node with pods of another workload, and that more are stuck there than on all other nodes.
func (h *hearing) isJammed() bool {
	if !isStuck(h.pod) {
		return false
	}
	here, everywhere := len(h.stuck[h.node()]), 0
	for _, workloads := range h.stuck {
		everywhere += len(workloads)
	}
	return here >= 2 && here > everywhere-here
}

// isStuck says that a pod waits for its node to start or stop it.
func isStuck(pod *graph.Object) bool {
	return nodeOf(pod) != "" && (phaseOf(pod) == "Pending" || pod.Body.Get("metadata", "deletionTimestamp").Exists())
}

// maxJournals bounds the comparison in a large cluster.
const maxJournals = 12

// isCommonplace says that a node on which nothing is stuck has the same in its journal.
func (h *hearing) isCommonplace(g signs) bool {
	others := slices.DeleteFunc(slices.Clone(h.journals()), func(log *logline.Source) bool { return log.Unit != g.Source.Unit })
	return slices.ContainsFunc(others[:min(len(others), maxJournals)], func(log *logline.Source) bool {
		return slices.ContainsFunc(h.statementsOf(log), func(s statement) bool {
			return s.wording == g.wording && s.Count >= repeated && !s.isFrom(h.node()) && h.stuck[s.host] == nil
		})
	})
}
