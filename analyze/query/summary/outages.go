package summary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"winnow/analyze/query/browse"
	"winnow/analyze/report"
	"winnow/parsers/graph"
)

// OutagesSection is shown only when it is asked for.
const OutagesSection Section = "outages"

var connectivityCheck = graph.GroupKind{Group: "controlplane.operator.openshift.io", Kind: "PodNetworkConnectivityCheck"}

// Outages is what the cluster's own monitors could not reach. A count is nil if its source was not collected.
type Outages struct {
	Targets *int64 `json:"targets"`
	Rules   *int64 `json:"rules"`
	Checks  *int64 `json:"checks"`
	// Down and Unreached are in order of node.
	Down         []Target `json:"down"`
	FailingRules []Rule   `json:"failingRules"`
	Unreached    []Outage `json:"unreached"`
}

// Target failed its last scrape by one Prometheus or more.
type Target struct {
	Node      string `json:"node"`
	Namespace string `json:"namespace"`
	Job       string `json:"job"`
	URL       string `json:"url"`
	Error     string `json:"error"`
}

// Rule failed its last evaluation.
type Rule struct {
	Group string `json:"group"`
	Name  string `json:"name"`
	Error string `json:"error"`
}

// Outage is a time in which a connectivity check failed. One that had not ended has no End.
type Outage struct {
	// Node is the target's, and is empty for a service or a load balancer.
	Node    string    `json:"node"`
	Target  string    `json:"target"`
	From    string    `json:"from"`
	Message string    `json:"message"`
	Start   time.Time `json:"start,omitzero"`
	End     time.Time `json:"end,omitzero"`
	// LastFailure tells a check that still fails from one that is no longer run.
	LastFailure time.Time `json:"lastFailure,omitzero"`
}

func outagesOf(g *graph.Graph) (o Outages) {
	seen := map[Target]bool{}
	for _, replica := range g.List(graph.ScrapeReport, graph.AllNamespaces) {
		o.Targets = new(max(*cmp.Or(o.Targets, new(int64)), replica.Body.Field("total").Int()))
		for down := range replica.Body.Field("down").Items() {
			t := Target{Node: text(down, "node"), Namespace: text(down, "namespace"), Job: text(down, "job"), URL: text(down, "url")}
			if !seen[t] {
				seen[t], t.Error = true, text(down, "error")
				o.Down = append(o.Down, t)
			}
		}
	}
	slices.SortFunc(o.Down, func(a, b Target) int {
		return cmp.Or(cmp.Compare(a.Node, b.Node), cmp.Compare(a.Job, b.Job), cmp.Compare(a.URL, b.URL))
	})
	for _, rules := range g.List(graph.RuleReport, graph.AllNamespaces) {
		o.Rules = new(rules.Body.Field("total").Int())
		for rule := range rules.Body.Field("failing").Items() {
			o.FailingRules = append(o.FailingRules, Rule{text(rule, "group"), text(rule, "name"), text(rule, "error")})
		}
	}
	checks := g.List(connectivityCheck, graph.AllNamespaces)
	if len(checks) > 0 {
		o.Checks = new(int64(len(checks)))
	}
	nodes := map[string]string{}
	for _, node := range g.List(graph.Node, graph.AllNamespaces) {
		short, _, _ := strings.Cut(node.Name, ".")
		nodes[short] = node.Name
	}
	for _, check := range checks {
		o.Unreached = append(o.Unreached, outagesIn(check, nodes)...)
	}
	slices.SortStableFunc(o.Unreached, func(a, b Outage) int { return cmp.Or(cmp.Compare(a.Node, b.Node), a.Start.Compare(b.Start)) })
	return o
}

