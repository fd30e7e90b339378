package summary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"winnow/analyze/query/browse"
)

func (s *Summary) versionPart() Part {
	v := s.Version
	if v == nil {
		return Part{Gist: "the cluster has no ClusterVersion"}
	}
	p := Part{Header: []string{"VERSION", "STATE", "STARTED", "COMPLETED", "TOOK"}}
	var progress string
	switch v.Phase {
	case Complete:
		progress = "applied " + s.age(v.History[0].Completed) + " ago"
	case Installing, Updating:
		progress = words("started "+s.age(v.History[0].Started)+" ago",
			when(v.Operators > 0, fmt.Sprintf("%d of %d%s operators at the target", v.OperatorsDone, v.Operators, when(s.Partial[OperatorsSection], " collected"))))
	}
	p.Gist = words(v.String(), progress, when(v.Channel != "", "channel "+v.Channel))
	for _, note := range [][2]string{{"Progress", v.Progress}, {"Failing", v.Failing}, {"Not upgradeable", v.Blocked}} {
		if note[1] != "" {
			p.Notes = append(p.Notes, note[0]+": "+note[1])
		}
	}
	for _, r := range v.History {
		ended := !r.Completed.IsZero()
		p.Rows = append(p.Rows, []string{r.Version, r.State, stamp(r.Started), when(ended, stamp(r.Completed)), when(ended, browse.Age(r.Started, r.Completed))})
	}
	return p
}

// share says how many of a section's objects are well, without claiming that the bundle holds them all.
func (s *Summary) share(section Section, well, all int, state string) string {
	if all == 0 {
		return "none"
	}
	return fmt.Sprintf("%d of %d%s %s", well, all, when(s.Partial[section], " collected"), state)
}

func (s *Summary) nodesPart() Part {
	p := Part{Header: []string{"NAME", "STATE", "ROLES", "AGE", "KUBELET", "CPU", "MEMORY", "OS"}}
	p.Gist = s.share(NodesSection, len(where(s.Nodes, func(n Node) bool { return n.Ready })), len(s.Nodes), "ready")
	if len(s.Nodes) > 0 {
		p.Gist += " (" + tally(s.Nodes, func(n Node) string { return cmp.Or(strings.ReplaceAll(n.Roles, ",", "+"), "without a role") }) + ")"
	}
	if known := where(s.Nodes, func(n Node) bool { return n.Kubelet != "" }); len(known) > 0 {
		p.Gist += "; kubelets: " + tally(known, func(n Node) string { return "at " + n.Kubelet })
	}
	for _, n := range s.Nodes {
		p.Rows = append(p.Rows, []string{n.Name, n.State(), n.Roles, s.age(n.Created), n.Kubelet, n.CPU, size(n.Memory), n.OS})
		if len(n.Troubles) > 0 {
			p.Notable = append(p.Notable, []string{n.Name, n.State()})
		}
	}
	return p
}

func (s *Summary) poolsPart() Part {
	p := Part{Header: []string{"NAME", "STATE", "MACHINES", "UPDATED", "READY", "CONFIG", "MESSAGE"}}
	var gists []string
	for _, pool := range s.Pools {
		state := pool.State()
		gists = append(gists, fmt.Sprintf("%s %d/%d updated%s", pool.Name, pool.Updated, pool.Machines, when(state != "updated", " ("+state+")")))
		p.Rows = append(p.Rows, []string{pool.Name, state, fmt.Sprint(pool.Machines), fmt.Sprint(pool.Updated), fmt.Sprint(pool.Ready), pool.Config, pool.Message})
		if pool.Message != "" {
			p.Notable = append(p.Notable, []string{pool.Name, pool.Message})
		}
	}
	p.Gist = cmp.Or(words(gists...), "none")
	return p
}

func (s *Summary) operatorsPart() Part {
	p := Part{Header: []string{"NAME", "VERSION", "AVAILABLE", "PROGRESSING", "DEGRADED", "SINCE", "MESSAGE"}}
	for _, o := range s.Operators {
		p.Rows = append(p.Rows, []string{o.Name, o.Version, o.Available, o.Progressing, o.Degraded, s.age(o.Since), o.Message})
	}
	broken := where(s.Operators, func(o Operator) bool { return !o.Working() })
	moving := where(s.Operators, func(o Operator) bool { return o.Working() && !o.Settled() })
	p.Gist = words(s.share(OperatorsSection, len(s.Operators)-len(broken), len(s.Operators), "available and not degraded"),
		when(len(moving) > 0, fmt.Sprintf("%d of them progressing", len(moving))))
	for _, o := range slices.Concat(broken, moving) {
		p.Notable = append(p.Notable, []string{o.Name, o.State(), s.age(o.Since), o.Message})
	}
	return p
}

func (s *Summary) alertsPart() Part {
	p := Part{Gist: "none firing", Header: []string{"ALERT", "SEVERITY", "NAMESPACE", "COUNT", "SINCE", "MESSAGE"}}
	if len(s.Alerts) > 0 {
		p.Gist = "firing: " + tally(s.Alerts, func(a Alert) string { return cmp.Or(when(a.Severity == "none", "without severity"), a.Severity) })
	}
	for _, a := range s.Alerts {
		p.Rows = append(p.Rows, []string{a.Name, a.Severity, a.Namespace, fmt.Sprint(a.Count), s.age(a.Since), a.Message})
		if a.rank() > 0 {
			p.Notable = append(p.Notable, []string{a.Name, a.Severity, s.age(a.Since), a.Namespace})
		}
	}
	return p
}
