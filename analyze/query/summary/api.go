package summary

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"winnow/analyze/report"
	"winnow/parsers/audit"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// APISection is shown only when it is asked for.
const APISection Section = "api"

// API is the load on the API servers, and how they fared.
type API struct {
	// Requests, Resources and Clients are from the APIRequestCounts of the last day. Each holds only its busiest clients.
	Requests  int64           `json:"requests"`
	Resources []Demand        `json:"resources"`
	Clients   []Demand        `json:"clients"`
	Levels    []PriorityLevel `json:"priorityLevels"`
	// Terminations are known to be all only if TerminationsKnown.
	Terminations      []Termination `json:"ungracefulTerminations"`
	TerminationsKnown bool          `json:"terminationsCollected"`
	AuditLogs         int           `json:"auditLogs"`
	AuditRecords      int64         `json:"auditRecords"`
	AuditThrottled    int64         `json:"auditThrottled"`
}

// Demand is the requests for a resource or by a client, with the client or resource that has most of them.
type Demand struct {
	Name     string `json:"name"`
	Requests int64  `json:"requests"`
	Mostly   string `json:"mostly"`
}

// PriorityLevel is summed over the API servers. Dispatched and Rejected count since each started, and only if Counted.
type PriorityLevel struct {
	Name       string `json:"name"`
	Waiting    int64  `json:"waiting"`
	Executing  int64  `json:"executing"`
	Dispatched int64  `json:"dispatched"`
	Rejected   int64  `json:"rejected"`
	Counted    bool   `json:"counted"`
}

// Termination is a run of a kube-apiserver that was killed before it had shut down.
type Termination struct {
	Pod     string `json:"pod"`
	Started string `json:"started"`
}

const apiServerNamespace = "openshift-kube-apiserver"

// Terminations watches the logs of the kube-apiservers. Its zero value is ready for analyze.Needs.Watchers.
type Terminations struct {
	mutex   sync.Mutex
	found   []Termination
	watched bool
}

const ungraceful = " did not terminate gracefully"

// Watch implements logscan.Watcher.
func (t *Terminations) Watch(log *logline.Source) func([]byte, int) {
	if log.Namespace != apiServerNamespace || log.Container != "kube-apiserver" {
		return nil
	}
	return func(block []byte, _ int) {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		t.watched = true
		for before, rest, found := bytes.Cut(block, []byte(ungraceful)); found; before, rest, found = bytes.Cut(rest, []byte(ungraceful)) {
			t.found = appendTermination(t.found, string(before[bytes.LastIndexByte(before, '\n')+1:]))
		}
	}
}

// appendTermination reads "Previous pod POD started at TIME", which the log and the Event both say.
func appendTermination(all []Termination, message string) []Termination {
	_, message, _ = strings.Cut(strings.TrimSuffix(message, ungraceful), "Previous pod ")
	pod, started, ok := strings.Cut(message, " started at ")
	if !ok || slices.Contains(all, Termination{pod, started}) {
		return all
	}
	return append(all, Termination{pod, started})
}

// APIOf sums up a case whose logs the watcher has seen.
func APIOf(g *graph.Graph, logged *Terminations) API {
	a := API{Levels: priorityLevels(g), Terminations: slices.Clone(logged.found), TerminationsKnown: logged.watched || g.Listed(graph.Event, apiServerNamespace)}
	for _, event := range g.List(graph.Event, apiServerNamespace) {
		if text(event.Body, "reason") == "NonGracefulTermination" {
			a.Terminations = appendTermination(a.Terminations, text(event.Body, "message"))
		}
	}
	slices.SortFunc(a.Terminations, func(a, b Termination) int {
		return cmp.Or(cmp.Compare(a.Started, b.Started), cmp.Compare(a.Pod, b.Pod))
	})
	for _, log := range g.List(graph.AuditLog, graph.AllNamespaces) {
		a.AuditLogs, a.AuditRecords, a.AuditThrottled = a.AuditLogs+1, a.AuditRecords+log.Body.Field("requests").Int(), a.AuditThrottled+log.Body.Field("throttled").Int()
	}
	a.countRequests(g)
	return a
}

