// Package parsers turns uploads into an object graph, in one streaming pass.
package parsers

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"winnow/parsers/archive"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/insights"
	"winnow/parsers/installer"
	"winnow/parsers/manifest"
	"winnow/parsers/mustgather"
	"winnow/parsers/sos"
	"winnow/parsers/troubleshoot"
)

// formats are asked in order; the first to know a path gets the file. What none knows is a loose file.
var formats = []bundle.Format{
	sos.Format{},
	mustgather.Format{},
	insights.Format{},
	troubleshoot.Format{},
	installer.Format{},
}

// Options say what to read and how much.
type Options struct {
	bundle.Reading
	// Limits default to archive.DefaultLimits.
	Limits archive.Limits
	// MaxMemory is the most bytes of manifests to keep; zero is bundle.DefaultMaxMemory.
	MaxMemory int64
	// Gather picks one of several separate cases, by its number from 1 or by a piece of its name.
	Gather string
	// Stdin is the input named "-".
	Stdin io.Reader
	// Store, if set, keeps the inputs' files, and gives them from then on.
	Store *archive.Store
	// Files, if set, is shown files as they are.
	Files *Files
	// Progress, if set, is told the size of each file that was read. Calls may be concurrent.
	Progress func(bytes int64)
}

// RouteOf says what a format makes of a path. It is false for a loose file, and for one that is ignored.
func RouteOf(path string) (bundle.Route, bool) {
	_, found := route(path)
	return found, found.Content != bundle.Ignored
}

// Load reads the inputs as one case. It fails when nothing in them can be used, or when they hold several and none was picked.
func Load(ctx context.Context, inputs []string, options Options) (*graph.Graph, error) {
	cases, err := LoadAll(ctx, inputs, options)
	if err != nil {
		return nil, err
	}
	if len(cases) > 1 {
		return nil, &SeveralError{Cases: cases}
	}
	return cases[0], nil
}

// LoadAll gives a graph for each separate case in the inputs, oldest first. There is at least one.
func LoadAll(ctx context.Context, inputs []string, options Options) ([]*graph.Graph, error) {
	if options.Files != nil && options.Files.Only {
		g, err := walkFiles(ctx, inputs, options)
		return []*graph.Graph{g}, err
	}
	showedText := false
	options.Memory = bundle.NewMemory(cmp.Or(options.MaxMemory, bundle.DefaultMaxMemory))
	options.Limits = cmp.Or(options.Limits, archive.DefaultLimits)
	if len(inputs) > 1 {
		options.Enter = nil // bundles are told apart by all that they hold
	}
	var pieces []*piece
	var problems []graph.Problem
	for i, input := range inputs {
		if slices.Contains(inputs[:i], input) {
			continue
		}
		reader := newInputReader(input, options)
		if err := reader.read(ctx); err != nil {
			return nil, err
		}
		parts, unread := reader.finish()
		showedText = showedText || reader.showedText.Load()
		found := piecesOf(parts)
		if len(reader.damage) == 0 && !reader.showedText.Load() && len(inputs) > 1 && !slices.ContainsFunc(found, (*piece).holdsData) {
			problems = append(problems, graph.Problem{Kind: graph.Unparsed, Place: manifest.Place{Input: input}, Message: "no data in " + input + ": " + nothingFound})
		}
		pieces, problems = append(pieces, found...), append(problems, unread...)
	}
	if missesPruned(pieces) {
		options.Enter = nil
		return LoadAll(ctx, inputs, options)
	}
	if problem, over := options.Memory.Refusal(); over {
		problems = append(problems, problem)
	}
	cases := mergeCases(inputs, separate(pieces), problems)
	if !showedText && !slices.ContainsFunc(pieces, (*piece).holdsData) || options.Want == nil && len(cases) == 1 && cases[0].Empty() {
		return nil, noData(inputs, cases[0])
	}
	picked, err := pick(cases, options.Gather)
	for _, g := range cases {
		if len(picked) == 1 && g != picked[0] {
			picked[0].LeftOut = append(picked[0].LeftOut, g.Gather)
		}
	}
	return picked, err
}

const nothingFound = "found no Kubernetes object, log or host data"

func noData(inputs []string, g *graph.Graph) error {
	cause := nothingFound
	if i := slices.IndexFunc(g.Problems, func(p graph.Problem) bool {
		return p.Kind > graph.Unparsed || p.Kind == graph.Unparsed && p.File != "" || p.Unfetched != nil
	}); i >= 0 {
		problem := g.Problems[i]
		cause = problem.Message
		if problem.Line > 0 {
			cause = fmt.Sprintf("line %d: %s", problem.Line, cause)
		}
		if problem.File != "" && problem.File != filepath.Base(problem.Input) {
			cause = problem.File + ": " + cause
		}
	}
	return fmt.Errorf("%s: no data: %s", strings.Join(inputs, ", "), cause)
}
