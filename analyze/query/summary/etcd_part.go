package summary

import (
	"cmp"
	"fmt"
	"time"

	"winnow/analyze/report"
)

func (s *Summary) etcdPart() Part {
	p := Part{Header: []string{"MEMBER", "HEALTH", "ROLE", "VERSION", "CHECK", "DATABASE", "IN USE", "OF QUOTA", "TROUBLE"}}
	var took time.Duration
	var database int64
	for _, m := range s.Etcd {
		trouble := words(append([]string{m.Error}, m.Alarms...)...)
		p.Rows = append(p.Rows, []string{
			m.Name, m.Health, words(when(m.Leader, "leader"), when(m.Learner, "learner")), m.Version, when(m.Took > 0, milliseconds(m.Took)), size(m.DBSize), size(m.DBSizeUse),
			cmp.Or(when(m.Quota > 0 && m.DBSize > 0, fmt.Sprintf("%.0f%% of %s", 100*float64(m.DBSize)/float64(max(m.Quota, 1)), size(m.Quota))), "not collected"), trouble,
		})
		if m.Health == "unhealthy" || trouble != "" {
			p.Notable = append(p.Notable, []string{m.Name, m.Health, trouble})
		}
		took, database = max(took, m.Took), max(database, m.DBSize)
	}
	members := tally(s.Etcd, func(m EtcdMember) string {
		return when(m.Health == "unknown", "of ") + m.Health + when(m.Health == "unknown", " health")
	})
	p.Gist = words("members: "+cmp.Or(members, "not collected"), when(took > 0, "slowest check "+milliseconds(took)), when(database > 0, "database up to "+size(database)))
	s.addEtcdLogs(&p)
	if s.EtcdFiles != nil {
		s.addEtcdFiles(&p)
	}
	return p
}

func (s *Summary) addEtcdLogs(p *Part) {
	logged := where(s.Etcd, func(m EtcdMember) bool { return m.Logged })
	if len(logged) == 0 {
		return
	}
	var applies, syncs Slow
	from, minutes := s.Bundle.CapturedAt.Truncate(time.Minute), map[time.Time]float64{}
	for _, m := range logged {
		applies.add(m.SlowApplies)
		syncs.add(m.SlowSyncs)
		for _, point := range m.SlowApplies.Minutes {
			minutes[point.At] += point.Value
		}
		if !m.LoggedSince.IsZero() && m.LoggedSince.Before(from) {
			from = m.LoggedSince
		}
	}
	p.Notes = []string{"Logged as slow: applies " + applies.String() + ", disk syncs " + syncs.String()}
	if len(minutes) > 0 {
		peak := peakOf(pointsOf(minutes))
		p.Notes = append(p.Notes, fmt.Sprintf("%.0f of those applies fell in one minute, %s before capture", peak.Value, s.age(peak.At)))
	}
	p.table([]string{"MEMBER", "LOG COVERS", "SLOW APPLIES", "SLOW SYNCS", "ELECTIONS WON", "COMPACTIONS"}, rowsOf(s.Etcd, func(m EtcdMember) []string {
		if !m.Logged {
			return []string{m.Name, "not collected"}
		}
		return []string{m.Name, s.age(m.LoggedSince), m.SlowApplies.String(), m.SlowSyncs.String(), fmt.Sprint(m.Elections.Count), m.Compactions.String()}
	}))
	for i, title := range []string{"Slow applies", "Slow disk syncs", "Elections won"} {
		chart := Chart{Title: title + " per minute", From: from, To: s.Bundle.CapturedAt.Truncate(time.Minute).Add(time.Minute)}
		for _, m := range logged {
			chart.add(m.Name, []Slow{m.SlowApplies, m.SlowSyncs, m.Elections}[i].Minutes, time.Minute, m.LoggedSince, func(peak Point) string {
				return fmt.Sprintf("peak %.0f, %s ago", peak.Value, s.age(peak.At))
			})
		}
		if chart.Top > 0 {
			p.Charts = append(p.Charts, chart)
		}
	}
}

func (s *Summary) addEtcdFiles(p *Part) {
	files := s.EtcdFiles
	p.Notes = append(p.Notes, files.Problems...)
	if files.Objects == nil {
		p.Notes = append(p.Notes, "Object counts: not collected")
	}
	if files.Latencies == nil {
		p.Notes = append(p.Notes, "Disk and peer latency: not collected; collect with: oc adm must-gather -- gather_etcd_more")
	}
	p.table([]string{"MOST OBJECTS", "COUNT", "SIZE"}, rowsOf(files.Objects[:min(len(files.Objects), mostRanked)], func(o ObjectCount) []string {
		return []string{o.Name, fmt.Sprint(o.Count), o.Size}
	}))
	ms := func(seconds float64) string { return fmt.Sprintf("%.1fms", 1000*seconds) }
	p.table([]string{"LATENCY", "MEMBER", "P50", "P99", "WORST P99", "ADVISED P99"}, rowsOf(files.Latencies, func(l Latency) []string {
		return []string{l.Measure, l.Member, ms(l.P50), ms(l.P99), ms(peakOf(l.Windows).Value), "below " + ms(l.Advised)}
	}))
	for _, alike := range report.GroupBy(files.Latencies, func(l Latency) string { return l.Measure }) {
		chart := Chart{Title: fmt.Sprintf("%s, p99 of each %.0f minutes", alike[0].Measure, latencyWindow.Minutes()), From: alike[0].Windows[0].At}
		for _, l := range alike {
			if first := l.Windows[0].At; first.Before(chart.From) {
				chart.From = first
			}
			if end := l.Windows[len(l.Windows)-1].At.Add(latencyWindow); end.After(chart.To) {
				chart.To = end
			}
		}
		for _, l := range alike {
			chart.add(l.Member, l.Windows, latencyWindow, time.Time{}, func(peak Point) string { return "peak " + ms(peak.Value) + ", " + s.age(peak.At) + " ago" })
		}
		p.Charts = append(p.Charts, chart)
	}
}

func (s Slow) String() string {
	return fmt.Sprint(s.Count) + when(s.Count > 0, " (worst "+milliseconds(s.Worst)+")")
}

func milliseconds(d time.Duration) string { return d.Round(time.Millisecond).String() }
