package report

import (
	"fmt"
	"strconv"
	"strings"
)

// Notable reports whether f is shown by default: it stands and is more than information.
func (f Finding) Notable() bool { return f.Stands() && f.Severity != Info }

// Node is a finding with its direct symptoms, in rank order.
type Node struct {
	*Finding
	Symptoms []*Node
	// restated counts the findings that only say this one again, and are not listed.
	restated int
}

// adopt lists a symptom under n. A health finding is no symptom of the class of its own error, so its symptoms take its place,
// unless it is graver or newer than the class.
func (n *Node) adopt(symptom *Node) {
	if n.Layer == "class" && symptom.Layer == "health" && symptom.Subject == n.Subject &&
		n.Stands() && symptom.Severity.Rank() <= n.Severity.Rank() && (n.Baseline != Known || symptom.Baseline == Known) {
		n.Symptoms, n.restated = append(n.Symptoms, symptom.Symptoms...), n.restated+1+symptom.restated
	} else {
		n.Symptoms = append(n.Symptoms, symptom)
	}
}

// Roots nests the findings under their causes, in rank order. Unless all is set, it
// leaves out those that neither are notable nor explain one that is. A finding whose
// cause is missing, or is among its own symptoms, becomes a root, so none is lost.
func (r *Report) Roots(all bool) []*Node {
	ids := make(map[string]bool, len(r.Findings))
	symptoms := map[string][]int{}
	for i, f := range r.Findings {
		ids[f.ID] = true
		if f.CausedBy != nil {
			symptoms[*f.CausedBy] = append(symptoms[*f.CausedBy], i)
		}
	}
	placed := make([]bool, len(r.Findings))
	var place func(siblings []*Node, i int) []*Node
	place = func(siblings []*Node, i int) []*Node {
		if placed[i] {
			return siblings
		}
		placed[i] = true
		n := &Node{Finding: &r.Findings[i]}
		for _, symptom := range symptoms[n.ID] {
			for _, shown := range place(nil, symptom) {
				n.adopt(shown)
			}
		}
		if all || n.Notable() || len(n.Symptoms) > 0 {
			return append(siblings, n)
		}
		return siblings
	}
	var roots []*Node
	for i, f := range r.Findings {
		if f.CausedBy == nil || !ids[*f.CausedBy] {
			roots = place(roots, i)
		}
	}
	for i := range r.Findings {
		roots = place(roots, i)
	}
	return roots
}

// Size counts the findings in nodes and below them.
func Size(nodes []*Node) int {
	total := len(nodes)
	for _, n := range nodes {
		total += Size(n.Symptoms)
	}
	return total
}

// Covered is Size with the findings that are not listed because they restate their cause.
func Covered(nodes []*Node) int {
	total := len(nodes)
	for _, n := range nodes {
		total += n.restated + Covered(n.Symptoms)
	}
	return total
}

// Number writes n with thousands separators.
func Number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Number(n/1000), n%1000)
}

// Plural counts a regular noun.
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// GroupBy gathers the items with equal keys, in order of first appearance.
func GroupBy[T any, K comparable](items []T, key func(T) K) [][]T {
	var groups [][]T
	index := map[K]int{}
	for _, item := range items {
		k := key(item)
		if _, seen := index[k]; !seen {
			index[k] = len(groups)
			groups = append(groups, nil)
		}
		groups[index[k]] = append(groups[index[k]], item)
	}
	return groups
}

// Some lists the first few of total names and counts the rest.
func Some(names []string, total int) string {
	names = names[:min(len(names), 3)]
	text := strings.Join(names, ", ")
	if total > len(names) {
		text += " and " + Number(total-len(names)) + " more"
	}
	return text
}

// Bytes writes a size as people do: "1.5 GiB".
func Bytes[T int64 | float64](bytes T) string {
	size, units := float64(bytes), []string{"bytes", "KiB", "MiB", "GiB", "TiB"}
	for size >= 1024 && len(units) > 1 {
		size, units = size/1024, units[1:]
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", size), ".0") + " " + units[0]
}
