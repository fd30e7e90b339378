package browse

import (
	"cmp"
	"fmt"
	"slices"

	"winnow/analyze/secret"
	"winnow/parsers/graph"
)

// Notes gathers the remarks of a query, which are no part of its answer. They hold even if it fails.
type Notes []string

// Add makes a remark.
func (n *Notes) Add(format string, arguments ...any) {
	*n = append(*n, fmt.Sprintf(format, arguments...))
}

// Problems says what could not be read, since the answer may lack it.
func (n *Notes) Problems(g *graph.Graph) {
	const most = 3
	losses := slices.DeleteFunc(slices.Clone(g.Problems), func(p graph.Problem) bool { return p.Kind == graph.PassedOver })
	for _, problem := range losses[:min(most, len(losses))] {
		n.Add("warning: %s: %s", secret.Text(cmp.Or(problem.File, problem.Input)), secret.Text(problem.Message))
	}
	if len(losses) > most {
		n.Add("warning: %d more problems; `winnow analyze -o json` lists them", len(losses)-most)
	}
}
