package htmlpage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"winnow/analyze/query/summary"
	"winnow/analyze/report"
	"winnow/parsers/graph"
)

const (
	mostDots = 72
	mostBars = 4
	mostRows = 200
)

type fact struct{ Name, Value string }

func identity(s *summary.Summary) []fact {
	b, id := s.Bundle, s.Identity
	facts := []fact{{"Cluster", id.Name}, {"Cluster ID", b.ClusterID}, {"OpenShift", b.Version}, {"Platform", strings.Trim(id.Platform+", "+id.Network, ", ")}}
	if len(s.Hosts) == 1 {
		facts = append(facts, fact{"Host", s.Hosts[0].Name}, fact{"System", s.Hosts[0].OS}, fact{"Kernel", s.Hosts[0].Kernel})
	}
	if !b.CapturedAt.IsZero() {
		facts = append(facts, fact{"Captured", b.CapturedAt.UTC().Format(report.TimeLayout)})
	}
	return slices.DeleteFunc(facts, func(f fact) bool { return f.Value == "" })
}

// tile is one section of the summary at a glance. Its notes say in words what the dots say in colour.
type tile struct {
	Section               summary.Section
	Label, Value, Caption string
	Level                 level
	Notes                 []string
	Dots                  capped[dot]
	Bars                  capped[bar]
}

type dot struct {
	Level       level
	Name, State string
}

type bar struct {
	Label, Value string
	Level        level
	Percent      float64
}

func percent[T int | int64](part, whole T) float64 {
	return 100 * float64(part) / float64(max(whole, 1))
}

func tiles(s *summary.Summary) []tile {
	var all []tile
	if s.Version != nil || len(s.Operators)+len(s.Nodes)+len(s.Pools) > 0 {
		all = []tile{versionTile(s.Version), operatorsTile(s.Operators), nodesTile(s.Nodes), poolsTile(s.Pools)}
	}
	for i, t := range all {
		if _, missing := s.Missing[t.Section]; missing {
			all[i] = tile{Section: t.Section, Label: t.Label, Value: "Not collected", Level: neutral}
		} else if s.Partial[t.Section] && t.Section != summary.VersionSection {
			all[i].Label += " collected"
		}
	}
	for _, host := range first(s.Hosts, 3).Shown {
		all = append(all, hostTiles(host, len(s.Hosts) > 1)...)
	}
	return all
}

func versionTile(v *summary.Version) tile {
	t := tile{Section: summary.VersionSection, Label: "Version", Value: "None", Level: neutral}
	if v == nil {
		return t
	}
	t.Value = cmp.Or(v.Target, "Unknown")
	switch v.Phase {
	case summary.Complete:
		t.Level, t.Caption = good, "applied"
	case summary.Installing, summary.Updating:
		t.Level, t.Caption = busy, string(v.Phase)
	}
	if v.Phase == summary.Updating && v.Current != "" {
		t.Notes = append(t.Notes, "from "+v.Current)
	}
	if v.Failing != "" {
		t.Level, t.Notes = bad, append(t.Notes, "reports Failing")
	}
	if v.Channel != "" {
		t.Notes = append(t.Notes, "channel "+v.Channel)
	}
	if v.Phase != summary.Complete && v.Operators > 0 {
		t.Bars.Shown = []bar{{"operators at target", fmt.Sprintf("%d/%d", v.OperatorsDone, v.Operators), busy, percent(v.OperatorsDone, v.Operators)}}
	}
	return t
}

// gravity orders levels, the worst first.
var gravity = []level{bad, warn, busy, good, neutral}

func graver(a, b level) int { return slices.Index(gravity, a) - slices.Index(gravity, b) }

// counted fills a tile with a dot for each object, and counts those that are not bad.
func (t tile) counted(dots []dot, well string) tile {
	if len(dots) == 0 {
		t.Value, t.Level = "None", neutral
		return t
	}
	slices.SortStableFunc(dots, func(a, b dot) int { return graver(a.Level, b.Level) })
	working := len(dots)
	for _, alike := range report.GroupBy(dots, func(d dot) string { return d.State }) {
		if alike[0].Level == bad {
			working -= len(alike)
		}
		if alike[0].Level != good {
			t.Notes = append(t.Notes, fmt.Sprintf("%d %s", len(alike), alike[0].State))
		}
	}
	t.Value, t.Level, t.Dots = fmt.Sprintf("%d of %d", working, len(dots)), dots[0].Level, first(dots, mostDots)
	t.Caption = well
	return t
}

func operatorsTile(operators []summary.Operator) tile {
	var dots []dot
	for _, o := range operators {
		dots = append(dots, dot{cmp.Or(bad.when(!o.Working()), busy.when(!o.Settled()), good), o.Name, o.State()})
	}
	return tile{Section: summary.OperatorsSection, Label: "Operators"}.counted(dots, "working")
}

func nodesTile(nodes []summary.Node) tile {
	var dots []dot
	for _, n := range nodes {
		d := dot{good, n.Name, "Ready"}
		if len(n.Troubles) > 0 {
			d.Level, d.State = cmp.Or(bad.when(!n.Ready), warn), n.Troubles[0]
		}
		dots = append(dots, d)
	}
	return tile{Section: summary.NodesSection, Label: "Nodes"}.counted(dots, "ready")
}

func poolsTile(pools []summary.Pool) tile {
	t := tile{Section: summary.PoolsSection, Label: "Machine pools", Value: "None", Level: neutral}
	var bars []bar
	var machines, updated int64
	for _, p := range pools {
		b := bar{p.Name, fmt.Sprintf("%d/%d", p.Updated, p.Machines), good, percent(p.Updated, p.Machines)}
		if state := p.State(); state != "updated" {
			b.Label, b.Level = p.Name+": "+state, cmp.Or(bad.when(p.Degraded), warn.when(p.Paused), busy)
		}
		bars, machines, updated = append(bars, b), machines+p.Machines, updated+p.Updated
	}
	if len(bars) > 0 {
		slices.SortStableFunc(bars, func(a, b bar) int { return graver(a.Level, b.Level) })
		t.Value, t.Caption, t.Level, t.Bars = fmt.Sprintf("%d of %d", updated, machines), "updated", bars[0].Level, first(bars, mostBars)
	}
	return t
}

// detail is a section of the summary in full, or the command that collects it.
type detail struct {
	summary.Part
	Section         summary.Section
	Anchor, Collect string
	Table           table
	More            []table
	Drawn           []chart
}

func details(s *summary.Summary) []detail {
	var all []detail
	if !slices.ContainsFunc(s.Relevant(), func(section summary.Section) bool { return s.Missing[section] == graph.Gap{} }) {
		return nil
	}
	for _, section := range s.Relevant() {
		gap, missing := s.Missing[section]
		for i, part := range s.Parts(section) {
			d := detail{Part: part, Section: section, Anchor: "state-" + string(section), Table: table{Header: part.Header, Rows: first(part.Rows, mostRows)}}
			for _, more := range part.Tables {
				d.More = append(d.More, table{Header: more.Header, Rows: first(more.Rows, mostRows)})
			}
			if d.Drawn = charts(part.Charts); i > 0 {
				d.Anchor += fmt.Sprint("-", i+1)
			}
			if missing {
				d.Gist, d.Collect = "not collected", gap.Collect
			}
			all = append(all, d)
		}
	}
	return all
}
