package htmlpage

import (
	"cmp"
	"slices"

	"winnow/analyze/query/excerpt"
	"winnow/analyze/report"
)

// These bound the size of a page, whatever the number of findings.
const (
	mostListed   = 3000
	detailBudget = 400 << 10 // bytes, by the estimate of detailSize
	mostExcerpts = 120
	shownCauses  = 10
	openCauses   = 2 // of different kinds
	likeSymptoms = 3 // of a run of like ones are drawn; the rest fold
	drawnWidth   = 10
	placeColumns = 110
)

// finding is a node as the page shows it. One that is not detailed has only its headline.
type finding struct {
	*report.Node
	Number, Below  int
	Detailed, Open bool
	Quotes         []quote
	Leads          []*lead
	// Drawn and Folded are the listed symptoms.
	Drawn, Folded []*finding
}

type quote struct {
	report.Evidence
	Place string
	Lines []excerpt.Line
}

func (q quote) Outdented() []excerpt.Line { return excerpt.Outdent(q.Lines) }

// Grade is the finding's severity, unless it has recovered.
func (f *finding) Grade() string {
	if !f.Stands() {
		return string(report.Recovered)
	}
	return string(f.Severity)
}

func (f *finding) Level() level { return cmp.Or(good.when(!f.Stands()), levelOf(f.Severity)) }

// outline is the findings of a page. Minor ones are information, or have recovered.
type outline struct {
	Causes, Minor []*finding
	Filters       filters
	// Brief counts the findings without details, and Left those not listed at all.
	Brief, Left int
	listed      []*finding // the most important first
}

func arrange(r *report.Report) outline {
	var o outline
	notable := map[*report.Finding]bool{}
	for _, n := range r.Roots(false) {
		notable[n.Finding] = true
	}
	roots := r.Roots(true)
	listable := report.Size(roots)
	o.Causes = o.list(slices.DeleteFunc(slices.Clone(roots), func(n *report.Node) bool { return !notable[n.Finding] }))
	o.Minor = o.list(slices.DeleteFunc(roots, func(n *report.Node) bool { return notable[n.Finding] }))
	for i, f := range o.Causes {
		f.Number = i + 1
	}
	for _, f := range first(varied(o.Causes, 1), openCauses).Shown {
		f.Open = true
	}
	o.allotDetails()
	o.Left = listable - len(o.listed)
	o.Filters = filtersOf("findings", o.listed, func(f *finding) choice { return choice{Name: f.Grade(), Level: f.Level()} })
	for _, f := range o.listed {
		o.Filters.know(f.Subject)
	}
	return o
}

func (o outline) FoldedCauses() folded[*finding] { return fold(o.Causes, shownCauses) }

// varied keeps the first few findings of each kind.
func varied(findings []*finding, ofAKind int) []*finding {
	seen := map[string]int{}
	return slices.DeleteFunc(slices.Clone(findings), func(f *finding) bool {
		seen[kindOf(f)]++
		return seen[kindOf(f)] > ofAKind
	})
}

func kindOf(f *finding) string { return f.Signature + " " + f.Subject.Kind }

// list takes in roots and then their symptoms, level by level, while there is room.
func (o *outline) list(roots []*report.Node) []*finding {
	admit := func(nodes []*report.Node) []*finding {
		start := len(o.listed)
		for _, n := range first(nodes, mostListed-start).Shown {
			o.listed = append(o.listed, &finding{Node: n, Below: report.Size(n.Symptoms)})
		}
		return slices.Clone(o.listed[start:])
	}
	next := len(o.listed)
	listed := admit(roots)
	for ; next < len(o.listed); next++ {
		f := o.listed[next]
		for _, run := range report.GroupBy(admit(f.Symptoms), kindOf) {
			drawn := min(len(run), likeSymptoms, drawnWidth-len(f.Drawn))
			f.Drawn, f.Folded = append(f.Drawn, run[:drawn]...), append(f.Folded, run[drawn:]...)
		}
		if len(f.Folded) == 1 {
			f.Drawn, f.Folded = append(f.Drawn, f.Folded...), nil
		}
	}
	return listed
}

// allotDetails serves the first few of each kind of finding before the rest of any.
func (o *outline) allotDetails() {
	turns, seen := map[*finding]int{}, map[string]int{}
	for _, f := range o.listed {
		turns[f] = seen[kindOf(f)] / (likeSymptoms + 1)
		seen[kindOf(f)]++
	}
	slices.SortStableFunc(o.listed, func(a, b *finding) int { return turns[a] - turns[b] })
	room := detailBudget
	for i, f := range o.listed {
		room -= detailSize(f.Finding)
		if f.Detailed = room >= 0 || i == 0; !f.Detailed {
			o.Brief++
		}
	}
}

func detailSize(f *report.Finding) int {
	const markup = 300
	size := 2*markup + len(f.Summary) + len(f.Cause)
	for _, e := range f.Evidence {
		size += markup + 2*len(e.File) + len(e.Quote)
	}
	for _, step := range f.Remedy {
		size += markup + len(step.Text) + len(step.Command)
	}
	return size
}

// Quoted is the evidence that the page shows with lines of context.
func Quoted(r *report.Report) []report.Evidence {
	var all []report.Evidence
	for _, f := range arrange(r).listed {
		if f.Detailed {
			all = append(all, f.Evidence...)
		}
	}
	return first(all, mostExcerpts).Shown
}

func (o outline) quote(b report.Bundle, excerpts map[report.Evidence][]excerpt.Line) {
	shown := 0
	for _, f := range o.listed {
		for _, q := range bareQuotes(b, f.Evidence) {
			if shown++; excerpts[q.Evidence] != nil && shown <= mostExcerpts {
				q.Lines = excerpts[q.Evidence]
			}
			if i := slices.IndexFunc(f.Quotes, q.adjoins); i >= 0 {
				f.Quotes[i].Lines = union(f.Quotes[i].Lines, q.Lines)
			} else {
				f.Quotes = append(f.Quotes, q)
			}
		}
	}
}

// adjoins says that two quotes read as one passage, and that no line has a match of both.
func (q quote) adjoins(other quote) bool {
	if q.Input != other.Input || q.File != other.File ||
		q.Lines[0].Number > other.Lines[len(other.Lines)-1].Number+1 || other.Lines[0].Number > q.Lines[len(q.Lines)-1].Number+1 {
		return false
	}
	return !slices.ContainsFunc(q.Lines, func(a excerpt.Line) bool {
		return slices.ContainsFunc(other.Lines, func(b excerpt.Line) bool { return a.Number == b.Number && a.Match != "" && b.Match != "" })
	})
}

func union(a, b []excerpt.Line) []excerpt.Line {
	lines := slices.Concat(a, b)
	slices.SortStableFunc(lines, func(a, b excerpt.Line) int { return cmp.Or(a.Number-b.Number, len(b.Match)-len(a.Match)) })
	return slices.CompactFunc(lines, func(a, b excerpt.Line) bool { return a.Number == b.Number })
}
