package summary

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"winnow/parsers/graph"
)

// EtcdMember joins what etcdctl said of a member to what its log says.
type EtcdMember struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	// Health is healthy, unhealthy or, if etcdctl did not say, unknown.
	Health    string        `json:"health"`
	Error     string        `json:"error"`
	Leader    bool          `json:"leader"`
	Learner   bool          `json:"learner"`
	Alarms    []string      `json:"alarms"`
	Took      time.Duration `json:"tookNanoseconds"` // by the health check
	DBSize    int64         `json:"dbSize"`
	DBSizeUse int64         `json:"dbSizeInUse"`
	// Quota is zero if the pod was not collected.
	Quota int64 `json:"quota"`
	// Logged says that the member's log was read, so that the counts mean something.
	Logged      bool      `json:"logged"`
	LoggedSince time.Time `json:"loggedSince,omitzero"`
	SlowApplies Slow      `json:"slowApplies"`
	SlowSyncs   Slow      `json:"slowSyncs"`
	Compactions Slow      `json:"compactions"`
	// Elections are those that this member won.
	Elections Slow `json:"elections"`
}

func etcdMembers(g *graph.Graph, latency *EtcdLatency) []EtcdMember {
	members := each(g, graph.EtcdMember, etcdMemberOf)
	for i, m := range members {
		pod := g.Ref(graph.Key{GroupKind: graph.Pod, Namespace: "openshift-etcd", Name: "etcd-" + m.Name})
		for container := range pod.Body.Get("spec", "containers").Items() {
			for variable := range container.Field("env").Items() {
				if text(container, "name") == "etcd" && text(variable, "name") == "ETCD_QUOTA_BACKEND_BYTES" {
					members[i].Quota = variable.Field("value").Int()
				}
			}
		}
	}
	if latency == nil {
		return members
	}
	for _, src := range g.Logs {
		held, ok := latency.logs.Load(src)
		if !ok {
			continue
		}
		name := strings.TrimPrefix(src.Pod, "etcd-")
		i := slices.IndexFunc(members, func(m EtcdMember) bool { return m.Name == name })
		if i < 0 {
			i, members = len(members), append(members, EtcdMember{Name: name, Health: "unknown"})
		}
		// Of two copies of a log, the longer counts.
		m, log := &members[i], held.(*etcdLog)
		if !m.Logged || log.applies.Count+log.syncs.Count > m.SlowApplies.Count+m.SlowSyncs.Count {
			m.Logged, m.LoggedSince = true, log.first.Resolve(src, g.CapturedAt)
			m.SlowApplies, m.SlowSyncs = log.applies.resolve(src, g.CapturedAt), log.syncs.resolve(src, g.CapturedAt)
			m.Compactions, m.Elections = log.compactions.resolve(src, g.CapturedAt), log.elections.resolve(src, g.CapturedAt)
		}
	}
	slices.SortFunc(members, func(a, b EtcdMember) int { return cmp.Compare(a.Name, b.Name) })
	return members
}

func etcdMemberOf(object *graph.Object) EtcdMember {
	health, status := object.Body.Field("health"), object.Body.Field("status")
	m := EtcdMember{
		Name: object.Name, Version: text(status, "version"), Error: text(health, "error"),
		Health: cmp.Or(when(health.Field("health").Bool(), "healthy"), when(health.Exists(), "unhealthy"), "unknown"),
		Leader: object.Body.Field("leader").Bool(), Learner: object.Body.Field("learner").Bool(),
		DBSize: status.Field("dbSize").Int(), DBSizeUse: status.Field("dbSizeInUse").Int(),
	}
	m.Took, _ = time.ParseDuration(health.Field("took").Str()) // zero if it was not checked
	for alarm := range object.Body.Field("alarms").Items() {
		code := text(alarm, "alarm")
		m.Alarms = append(m.Alarms, cmp.Or(when(code == "1", "NOSPACE"), when(code == "2", "CORRUPT"), code))
	}
	return m
}
