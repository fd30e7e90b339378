package main

import (
	"github.com/spf13/cobra"

	"winnow/analyze/query/logs"
	"winnow/analyze/query/patterns"
)

// patternsFlags turn logs from printing lines to counting them.
type patternsFlags struct {
	wanted bool
	format *formatFlag
}

func (f *patternsFlags) register(command *cobra.Command) {
	command.Flags().BoolVar(&f.wanted, "patterns", false, "count errors and warnings by template; with no argument, those of all logs")
	f.format = newFormatFlag(command, "text", "json")
}

func (f *patternsFlags) run(command *cobra.Command, b browser, request logs.Request) error {
	found, err := patterns.Count(command.Context(), b.source, request, func(line string) string { return b.MaskLine(line, nil) }, b.notes)
	if err != nil {
		return err
	}
	if len(found) == 0 {
		b.notes.Add("found no errors or warnings")
	}
	return b.Patterns(found, f.format.chosen == "json")
}
