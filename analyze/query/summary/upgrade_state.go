package summary

import (
	"fmt"
	"slices"
	"strings"

	"winnow/analyze/report"
	"winnow/parsers/graph"
)

// The checks of whether the cluster is fit for any update.

func (u *update) health() Check {
	obstacles := u.reported(func(f report.Finding) bool { return f.CausedBy == nil && u.leadsToError(f) })
	if u.state != nil && (u.state.Phase == Installing || u.state.Phase == Updating) {
		obstacles = append(obstacles, Item{Subject: u.cluster.String(), Detail: "It is still " + u.state.String()})
	}
	return judged(obstacles, "the cluster is not settled", u.lacks(graph.ClusterOperator, graph.Node), "no error stands, and no update is under way")
}

func (u *update) leadsToError(f report.Finding) bool {
	return f.Severity.Rank() >= report.Error.Rank() ||
		len(where(u.findings, func(symptom report.Finding) bool {
			return symptom.CausedBy != nil && *symptom.CausedBy == f.ID && u.leadsToError(symptom)
		})) > 0
}

func (u *update) budgets() Check {
	if identityOf(u.g).Topology == "SingleReplica" && len(u.g.List(graph.Node, graph.AllNamespaces)) == 1 {
		return Check{Result: Passed, Gist: "a single node is not drained"}
	}
	blocking := of("workload.budget-allows-nothing", "mco.drain-blocked-by-budget", "virt.blocks-drain")
	obstacles, alerted := u.reported(blocking), u.budgetsAtLimit()
	var notes []Item
	for _, budget := range u.g.List(graph.PodDisruptionBudget, graph.AllNamespaces) {
		status := budget.Body.Field("status")
		expected := status.Field("expectedPods").Int()
		if expected == 0 || status.Field("disruptionsAllowed").Int() > 0 || migrates(budget.Name) || u.covers(blocking, budget.Key) {
			continue
		}
		item := Item{Subject: budget.String(), Detail: fmt.Sprintf("It allows no eviction now: %d of %d pods are healthy, and it wants %d",
			status.Field("currentHealthy").Int(), expected, status.Field("desiredHealthy").Int())}
		// The platform's budgets are at their limit in every rollout. One that stays there has an alert.
		if strings.HasPrefix(budget.Namespace, "openshift-") && !slices.Contains(alerted, budget.Key) && status.Field("desiredHealthy").Int() < expected {
			notes = append(notes, item)
		} else {
			obstacles = append(obstacles, item)
		}
	}
	for _, key := range alerted {
		if budget := u.g.Ref(key); !budget.Body.Exists() && !migrates(key.Name) && !u.covers(blocking, key) {
			obstacles = append(obstacles, Item{Subject: key.String(), Detail: "An alert says that it allows no eviction"})
		}
	}
	gap, fine := graph.Gap{}, "no budget blocks a drain"
	if !u.g.Listed(graph.PodDisruptionBudget, graph.AllNamespaces) {
		// A gather has the budgets of some namespaces, but its alerts speak for all.
		if fine = "no collected budget blocks a drain, and no alert reports another"; len(u.g.List(graph.Alert, graph.AllNamespaces)) == 0 {
			gap = graph.Gap{Missing: "alerts, or the poddisruptionbudgets of every namespace", Collect: "oc adm must-gather"}
		}
	}
	c := judged(obstacles, "a drain would wait", gap, fine)
	c.Notes = notes
	return c
}

// migrates knows KubeVirt's budgets, which allow nothing by design: it moves the machine instead.
func migrates(budget string) bool { return strings.HasPrefix(budget, "kubevirt-") }

func (u *update) budgetsAtLimit() []graph.Key {
	var keys []graph.Key
	for _, alert := range u.g.List(graph.Alert, graph.AllNamespaces) {
		labels := alert.Body.Field("labels")
		key := graph.Key{GroupKind: graph.PodDisruptionBudget, Namespace: text(labels, "namespace"), Name: text(labels, "poddisruptionbudget")}
		if strings.HasPrefix(text(labels, "alertname"), "PodDisruptionBudget") && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

func (u *update) pools() Check {
	troubled := func(f report.Finding) bool {
		return f.Signature == "mco.pool-paused" || f.Subject.Key().GroupKind == graph.MachineConfigPool && f.Severity != report.Info
	}
	obstacles := u.reported(troubled)
	for _, pool := range u.g.List(graph.MachineConfigPool, graph.AllNamespaces) {
		// No finding is raised within the grace period, but the update would be refused.
		if pool.Is("Degraded", "True") && !u.covers(troubled, pool.Key) {
			obstacles = append(obstacles, Item{Subject: pool.String(), Detail: "It is degraded"})
		}
	}
	if len(obstacles) == 0 && identityOf(u.g).Topology == "External" {
		return Check{Result: Passed, Gist: "a hosted cluster has no pools"}
	}
	return judged(obstacles, "some nodes would not be updated", u.lacks(graph.MachineConfigPool), "no pool is paused or degraded")
}

func (u *update) etcd() Check {
	operator := u.g.Ref(graph.Key{GroupKind: graph.ClusterOperator, Name: "etcd"})
	obstacles := u.reported(func(f report.Finding) bool {
		return f.Severity != report.Info && strings.HasPrefix(f.Signature, "etcd.")
	})
	members := etcdMembers(u.g, nil)
	if len(obstacles) == 0 {
		for _, m := range where(members, func(m EtcdMember) bool { return m.Health == "unhealthy" || len(m.Alarms) > 0 }) {
			obstacles = append(obstacles, Item{Subject: "Member " + m.Name, Detail: words(append([]string{m.Health, m.Error}, m.Alarms...)...)})
		}
		if operator.Is("Degraded", "True") || operator.Is("Available", "False") {
			obstacles = append(obstacles, Item{Subject: operator.String(), Detail: OperatorOf(operator).Message})
		}
	}
	var gap graph.Gap
	healthy := len(where(members, func(m EtcdMember) bool { return m.Health == "healthy" }))
	fine := report.Plural(healthy, "healthy member")
	if healthy == 0 || healthy < len(members) {
		if fine = "its operator is available and not degraded"; !operator.Is("Available", "True") {
			gap = graph.Gap{Missing: "etcd's members or its operator", Collect: "oc adm must-gather"}
		}
	}
	return judged(obstacles, "etcd is not fit to restart its members", gap, fine)
}
