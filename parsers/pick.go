package parsers

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"winnow/parsers/graph"
)

// SeveralError says that the inputs hold separate cases where one was needed.
type SeveralError struct {
	Cases []*graph.Graph
	// Picked is the choice that did not single one out, if any was made.
	Picked string
}

func (e *SeveralError) Error() string {
	var text strings.Builder
	if e.Picked == "" {
		fmt.Fprintf(&text, "the input holds %d gathers, of different clusters or times:\n", len(e.Cases))
	} else {
		fmt.Fprintf(&text, "--gather %q does not name exactly one of:\n", e.Picked)
	}
	for i, g := range e.Cases {
		at := "at an unknown time"
		if !g.CapturedAt.IsZero() {
			at = g.CapturedAt.Format(time.RFC3339)
		}
		name := strconv.Quote(g.Gather)
		if g.Cluster != "" {
			name = strconv.Quote(g.Cluster) + " in " + name
		}
		fmt.Fprintf(&text, "  %d  %s  (%s, cluster %s, taken %s)\n",
			i+1, name, strings.Join(g.Formats, " and "), cmp.Or(g.ClusterID, "unknown"), at)
	}
	return text.String() + "pick one with --gather and its number or a piece of its name, or compare two with `winnow diff INPUT --gather 1 --gather 2`"
}

// pick prefers a number in the list to a piece of a name, since names are full of digits.
func pick(cases []*graph.Graph, choice string) ([]*graph.Graph, error) {
	if choice == "" {
		return cases, nil
	}
	if number, err := strconv.Atoi(choice); err == nil && len(choice) < 3 || number >= 1 && number <= len(cases) {
		if number < 1 || number > len(cases) {
			return nil, &SeveralError{cases, choice}
		}
		return cases[number-1 : number], nil
	}
	if named := slices.DeleteFunc(slices.Clone(cases), func(g *graph.Graph) bool {
		return !strings.HasPrefix(g.Cluster+"/", choice+"/")
	}); len(named) == 1 {
		return named, nil
	}
	for _, matches := range []func(string, string) bool{strings.EqualFold, strings.Contains} {
		named := slices.DeleteFunc(slices.Clone(cases), func(g *graph.Graph) bool { return !matches(g.Gather, choice) })
		if len(named) == 1 {
			return named, nil
		}
	}
	return nil, &SeveralError{cases, choice}
}
