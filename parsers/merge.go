package parsers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// mergeCases gives at least one graph, oldest first. problems are those of the inputs rather than of a part.
func mergeCases(inputs []string, groups []group, problems []graph.Problem) []*graph.Graph {
	if len(groups) == 0 {
		groups = []group{nil}
	}
	var cases []*graph.Graph
	for _, members := range groups {
		g := members.merge()
		g.Inputs = slices.DeleteFunc(slices.Clone(inputs), func(input string) bool {
			return !concerns(members, groups, func(p *piece) bool { return p.input() == input })
		})
		for _, problem := range problems {
			inside := func(p *piece) bool { return p.input() == problem.Input && p.holds(problem.File) }
			if slices.Contains(g.Inputs, problem.Input) && concerns(members, groups, inside) {
				g.Problems = append(g.Problems, problem)
			}
		}
		order(g)
		cases = append(cases, g)
	}
	linkGuests(groups, cases)
	slices.SortStableFunc(cases, func(a, b *graph.Graph) int {
		return cmp.Or(a.CapturedAt.Compare(b.CapturedAt), strings.Compare(a.Gather, b.Gather), strings.Compare(a.ClusterID, b.ClusterID))
	})
	return cases
}

// concerns says that something touches this case, or that it touches none and so may belong to any.
func concerns(members group, all []group, touches func(*piece) bool) bool {
	return slices.ContainsFunc(members, touches) ||
		!slices.ContainsFunc(all, func(other group) bool { return slices.ContainsFunc(other, touches) })
}

// holds says that a file lies in the piece, or is an archive around it.
func (p *piece) holds(file string) bool {
	return strings.HasPrefix(p.root, file+"!/") || p.root != "" && strings.HasPrefix(file, p.root)
}

// merge joins the pieces of one case into a graph.
func (members group) merge() *graph.Graph {
	g := graph.New()
	if len(members) == 0 {
		return g
	}
	anchor := members[0]
	captured := members.captured()
	g.Gather, g.CapturedAt, g.Inferred, g.MovedFrom = anchor.name(), captured.At, captured.Inferred, anchor.movedFrom()
	for _, p := range members {
		stale := p.stated && anchor.at.Sub(p.at) > sameMoment && !sameRun(anchor, p)
		if anchor.outdates(p) {
			g.Problems = append(g.Problems, graph.Problem{
				Kind:    graph.Unparsed,
				Place:   p.parts[0].Place(p.root, 0),
				Message: fmt.Sprintf("left out: this %s archive is older than the gather; give it alone to analyze it", p.format),
			})
			continue
		}
		moment := p.momentIn(captured)
		for _, part := range p.parts {
			if moment != captured {
				part.Graph.CollectedAt(moment)
			}
			if stale {
				part.Graph.DropAbsentFrom(g)
			}
			for _, log := range part.Graph.Logs {
				if !moment.At.Equal(captured.At) {
					log.CapturedAt = moment.At
				}
			}
			g.Absorb(part.Graph)
		}
		if p.holdsData() && !slices.Contains(g.Formats, p.format) {
			g.Formats = append(g.Formats, p.format)
		}
	}
	for _, version := range g.List(graph.ClusterVersion, graph.AllNamespaces) {
		g.ClusterID = version.Body.Get("spec", "clusterID").Str()
		g.Version = version.Body.Get("status", "desired", "version").Str()
	}
	return g
}

// order makes the graph independent of the order of the files.
func order(g *graph.Graph) {
	slices.Sort(g.Formats)
	slices.SortFunc(g.Logs, func(a, b *logline.Source) int {
		return cmp.Or(strings.Compare(a.Input, b.Input), strings.Compare(a.File, b.File), a.LineOffset-b.LineOffset)
	})
	slices.SortFunc(g.Problems, func(a, b graph.Problem) int {
		return cmp.Or(int(b.Kind)-int(a.Kind), strings.Compare(a.Input, b.Input), strings.Compare(a.File, b.File),
			a.Line-b.Line, strings.Compare(a.Message, b.Message))
	})
	g.Problems = slices.Compact(g.Problems)
}
