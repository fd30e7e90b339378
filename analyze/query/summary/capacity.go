package summary

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"winnow/analyze/query/allocation"
	"winnow/analyze/report"
	"winnow/parsers/graph"
)

// CapacitySection is shown only when it is asked for.
const CapacitySection Section = "capacity"

// fullPercent is the share of a resource from which a node counts as full.
const fullPercent = 90

// Capacity is what the pods request of the nodes.
type Capacity struct {
	// AllPods says that the bundle has every pod. Otherwise the requests are lower bounds.
	AllPods bool   `json:"allPods"`
	Nodes   []Room `json:"nodes"`
	// Roles sums the nodes of the same roles that are ready and not cordoned.
	Roles []Room `json:"roles"`
	// Namespaces are in order of requested memory.
	Namespaces    []Room    `json:"namespaces"`
	Unschedulable []Waiting `json:"unschedulable"`
}

// Room is the use of a node, a group of nodes or a namespace.
type Room struct {
	Name  string `json:"name"`
	Roles string `json:"roles,omitzero"`
	// Closed says why a node takes no new pod.
	Closed   string `json:"closed,omitzero"`
	Nodes    int    `json:"nodes,omitzero"`
	Pods     Share  `json:"pods"`
	MilliCPU Share  `json:"milliCPU"`
	Memory   Share  `json:"memory"`
}

// Share is the use of one resource.
type Share struct {
	Requested   int64 `json:"requested"`
	Limits      int64 `json:"limits,omitzero"`
	Allocatable int64 `json:"allocatable,omitzero"`
}

func (s Share) percent(of int64) int64 {
	return int64(100 * float64(of) / float64(max(s.Allocatable, 1)))
}

func (r *Room) add(other Room) {
	sum := func(a, b Share) Share {
		return Share{a.Requested + b.Requested, a.Limits + b.Limits, a.Allocatable + b.Allocatable}
	}
	r.Nodes, r.Pods, r.MilliCPU, r.Memory = r.Nodes+other.Nodes, sum(r.Pods, other.Pods), sum(r.MilliCPU, other.MilliCPU), sum(r.Memory, other.Memory)
}

// Waiting is a pod for which the scheduler finds no node.
type Waiting struct {
	Namespace string `json:"namespace"`
	Pod       string `json:"pod"`
	Message   string `json:"message"`
}

func roomOf(use allocation.Use, pods int, has corev1.ResourceList) Room {
	return Room{
		Pods:     Share{int64(pods), 0, has.Pods().Value()},
		MilliCPU: Share{use.Requests.Cpu().MilliValue(), use.Limits.Cpu().MilliValue(), has.Cpu().MilliValue()},
		Memory:   Share{use.Requests.Memory().Value(), use.Limits.Memory().Value(), has.Memory().Value()},
	}
}

// sumBy adds up the rooms of one name.
func sumBy(rooms []Room, name func(Room) string) (sums []Room) {
	for _, alike := range report.GroupBy(rooms, name) {
		sum := Room{Name: name(alike[0])}
		for _, room := range alike {
			sum.add(room)
		}
		sums = append(sums, sum)
	}
	return sums
}

func capacityOf(g *graph.Graph, nodes []Node) Capacity {
	c := Capacity{AllPods: g.Listed(graph.Pod, graph.AllNamespaces)}
	var pods []Room
	allocated := allocation.ByNode(g)
	for _, node := range nodes {
		held := allocated[node.Name]
		room := roomOf(held.Use, len(held.Pods), held.Allocatable)
		room.Name, room.Roles, room.Nodes = node.Name, node.Roles, 1
		room.Closed = words(when(!node.Ready, "not ready"), when(slices.Contains(node.Troubles, "SchedulingDisabled"), "cordoned"))
		c.Nodes = append(c.Nodes, room)
		for _, pod := range held.Pods {
			own := roomOf(pod.Use, 1, nil)
			own.Name = pod.Namespace
			pods = append(pods, own)
		}
	}
	c.Roles = sumBy(where(c.Nodes, func(r Room) bool { return r.Closed == "" }), func(r Room) string { return cmp.Or(r.Roles, "without a role") })
	c.Namespaces = sumBy(pods, func(r Room) string { return r.Name })
	slices.SortFunc(c.Namespaces, func(a, b Room) int {
		return cmp.Or(cmp.Compare(b.Memory.Requested, a.Memory.Requested), cmp.Compare(a.Name, b.Name))
	})
	for _, pod := range g.List(graph.Pod, graph.AllNamespaces) {
		if scheduled := pod.Condition("PodScheduled"); text(scheduled, "reason") == "Unschedulable" && text(pod.Body, "status", "phase") == "Pending" {
			c.Unschedulable = append(c.Unschedulable, Waiting{pod.Namespace, pod.Name, text(scheduled, "message")})
		}
	}
	return c
}

