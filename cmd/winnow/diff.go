package main

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"winnow/analyze/query/diff"
	"winnow/analyze/render/htmlpage"
	"winnow/analyze/render/terminal"
)

var diffWriters = map[string]func(io.Writer, *diff.Result, diff.Options) error{
	"table": diff.WriteTable, "markdown": diff.WriteMarkdown, "html": htmlpage.WriteDiff,
	"json": func(w io.Writer, r *diff.Result, _ diff.Options) error { return writeJSON(w, r) },
}

type diffFlags struct {
	engine  engineFlags
	reading readingFlags
	gathers []string
	output  outputFlag
	all     bool
}

func newDiff() *cobra.Command {
	var f diffFlags
	command := &cobra.Command{
		Use:   "diff (BEFORE AFTER | INPUT --gather BEFORE --gather AFTER)",
		Short: "Show what changed between two bundles",
		Long: `Show what changed between two bundles: findings that are new, persisting or fixed,
and changes of version, condition and spec. Events, heartbeats and replaced pods are left out.`,
		Example: `  winnow diff monday.tar.gz tuesday.tar.gz -o markdown
  winnow diff attachments.zip --gather 1 --gather 2`,
		Args: cobra.RangeArgs(1, 2),
		RunE: f.run,
	}
	f.output.register(command, "table", formatsOf(diffWriters))
	command.Flags().BoolVar(&f.all, "all", false, "shorten no list, and also show info findings")
	f.engine.register(command)
	f.reading.registerLimits(command)
	command.Flags().StringArrayVar(&f.gathers, "gather", nil,
		"of several gathers in an input, read the one with this number or piece of its `NAME`; give it twice for before and after")
	return command
}

// sides lets an input or a gather that is given once stand for both sides.
func (f *diffFlags) sides(inputs []string) (before, after diff.Input, err error) {
	if len(f.gathers) > 2 || len(inputs) < 2 && len(f.gathers) < 2 {
		return before, after, errors.New("give two bundles, or one with --gather twice")
	}
	before.Path, after.Path = inputs[0], inputs[len(inputs)-1]
	if len(f.gathers) > 0 {
		before.Gather, after.Gather = f.gathers[0], f.gathers[len(f.gathers)-1]
	}
	return before, after, nil
}

func (f *diffFlags) run(command *cobra.Command, inputs []string) error {
	if err := f.output.check(); err != nil {
		return err
	}
	before, after, err := f.sides(inputs)
	if err != nil {
		return withUsage(command, err)
	}
	engine, err := f.engine.build()
	if err != nil {
		return err
	}
	options, stopProgress := f.reading.options(command)
	result, err := diff.Load(command.Context(), engine, before, after, options)
	stopProgress()
	if err != nil {
		return err
	}
	_, width := terminal.Detect(command.OutOrStdout())
	return diffWriters[f.output.chosen](command.OutOrStdout(), result, diff.Options{All: f.all, Width: width})
}