// outagesIn reads a check named SOURCE-to-TARGET, where the target may end in a node's name without its domain.
func outagesIn(check *graph.Object, nodes map[string]string) (all []Outage) {
	var common Outage
	common.From, common.Target, _ = strings.Cut(strings.TrimPrefix(check.Name, "network-check-source-"), "-to-")
	for rest, more := common.Target, true; more && common.Node == ""; _, rest, more = strings.Cut(rest, "-") {
		if common.Node = nodes[rest]; common.Node != "" {
			common.Target = strings.TrimSuffix(common.Target, "-"+rest)
		}
	}
	status, reachable := check.Body.Field("status"), check.Condition("Reachable")
	for failure := range status.Field("failures").Items() {
		if at := failure.Field("time").Time(); at.After(common.LastFailure) {
			common.LastFailure = at
		}
	}
	for outage := range status.Field("outages").Items() {
		one := common
		one.Start, one.End = outage.Field("start").Time(), outage.Field("end").Time()
		one.Message = cmp.Or(text(outage.Field("startLogs").Index(0), "message"), text(outage, "message"))
		all = append(all, one)
	}
	if check.Is("Reachable", "False") && !slices.ContainsFunc(all, func(o Outage) bool { return o.End.IsZero() }) {
		common.Start, common.Message = reachable.Field("lastTransitionTime").Time(), text(reachable, "message")
		all = append(all, common)
	}
	return all
}

// staleCheck is how long after its last failure a check, which runs each minute, counts as no longer run.
const staleCheck = 10 * time.Minute

func (s *Summary) lasted(o Outage) string {
	switch {
	case !o.End.IsZero():
		return browse.Age(o.Start, o.End)
	case !o.LastFailure.IsZero() && s.Bundle.CapturedAt.Sub(o.LastFailure) > staleCheck:
		return "no longer checked"
	}
	return "until capture"
}

func (s *Summary) outagesPart() Part {
	o := s.Outages
	ongoing := func(outage Outage) bool { return s.lasted(outage) == "until capture" }
	of := func(name string, total *int64, count int, state string) string {
		if total == nil {
			return name + ": not collected"
		}
		return fmt.Sprintf("%s: %d of %d %s", name, count, *total, state)
	}
	now := len(where(o.Unreached, ongoing))
	p := Part{Header: []string{"NODE", "TARGETS DOWN", "CHECKS FAILING", "EARLIER OUTAGES"}, Gist: strings.Join([]string{
		of("scrape targets", o.Targets, len(o.Down), "down"), of("rules", o.Rules, len(o.FailingRules), "failing"),
		of("connectivity checks", o.Checks, now, "failing") + when(len(o.Unreached) > now, fmt.Sprintf(", earlier outages: %d", len(o.Unreached)-now)),
	}, "; ")}
	node := func(name string) string { return cmp.Or(name, "(no node)") }
	type trouble struct {
		node   string
		column int
	}
	var troubles []trouble
	for _, t := range o.Down {
		troubles = append(troubles, trouble{t.Node, 0})
	}
	for _, outage := range o.Unreached {
		troubles = append(troubles, trouble{outage.Node, map[bool]int{true: 1, false: 2}[ongoing(outage)]})
	}
	byNode := report.GroupBy(troubles, func(t trouble) string { return t.node })
	slices.SortStableFunc(byNode, func(a, b []trouble) int { return len(b) - len(a) })
	p.Rows = rowsOf(byNode, func(alike []trouble) []string {
		row := []string{node(alike[0].node)}
		for column, known := range []*int64{o.Targets, o.Checks, o.Checks} {
			row = append(row, cmp.Or(when(known == nil, "not collected"), fmt.Sprint(len(where(alike, func(t trouble) bool { return t.column == column })))))
		}
		return row
	})
	p.table([]string{"NODE", "JOB", "NAMESPACE", "ERROR"}, rowsOf(o.Down, func(t Target) []string { return []string{node(t.Node), t.Job, t.Namespace, cmp.Or(t.Error, t.URL)} }))
	p.table([]string{"RULE", "GROUP", "ERROR"}, rowsOf(o.FailingRules, func(r Rule) []string { return []string{r.Name, r.Group, r.Error} }))
	p.table([]string{"NODE", "CHECK", "START", "LASTED", "FROM", "ERROR"}, rowsOf(o.Unreached, func(outage Outage) []string {
		return []string{node(outage.Node), outage.Target, stamp(outage.Start), s.lasted(outage), outage.From, outage.Message}
	}))
	return p
}