func cores(milli int64) string { return fmt.Sprintf("%.2f", float64(milli)/1000) }

// full names the resources that are nearly all requested.
func (r Room) full() string {
	nearly := func(s Share, name string) string {
		return when(s.Allocatable > 0 && s.percent(s.Requested) >= fullPercent, name+" full")
	}
	return words(nearly(r.MilliCPU, "CPU"), nearly(r.Memory, "memory"), nearly(r.Pods, "pods"))
}

func (c Capacity) row(r Room, state string) []string {
	if r.Pods.Requested == 0 && !c.AllPods {
		return []string{r.Name, "not collected", "", "", "", state}
	}
	cell := func(s Share, amount func(int64) string) string {
		if s.Allocatable == 0 {
			return amount(s.Requested) + "/?"
		}
		return fmt.Sprintf("%s/%s (%d%%)", amount(s.Requested), amount(s.Allocatable), s.percent(s.Requested))
	}
	limit := func(s Share) string {
		return cmp.Or(when(s.Allocatable > 0, fmt.Sprintf("%d%%", s.percent(s.Limits))), "?")
	}
	return []string{
		r.Name, cell(r.Pods, func(n int64) string { return fmt.Sprint(n) }), cell(r.MilliCPU, cores), cell(r.Memory, report.Bytes),
		limit(r.MilliCPU) + ", " + limit(r.Memory), state,
	}
}

func (s *Summary) capacityPart() Part {
	c := s.Capacity
	columns := []string{"PODS", "CPU REQUESTS", "MEMORY REQUESTS", "CPU, MEMORY LIMITS", "STATE"}
	full := len(where(c.Nodes, func(r Room) bool { return r.full() != "" }))
	closed := len(where(c.Nodes, func(r Room) bool { return r.Closed != "" }))
	p := Part{Header: append([]string{"OPEN NODES BY ROLE"}, columns...), Gist: words(
		fmt.Sprintf("%d of %d%s nodes have %d%% or more of their CPU, memory or pods requested%s", full, len(c.Nodes), when(s.Partial[NodesSection], " collected"), fullPercent,
			when(!c.AllPods, " by the collected pods")),
		when(closed > 0, fmt.Sprintf("%d cordoned or not ready", closed)), when(len(c.Unschedulable) > 0, fmt.Sprintf("unschedulable pods: %d", len(c.Unschedulable))))}
	if !c.AllPods {
		p.Notes = []string{"Only collected pods count, so the nodes may be fuller; collect all with: " + graph.GapFor(graph.Pod, graph.AllNamespaces).Collect}
	}
	for _, r := range c.Roles {
		r.Name += fmt.Sprintf(" (%d)", r.Nodes)
		p.Rows = append(p.Rows, c.row(r, r.full()))
	}
	p.table(append([]string{"NODE"}, columns...), rowsOf(c.Nodes, func(r Room) []string { return c.row(r, words(r.Closed, r.full())) }))
	p.table([]string{"LARGEST NAMESPACES", "PODS", "CPU REQUESTS", "MEMORY REQUESTS"}, rowsOf(c.Namespaces[:min(len(c.Namespaces), mostRanked)], func(r Room) []string {
		return []string{r.Name, fmt.Sprint(r.Pods.Requested), cores(r.MilliCPU.Requested), report.Bytes(r.Memory.Requested)}
	}))
	p.table([]string{"UNSCHEDULABLE POD", "WHY"}, rowsOf(c.Unschedulable, func(w Waiting) []string { return []string{w.Namespace + "/" + w.Pod, w.Message} }))
	return p
}
