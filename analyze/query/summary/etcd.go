package summary

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"sync"
	"time"

	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// EtcdMember joins what etcdctl said of a member to what its log says.
type EtcdMember struct {
	Name, Version string
	// Health is healthy, unhealthy or, if etcdctl did not say, unknown.
	Health, Error     string
	Leader, Learner   bool
	Alarms            []string
	Took              time.Duration // by the health check
	DBSize, DBSizeUse int64
	// Logged says that the member's log was read, so that the counts mean something.
	Logged                 bool
	SlowApplies, SlowSyncs Slow
}

// Slow counts the operations that etcd logged as too slow.
type Slow struct {
	Count int
	Worst time.Duration
}

func (s *Slow) add(other Slow) { s.Count, s.Worst = s.Count+other.Count, max(s.Worst, other.Worst) }

// EtcdLatency watches the current log of each etcd member. Its zero value is ready for analyze.Needs.Watchers.
type EtcdLatency struct {
	logs sync.Map // *logline.Source to *etcdLog
}

type etcdLog struct{ applies, syncs Slow }

// Watch implements logscan.Watcher.
func (l *EtcdLatency) Watch(src *logline.Source) func([]byte, int) {
	if src.Namespace != "openshift-etcd" || src.Container != "etcd" || src.Previous || src.Rotated {
		return nil
	}
	log := new(etcdLog)
	l.logs.Store(src, log)
	return func(block []byte, _ int) {
		log.applies.count(block, `apply request took too long","took":"`, "took too long (")
		log.syncs.count(block, `slow fdatasync","took":"`, "sync duration of ")
	}
}

// count adds the durations that follow any of the leads.
func (s *Slow) count(block []byte, leads ...string) {
	for _, lead := range leads {
		for _, rest, found := bytes.Cut(block, []byte(lead)); found; _, rest, found = bytes.Cut(rest, []byte(lead)) {
			value := rest[:min(len(rest), 32)]
			if took, err := time.ParseDuration(string(value[:max(0, bytes.IndexAny(value, `"),`))])); err == nil {
				s.add(Slow{1, took})
			}
		}
	}
}

func etcdMembers(g *graph.Graph, latency *EtcdLatency) []EtcdMember {
	members := each(g, graph.EtcdMember, etcdMemberOf)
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
		if m.Logged = true; log.applies.Count+log.syncs.Count > m.SlowApplies.Count+m.SlowSyncs.Count {
			m.SlowApplies, m.SlowSyncs = log.applies, log.syncs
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
