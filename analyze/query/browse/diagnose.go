package browse

import (
	"context"

	"winnow/analyze"
	"winnow/analyze/report"
	"winnow/parsers/graph"
)

// Case is a bundle with its findings.
type Case struct {
	Graph  *graph.Graph
	Report *report.Report
}

// Diagnose reads the bundle as its options say, and applies the engine's signatures.
func (b Bundle) Diagnose(ctx context.Context, engine *analyze.Engine) (Case, error) {
	world, err := engine.Read(ctx, b.Inputs, b.Options)
	if err != nil {
		return Case{}, err
	}
	found, err := engine.Diagnose(ctx, world)
	return Case{world.Graph, found}, err
}
