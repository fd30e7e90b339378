package summary

import (
	"fmt"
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
	obstacles := u.reported(blocking)
	for _, budget := range u.g.List(graph.PodDisruptionBudget, graph.AllNamespaces) {
		status := budget.Body.Field("status")
		expected := status.Field("expectedPods").Int()
		// KubeVirt's budgets allow nothing by design: it migrates the machine instead.
		if expected > 0 && status.Field("disruptionsAllowed").Int() == 0 && !strings.HasPrefix(budget.Name, "kubevirt-") && !u.covers(blocking, budget.Key) {
			obstacles = append(obstacles, Item{Subject: budget.String(), Detail: fmt.Sprintf("It allows no eviction now: %d of %d pods are healthy, and it wants %d",
				status.Field("currentHealthy").Int(), expected, status.Field("desiredHealthy").Int())})
		}
	}
	gap := u.lacks(graph.PodDisruptionBudget)
	if held := len(u.g.List(graph.PodDisruptionBudget, graph.AllNamespaces)); held > 0 {
		gap.Missing = fmt.Sprintf("the budgets of every namespace; none of the %d collected blocks a drain", held)
	}
	return judged(obstacles, "a drain would wait", gap, "every budget allows an eviction")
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
