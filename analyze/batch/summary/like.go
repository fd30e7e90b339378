package summary

import (
	"cmp"
	"math"
	"os"
	"path/filepath"
	"slices"

	"winnow/analyze/query/rollup"
	"winnow/analyze/report"
)

const (
	// MaxMatches is how many like tickets a summary lists.
	MaxMatches = 20
	mostShared = 3
	// leastLikeness is above what routine findings and common phrases give any two reports.
	leastLikeness = 0.1
)

// lookalikes ranks past tickets by the cosine of their traits and an upload's. A trait counts the more, the fewer reports have it.
type lookalikes struct {
	upload *report.Report
	// around are the upload's files and the folders that hold them.
	around  []os.FileInfo
	reports []pastReport
	holders map[trait]int
}

type pastReport struct {
	row    int
	traits []weighted
}

func newLookalikes(upload *report.Report) *lookalikes {
	l := &lookalikes{upload: upload, holders: map[trait]int{}}
	for _, input := range upload.Bundle.Inputs {
		path, err := filepath.Abs(input)
		for ; err == nil && input != "-" && path != filepath.Dir(path); path = filepath.Dir(path) {
			if info, err := os.Stat(path); err == nil {
				l.around = append(l.around, info)
			}
		}
	}
	return l
}

// isUpload knows the upload's own ticket by its place, and a copy of the upload by its content.
func (l *lookalikes) isUpload(t ticket) bool {
	if info, err := os.Stat(t.Location); err == nil && slices.ContainsFunc(l.around, func(around os.FileInfo) bool { return os.SameFile(around, info) }) {
		return true
	}
	return slices.ContainsFunc(t.visits, func(v visit) bool { return sameCapture(v.report, l.upload) })
}

func sameCapture(r, other *report.Report) bool {
	a, b := r.Bundle, other.Bundle
	if a.ClusterID != b.ClusterID || !a.CapturedAt.Equal(b.CapturedAt) || !slices.Equal(a.Hosts, b.Hosts) {
		return false
	}
	// Another release may count and find other things, so these are compared only where the capture has no identity.
	return a.ClusterID != "" && !a.CapturedAt.IsZero() || a.Objects == b.Objects && a.Logs == b.Logs &&
		slices.EqualFunc(r.Findings, other.Findings, func(f, g report.Finding) bool { return f.ID == g.ID && f.Summary == g.Summary })
}

func (l *lookalikes) add(t ticket, row int) {
	if l.isUpload(t) {
		return
	}
	for _, v := range t.visits {
		past := pastReport{row, traitsOf(v.report).sorted()}
		for _, each := range past.traits {
			l.holders[each.trait]++
		}
		l.reports = append(l.reports, past)
	}
}

func (l *lookalikes) rarity(t trait) float64 {
	return math.Log(1 + float64(len(l.reports))/float64(1+l.holders[t]))
}

func (l *lookalikes) lengths(all []weighted) (lengths [aspects]float64) {
	for _, each := range all {
		weight := each.weight * l.rarity(each.trait)
		lengths[each.aspect] += weight * weight
	}
	for of, square := range lengths {
		lengths[of] = math.Sqrt(square)
	}
	return lengths
}

// ranked leaves out the tickets that are barely alike, or share no more than a version or phrases.
func (l *lookalikes) ranked(rows []rollup.Ticket) []rollup.Match {
	type scored struct {
		row    int
		score  float64
		shared rollup.Shared
	}
	wanted := traitsOf(l.upload)
	own := l.lengths(wanted.sorted())
	possible := 0.0
	for of, length := range own {
		if length > 0 {
			possible += shares[of]
		}
	}
	var all []scored
	for _, past := range l.reports {
		lengths, score := l.lengths(past.traits), 0.0
		var common []weighted
		for _, each := range past.traits {
			if weight := wanted[each.trait]; weight > 0 {
				rarity := l.rarity(each.trait)
				each.weight *= weight * rarity * rarity * shares[each.aspect] / (own[each.aspect] * lengths[each.aspect])
				score, common = score+each.weight, append(common, each)
			}
		}
		if shared := sharedOf(common); score >= leastLikeness*possible && len(shared.Signatures)+len(shared.Templates) > 0 {
			all = append(all, scored{past.row, score / possible, shared})
		}
	}
	slices.SortStableFunc(all, func(a, b scored) int {
		return cmp.Or(cmp.Compare(b.score, a.score), rows[b.row].CapturedAt.Compare(rows[a.row].CapturedAt))
	})
	matches := []rollup.Match{}
	for _, ofTicket := range report.GroupBy(all, func(s scored) int { return s.row }) {
		if best := ofTicket[0]; len(matches) < MaxMatches {
			matches = append(matches, rollup.Match{Ticket: rows[best.row], Likeness: int(math.Round(100 * best.score)), Shared: best.shared})
		}
	}
	return matches
}

func sharedOf(common []weighted) rollup.Shared {
	slices.SortStableFunc(common, func(a, b weighted) int { return cmp.Compare(b.weight, a.weight) })
	shared := rollup.Shared{Signatures: []string{}, Templates: []string{}}
	for _, each := range common {
		switch text := each.text.Value(); {
		case each.aspect == ofSignature && len(shared.Signatures) < mostShared:
			shared.Signatures = append(shared.Signatures, text)
		case each.aspect == ofTemplate && len(shared.Templates) < mostShared:
			shared.Templates = append(shared.Templates, text)
		case each.aspect == ofVersion && len(text) > len(shared.Version):
			shared.Version = text
		}
	}
	return shared
}
