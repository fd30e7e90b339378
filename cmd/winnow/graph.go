package main

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"winnow/analyze"
	"winnow/analyze/query/neighbours"
	"winnow/analyze/render"
	"winnow/analyze/report"
)

var graphWriters = map[string]func(io.Writer, *neighbours.View) error{
	"tree": render.WriteTree, "dot": render.WriteDOT, "mermaid": render.WriteMermaid,
}

type graphFlags struct {
	scope   scopeFlags
	engine  engineFlags
	options neighbours.Options
	output  outputFlag
}

func newGraph() *cobra.Command {
	var f graphFlags
	command := &cobra.Command{
		Use:   "graph KIND/NAME",
		Short: "Show what an object depends on and what depends on it, with their health",
		Example: `  winnow graph co/ingress -b must-gather.tar.gz
  winnow graph sub/cluster-logging -n openshift-logging -o dot | dot -Tsvg > logging.svg`,
		Args:              cobra.RangeArgs(1, 2),
		ValidArgsFunction: f.scope.completeTargets(),
		RunE:              f.run,
	}
	f.scope.register(command)
	f.engine.register(command)
	flags := command.Flags()
	f.output.register(command, "tree", formatsOf(graphWriters))
	flags.IntVar(&f.options.Depth, "depth", 2, "most edges to follow in each direction")
	flags.BoolVar(&f.options.All, "all", false, "fold no neighbours")
	return command
}

func (f *graphFlags) run(command *cobra.Command, arguments []string) error {
	if f.options.Depth < 1 {
		return errors.New("--depth: the least is 1")
	}
	return f.scope.diagnose(command, &f.engine, analyze.Needs{}, func(c *analyze.Case, found *report.Report) error {
		key, err := neighbours.Find(c.Graph, arguments, f.scope.namespace())
		if err != nil {
			return err
		}
		return graphWriters[f.output.chosen](command.OutOrStdout(), neighbours.Build(c.Graph, found, key, f.options))
	})
}
