package analyze

import (
	"cmp"
	"math/bits"
	"slices"

	"winnow/analyze/report"
	"winnow/parsers/graph"
)

// standing is what ranks a finding among its siblings, most significant field first.
type standing struct {
	stands bool
	// harm is the worst severity among it and its symptoms, with critical counted as error.
	harm       int
	likelihood int
	objects    int
}

// rank orders the findings: each root is followed by its symptoms, and the likeliest cause of the worst trouble comes first.
func rank(findings []*finding) []*finding {
	ranked := make([]*finding, 0, len(findings))
	var add func(siblings []*finding)
	add = func(siblings []*finding) {
		standings := make(map[*finding]standing, len(siblings))
		for _, f := range siblings {
			standings[f] = f.standing()
		}
		slices.SortStableFunc(siblings, func(a, b *finding) int { return standings[b].compare(standings[a]) })
		for _, f := range siblings {
			ranked = append(ranked, f)
			add(f.symptoms)
		}
	}
	add(slices.DeleteFunc(slices.Clone(findings), func(f *finding) bool { return f.cause != nil }))
	return ranked
}

func (s standing) compare(other standing) int {
	if s.stands != other.stands {
		if s.stands {
			return 1
		}
		return -1
	}
	return cmp.Or(s.harm-other.harm, s.likelihood-other.likelihood, s.objects-other.objects)
}

// The weights of likelihood. A specific diagnosis counts for about as much as several symptoms.
const (
	perLayer      = 3
	forConclusive = 1
	forCritical   = 3
	forSuspected  = -3
	maxForSpread  = 6
	maxForCount   = 3
	forFoundation = 2
	forAggregate  = -2
)

func (f *finding) standing() standing {
	worst, touched := f.severity.Rank(), map[graph.GroupKind]int{}
	for queue := []*finding{f}; len(queue) > 0; queue = append(queue[1:], queue[0].symptoms...) {
		worst = max(worst, queue[0].severity.Rank())
		if queue[0].subject.Key != f.subject.Key && !queue[0].unproved {
			touched[queue[0].subject.GroupKind]++
		}
	}
	objects := len(f.everyone())
	spread := len(touched) + touched[graph.ClusterOperator]
	likelihood := perLayer*f.rule.layer.Rank() + min(spread, maxForSpread) + min(bits.Len(uint(objects-1)), maxForCount)
	switch {
	case f.trouble == nil:
		likelihood += f.rule.Priority / 10
	case f.rule.Conclusive: // a class's priority only says which error wraps which
		likelihood += forConclusive
	}
	if worst == report.Critical.Rank() {
		likelihood += forCritical
	}
	if f.state == report.Suspected {
		likelihood += forSuspected
	}
	switch f.subject.GroupKind {
	case graph.Host, graph.Node:
		likelihood += forFoundation
	case graph.ClusterVersion:
		likelihood += forAggregate
	}
	return standing{f.stands(), min(worst, report.Error.Rank()), likelihood, objects}
}
