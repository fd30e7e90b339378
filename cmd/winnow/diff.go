package main

import (
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"

	"winnow/analyze"
	"winnow/analyze/query/browse"
	"winnow/analyze/query/diff"
	"winnow/analyze/query/machineconfig"
	"winnow/analyze/render"
	"winnow/analyze/render/htmlpage"
)

var diffWriters = map[string]func(io.Writer, *diff.Result, render.Options) error{
	"table": render.WriteDiff, "markdown": render.WriteDiffMarkdown, "html": htmlpage.WriteDiff,
	"json": func(w io.Writer, r *diff.Result, _ render.Options) error { return writeJSON(w, r) },
}

type diffFlags struct {
	engine      engineFlags
	reading     readingFlags
	gathers     []string
	output      outputFlag
	all         bool
	inputs      []string
	showSecrets bool
}

func newDiff() *cobra.Command {
	var f diffFlags
	command := &cobra.Command{
		Use:   "diff (BEFORE AFTER | INPUT --gather BEFORE --gather AFTER | mc/A mc/B | node/NAME)",
		Short: "Show what changed between two bundles, or two MachineConfigs",
		Long: `Show what changed between two bundles: findings that are new, persisting or fixed,
and changes of version, condition and spec. Events, heartbeats and replaced pods are left out.

With mc/A mc/B, compare two MachineConfigs of one bundle, with their files decoded.
With node/NAME, compare that node's current config with its desired one.`,
		Example: `  winnow diff monday.tar.gz tuesday.tar.gz -o markdown
  winnow diff attachments.zip --gather 1 --gather 2
  winnow diff node/worker-0 -b must-gather.tar.gz`,
		Args: cobra.RangeArgs(1, 2),
		RunE: f.run,
	}
	f.output.register(command, "table", formatsOf(diffWriters))
	command.Flags().BoolVar(&f.all, "all", false, "shorten no list, and also show info findings")
	command.Flags().StringArrayVarP(&f.inputs, "bundle", "b", nil, "the bundle that holds the MachineConfigs or the node (repeatable; default $"+bundleVariable+")")
	command.Flags().BoolVar(&f.showSecrets, "show-secrets", false, "print the secrets in MachineConfigs instead of masking them")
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
	if len(f.inputs) > 0 || namesObject(inputs[0]) {
		return f.compareConfigs(command, inputs)
	}
	if f.showSecrets {
		return errors.New("--show-secrets is for MachineConfigs; a comparison of bundles is always masked")
	}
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

// namesObject tells mc/NAME from a bundle in a directory of that name.
func namesObject(argument string) bool {
	_, err := os.Stat(argument)
	return err != nil && machineconfig.IsTarget(argument)
}

func (f *diffFlags) compareConfigs(command *cobra.Command, targets []string) error {
	if f.output.chosen != "table" && f.output.chosen != "json" {
		return errors.New("--output: MachineConfigs are compared as table or json")
	}
	if len(f.gathers) > 1 {
		return errors.New("--gather: MachineConfigs are compared within one gather")
	}
	bundle := bundleFlags{inputs: f.inputs, reading: f.reading}
	if len(f.gathers) == 1 {
		bundle.reading.gather = f.gathers[0]
	}
	return bundle.ask(command, func(source analyze.Source, notes *browse.Notes) error {
		all, err := machineconfig.Load(command.Context(), source, targets, notes)
		if len(all) == 0 {
			return err
		}
		if !f.showSecrets {
			render.MaskConfigDiff(all)
		}
		if f.output.chosen == "json" {
			return errors.Join(writeJSON(command.OutOrStdout(), all), err)
		}
		return errors.Join(render.WriteConfigDiff(command.OutOrStdout(), all, screen(command.OutOrStdout(), f.all)), err)
	})
}
