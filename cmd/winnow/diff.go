package main

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"winnow/analyze"
	"winnow/analyze/query/diff"
	"winnow/analyze/render"
	"winnow/analyze/render/htmlpage"
)

var diffWriters = map[string]func(io.Writer, *diff.Result, render.Options) error{
	"table": render.WriteDiff, "markdown": render.WriteDiffMarkdown, "html": htmlpage.WriteDiff,
	"json": func(w io.Writer, r *diff.Result, _ render.Options) error { return writeJSON(w, r) },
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

// side is the first bundle or the second. An input or a gather that is given once stands for both.
func (f *diffFlags) side(i int, inputs []string, options analyze.Options) analyze.Upload {
	if len(f.gathers) > 0 {
		options.Gather = f.gathers[i%len(f.gathers)]
	}
	return analyze.Upload{Inputs: []string{inputs[i%len(inputs)]}, Options: options}
}

func (f *diffFlags) run(command *cobra.Command, inputs []string) error {
	if len(f.gathers) > 2 || len(inputs) < 2 && len(f.gathers) < 2 {
		return withUsage(command, errors.New("give two bundles, or one with --gather twice"))
	}
	if inputs[0] == "-" && inputs[len(inputs)-1] == "-" {
		return errors.New("only one of the bundles can be standard input")
	}
	engine, err := f.engine.build()
	if err != nil {
		return err
	}
	options, stopProgress := f.reading.options(command)
	result, err := diff.Load(command.Context(), engine, f.side(0, inputs, options), f.side(1, inputs, options))
	stopProgress()
	if err != nil {
		return err
	}
	return diffWriters[f.output.chosen](command.OutOrStdout(), result, screen(command.OutOrStdout(), f.all))
}