func (a *API) countRequests(g *graph.Graph) {
	byClient := map[string]map[string]int64{}
	for _, count := range g.List(graph.GroupKind{Group: "apiserver.openshift.io", Kind: "APIRequestCount"}, graph.AllNamespaces) {
		clients := map[string]int64{}
		// The current hour is among these too.
		for hour := range count.Body.Get("status", "last24h").Items() {
			for node := range hour.Field("byNode").Items() {
				for user := range node.Field("byUser").Items() {
					clients[text(user, "username")] += user.Field("requestCount").Int()
				}
			}
		}
		for client, requests := range clients {
			if byClient[client] == nil {
				byClient[client] = map[string]int64{}
			}
			byClient[client][count.Name] = requests
		}
		demand := demandOf(count.Name, clients)
		demand.Requests = count.Body.Get("status", "requestCount").Int()
		a.Resources, a.Requests = append(a.Resources, demand), a.Requests+demand.Requests
	}
	for client, resources := range byClient {
		a.Clients = append(a.Clients, demandOf(client, resources))
	}
	a.Resources, a.Clients = busiest(a.Resources), busiest(a.Clients)
}

func demandOf(name string, parts map[string]int64) Demand {
	demand := Demand{Name: name}
	for _, part := range slices.Sorted(maps.Keys(parts)) {
		if demand.Requests += parts[part]; parts[part] > parts[demand.Mostly] {
			demand.Mostly = part
		}
	}
	return demand
}

func busiest(all []Demand) []Demand {
	slices.SortFunc(all, func(a, b Demand) int { return cmp.Or(cmp.Compare(b.Requests, a.Requests), cmp.Compare(a.Name, b.Name)) })
	return all[:min(len(all), 10)]
}

func priorityLevels(g *graph.Graph) (levels []PriorityLevel) {
	for _, alike := range report.GroupBy(g.List(graph.PriorityLevel, graph.AllNamespaces), func(o *graph.Object) string { return text(o.Body, "level") }) {
		sum := func(field string) (total int64) {
			for _, object := range alike {
				total += object.Body.Field(field).Int()
			}
			return total
		}
		levels = append(levels, PriorityLevel{
			text(alike[0].Body, "level"), sum("waiting"), sum("executing"), sum("dispatched"), sum("rejected"), alike[0].Body.Field("rejected").Exists(),
		})
	}
	return levels
}

func (a *API) parts() []Part {
	number := func(n int64) string { return report.Number(int(n)) }
	demands := func(gist string, all []Demand, header ...string) Part {
		p := Part{Gist: gist, Header: header}
		for _, d := range all {
			p.Rows = append(p.Rows, []string{number(d.Requests), d.Name, d.Mostly})
		}
		return p
	}
	parts := []Part{{Gist: "request counts: not collected; collect with: oc adm inspect apirequestcounts"}}
	if len(a.Resources) > 0 {
		parts = []Part{
			demands(number(a.Requests)+" requests counted in the last day; the busiest resources:", a.Resources, "REQUESTS", "RESOURCE", "BUSIEST CLIENT"),
			demands("the busiest clients, where they were among a resource's busiest:", a.Clients, "REQUESTS", "CLIENT", "BUSIEST RESOURCE"),
		}
	}
	logs := Part{Gist: "audit logs: not collected; collect with: " + audit.Collect}
	if a.AuditLogs > 0 {
		logs.Gist = fmt.Sprintf("audit logs: %d, with %s responses, %s of them 429; see: winnow audit", a.AuditLogs, number(a.AuditRecords), number(a.AuditThrottled))
	}
	return append(parts, a.levelsPart(), a.terminationsPart(), logs)
}

func (a *API) levelsPart() Part {
	if len(a.Levels) == 0 {
		return Part{Gist: "priority and fairness: not collected; collect with: oc adm must-gather"}
	}
	p := Part{Header: []string{"PRIORITY LEVEL", "WAITING", "EXECUTING", "DISPATCHED", "REJECTED"}}
	var waiting, rejected int64
	for _, l := range a.Levels {
		waiting, rejected = waiting+l.Waiting, rejected+l.Rejected
		counted := func(n int64) string { return cmp.Or(when(l.Counted, report.Number(int(n))), "-") }
		p.Rows = append(p.Rows, []string{l.Name, fmt.Sprint(l.Waiting), fmt.Sprint(l.Executing), counted(l.Dispatched), counted(l.Rejected)})
	}
	p.Gist = words(fmt.Sprintf("priority and fairness: %d waiting", waiting),
		when(slices.ContainsFunc(a.Levels, func(l PriorityLevel) bool { return l.Counted }), report.Number(int(rejected))+" rejected since the servers started"))
	return p
}

func (a *API) terminationsPart() Part {
	p := Part{Gist: fmt.Sprintf("ungraceful terminations: %d in the collected logs and events", len(a.Terminations)), Header: []string{"POD", "KILLED RUN STARTED"}}
	if len(a.Terminations) == 0 && !a.TerminationsKnown {
		p.Gist = "ungraceful terminations: not collected; collect with: " + graph.InspectNamespace(apiServerNamespace)
	}
	for _, t := range a.Terminations {
		p.Rows = append(p.Rows, []string{t.Pod, t.Started})
	}
	return p
}
